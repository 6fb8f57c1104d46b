// What a lobby says of its clocks besides the pace, and what that means for one seat.
import type { Decision } from '../../engine/decision.ts';
import { best } from '../../engine/lists.ts';
import type { Rests, Span } from '../../store/clock-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { decline } from '../declined.ts';
import { playerAt } from '../match/queries.ts';
import { momentAfter } from './calendar.ts';
import { DAY, HOUR } from './clock.ts';
import { PACES } from './pace.ts';

/** Each setting's values, the default first. The bank is in turns' time, and the cap on quiet hours in hours a day. */
export const TIMING = {
  bank: ['0', '1', '3', '7'],
  weekends: ['count', 'rest'],
  quiet: ['8', '0', '4', '12'],
  holidays: ['wait', 'stand-in', 'autopilot'],
} as const;

export type TimingId = keyof typeof TIMING;

/** In all, for the holidays of one seat. */
const LONGEST_WAIT = 30 * DAY;
/** A faster game is played at one sitting, whatever the hour. */
const FASTEST_WITH_RESTS = HOUR;

export function isTimingId(id: string): id is TimingId {
  return Object.hasOwn(TIMING, id);
}

export function timingOf<Id extends TimingId>({ timing }: Match, id: Id): (typeof TIMING)[Id][number] {
  const values: readonly (typeof TIMING)[Id][number][] = TIMING[id];
  return values.find((value) => value === timing?.[id]) ?? TIMING[id][0];
}

export function setTiming(match: Match, id: TimingId, value: string): void {
  match.timing = { ...match.timing, [id]: value };
  if (timingOf(match, id) !== value) decline('setting');
}

/** The pace in force. */
export function paceOf({ live, pace }: Match): number | null {
  return live ? PACES.live : pace;
}

export function bankOf(match: Match, { bankSpent = 0 }: Player): number {
  return Math.max(0, Number(timingOf(match, 'bank')) * (match.pace ?? 0) - bankSpent);
}

/** The part of a seat's holiday for which the game waits. A stand-in has one turn's time to come forward. */
export function waitFor(match: Match, { holiday, waited = 0 }: Player): Span | undefined {
  if (!holiday || holiday.stage === 'covered') return undefined;
  const patience = { wait: Infinity, 'stand-in': match.pace ?? DAY, autopilot: 0 }[timingOf(match, 'holidays')];
  const { from, to } = holiday;
  return { from, to: Math.min(to, from + Math.min(patience, LONGEST_WAIT - waited)) };
}

/** Those who share a question's deadline. If each had their own, it would show who has answered. */
function sharing(match: Match, { seat, among = [seat] }: Decision): Player[] {
  return among.map((each) => playerAt(match, each));
}

function dailyRests(match: Match, { hours, computer }: Player): Rests | undefined {
  if (computer || (paceOf(match) ?? 0) < FASTEST_WITH_RESTS) return undefined;
  const cap = Number(timingOf(match, 'quiet')) * HOUR;
  const quiet = hours?.quiet && cap > 0 ? { ...hours.quiet, cap } : undefined;
  const weekends = timingOf(match, 'weekends') === 'rest';
  return quiet || weekends ? { zone: hours?.zone ?? 'UTC', ...(quiet && { quiet }), weekends } : undefined;
}

/** For a clock that starts now: the nights and weekends of whoever they give the longest. */
export function restsFor(match: Match, decision: Decision, now: number, time: number): Rests | undefined {
  const candidates = sharing(match, decision).flatMap((player) => dailyRests(match, player) ?? []);
  return best(candidates, (rests) => momentAfter(rests, now, time))[0];
}

/** A running clock keeps the hours that it started with, so that moving them buys no time. Only holidays change. */
export function withHolidays(match: Match, decision: Decision, rests: Rests | undefined): Rests | undefined {
  const waits = match.live ? [] : sharing(match, decision).flatMap((player) => waitFor(match, player) ?? []);
  const holidays = waits.filter(({ from, to }) => to > from);
  const { holidays: _, ...daily } = rests ?? { zone: 'UTC' };
  if (holidays.length > 0) return { ...daily, holidays };
  return daily.quiet || daily.weekends ? daily : undefined;
}

/** Counts the time for which the game has waited, and leaves the rest of the holiday to another. */
export function stopWaiting(match: Match, player: Player, now: number): void {
  const wait = waitFor(match, player);
  if (!wait || !player.holiday) return;
  player.waited = (player.waited ?? 0) + Math.max(Math.min(now, wait.to) - wait.from, 0);
  player.holiday.stage = 'covered';
}
