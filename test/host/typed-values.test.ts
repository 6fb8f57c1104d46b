import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/host/clock.ts';
import { readPace } from '../../src/host/pace.ts';
import { quietSpell, readQuietHours, readZone } from '../../src/host/quiet.ts';

test.each([
  [
    36 * HOUR,
    [
      '36h',
      '36 H',
      ' 36\u00a0heures ',
      '1,5 jour',
      '1.5 days',
      '1d12h',
      '1 jour et 12 heures',
      '1 day, 12 hours',
      '３６h',
    ],
  ],
  [2 * DAY, ['2 jours', '2j', '2 Days', '48h']],
  [90 * MINUTE, ['1h30', '1 h 30', '90 min', '90mn', '90 minutes', '1h30m']],
  [7 * DAY, ['une semaine', '1 sem', 'a week', '1w']],
  [DAY, ['daily', 'Quotidien', 'un jour']],
  [null, ['none', 'Aucun', 'sans limite']],
])('a pace of %s ms is read however it is spelt', (pace, spellings) => {
  expect(spellings.map(readPace)).toEqual(spellings.map(() => pace));
});

test('what is no pace is refused, never half read', () => {
  for (const text of ['', '36', 'soon', '2 jours et demi', '-3h', '3 lunes', '2 days 3 bananas'])
    expect(() => readPace(text), text).toThrow(/^pace$/);
  for (const text of ['10s', '0h', '31 days']) expect(() => readPace(text), text).toThrow('pace-range');
});

test('time zones are read by name, city or offset', () => {
  const zones = ['Europe/Paris', 'europe paris', 'PARIS', 'new york', 'UTC+2', 'gmt -5', 'utc', 'Asia/Kolkata'].map(
    readZone,
  );
  expect(zones).toEqual([
    'Europe/Paris',
    'Europe/Paris',
    'Europe/Paris',
    'America/New_York',
    'UTC+2',
    'UTC-5',
    'UTC',
    'Asia/Kolkata',
  ]);
  for (const text of ['Europe', 'Atlantis', '']) expect(() => readZone(text)).toThrow('zone');
});

test('quiet hours are read in either language’s way', () => {
  for (const text of ['22:30-7', '22h30 à 7h', 'de 22h30 à 07h00', '10:30pm to 7 AM', '22.30 – 7.00']) {
    expect(readQuietHours(text), text).toEqual({ quietFrom: 1350, quietTo: 420 });
  }
  for (const text of ['22', '25-7', '8-8', '1-2-3', 'night']) expect(() => readQuietHours(text)).toThrow('quiet-hours');
});

test('quiet hours follow the wall clock through a change to summer time', () => {
  const person = { zone: 'Europe/Paris', quietFrom: 22 * 60, quietTo: 8 * 60 };
  expect(quietSpell(person, Date.parse('2030-03-31T03:00Z'))).toEqual({
    from: Date.parse('2030-03-30T21:00Z'),
    to: Date.parse('2030-03-31T06:00Z'),
  });
  expect(quietSpell(person, Date.parse('2030-03-31T06:00Z'))).toBeUndefined();
});
