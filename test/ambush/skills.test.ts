// Skills, spells and the rarer equipment, in battle.
import { expect, test } from 'vitest';
import { bestLoadout } from '../../src/games/ambush/orders/targets.ts';
import { attacksOf } from '../../src/games/ambush/rules/blows.ts';
import { chargePace } from '../../src/games/ambush/rules/pace.ts';
import { shotsOf } from '../../src/games/ambush/rules/shots.ts';
import { feature, scene } from './scene.ts';

const foe = (x, more) => ({ seat: 1, at: [x, 10], ...more });
const duel = (own, other, more) => scene([{ at: [10, 10], I: 4, ...own }, foe(11, other)], more);
/** Model 1 attacks model 2, who is too dazed to strike back. */
const blows = (own, other, script) => duel(own, { marks: ['stupid'], ...other }).run('melee', 0, script);
const skilled = (...traits) => ({ traits });
const armed = (...gear) => ({ gear });

test.each([
  ['cruel blows add 1 to the injury', skilled('cruel-blows'), {}, [4, 4, 4], 'out'],
  ['deadly blows add 1 to the critical', skilled('deadly-blows'), {}, [4, 6, 4, 3, 1], 'out'],
  ['heavy blows add 1 to S', skilled('heavy-blows'), {}, [4, 3, 1], 'down'],
  [
    'a swordsman re-rolls a charge',
    { traits: ['swordsman'], gear: ['sword'], marks: ['charging'] },
    {},
    [1, 4, 4, 1],
    'down',
  ],
  ['a headlong charge adds 1 to WS', { traits: ['headlong-charge'], marks: ['charging'] }, {}, [3, 4, 1], 'down'],
  ['the hardy are harder to wound', {}, skilled('hardy'), [4, 4], 'standing'],
  ['a sidestep saves on 5', {}, skilled('sidestep'), [4, 4, 5], 'standing'],
  ['some spring up', {}, skilled('springs-up'), [4, 4, 2], 'standing'],
  ['but not from a helmet’s knock-down', {}, { traits: ['springs-up'], gear: ['helmet'] }, [4, 4, 3, 4], 'down'],
  ['a whip is not parried', armed('steel-whip'), armed('sword'), [4, 4, 1], 'down'],
  ['poison wounds on a 6 to hit', armed('poisoned-blades'), {}, [6, 1, 1, 1], 'down'],
  ['a rapier strikes again, at −1', armed('rapier'), {}, [4, 1, 5, 1, 5], 'standing'],
  ['a relic blade allows no save', armed('relic-blade'), armed('gromril-armour'), [4, 3, 1], 'down'],
  ['a plague sword rolls twice to wound', armed('plague-sword'), { W: 2 }, [4, 4, 4, 1], 'down'],
  ['a blessed hammer wounds the unholy on 1 less', armed('blessed-hammer'), skilled('unholy'), [4, 2, 1], 'down'],
  ['a censer infects', armed('censer'), {}, [4, 1, 4, 1], 'down'],
  ['a spiked gauntlet re-rolls its parry', {}, armed('spiked-gauntlet'), [4, 1, 5], 'standing'],
  ['a kite shield saves on 5', {}, armed('club', 'kite-shield'), [4, 4, 5], 'standing'],
  ['leathers gain nothing from a shield', {}, armed('club', 'leathers', 'shield'), [4, 4, 5, 1], 'down'],
  ['a lucky charm turns the first hit alone', { A: 2 }, armed('club', 'lucky-charm'), [4, 4, 4, 4, 1], 'down'],
])('AM-15 AM-16 AM-26 %s', (_, own, other, script, state) => {
  expect(blows(own, other, script).model(2).state).toBe(state);
});

test('AM-15 AM-26 pairs, whips in a charge, crowds and ruins each give an attack', () => {
  const count = ({ table }) =>
    attacksOf(table, table.models[0], bestLoadout(table, table.models[0]), table.models[1]).length;
  const rubble = { terrain: [feature('rubble', 0.5, 5, 5, 15, 15)] };
  const crowded = scene([{ at: [10, 10], traits: ['crowd-fighter'] }, foe(11), foe(9)]);
  const more = [
    duel(armed('fighting-claws')),
    duel(armed('whip'), { marks: ['charging'] }),
    crowded,
    duel(skilled('ruin-fighter'), {}, rubble),
  ];
  const usual = [duel(armed('whip')), duel(skilled('crowd-fighter')), duel(skilled('ruin-fighter'))];
  expect([more.map(count), usual.map(count)]).toEqual([
    [2, 2, 2, 2],
    [1, 1, 1],
  ]);
});

test.each([
  [{ traits: ['brawny'], gear: ['double-handed'] }, {}],
  [skilled('quick-reflexes'), { marks: ['charging'] }],
  [{ gear: ['pike'], I: 1 }, { marks: ['charging'] }],
])('AM-15 AM-26 %j strikes before %j', (own, other) => {
  expect(duel(own, other).run('melee', 0, [1, 1]).facts('to-hit', 'piece')).toEqual([1, 2]);
});

test('AM-15 a sword breaker’s parry leaves the enemy with fists', () => {
  const bench = blows(armed('axe'), armed('sword-breaker'), [4, 5, 4]);
  expect(bench.run('melee', 0, [4, 1, 1]).facts('to-wound', 'needs')).toEqual([5]);
});

test('AM-15 a brazier’s fire burns each turn until a 4 puts it out', () => {
  const bench = blows(armed('brazier'), { W: 3, marks: ['stupid'] }, [4, 1, 5]);
  bench.model(1).at = [40, 10];
  expect(bench.run('dawn', 1, [3, 3]).model(2)).toMatchObject({
    wounds: 2,
    marks: expect.arrayContaining(['burning']),
  });
  expect(bench.run('dawn', 1, [4]).model(2).marks).not.toContain('burning');
});

const range = (own, other = {}, ...more) =>
  scene([{ at: [10, 10], ...own }, foe(15, other), ...more]).phase('shooting');

test.each([
  [{ gear: ['bow'], traits: ['fast-archer'] }, {}, '2 at 4'],
  [{ gear: ['knives'], traits: ['knife-thrower'] }, {}, '3 at 4'],
  [{ gear: ['pistol', 'pistol'], traits: ['pistolier'] }, {}, '2 at 5'],
  [{ gear: ['pistol'], traits: ['keen-eyes'] }, {}, '1 at 4'],
  [{ gear: ['crossbow'], traits: ['running-shot'], move: 'walked' }, {}, '1 at 5'],
  [armed('bow'), armed('pavise'), '1 at 5'],
  [{ gear: ['bow'], traits: ['sure-shot'] }, armed('pavise'), '1 at 4'],
  [armed('bow'), armed('elf-cloak'), '1 at 5'],
  [{ gear: ['javelins'], move: 'walked' }, {}, '1 at 4'],
  [armed('repeater-handgun'), {}, '3 at 4'],
])('AM-14 AM-26 %j shoots at %j: %s', (own, other, shots) => {
  const { table } = range(own, other);
  const [{ count, difficulty }] = shotsOf(table, table.models[0]);
  expect(`${count} at ${difficulty}`).toBe(shots);
});

test('AM-14 AM-26 two barrels hit twice, a mortar bursts, bolas entangle, and a dodger dodges', () => {
  const fire = (bench, script) => bench.act(0, 'fire', { from: 1, to: 2 }, script);
  expect(fire(range(armed('double-handgun')), [4, 1, 1]).told('to-wound')).toHaveLength(2);
  expect(fire(range(armed('mortar'), {}, foe(16.5), foe(18)), [4, 1, 1]).facts('to-wound', 'piece')).toEqual([2, 3]);
  expect(
    fire(range(armed('bolas')), [4])
      .phase('movement', 1)
      .refusal(1, 'move', { from: 2, to: '16 10' }),
  ).toMatch(/cannot move/);
  expect(fire(range(armed('bow'), skilled('dodger')), [4, 5]).told('to-wound')).toEqual([]);
});

test('AM-26 a fast loader fires every turn, and sprinters and leapers go farther', () => {
  const loaded = (traits) => {
    const { table } = range({ gear: ['handgun'], traits });
    return shotsOf(table, { ...table.models[0], fired: 0 }).length;
  };
  expect([loaded([]), loaded(['fast-loader'])]).toEqual([0, 1]);
  const reach = (skill) => {
    const { table } = range(skilled(skill));
    return chargePace(table, table.models[0]);
  };
  expect(['sprinter', 'leaper'].map(reach)).toEqual([12, 11]);
});

test('AM-26 a climber takes a high wall with no test, and an acrobat jumps off it with one, rolled twice', () => {
  const bench = scene([{ at: [11.5, 10], traits: ['climber', 'acrobat'] }], {
    terrain: [feature('house', 6, 12, 5, 18, 15)],
  });
  bench.phase('movement').act(0, 'climb', { from: 1, to: '12.5 10' }).model(1).move = null;
  expect(bench.phase('movement').act(0, 'jump', { from: 1, to: '11 10' }, [6, 1]).model(1)).toMatchObject({
    level: 0,
    wounds: 1,
  });
});

const caster = (effect, own, more) => ({ spells: [{ name: 'Hex', difficulty: 7, range: 8, effect, ...more }], ...own });
const cast = (bench, to, script) => bench.act(0, 'cast', { from: 1, name: 'spell-0', to }, script);
const bolt = (own, more) => caster('bolt', own, { strength: 4, ...more });

test('AM-27 a caster tries one spell a turn, on 2D6 against its difficulty, in place of shooting', () => {
  const bench = cast(range(bolt(armed('bow')), {}, { at: [10, 12], gear: ['bow'] }), 2, [3, 3]);
  expect(bench.told('to-wound')).toEqual([]);
  expect(bench.refusal(0, 'cast', { from: 1, name: 'spell-0', to: 2 })).toMatch(/^AM-27/);
  expect(bench.refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/^AM-14/);
  expect(cast(range(bolt()), 2, [3, 4, 6, 1]).model(2).state).toBe('down');
  expect(cast(range(bolt(skilled('adept'))), 2, [3, 3, 1]).facts('casts', 'passed')).toEqual([1]);
  expect(range(bolt()).act(0, 'volley', {}, [1, 1]).told('casts')).toHaveLength(1);
});

test('AM-27 armour stops a spell but not a prayer, and a spell has its range', () => {
  const may = (own, more) =>
    range(bolt({ gear: ['light-armour'], ...own }, more)).attempt(0, 'cast', { from: 1, name: 'spell-0', to: 2 }, ['…'])
      .ok;
  expect([
    may({}),
    may({}, { prayer: true }),
    may(skilled('armoured-caster')),
    may({ gear: [] }, { range: 3 }),
  ]).toEqual([false, true, true, false]);
});

test('AM-27 spells burst, frighten, ensnare, heal, ward and strengthen', () => {
  const friend = { at: [10, 12], state: 'stunned' };
  expect(
    cast(range(caster('blast', {}, { strength: 3 }), {}, foe(17)), 2, [6, 6, 1, 1]).facts('to-wound', 'piece'),
  ).toEqual([2, 3]);
  expect(cast(range(caster('dread')), 2, [6, 6, 4, 4, 1, 1]).model(2).marks).toContain('fleeing');
  expect(cast(range(caster('snare')), 2, [6, 6]).model(2).marks).toContain('entangled');
  expect(cast(range(caster('heal'), {}, friend), 3, [6, 6]).model(3)).toMatchObject({ state: 'standing', wounds: 1 });
  const charmed = (effect) => cast(duel(caster(effect), {}).phase('shooting'), 1, [6, 6]);
  expect(charmed('might').run('melee', 0, [4, 1, 1]).facts('to-wound', 'needs')).toEqual([2]);
  expect(charmed('ward').run('melee', 0, [1, 4, 4, 4]).model(1).state).toBe('standing');
});

test('AM-26 a crossbow fired on the move fires once, even for a fast archer', () => {
  const count = (move) => {
    const { table } = scene([
      { at: [10, 10], gear: ['crossbow'], move, ...skilled('fast-archer', 'running-shot') },
      foe(16),
    ]);
    return shotsOf(table, table.models[0])[0].count;
  };
  expect([count('stayed'), count('walked')]).toEqual([2, 1]);
});
