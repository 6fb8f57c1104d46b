import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carriedOver, momentAfter, timeBetween } from '../../src/host/clocks/calendar.ts';
import { DAY, HOUR, MINUTE } from '../../src/host/clocks/clock.ts';
import { readHoliday } from '../../src/host/clocks/dates.ts';

const STEP = 30 * MINUTE;
const at = Date.parse;

/** Each with a day on which its clocks change: by an hour, by half of one, at midnight, or across the date line. */
const CHANGES = [
  ['Europe/Paris', '2030-03-31'],
  ['Europe/Paris', '2030-10-27'],
  ['America/New_York', '2030-11-03'],
  ['America/Santiago', '2030-09-08'],
  ['America/Havana', '2030-11-03'],
  ['Australia/Lord_Howe', '2030-04-07'],
  ['Asia/Kolkata', '2030-06-01'],
  ['Pacific/Apia', '2011-12-30'],
];

const steps = (min, max) => fc.integer({ min, max }).map((count) => count * STEP);
const timeOfDay = fc.integer({ min: 0, max: 47 }).map((half) => half * 30);
const quietHours = fc
  .record({ from: timeOfDay, to: timeOfDay, cap: fc.constantFrom(4 * HOUR, 8 * HOUR, 12 * HOUR) })
  .filter(({ from, to }) => from !== to);

const clocks = fc
  .tuple(
    fc.constantFrom(...CHANGES),
    steps(-4 * 48, 48),
    fc.option(quietHours, { nil: undefined }),
    fc.boolean(),
    fc.array(fc.tuple(steps(-100, 200), steps(1, 150)), { maxLength: 2 }),
  )
  .map(([[zone, day], offset, quiet, weekends, away]) => {
    const start = at(day) + offset;
    const holidays = away.map(([after, length]) => ({ from: start + after, to: start + after + length }));
    return { start, rests: { zone, quiet, weekends, holidays } };
  });

const formats = new Map();

function onTheWall(zone, moment) {
  const options = { timeZone: zone, weekday: 'short', hour: 'numeric', minute: 'numeric', hourCycle: 'h23' };
  if (!formats.has(zone)) formats.set(zone, new Intl.DateTimeFormat('en', options));
  const [weekday, hour, minute] = formats
    .get(zone)
    .format(moment)
    .split(/[\s,:]+/);
  return { weekday, minutes: hour * 60 + Number(minute) };
}

/** Someone who looks at their wall clock every half hour. */
function watchedTime({ zone, quiet, weekends, holidays }, start, end) {
  let time = 0;
  let asleepFor = 0;
  for (let moment = start - DAY; moment < end; moment += STEP) {
    const { weekday, minutes } = onTheWall(zone, moment);
    const sinceBed = quiet && (minutes - quiet.from + 1440) % 1440;
    const isQuiet = quiet && sinceBed < (quiet.to - quiet.from + 1440) % 1440;
    asleepFor = isQuiet ? asleepFor + STEP : 0;
    const rests =
      (isQuiet && asleepFor <= quiet.cap) ||
      (weekends && weekday.startsWith('S')) ||
      holidays.some(({ from, to }) => from <= moment && moment < to);
    if (moment >= start && !rests) time += STEP;
  }
  return time;
}

/** An hour that is skipped or comes twice has no one reading. */
const touchesChange = ({ quiet, zone, weekends }) =>
  (weekends && zone === 'America/Havana') ||
  (quiet && (zone === 'Pacific/Apia' || [quiet.from, quiet.to].some((minutes) => minutes <= 180 || minutes >= 1380)));

test('a clock counts what someone watching their wall clock would, across every kind of change of time', () => {
  const plain = clocks.filter(({ rests }) => !touchesChange(rests));
  fc.assert(
    fc.property(plain, steps(1, 150), ({ start, rests }, time) => {
      const dueAt = momentAfter(rests, start, time);
      expect(watchedTime(rests, start, dueAt)).toBe(time);
      expect(watchedTime(rests, dueAt - STEP, dueAt)).toBe(STEP);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('no time is gained or lost by stopping a clock, and no hours hold it up for long', () => {
  const span = fc.integer({ min: 1, max: 3 * DAY });
  fc.assert(
    fc.property(clocks, span, span, span, ({ start, rests }, used, left, stopped) => {
      const dueAt = momentAfter(rests, start, used + left);
      const from = momentAfter(rests, start, used);
      expect(timeBetween(rests, start, dueAt)).toBe(used + left);
      expect(momentAfter(rests, from, left)).toBe(dueAt);
      const to = from + stopped;
      expect(timeBetween(rests, to, carriedOver(rests, dueAt, { from, to }))).toBe(left);
      // At worst half of each working day counts, and two weekends fall in between.
      const unbroken = momentAfter({ ...rests, holidays: [] }, start, used);
      expect(unbroken - start).toBeLessThanOrEqual(2 * used + 5 * DAY);
    }),
    { seed: 2, numRuns: 150 },
  );
});

/** A Monday, and already Tuesday in Auckland. */
const NOW = at('2030-03-04T12:00Z');
const read = async (text, zone = 'Europe/Paris') =>
  (await readHoliday(text, zone, NOW)).map(({ from, to }) =>
    [from, to].map((moment) => (moment === NOW ? 'now' : new Date(moment).toISOString().slice(0, 13))).join(' '),
  );

test.each([
  ...['3-10 August', 'du 3 au 10 août', 'From Aug 3 to Aug 10', '2030-08-03 to 2030-08-10', 'du 03/08 au 10/08'].map(
    (text) => [text, '2030-08-02T22 2030-08-10T22'],
  ),
  ['du 28 décembre au 3 janvier', '2030-12-27T23 2031-01-03T23'],
  ['25 March - 2 April', '2030-03-24T23 2030-04-02T22'],
  ['March 1 to March 10', 'now 2030-03-10T23'],
  ['until Friday', 'now 2030-03-08T23'],
  ["jusqu'à vendredi", 'now 2030-03-08T23'],
  ['jusqu’au 10 mars', 'now 2030-03-10T23'],
  ['de vendredi à lundi', '2030-03-07T23 2030-03-11T23'],
  ['friday to monday', '2030-03-07T23 2030-03-11T23'],
  ['pendant 2 semaines', 'now 2030-03-18T12'],
  ['for a week', 'now 2030-03-11T12'],
  ['10 March', 'now 2030-03-10T23', '2030-03-09T23 2030-03-10T23'],
  ['6/7', '2030-06-06T22 2030-06-07T22', '2030-07-05T22 2030-07-06T22'],
])('a holiday “%s”', async (text, ...expected) => expect(await read(text)).toEqual(expected));

test('a holiday’s days are those of its owner’s zone', async () => {
  expect(await read('until tomorrow', 'Pacific/Auckland')).toEqual(['now 2030-03-06T11']);
});

test.each([
  ['soon', 'holiday'],
  ['31 February', 'holiday'],
  ['3-10 August or so', 'holiday'],
  ['3-10', 'holiday'],
  ['6 weeks', 'holiday-range'],
  ['1 June to 1 August', 'holiday-range'],
  ['3-10 August 2029', 'holiday-range'],
])('“%s” is no holiday', (text, reason) => expect(read(text)).rejects.toMatchObject({ reason }));
