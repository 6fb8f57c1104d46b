// What the passing of time does to a game besides its deadlines, and when it will next do something.

import type { Person } from '../../store/people.ts';
import type { Match, Player } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, isOnHoliday, peoplePlaying } from '../match/queries.ts';
import { pauseIfAllAway } from './attendance.ts';
import { followHoliday } from './holidays.ts';
import { closeOffer, emptyFrom, followOffers } from './offers.ts';
import { noteHours, takeBack } from './seats.ts';
import { waitFor } from './timing.ts';

/** A game keeps a copy of its people's hours and holidays, and reads them again only when they may matter anew. */
export async function peopleFor(
  store: Store,
  match: Match,
  actor: Actor | null,
  now: number,
): Promise<Map<string, Person>> {
  const { status, wakeAt, players } = match;
  const isDue = status === 'lobby' || (wakeAt ?? Infinity) <= now || players.some((each) => each.offer || each.lender);
  if (!isDue) return new Map();
  const concerned = [actor, ...players.flatMap((player) => (player.computer ? [] : [player, player.lender]))];
  return store.people.all(concerned.flatMap((each) => each?.personId ?? []));
}

/** Before the game plays on. */
export function keepTime(draft: Draft): void {
  const { match } = draft;
  for (const player of match.players) {
    const holder = draft.people.get(player.personId);
    if (holder) noteHours(player, holder);
    followHoliday(draft, player);
  }
  // Or the autopilots would finish the game for people who mean to come back to it.
  if (match.players.some(isOnHoliday) && peoplePlaying(match).some(isOnHoliday)) pauseIfAllAway(draft);
}

function momentsOf(match: Match, player: Player): (number | undefined)[] {
  const { holiday, lender, offer } = player;
  return [holiday?.from, waitFor(match, player)?.to, holiday?.to, lender?.until, offer?.lapsesAt, emptyFrom(player)];
}

/** After the game has played on: notes when it must next be woken. */
export function setAlarm(draft: Draft): void {
  const { match, now } = draft;
  followOffers(draft);
  const moments = match.players.flatMap((player) => momentsOf(match, player));
  const ahead = moments.filter((moment): moment is number => moment !== undefined && moment > now);
  match.wakeAt = ahead.length > 0 ? Math.min(...ahead) : null;
}

/** A result is its seat's owner's, and a finished game needs nobody's hours. */
export function putClocksAway(draft: Draft): void {
  const { match } = draft;
  for (const player of match.players) {
    closeOffer(draft, player);
    takeBack(draft, player);
    Object.assign(player, { hours: undefined, rests: undefined, holiday: undefined, holders: undefined });
    player.adjourned = null;
  }
  Object.assign(match, { wakeAt: null, live: undefined, formerPlayers: undefined });
}
