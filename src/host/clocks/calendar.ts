// The arithmetic of a clock that rests: at night, at weekends and on holiday.
import { DateTime } from 'luxon';
import type { QuietHours, Rests, Span } from '../../store/clock-records.ts';

const SATURDAY = 6;

/** Stands for its day. No clock is changed at noon, so its other hours come out the same from whichever moment. */
export function noonOf(moment: number, zone: string): DateTime {
  return DateTime.fromMillis(moment, { zone }).set({ hour: 12, minute: 0, second: 0, millisecond: 0 });
}

function at(noon: DateTime, minutes: number): number {
  return noon.set({ hour: Math.floor(minutes / 60), minute: minutes % 60 }).toMillis();
}

export function wholeDay(noon: DateTime): Span {
  return { from: at(noon, 0), to: at(noon.plus({ days: 1 }), 0) };
}

/** The spell that begins on that day. */
export function quietOn(noon: DateTime, { from, to }: QuietHours): Span {
  return { from: at(noon, from), to: at(to > from ? noon : noon.plus({ days: 1 }), to) };
}

/** Every rest that begins on that day, and the holidays that have begun before. They may overlap. */
function restsOn(noon: DateTime, { quiet, weekends, holidays = [] }: Rests): Span[] {
  const day = wholeDay(noon);
  const spans = holidays.filter(({ from }) => from < day.to);
  if (weekends && noon.weekday >= SATURDAY) spans.push(day);
  if (quiet) {
    const { from, to } = quietOn(noon, quiet);
    spans.push({ from, to: Math.min(to, from + quiet.cap) });
  }
  // So that a day without a rest ends too.
  spans.push({ from: day.to, to: day.to });
  return spans.sort((a, b) => a.from - b.from);
}

/** The stretches during which the clock runs, from a moment on and for ever. */
function* running(rests: Rests, start: number): Generator<Span, never> {
  let reached = start;
  for (let noon = noonOf(start, rests.zone).minus({ days: 1 }); ; noon = noon.plus({ days: 1 })) {
    for (const { from, to } of restsOn(noon, rests)) {
      if (from > reached) yield { from: reached, to: from };
      reached = Math.max(reached, from, to);
    }
  }
}

/** How much the clock counts between two moments. Negative, and by the wall clock, if the second is the earlier. */
export function timeBetween(rests: Rests | undefined, start: number, end: number): number {
  if (!rests || end <= start) return end - start;
  let time = 0;
  for (const { from, to } of running(rests, start)) {
    if (from >= end) break;
    time += Math.min(to, end) - from;
  }
  return time;
}

/** The first moment at which the clock has counted that much. */
export function momentAfter(rests: Rests | undefined, start: number, time: number): number {
  if (!rests || time <= 0) return start + time;
  const stretches = running(rests, start);
  for (let left = time; ; ) {
    const { from, to } = stretches.next().value;
    if (to - from >= left) return from + left;
    left -= to - from;
  }
}

/** Where a deadline lands if the clock stands still for a while, as in a pause or an outage. */
export function carriedOver(rests: Rests | undefined, moment: number, stop: Span): number {
  return momentAfter(rests, stop.to, timeBetween(rests, stop.from, moment));
}
