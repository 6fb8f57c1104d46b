// Keeps each seat's clock in step with what the rules ask of it.
import { isDeepStrictEqual } from 'node:util';
import type { Decision, Seat } from '../../engine/decision.ts';
import type { Adjourned, Span } from '../../store/clock-records.ts';
import type { Player } from '../../store/records.ts';
import type { Draft } from '../match/draft.ts';
import { decisionFor, decisionsOf, playerAt } from '../match/queries.ts';
import { carriedOver, momentAfter, timeBetween } from './calendar.ts';
import { reactionTime, reminderLead } from './pace.ts';
import { countMet } from './punctuality.ts';
import { bankOf, paceOf, restsFor, withHolidays } from './timing.ts';

function timeLeftIn({ left, rests, at, dueAt }: Adjourned): number | undefined {
  return left ?? (dueAt === null ? undefined : timeBetween(rests, at, dueAt));
}

/** A turn's clock stops while others answer, and leaves time to see that they have. */
function restOfTurn(pace: number, adjourned: Adjourned): number {
  const left = timeLeftIn(adjourned);
  return left === undefined ? pace : Math.max(left - (adjourned.reserve ?? 0), reactionTime(pace));
}

function clearClock(player: Player): void {
  Object.assign(player, { dueAt: null, remindAt: null, rests: undefined, reserve: undefined });
}

export function startClock({ match, tableTime }: Draft, player: Player, decision: Decision): void {
  const pace = player.computer ? null : paceOf(match);
  clearClock(player);
  if (pace === null) return;
  const { sitting, reaction, among } = decision;
  const isTurn = !reaction && !match.live;
  const resumed = isTurn && player.adjourned?.sitting === sitting ? player.adjourned : undefined;
  const allowed = reaction && !match.live ? reactionTime(pace) : pace;
  const time = resumed ? restOfTurn(pace, resumed) : allowed;
  const reserve = isTurn && !among ? bankOf(match, player) : 0;
  const rests = withHolidays(match, decision, resumed ? resumed.rests : restsFor(match, decision, tableTime, time));
  Object.assign(player, { rests, reserve: reserve || undefined, dueAt: momentAfter(rests, tableTime, time + reserve) });
  if (!reaction && time > reminderLead(pace))
    player.remindAt = momentAfter(rests, tableTime, time - reminderLead(pace));
  if (isTurn && player.timed?.sitting !== sitting) player.timed = { sitting };
}

/** Every running clock starts afresh. */
export function resetClocks(draft: Draft): void {
  const { match } = draft;
  for (const player of match.players) player.adjourned = null;
  for (const decision of decisionsOf(match)) startClock(draft, playerAt(match, decision.seat), decision);
}

/** Takes from the bank what the running clock has used of it. */
function drawOnBank({ tableTime }: Draft, player: Player): void {
  const { rests, dueAt, reserve } = player;
  if (dueAt === null || !reserve) return;
  const left = Math.min(Math.max(timeBetween(rests, tableTime, dueAt), 0), reserve);
  player.bankSpent = (player.bankSpent ?? 0) + reserve - left;
  player.reserve = left;
}

/** Notes the clock as it stands, for when its sitting goes on. */
export function adjourn(draft: Draft, player: Player): void {
  drawOnBank(draft, player);
  const { sitting, dueAt, rests, reserve } = player;
  if (sitting !== null) player.adjourned = { sitting, dueAt, rests, reserve, at: draft.tableTime };
}

function move(player: Player, to: (moment: number) => number): void {
  if (player.dueAt !== null) player.dueAt = to(player.dueAt);
  if (player.remindAt !== null) player.remindAt = to(player.remindAt);
}

/** A holiday that is declared, moved or cut short leaves the clock with the time that it had. */
function followHolidays({ match, tableTime }: Draft, player: Player, decision: Decision): void {
  const before = player.rests;
  const rests = withHolidays(match, decision, before);
  if (player.dueAt === null || isDeepStrictEqual(rests?.holidays, before?.holidays)) return;
  player.rests = rests;
  move(player, (moment) => momentAfter(rests, tableTime, timeBetween(before, tableTime, moment)));
}

/** Returns the seats that have just been asked something. */
export function askAround(draft: Draft): Seat[] {
  const { match } = draft;
  const asked: Seat[] = [];
  for (const player of match.players) {
    const decision = decisionFor(match, player.seat);
    const sitting = decision?.sitting ?? null;
    if (sitting === player.sitting) {
      // Live, the clock measures only silence.
      if (decision && match.live && draft.present === player.seat) startClock(draft, player, decision);
      else if (decision) followHolidays(draft, player, decision);
      continue;
    }
    countMet(draft, player);
    if (decision) drawOnBank(draft, player);
    else adjourn(draft, player);
    Object.assign(player, { sitting, serial: player.serial + 1 });
    clearClock(player);
    if (!decision) continue;
    startClock(draft, player, decision);
    asked.push(player.seat);
  }
  return asked;
}

export function extendClocks({ match }: Draft, by: number): void {
  for (const player of match.players) move(player, (moment) => momentAfter(player.rests, moment, by));
}

export function giveBack({ match }: Draft, stop: Span): void {
  for (const player of match.players) {
    move(player, (moment) => carriedOver(player.rests, moment, stop));
    // An undo would bring back its deadline.
    const { adjourned } = player;
    if (adjourned?.dueAt) {
      adjourned.left = timeLeftIn(adjourned);
      adjourned.dueAt = carriedOver(adjourned.rests, adjourned.dueAt, stop);
    }
  }
}
