// The players, and the talk, that a typed command means.

import type { Seat } from '../engine/decision.ts';
import { decline, isDeclined } from '../host/declined.ts';
import { isAnonymous } from '../host/diplomacy/anonymity.ts';
import { allTalksOf, currentTalk, type TalkInGame, talkKey } from '../host/diplomacy/current-talk.ts';
import { requireTalks } from '../host/diplomacy/customs.ts';
import { talksOf } from '../host/diplomacy/talks.ts';
import { playerAt, requireStatus, seated } from '../host/match/queries.ts';
import type { Match, Player } from '../store/records.ts';
import { fold, identify, suggest } from '../text/names.ts';
import type { Typing } from './command.ts';
import type { Option } from './components.ts';
import { talkLabel } from './direct.ts';
import { askWhich, settle, wasAsked } from './doubt.ts';
import type { Presenter } from './presenter.ts';
import type { Visit } from './visit.ts';

/** An anonymous seat answers to its alias alone. */
function handleOf(match: Match, { name, personId }: Player): string {
  return isAnonymous(match) ? name : `<@${personId}>`;
}

/** Words cannot be taken back, so they need the name itself, or its beginning where no seat has changed hands. */
function isSafeForWords({ match }: Presenter, seat: Seat, typed: string): boolean {
  const player = playerAt(match, seat);
  const { name } = player;
  if (typed === handleOf(match, player) || fold(typed) === fold(name)) return true;
  return fold(name).includes(fold(typed)) && match.players.every(({ since }) => since === undefined);
}

/** Names or mentions, parted by commas or the like. */
export function readPlayers(visit: Visit, presenter: Presenter, text: string): Seat[] {
  const terms = presenter.match.players.map((player) => ({
    value: player.seat,
    names: [player.name, handleOf(presenter.match, player)],
  }));
  const label = (seat: Seat): string => presenter.player(seat, 'label');
  const isWholeName = terms.some(({ names }) => names.includes(text.trim()));
  const listed = isWholeName ? [text] : text.split(/[,;+&]|\s(?:and|et)\s|(?<=>)/);
  const parts = listed.flatMap((part) => (identify(part, terms).kind === 'unknown' ? part.split(/\s/) : part));
  return parts
    .map((part) => part.trim())
    .filter((part) => /[^\s\p{P}]/u.test(part) || identify(part, terms).kind === 'sure')
    .map((part) => {
      const found = identify(part, terms);
      const carriesWords = visit.typed.text('text') !== undefined;
      const mustAsk = found.kind === 'sure' && carriesWords && !isSafeForWords(presenter, found.value, part);
      return settle(visit, part, mustAsk ? { kind: 'doubt', candidates: [found.value] } : found, label);
    });
}

export function suggestGroups(
  visit: Typing,
  groups: readonly { presenter: Presenter; seats: readonly Seat[] }[],
): Option[] {
  const terms = groups.map(({ presenter, seats }) => {
    const others = presenter.match.players.filter(({ seat }) => seats.includes(seat) && seat !== presenter.viewer);
    // Mentions tell two players of the same name apart, but only four fit in a value.
    const value = others
      .map((player) => (others.length > 4 ? player.name.slice(0, 18) : handleOf(presenter.match, player)))
      .join(',');
    return {
      value: { label: presenter.others(seats, 'label'), value },
      names: [others.map(({ name }) => name).join(' ')],
    };
  });
  return suggest(visit.interaction.options.getFocused(), terms);
}

/** In a server, those of this channel's game; in DMs, all. */
async function talksWithinReach(visit: Visit): Promise<TalkInGame[]> {
  const { host, actor, interaction } = visit;
  if (!interaction.inGuild()) return allTalksOf(host, actor.personId);
  const match = await visit.match();
  requireStatus(match, 'playing');
  requireTalks(match);
  return talksOf(match, actor.personId).map((talk) => ({ match, talk, key: talkKey(match, talk) }));
}

export async function suggestTalks(visit: Typing): Promise<Option[]> {
  const talks = await talksWithinReach(visit);
  return suggestGroups(
    visit,
    talks.map(({ match, talk }) => ({ presenter: visit.present(match), seats: talk.members })),
  );
}

function isWith(visit: Visit, { match, talk }: TalkInGame, text: string, hasOtherGames: boolean): boolean {
  try {
    const seats = new Set([
      ...readPlayers(visit, visit.present(match), text),
      seated(match, visit.actor.personId).seat,
    ]);
    return talk.members.length === seats.size && talk.members.every((seat) => seats.has(seat));
  } catch (error) {
    if (hasOtherGames && isDeclined(error, 'unknown-name')) return false;
    throw error;
  }
}

/** The talk of this thread; else the one that they last chose; else, in a server, the only one that they have had. */
async function talkAtHand(visit: Visit, talks: readonly TalkInGame[]): Promise<TalkInGame | undefined> {
  const { host, actor, interaction } = visit;
  const current = currentTalk(await host.store.people.get(actor.personId), talks, interaction.createdTimestamp);
  if (!interaction.inGuild()) return current;
  const match = await visit.match();
  const here = match.talks.find(({ roomId }) => roomId === interaction.channelId);
  if (here) return talks.find(({ talk }) => talk.id === here.id) ?? decline('no-talk');
  if (talks.length !== 1) return undefined;
  const { seat } = seated(match, actor.personId);
  const hasLostOne = match.talks.some(({ open, members }) => !open && members.includes(seat));
  return hasLostOne ? current : talks[0];
}

/** The talk with the players named, or the one at hand. */
export async function talkMeant(visit: Visit): Promise<TalkInGame> {
  const { typed, actor, language, interaction } = visit;
  const talks = await talksWithinReach(visit);
  const text = typed.text('with');
  const isAnswer = wasAsked(visit, 'which-talk');
  const atHand = text === undefined && !isAnswer ? await talkAtHand(visit, talks) : undefined;
  if (atHand) return atHand;
  const hasOtherGames = new Set(talks.map(({ match }) => match.id)).size > 1;
  const fitting = talks.filter((talk) => text === undefined || isWith(visit, talk, text, hasOtherGames));
  const isPublic = talks.length > 0 && talks.every(({ talk }) => talk.form === 'public');
  const [only = decline(isPublic ? 'public-words' : 'no-talk'), another] = fitting;
  if (!another && text !== undefined && !isAnswer) return only;
  return askWhich(visit, 'which-talk', fitting, (talk) => {
    const { label, hint } = talkLabel(interaction.client, talk, actor.personId, language);
    return interaction.inGuild() ? label : `${label} · ${hint}`;
  });
}
