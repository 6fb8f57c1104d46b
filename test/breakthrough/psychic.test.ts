import { expect, test } from 'vitest';
import { readPower } from '../../src/games/breakthrough/files/powers.ts';
import { psykerIn } from '../../src/games/breakthrough/files/psykers.ts';
import { Field, spot } from '../support/breakthrough.ts';

const keywords = ['infantry', 'psyker'];

/** Unit 1 knows the power, 2 is its friend and 3 the enemy. */
function coven(written, enemy = {}) {
  const psyker = { casts: 2, denials: 1, powers: [readPower('Charm', written.split(', '))] };
  const field = new Field().add(0, [20, 24], { keywords, psyker, W: 2 }).add(0, [20, 28]);
  field.add(1, [30, 24], { W: 9, ...enemy }).phase('psychic').table.agenda[0].opened = true;
  return field;
}

const cast = (field, to, dice) => field.act(0, 'cast', { from: 1, name: 1, to }, dice);

test('BR-36 a power needs its charge, and is tried once in a turn', () => {
  const field = cast(coven('7, 18, enemy, mortal 3'), 3, [3, 3]);
  expect(field.refusal(0, 'cast', { from: 1, name: 1, to: 3 })).toMatch(/BR-36/);
  expect(field.act(0, 'smite', { from: 1 }, [3, 2, 1]).wounds(3)).toBe(8);
  expect(cast(coven('7, 18, enemy, mortal 3'), 3, [3, 4]).wounds(3)).toBe(6);
});

test('BR-36 a change lasts until its caster’s next psychic phase', () => {
  const field = cast(coven('6, 12, friend, hit +1, ranged'), 2, [3, 3]);
  expect(field.narrator().card(1).join()).toMatch(/Charm · 6\+, a friend within 12″: \+1 to hit when shooting/);
  expect(field.fire(2, 3, [2, 4]).wounds(3)).toBe(8);
  expect(field.run([['psychic', 0]]).unit(2).spells).toEqual([]);
});

test('BR-36 the enemy chooses whether to deny, and needs a higher roll', () => {
  const asked = () => cast(coven('5, 18, enemy, mortal 3', { keywords }).asking('denial'), 3, [3, 4]);
  expect(asked().prompt).toMatch(/casts Charm with 7/);
  expect(asked().act(1, 'deny', { from: 3 }, [4, 4]).wounds(3)).toBe(9);
  expect(asked().act(1, 'deny', { from: 3 }, [4, 3]).wounds(3)).toBe(6);
  expect(asked().act(1, 'done').wounds(3)).toBe(6);
});

test('BR-36 a psyker killed by perils loses the power, and wounds those within 6', () => {
  const field = cast(coven('5, 18, enemy, mortal 3'), 3, [6, 6, 3, 1]);
  expect([1, 2, 3].map((tag) => field.wounds(tag))).toEqual([0, 0, 9]);
});

test('BR-36 a unit is set down again over 9 from the enemy', () => {
  const field = cast(coven('7, 12, infantry, teleport'), 2, [4, 4]);
  expect(field.refusal(0, 'deploy', { from: 2, to: spot(40, 24) })).toMatch(/BR-36 Too close/);
  expect(field.act(0, 'deploy', { from: 2, to: spot(60, 24) }).unit(2).deeds).toContain('moved');
});

test.each([
  ['The closest visible enemy unit suffers D6 mortal wounds.', { target: 'nearest', effect: 'mortal', amount: 'D6' }],
  ['Pick a friendly model. It regains D3 lost wounds.', { target: 'friend', effect: 'heal', amount: 'D3' }],
  [
    'Pick an enemy unit. Subtract 1 from its hit rolls until your next Psychic phase.',
    { target: 'enemy', effect: 'hit', amount: '-1' },
  ],
  ['Pick an enemy unit and roll a D6 for each model: on a 6, it suffers a mortal wound.', { effect: 'umpire' }],
])('BR-36 a roster’s power is read: %s', (text, reading) => {
  const traits = Object.entries({ 'Warp Charge': '6', Range: '12"', Details: text }).map(([name, text]) => ({
    name,
    text,
  }));
  const { powers } = psykerIn([{ name: 'Charm', type: 'Psychic Power', traits }], () => {});
  expect(powers).toMatchObject([{ charge: 6, range: 12, ...reading }]);
});

test.each(['6, 18, enemy', '6, 18, ally, heal 1', '6, 18, enemy, hit 1', 'x, 18, enemy, mortal 1'])(
  'BR-36 a sheet’s power “%s” is not guessed at',
  (written) => expect(readPower('Charm', written.split(', '))).toBeUndefined(),
);
