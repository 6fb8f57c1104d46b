// A holiday's dates, as people type them in either language.
import type { Chrono, ParsedComponents } from 'chrono-node';
import { DateTime } from 'luxon';
import type { Span } from '../../store/clock-records.ts';
import { Declined, decline } from '../declined.ts';
import { wholeDay } from './calendar.ts';
import { DAY } from './clock.ts';
import { readDuration } from './pace.ts';

const LONGEST_HOLIDAY_DAYS = 30;
const FURTHEST_DAYS = 365;
/** A day on which the clocks go back has 25 hours. */
const SLACK = DAY / 12;

const UNTIL = /^(?:until|till|through|to|jusqu['’ ]? ?(?:au|à|a)) (?:the )?/;
const FROM = /^(?:(?:from|on|for|du|de|le|pour|pendant) )?(?:the )?/;
const BETWEEN = /\s(?:to|until|till|through|au|à|a|jusqu['’](?:au|à|a)|[-–—])\s(?:the )?|(?<=[a-z])[-–—](?=[a-z])/;

export function requireSound(holiday: Span, now: number): Span {
  if (!isSound(holiday, now)) decline('holiday-range', { days: LONGEST_HOLIDAY_DAYS });
  return { from: Math.max(holiday.from, now), to: holiday.to };
}

function isSound({ from, to }: Span, now: number): boolean {
  const length = to - Math.max(from, now);
  return length > 0 && length <= LONGEST_HOLIDAY_DAYS * DAY + SLACK && from <= now + FURTHEST_DAYS * DAY;
}

/** Loaded when first needed, to keep the start quick. The last two put a figure's day before its month. */
async function readers(): Promise<Chrono[]> {
  const [en, fr] = await Promise.all([import('chrono-node/en'), import('chrono-node/fr')]);
  return [en.casual, en.GB, fr.casual];
}

/** The days that the whole text names, from that day on: one, or a first and a last. */
function daysIn(reader: Chrono, text: string, today: DateTime): DateTime[] | undefined {
  // It is given the local time as if it were UTC, so that the host's own zone plays no part.
  const instant = today.setZone('UTC', { keepLocalTime: true }).set({ hour: 12 }).toJSDate();
  const [found] = reader.parse(text, { instant, timezone: 0 }, { forwardDate: true });
  const parts = found?.text === text ? [found.start, found.end ?? []].flat() : [];
  const isDay = (part: ParsedComponents): boolean =>
    !part.isCertain('hour') && (part.isCertain('day') || part.isCertain('weekday'));
  if (parts.length === 0 || !parts.every(isDay)) return undefined;
  return parts.map((part) => {
    const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) => part.get(unit) ?? undefined);
    return DateTime.fromObject({ year, month, day, hour: 12 }, { zone: today.zone });
  });
}

/** The last day is counted from the first where it can be, or “Friday to Monday” would end before it began. */
function rangeIn(reader: Chrono, text: string, today: DateTime): DateTime[] | undefined {
  const [opening = '', closing, ...extra] = text.split(BETWEEN);
  const [first] = daysIn(reader, opening, today) ?? [];
  const [last] = (first && closing && extra.length === 0 && daysIn(reader, closing, first)) || [];
  return first && last ? [first, last] : daysIn(reader, text, today);
}

function spansOf([first, last]: DateTime[], text: string, now: number): Span[] {
  if (!first) return [];
  if (!last) {
    const untilThen = { from: now, to: wholeDay(first).to };
    return UNTIL.test(text) ? [untilThen] : [untilThen, wholeDay(first)];
  }
  // Dates without a year that have already begun are read as next year's.
  const yearsBack = /\d{4}/.test(text) ? [0] : [1, 0];
  const spans = yearsBack.map((years) => ({
    from: wholeDay(first.minus({ years })).from,
    to: wholeDay(last.minus({ years })).to,
  }));
  return spans.filter(({ to }, at) => to > now || at === spans.length - 1).slice(0, 1);
}

function lengthIn(text: string): number | undefined {
  try {
    return readDuration(text);
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    return error.reason === 'pace-range' ? Infinity : undefined;
  }
}

/** All that it can mean, such as `2 weeks`, `until Friday` or `du 3 au 10 août`. The last day is included. */
export async function readHoliday(typed: string, zone: string, now: number): Promise<Span[]> {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const bare = text.replace(UNTIL, '').replace(FROM, '');
  const length = lengthIn(bare);
  if (length !== undefined) return [requireSound({ from: now, to: now + length }, now)];
  const today = DateTime.fromMillis(now, { zone });
  const spans = (await readers()).flatMap((reader) => spansOf(rangeIn(reader, bare, today) ?? [], text, now));
  if (spans.length === 0) decline('holiday', { text: typed });
  const sound = spans.filter((span) => isSound(span, now)).map((span) => requireSound(span, now));
  if (sound.length === 0) decline('holiday-range', { days: LONGEST_HOLIDAY_DAYS });
  return [...new Map(sound.map((span) => [`${span.from} ${span.to}`, span])).values()];
}
