import { expect, test } from 'vitest';
import { blowOdds, chargeOdds, shotOdds, spellOdds, volleyOdds } from '../../src/games/ambush/orders/chances.ts';
import { castingsOf } from '../../src/games/ambush/rules/magic.ts';
import { shotsOf } from '../../src/games/ambush/rules/shots.ts';
import { LORES } from '../../src/games/ambush/rules/spells.ts';
import { seededDice } from '../support/chance.ts';
import { rule } from '../support/rules.ts';
import { scene } from './scene.ts';

const TRIALS = process.env.ARBITRE_CI ? 6000 : 500;

/** The same action, again and again. Each result is the table that it leaves, and what was told. */
function trials(bench, ...actions) {
  const dice = seededDice(7);
  const start = bench.state;
  const results = Array.from({ length: TRIALS }, () => {
    bench.state = start;
    const events = actions.flatMap(([verb, args]) => {
      const { value } = bench.apply(0, { verb, args }, dice);
      bench.state = value.state;
      return value.events.map(({ event }) => event);
    });
    return { table: bench.table, events };
  });
  bench.state = start;
  return results;
}

/** Within 3.5 standard errors. */
function expectMean(exact, results, figure) {
  const figures = results.map((result) => Number(figure(result)));
  const mean = figures.reduce((total, each) => total + each, 0) / TRIALS;
  const spread = figures.reduce((total, each) => total + (each - exact) ** 2, 0) / TRIALS;
  const error = Math.sqrt(Math.max(spread, exact * (1 - exact)) / TRIALS);
  expect(Math.abs(mean - exact)).toBeLessThanOrEqual(3.5 * error + 1e-6);
}

function expectFate(odds, results, { tag, wounds, state }) {
  const after = ({ table }) => table.models[tag - 1];
  const isHurt = ({ type, piece }) => piece === tag && ['wounded', 'injury', 'injured'].includes(type);
  expectMean(odds.wound, results, ({ events }) => events.some(isHurt));
  expectMean(odds.felled, results, (result) => after(result).state !== state);
  expectMean(odds.out, results, (result) => after(result).state === 'out');
  expectMean(odds.wounds, results, (result) => wounds - after(result).wounds);
}

const fallen =
  (seat) =>
  ({ table }) =>
    table.models.filter((model) => model.seat === seat && model.state === 'out').length;

test('AM-14 AM-16 the odds of a bow on a bare man are those worked out by hand', () => {
  const { table } = scene([
    { at: [10, 10], gear: ['bow'] },
    { seat: 1, at: [16, 10] },
  ]);
  const odds = shotOdds(table, table.models[0], shotsOf(table, table.models[0])[0]);
  // A critical hit rolls two injuries, and adds 2 to them a third of the time.
  const critical = (2 / 3) * (1 - (4 / 6) ** 2) + (1 / 3) * (1 - (2 / 6) ** 2);
  expect(odds.hit).toBeCloseTo(1 / 2, 12);
  expect(odds.wound).toBeCloseTo(1 / 4, 12);
  expect(odds.out).toBeCloseTo((1 / 2) * ((2 / 6) * (1 / 3) + (1 / 6) * critical), 12);
});

const SIXES = rule(
  'Sixes',
  { does: 'extra-hits', count: '1', on: { roll: 'hit', least: 6 } },
  { does: 'reroll', roll: 'wound', which: 'ones' },
);

test.each([
  [
    'two arrows on a dodger',
    { gear: ['bow'], traits: ['fast-archer'], BS: 5 },
    { traits: ['dodger'], gear: ['helmet', 'lucky-charm'] },
  ],
  ['a weapon that may misfire', { gear: ['repeater-handgun'], BS: 5 }, { W: 2, gear: ['heavy-armour'] }],
  ['a blast', { gear: ['mortar'], BS: 5 }, { W: 2 }],
  [
    'special rules',
    { gear: ['crossbow'], rules: [SIXES] },
    { rules: [rule('Numb', { does: 'ignore-wounds', needs: 5 })] },
  ],
])('AM-14 the odds of %s are those of the dice', (_, own, other) => {
  const crowd = [{ seat: 1, at: [17.3, 10] }, { at: [16, 11.4] }];
  const bench = scene([{ at: [10, 10], ...own }, { seat: 1, at: [16, 10], ...other }, ...crowd]).phase('shooting');
  const odds = shotOdds(bench.table, bench.model(1), shotsOf(bench.table, bench.model(1))[0]);
  const results = trials(bench, ['fire', { from: 1, to: 2 }]);
  expectFate(odds, results, bench.model(2));
  expectMean(odds.losses, results, fallen(1));
  expectMean(odds.ownLosses, results, fallen(0));
});

test('AM-14 the odds of a volley count what earlier shots have done', () => {
  const archers = [10, 12].map((y) => ({ at: [10, y], gear: ['crossbow'], BS: 5 }));
  const bench = scene([...archers, { seat: 1, at: [16, 10], W: 3 }]).phase('shooting');
  const shots = [1, 2].map((tag) => ({ model: bench.model(tag), shot: shotsOf(bench.table, bench.model(tag))[0] }));
  const [{ odds }] = volleyOdds(bench.table, shots);
  expect([shotOdds(bench.table, shots[0].model, shots[0].shot).out, odds.out > 0]).toEqual([0, true]);
  expectFate(odds, trials(bench, ['fire', { from: 1, to: 3 }], ['fire', { from: 2, to: 3 }]), bench.model(3));
});

test('AM-27 the odds of a spell are those of the dice', () => {
  const caster = { at: [10, 10], spells: [LORES.grave[1]], traits: ['adept'] };
  const bench = scene([caster, { seat: 1, at: [16, 10] }, { seat: 1, at: [17.5, 10] }]).phase('shooting');
  const odds = spellOdds(bench.table, bench.model(1), castingsOf(bench.table, bench.model(1))[0]);
  const results = trials(bench, ['cast', { from: 1, name: 'spell-0', to: 2 }]);
  expect(odds.hit).toBeCloseTo(10 / 36, 12);
  expectFate(odds, results, bench.model(2));
  expectMean(odds.losses, results, fallen(1));
});

test.each([
  [
    'frenzy against a parry',
    { A: 2, traits: ['frenzy'], gear: ['axe', 'club'] },
    { W: 2, gear: ['sword', 'buckler', 'helmet'] },
  ],
  ['a rapier against a spear of equal Initiative', { gear: ['rapier'] }, { gear: ['spear', 'shield'], T: 4 }],
  ['fear on the way in', { gear: ['poisoned-blades'], traits: ['hatred'] }, { traits: ['fear', 'sidestep'], A: 2 }],
  ['a lance', { gear: ['cavalry-lance', 'war-boar'], traits: ['fear'] }, { W: 2, gear: ['sword-breaker'] }],
])('AM-13 AM-15 the odds of a charge, with %s, are those of the dice', (_, own, other) => {
  const bench = scene([
    { at: [10, 10], ...own },
    { seat: 1, at: [15, 10], ...other },
  ]);
  bench.agenda(['charges', 0], ['melee', undefined, { seat: 0 }]);
  const { contact, dealt, taken } = chargeOdds(bench.table, bench.model(1), bench.model(2));
  const results = trials(bench, ['charge', { from: 1, to: 2 }]);
  expectMean(contact, results, ({ events }) => events.some(({ type }) => type === 'charged'));
  expectFate(dealt, results, bench.model(2));
  expectFate(taken, results, bench.model(1));
});

test('AM-15 blows finish the stunned, hit the knocked down, and can be counted in part', () => {
  const odds = (state, count) => {
    const { table } = scene([
      { at: [10, 10], A: 2 },
      { seat: 1, at: [11, 10], state },
    ]);
    return blowOdds(table, table.models[0], table.models[1], count);
  };
  expect(odds('stunned').out).toBe(1);
  expect(odds('down').out).toBeCloseTo(3 / 4, 12);
  expect(odds('standing', 1).hit).toBeCloseTo(1 / 2, 12);
});

test('AM-13 a charge that cannot reach has no odds', () => {
  const { table } = scene([{ at: [10, 10] }, { seat: 1, at: [21, 10] }]);
  expect(chargeOdds(table, table.models[0], table.models[1])).toMatchObject({ contact: 0, dealt: { out: 0 } });
});
