import { expect, test } from 'vitest';
import { fleet } from '../../src/games/fleet/index.ts';
import { salvoOdds, volleyOdds } from '../../src/games/fleet/orders/chances.ts';
import { chanceOf, expectedDamage } from '../../src/games/fleet/rules/attack.ts';
import { plays } from '../../src/games/fleet/rules/played.ts';
import { seededDice } from '../support/chance.ts';
import { rule, unapplied } from '../support/rules.ts';
import { battle, body, gun, ours, theirs } from './battle.ts';

const modify = (what, by, more) => ({ does: 'modify', what, by, ...more });
const REROLL = { does: 'reroll', roll: 'hit', which: 'failed' };

/** `rules` are by tag. */
function duel({ rules = {}, own = {}, other = {}, terrain = [] } = {}) {
  const ships = [ours(3, [60, 70], { weapons: [gun('laser')], ...own }), theirs(3, [60, 56], other), ours(3, [75, 70])];
  const bench = battle(ships, { terrain });
  bench.table.cards = bench.table.cards.map((card, at) => ({ ...card, rules: rules[at + 1] }));
  return bench;
}

const shot = (setting) => duel(setting).shots(1, 2)[0];

test.each([
  ['its own', 1, modify('hit', 2), { bonus: 7, defences: [15] }],
  ['its own defence, which is not its target’s', 1, modify('defence', 2), { bonus: 5, defences: [15] }],
  ['its target’s defence', 2, modify('defence', 2), { bonus: 5, defences: [17] }],
  ['its target’s attack, which is not its own', 2, modify('hit', 2), { bonus: 5 }],
  ['its target’s armour', 2, modify('damage', -1, { incoming: true }), { damage: 1 }],
  ['a friend’s aura in reach', 3, modify('hit', 1, { to: { who: 'friends', within: 10 } }), { bonus: 6 }],
  ['a friend’s aura out of reach', 3, modify('hit', 1, { to: { who: 'friends', within: 9 } }), { bonus: 5 }],
  ['an enemy’s aura', 2, modify('hit', -1, { to: { who: 'enemies' } }), { bonus: 4 }],
  [
    'one against fighters',
    1,
    modify('hit', 2, { when: [{ is: 'foe', keywords: { any: [['fighter']] } }] }),
    { bonus: 5 },
  ],
  ['one for lasers', 1, modify('damage', 1, { when: [{ is: 'weapon', types: ['laser'] }] }), { damage: 3 }],
])('FL-26 a shot under a special rule: %s', (_, tag, effect, expected) => {
  expect(plays(effect, 'model')).toBe(true);
  expect(shot({ rules: { [tag]: [rule('Rule', effect)] } })).toMatchObject(expected);
});

test('FL-21 a weapon’s rule is its own', () => {
  const seeker = { ...gun('missile'), rules: [rule('Seeker', { does: 'permit', what: 'ignore-cover' })] };
  const bench = duel({ own: { weapons: [gun('laser'), seeker] }, terrain: [body('asteroids', [60, 63], 2)] });
  expect(bench.shots(1, 2).map(({ defences }) => defences)).toEqual([[19], [15]]);
});

test('FL-26 the log names the rules that changed a shot, ours too', () => {
  const bench = duel({ rules: { 1: [rule('Crack gunners', REROLL)] }, other: { reduction: 1 } }).fire(1, 2, [2, 12]);
  const lines = bench.narrator().story(bench.events, true);
  expect(lines.filter((line) => line.startsWith('↳'))).toEqual(['↳ damage reduction', '↳ Crack gunners']);
  expect(bench.ship(2).hits).toBe(1);
});

test('a card shows a rule’s text and its reading, and what is not played is recalled in its phase', () => {
  const bench = duel({ rules: { 1: [rule('Crack gunners', REROLL), unapplied('Jammers', 'shooting')] } });
  expect(bench.narrator().card(1).join('\n')).toMatch(/Crack gunners.*re-roll.*\n.*The text of Crack gunners/i);
  const narrator = fleet.narrator(fleet.rules.view(bench.state, 0), {
    language: 'en',
    literal: String,
    emblem: String,
  });
  const recalls = (kind, seat) => narrator.prompt({ kind, seat }).includes('Jammers');
  expect([recalls('fire', 0), recalls('movement', 0), recalls('fire', 1)]).toEqual([true, false, false]);
});

test('effects that a fleet has no use for are not claimed', () => {
  const unplayed = [
    modify('Ld', 1),
    modify('hit', 1, { when: [{ is: 'charged' }] }),
    { does: 'ignore-wounds', needs: 5 },
  ];
  expect(unplayed.filter((effect) => plays(effect, 'model'))).toEqual([]);
  expect(plays(modify('defence', 1), 'weapon')).toBe(false);
});

test.each(['failed', 'ones'])('FL-26 the quick odds of a shot that re-rolls %s are the exact ones', (which) => {
  const bench = duel({ rules: { 1: [rule('Rule', { ...REROLL, which })] } });
  const [only] = bench.shots(1, 2);
  const odds = salvoOdds(bench.table, [only]);
  expect(odds.hit).toBeCloseTo(which === 'ones' ? 0.55 * 1.05 : 1 - 0.45 ** 2, 12);
  expect([chanceOf(only), expectedDamage(only)]).toEqual([
    expect.closeTo(odds.hit, 12),
    expect.closeTo(odds.damage, 12),
  ]);
});

test('FL-26 FL-41 the odds of a salvo, with cards and a side in doubt, are those of the dice', () => {
  const own = { weapons: [gun('laser'), gun('missile', 3, 3), gun('laser')], boosts: ['sustained', 'power'] };
  const other = { hull: 3, damaged: { hull: 4 }, heading: 225, defence: [18, 13, 12], hits: 1 };
  const bench = duel({ own, other }).agenda(['fire', 0]);
  expect(bench.shots(1, 2)[0].defences).toHaveLength(2);
  const [{ odds }] = volleyOdds(bench.table, bench.shots(1, 2));
  const dice = seededDice(5);
  const action = { verb: 'fire', args: { from: 1, to: 2 } };
  const hits = Array.from(
    { length: 4000 },
    () => fleet.rules.apply(bench.state, 0, action, dice).value.state.table.ships[1].hits,
  );
  const mean = (figure) => hits.reduce((total, each) => total + Number(figure(each)), 0) / hits.length;
  expect(Math.abs(odds.hit - mean((each) => each > 1))).toBeLessThan(0.02);
  expect(Math.abs(odds.crippled - mean((each) => each >= 3 && each < 7))).toBeLessThan(0.025);
  expect(Math.abs(odds.destroyed - mean((each) => each >= 7))).toBeLessThan(0.025);
  expect(Math.abs(odds.damage - mean((each) => Math.min(7, each) - 1))).toBeLessThan(0.1);
});

test.each([
  [2, 0],
  [3, 3],
  [6, 4],
])('a repair of 2 as a turn begins takes damage %i to %i, and leaves a crippled ship so', (damage, left) => {
  const repair = { does: 'heal', at: 'turn-start', amount: '2' };
  expect([plays(repair, 'model'), plays({ ...repair, at: 'kill' }, 'model')]).toEqual([true, false]);
  const bench = duel({ own: { hull: 3, damaged: { hull: 4 }, damage }, rules: { 1: [rule('Welders', repair)] } });
  bench.endTurn(['…']);
  expect(bench.ship(1).damage).toBe(left);
  expect(bench.narrator().story(bench.events, true).includes('↳ Welders')).toBe(left < damage);
});
