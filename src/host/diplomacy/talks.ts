// Private negotiations between some of a game's players.

import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Talk } from '../../store/diplomacy-records.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, findPlayer, playerAt, requireStatus, seated, stillPlaying } from '../match/queries.ts';
import type { Holder } from '../outbox/messages.ts';
import { isAnonymous } from './anonymity.ts';
import { requireTalks } from './customs.ts';

export const MOST_TALKS = 200;

export function talksOf(match: Match, personId: string): Talk[] {
  const seat = findPlayer(match, personId)?.seat;
  return match.talks.filter(({ open, members }) => open && seat !== undefined && members.includes(seat));
}

export function talkOf(match: Match, personId: string, talkId: number): Talk {
  requireStatus(match, 'playing');
  requireTalks(match);
  return talksOf(match, personId).find(({ id }) => id === talkId) ?? decline('no-talk');
}

export function holderAt(match: Match, seat: Seat): Holder {
  const { personId, name } = playerAt(match, seat);
  return { personId, name };
}

function addTalk(match: Match, members: Seat[], form: Talk['form']): Talk {
  if (match.talks.length >= MOST_TALKS) decline('too-many-talks', { max: MOST_TALKS });
  const talk = { id: match.talks.length, members, form, roomId: null, roomless: false, unread: [], open: true };
  match.talks.push(talk);
  return talk;
}

/** Where all words are public, the table has one talk from start to end. */
export function openPublicTalk(match: Match): void {
  const seats = match.players.map(({ seat }) => seat);
  if (match.diplomacy === 'public') addTalk(match, seats, 'public');
}

/** The same players always share one talk. */
export function talkBetween(match: Match, members: readonly Seat[]): Talk | undefined {
  if (match.diplomacy === 'public') return must(match.talks[0], 'public talk');
  return match.talks.find((talk) => talk.open && String(talk.members) === String(members));
}

/** It is opened if need be, but nobody is told of it here. */
export function talkAmong(match: Match, members: Seat[]): Talk {
  requireTalks(match);
  return talkBetween(match, members) ?? addTalk(match, members, 'dm');
}

/** A room shows who is in it. */
export function mayUseRoom(match: Match, { roomless }: Talk): boolean {
  return !roomless && !match.anonymous;
}

/** Asking again brings a talk back, in the form asked for. */
export function openTalk(
  draft: Draft,
  actor: Pick<Actor, 'personId'>,
  guests: readonly Seat[],
  form: Talk['form'] | undefined,
): Talk {
  const { match } = draft;
  const { seat } = contender(match, actor.personId);
  const members = stillPlaying(match).filter((other) => other === seat || guests.includes(other));
  if (members.length < 2 || guests.some((guest) => !members.includes(guest))) decline('talk-members');
  const talk = talkAmong(match, members);
  if (talk.form === 'public') return talk;
  Object.assign(talk, { form: isAnonymous(match) ? 'dm' : (form ?? talk.form), roomless: false });
  draft.tell(talk.id, { type: 'opened', seat, holder: holderAt(match, seat) });
  return talk;
}

/** A talk is among exactly those who opened it, so one leaving closes it. Its pacts stand. */
function close(draft: Draft, talk: Talk, seat: Seat, personId: string): void {
  talk.open = false;
  talk.members = talk.members.filter((member) => member !== seat);
  draft.tell(talk.id, { type: 'closed', seat, holder: { personId, name: playerAt(draft.match, seat).name } });
}

export function leaveTalk(draft: Draft, actor: Actor, talkId: number): void {
  const talk = talkOf(draft.match, actor.personId, talkId);
  if (talk.form === 'public') decline('stale');
  close(draft, talk, seated(draft.match, actor.personId).seat, actor.personId);
}

/** Closed talks too, or words still on their way would reach whoever takes the seat. */
export function leaveTalks(draft: Draft, seat: Seat, personId: string): void {
  playerAt(draft.match, seat).proposal = undefined;
  for (const talk of draft.match.talks.filter(({ members, form }) => members.includes(seat) && form !== 'public')) {
    if (talk.open) close(draft, talk, seat, personId);
    else talk.members = talk.members.filter((member) => member !== seat);
  }
}

/** At the game's end. */
export function closeTalks({ talks, players }: Match): void {
  for (const talk of talks) talk.open = false;
  for (const player of players) player.proposal = undefined;
}

export function markRead(draft: Draft, personId: string, talkId: number): void {
  const talk = talkOf(draft.match, personId, talkId);
  talk.unread = talk.unread.filter((seat) => seat !== findPlayer(draft.match, personId)?.seat);
}
