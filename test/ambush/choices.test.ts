import { expect, test } from 'vitest';
import { stepOf } from '../../src/engine/steps.ts';
import { ambush } from '../../src/games/ambush/index.ts';
import { feature, scene } from './scene.ts';

const foe = (x, y, more) => ({ seat: 1, at: [x, y], ...more });
const dazed = (x, y, more) => foe(x, y, { marks: ['stupid'], ...more });

test('AM-13 all charges are declared before any is moved, and none afterwards', () => {
  const bench = scene([{ at: [10, 10] }, { at: [10, 20] }, foe(16, 10), foe(16, 20)]).phase('charges');
  expect(bench.act(0, 'charge', { from: 1, to: 3 }).model(1).at).toEqual([10, 10]);
  expect(bench.refusal(0, 'charge', { from: 1, to: 4 })).toContain('already declared');
  expect(bench.act(0, 'done').facts('charged', 'piece')).toEqual([1]);
  expect(bench.refusal(0, 'charge', { from: 2, to: 4 })).toBeDefined();
});

test('AM-13 a charge declared on an enemy who then runs out of reach fails', () => {
  const bench = scene([{ at: [20, 14] }, { at: [22, 16] }, foe(20, 10, { marks: ['fleeing'] })]).phase('charges');
  bench.act(0, 'charge', { from: 1, to: 3 }).act(0, 'charge', { from: 2, to: 3 }, [3, 3]);
  expect(bench.facts('fell-short', 'piece')).toEqual([2]);
});

test('AM-13 sending everyone in declares no more charges than there is room for', () => {
  const terrain = [feature('house', 6, 20, 0, 30, 9.4), feature('house', 6, 20, 10.6, 30, 20)];
  const bench = scene([{ at: [17, 10] }, { at: [15, 10] }, foe(22, 10)], { terrain }).phase('charges');
  expect(bench.act(0, 'charge', { from: 'all', to: 'nearest' }).facts('declared', 'piece')).toEqual([1]);
});

test('AM-15 a player chooses weapons, and keeps them while the combat lasts', () => {
  const armed = () =>
    scene([{ at: [10, 10], I: 4, gear: ['halberd', 'club', 'dagger'] }, dazed(11, 10)])
      .asks('wield')
      .run('melee', 0);
  expect(armed().act(0, 'done', {}, [4, 1]).facts('to-wound', 'needs')).toEqual([3]);
  expect(armed().refusal(0, 'wield', { from: 1, with: 'halberd', and: 'dagger' })).toMatch(/^AM-15/);
  const bench = armed().act(0, 'wield', { from: 1, with: 'club', and: 'dagger' }, [1, 1]);
  expect(bench.run('melee', 0, [1, 1]).told('to-hit')).toHaveLength(2);
});

const beset = (own) =>
  scene([
    { at: [10, 10], I: 6, ...own },
    dazed(11, 10, { T: 4, I: 4 }),
    dazed(9, 10),
    dazed(10, 11, { state: 'down', I: 2 }),
    { at: [10, 5] },
  ])
    .asks('strike')
    .run('melee', 0);

test('AM-15 a player chooses whom to strike among the standing, by default the frailest', () => {
  expect(ambush.rules.decisions(beset().state)[0].fallback.args).toEqual({ to: 3 });
  expect(beset().act(0, 'strike', { to: 2 }, [1]).facts('to-hit', 'target')).toEqual([2]);
  expect(beset().refusal(0, 'strike', { to: 4 })).toMatch(/^AM-15/);
});

test('AM-15 attacks can be divided, and the rest go to the other enemy', () => {
  expect(beset({ A: 3 }).act(0, 'strike', { count: 1, to: 2 }, [1, 1, 1]).facts('to-hit', 'target')).toEqual([2, 3, 3]);
  expect(beset({ A: 3 }).refusal(0, 'strike', { count: 4, to: 2 })).toBe('AM-15 Make from 1 to 3 attacks.');
});

test('AM-15 the default orders answer both questions of a combat, and `ask` neither', () => {
  const arming = scene([{ at: [10, 10], gear: ['halberd', 'club'] }, foe(11, 10)])
    .asks('wield')
    .run('melee', 0);
  const answers = (at) =>
    [arming, beset()].map(({ state }) => {
      const orders = Object.fromEntries(ambush.orders.map(({ id, values }) => [id, values[at]]));
      return ambush.answer(ambush.rules.view(state, 0), ambush.rules.decisions(state)[0], orders)?.verb;
    });
  expect([answers(0), answers(1)]).toEqual([
    ['done', 'strike'],
    [undefined, undefined],
  ]);
});

test('AM-14 a player chooses between one shot and two, and the channel counts the misses', () => {
  const fire = (how, script) =>
    scene([{ at: [10, 10], gear: ['repeater'] }, foe(16, 10)])
      .phase('shooting')
      .act(0, how.how ? 'aim' : 'fire', { from: 1, to: 2, ...how }, script);
  expect(fire({ how: 'single' }, [1]).facts('to-hit', 'needs')).toEqual([4]);
  expect(fire({}, [1, 1]).facts('to-hit', 'needs')).toEqual([5, 5]);
  expect(fire({}, [1, 5, 1]).story()).toBe('🎯 P0 fires 2 shots: 1 hit.');
});

test('AM-14 a typed shot is taken at once, and the panel can ask for its weapon and rate instead', () => {
  const { state } = scene([{ at: [10, 10], gear: ['repeater', 'bow'] }, foe(16, 10)]).phase('shooting');
  const asked = (verb, args) => {
    const offer = ambush.rules.decisions(state)[0].offers.find((each) => each.verb === verb);
    return stepOf(offer, { from: 1, to: 2, ...args }, verb === 'fire').question?.values;
  };
  expect([asked('fire'), asked('aim'), asked('aim', { with: 'repeater' })]).toEqual([
    undefined,
    ['repeater', 'bow'],
    ['single', 'rapid'],
  ]);
});

test('AM-13 a move through rubble is told by its length, and refused for its cost', () => {
  const bench = () => scene([{ at: [10, 10] }], { terrain: [feature('rubble', 0.5, 5, 5, 25, 25)] }).phase('movement');
  expect(bench().act(0, 'move', { from: 1, to: 'south 4' }).facts('moved', 'length')).toEqual([4]);
  expect(bench().refusal(0, 'move', { from: 1, to: 'south 5' })).toBe(
    'AM-13 Rough ground makes those 5″ cost 10″, and 1 Extra can go 8″.',
  );
});

const twoHanded = () =>
  scene([{ at: [10, 10], I: 4, gear: ['halberd', 'club', 'dagger', 'shield'] }, dazed(11, 10)])
    .asks('wield')
    .run('melee', 0);

test('AM-15 both hands are told', () => {
  const bench = twoHanded().act(0, 'wield', { from: 1, with: 'club', and: 'dagger' }, [1, 1]);
  expect(bench.narrator().story(bench.events, true).join(' ')).toMatch(/takes up: club.*other hand: dagger/);
});

test('AM-15 the other hand is asked only where it has a choice', () => {
  const [wield] = ambush.rules.decisions(twoHanded().state)[0].offers;
  const asked = (main) => stepOf(wield, { from: 1, with: main }).question?.field;
  expect([asked('halberd'), asked('club')]).toEqual([undefined, 'and']);
  expect(twoHanded().act(0, 'wield', { from: 1, with: 'halberd' }, [1]).facts('wields', 'word')).toEqual(['halberd']);
  expect(twoHanded().refusal(0, 'wield', { from: 1, with: 'club' })).toMatch(/^AM-15/);
});
