// Private negotiations between some of a game's players.
import type { Seat } from '../engine/decision.ts';
import type { Match, Talk } from '../store/records.ts';
import { decline } from './declined.ts';
import type { Draft } from './draft.ts';
import { type Actor, contender, findPlayer, requireStatus, stillPlaying } from './table.ts';

const LONGEST_NOTE = 4000;
const REMEMBERED = 30;
export const MOST_TALKS = 200;

export function talksOf(match: Match, userId: string): Talk[] {
  const seat = findPlayer(match, userId)?.seat;
  return match.talks.filter(({ open, members }) => open && seat !== undefined && members.includes(seat));
}

export function talkOf(match: Match, userId: string, talkId: number): Talk {
  requireStatus(match, 'playing');
  return talksOf(match, userId).find(({ id }) => id === talkId) ?? decline('no-talk');
}

/** The same players always share one talk: asking again brings it back, in the form asked for. */
export function openTalk(
  draft: Draft,
  actor: Pick<Actor, 'userId'>,
  guests: readonly Seat[],
  form: Talk['form'] | undefined,
): Talk {
  const { match } = draft;
  const { seat } = contender(match, actor.userId);
  const members = stillPlaying(match).filter((other) => other === seat || guests.includes(other));
  if (members.length < 2 || guests.some((guest) => !members.includes(guest))) decline('talk-members');
  let talk = match.talks.find((other) => other.open && String(other.members) === String(members));
  if (!talk) {
    if (match.talks.length >= MOST_TALKS) decline('too-many-talks', { max: MOST_TALKS });
    talk = { id: match.talks.length, members, form: 'dm', threadId: null, threadless: false, unread: [], open: true };
    match.talks.push(talk);
  }
  Object.assign(talk, { form: form ?? talk.form, threadless: false });
  draft.tell(talk.id, { type: 'opened', seat });
  return talk;
}

export function say(draft: Draft, userId: string, talkId: number, text: string): void {
  talkOf(draft.match, userId, talkId);
  if (text.length > LONGEST_NOTE) decline('too-long', { max: LONGEST_NOTE });
  const seat = findPlayer(draft.match, userId)?.seat ?? decline('not-seated');
  // PostgreSQL stores no NUL.
  draft.notes.push({ talkId, seat, userId, text: text.replaceAll('\0', '') });
  draft.tell(talkId, { type: 'said', seat, text });
}

/** As `say`, once for each DM. */
export function passOn(draft: Draft, userId: string, talkId: number, dm: { id: string; content: string }): void {
  const talk = talkOf(draft.match, userId, talkId);
  if (talk.heard?.includes(dm.id)) return;
  say(draft, userId, talkId, dm.content);
  talk.heard = [...(talk.heard ?? []), dm.id].slice(-REMEMBERED);
}

/** A talk is among exactly those who opened it, so one leaving closes it. Its pacts stand. */
function close(draft: Draft, talk: Talk, seat: Seat): void {
  talk.open = false;
  talk.members = talk.members.filter((member) => member !== seat);
  draft.tell(talk.id, { type: 'closed', seat });
}

export function leaveTalk(draft: Draft, actor: Actor, talkId: number): void {
  const talk = talkOf(draft.match, actor.userId, talkId);
  close(draft, talk, findPlayer(draft.match, actor.userId)?.seat ?? decline('not-seated'));
}

export function leaveTalks(draft: Draft, seat: Seat): void {
  for (const talk of draft.match.talks) if (talk.open && talk.members.includes(seat)) close(draft, talk, seat);
}

export function markRead(draft: Draft, userId: string, talkId: number): void {
  const talk = talkOf(draft.match, userId, talkId);
  talk.unread = talk.unread.filter((seat) => seat !== findPlayer(draft.match, userId)?.seat);
}

/** Names a talk among all games. */
export function talkKey(match: Match, talk: Talk): string {
  return `${match.id}:${talk.id}`;
}

export interface DirectTalk {
  readonly match: Match;
  readonly talk: Talk;
  readonly key: string;
}

/** The talks that a person's DMs could be meant for. */
export function directTalks(matches: readonly Match[], userId: string): DirectTalk[] {
  return matches.flatMap((match) =>
    talksOf(match, userId)
      .filter(({ form }) => form === 'dm')
      .map((talk) => ({ match, talk, key: talkKey(match, talk) })),
  );
}
