// A person's holiday, as one of their games lives it: it waits, and then a stand-in or the autopilot covers the rest.

import type { Span } from '../../store/clock-records.ts';
import type { Person } from '../../store/people.ts';
import type { Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Draft } from '../match/draft.ts';
import { type Actor, contender, isOnHoliday, stillPlaying } from '../match/queries.ts';
import { welcomeBack } from './attendance.ts';
import { takeBack } from './seats.ts';
import { stopWaiting, waitFor } from './timing.ts';

/** The one that they have declared, unless it is over. */
export function holidayOf({ holidayFrom: from, holidayTo: to }: Person, now: number): Span | undefined {
  return from !== null && to !== null && to > now ? { from, to } : undefined;
}

function begin(draft: Draft, player: Player): void {
  const { match, now } = draft;
  if (!player.holiday) return;
  player.holiday.stage = 'waiting';
  // A game that was already doing without them does not start to wait.
  if (player.autopilot) stopWaiting(match, player, player.holiday.from);
  const waitsUntil = waitFor(match, player)?.to ?? now;
  draft.notify('holiday', [player.seat], { until: player.holiday.to, waitsUntil: waitsUntil > now ? waitsUntil : 0 });
}

function end(draft: Draft, player: Player): void {
  const { match, now } = draft;
  stopWaiting(match, player, now);
  player.holiday = undefined;
  takeBack(draft, player);
  player.autopilot = false;
  if (!stillPlaying(match).includes(player.seat)) return;
  draft.notify('holiday-over', [player.seat]);
  welcomeBack(draft, player);
}

/** Takes up what the seat's owner has declared. One that is under way and is only lengthened goes on as it is. */
function follow(draft: Draft, player: Player, owner: Person): void {
  const { match, now } = draft;
  const declared = holidayOf(owner, now);
  const standInId = owner.standInId ?? undefined;
  const running = player.holiday && player.holiday.from <= now ? player.holiday : undefined;
  if (running && declared && declared.from <= now) {
    Object.assign(running, { to: declared.to, standInId });
    return;
  }
  if (running) end(draft, player);
  const matters = declared && stillPlaying(match).includes(player.seat);
  player.holiday = matters ? { ...declared, from: Math.max(declared.from, now), stage: 'ahead', standInId } : undefined;
}

/** A stand-in stays only until a holiday of their own. */
function followStandIn(draft: Draft, player: Player): void {
  const { lender } = player;
  const standIn = draft.people.get(player.personId);
  if (lender && standIn) lender.until = holidayOf(standIn, draft.now)?.from;
  if ((lender?.until ?? Infinity) <= draft.now) dismissStandIn(draft, player);
}

function dismissStandIn(draft: Draft, player: Player): void {
  takeBack(draft, player);
  draft.notify('stand-in-left', [player.seat]);
}

export function standDown(draft: Draft, actor: Actor): void {
  const player = contender(draft.match, actor.personId);
  if (!player.lender) decline('stale');
  dismissStandIn(draft, player);
}

export function followHoliday(draft: Draft, player: Player): void {
  const { match, now } = draft;
  const owner = draft.people.get((player.lender ?? player).personId);
  if (owner) follow(draft, player, owner);
  if (player.holiday && player.holiday.to <= now) end(draft, player);
  const { holiday } = player;
  if (!holiday || holiday.from > now) return;
  if (holiday.stage === 'ahead') begin(draft, player);
  const wait = waitFor(match, player);
  if (wait && wait.to <= now) {
    if (wait.to > wait.from) draft.notify('waited', [player.seat]);
    stopWaiting(match, player, now);
  }
  followStandIn(draft, player);
  if (isOnHoliday(player) && holiday.stage === 'covered') player.autopilot = true;
}
