// Declaring a holiday, and what it does to each of a person's games.
import { DateTime } from 'luxon';
import { holidayOf } from '../../host/clocks/holidays.ts';
import { timingOf } from '../../host/clocks/timing.ts';
import type { Span } from '../../store/clock-records.ts';
import type { Person } from '../../store/people.ts';
import type { Match } from '../../store/records.ts';
import { button, buttonRows, personSelect, type Screen } from '../components.ts';
import { type Form, textInput } from '../forms.ts';
import { Presenter } from '../presenter.ts';
import { momentText, phrases } from '../words/phrases.ts';

const DAYS_OFFERED = [3, 7, 14];
const GAMES_LISTED = 12;
const LONGEST_DATES = 100;

export function holidayLine(person: Person, now: number): string {
  const holiday = holidayOf(person, now);
  const facts = holiday ? { from: momentText(holiday.from), to: momentText(holiday.to) } : { from: 'none', to: '' };
  return phrases.in(person.language)('me.holiday', facts);
}

/** A stand-in is chosen among a server's members, so not in DMs. */
export function holidayScreen(person: Person, matches: readonly Match[], now: number, isInClub: boolean): Screen {
  const { language, standInId, zone } = person;
  const say = phrases.in(language);
  const holiday = holidayOf(person, now);
  const games = matches.slice(0, GAMES_LISTED).map((match) => {
    const { cover, channel } = new Presenter(match, language);
    const rule = say('timing.holidays.value', { value: timingOf(match, 'holidays') });
    return say('holiday.game', { title: cover.title, channel, rule });
  });
  const usesStandIn = standInId !== null || matches.some((match) => timingOf(match, 'holidays') === 'stand-in');
  return {
    lines: [
      `🏖️ ${holiday ? holidayLine(person, now) : say('holiday.how')}`,
      ...games,
      ...(matches.length > games.length ? [say('library.more', { count: matches.length - games.length })] : []),
      ...(usesStandIn ? [say('holiday.stand-in', { standIn: standInId ? `<@${standInId}>` : 'none' })] : []),
      ...(zone === null ? [say('holiday.no-zone')] : []),
    ],
    rows: [
      ...(usesStandIn && isInClub ? personSelect(say('holiday.choose'), ['stand-in']) : []),
      ...buttonRows(
        ...DAYS_OFFERED.map((days) => button(say('holiday.days', { days }), ['holiday-days', days])),
        button(say('holiday.dates'), ['holiday-form']),
      ),
      ...buttonRows(
        holiday && button(say('holiday.end', { begun: holiday.from <= now }), ['holiday-end'], 'primary'),
        standInId !== null && button(say('holiday.nobody'), ['stand-in', 'none']),
        button(say('button.back'), ['me']),
      ),
    ],
  };
}

export function holidayForm({ language }: Pick<Person, 'language'>): Form {
  const say = phrases.in(language);
  const dates = { id: 'dates', label: say('holiday.label'), example: say('holiday.example'), longest: LONGEST_DATES };
  return { title: say('holiday.button'), address: ['holiday-dates'], parts: [textInput(dates)] };
}

export function whichHolidayScreen({ language, zone }: Person, readings: readonly Span[]): Screen {
  const say = phrases.in(language);
  const day = (moment: number): string =>
    DateTime.fromMillis(moment, { zone: zone ?? 'UTC', locale: language }).toFormat('ccc d LLL');
  const buttons = readings.map(({ from, to }) =>
    button(say('holiday.span', { from: day(from), to: day(to - 1) }), ['holiday-span', from, to], 'primary'),
  );
  return { lines: [say('holiday.which')], rows: buttonRows(...buttons) };
}
