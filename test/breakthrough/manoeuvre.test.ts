import { describe, expect, test } from 'vitest';
import { moveProposals } from '../../src/games/breakthrough/orders/march.ts';
import { apart } from '../../src/games/breakthrough/rules/state.ts';
import { rectangle } from '../../src/tabletop/outline.ts';
import { clusters, distance } from '../../src/tabletop/point.ts';
import { Field, gun, spot, TANK } from '../support/breakthrough.ts';

const to = (x, y, from = 1) => ({ from, to: spot(x, y) });
const FLIER = { keywords: ['infantry', 'fly'] };
const UNARMED = { weapons: [] };

describe('movement', () => {
  const alone = (spec) => new Field().add(0, [20, 24], spec).phase('movement');

  test('BR-29 a unit moves once, up to its M, and ends over an inch from the enemy', () => {
    const field = alone().add(1, [20, 30]).add(0, [5, 5]);
    expect(field.refusal(0, 'move', to(26.1, 24))).toMatch(/BR-29 Too far/);
    expect(field.refusal(0, 'move', to(20, 28))).toMatch(/BR-29 Too close/);
    expect(field.act(0, 'move', to(26, 24)).refusal(0, 'move', to(27, 24))).toMatch(/already moved/);
  });

  test('BR-29 an advance adds D6 and forbids a charge; what cannot move does neither', () => {
    const field = alone().add(1, [34, 24]).act(0, 'advance', { from: 1 }, [4]);
    expect(field.refusal(0, 'advance', { from: 1 })).toMatch(/advanced already/);
    expect(field.refusal(0, 'move', to(30.1, 24))).toMatch(/Too far/);
    expect(field.act(0, 'move', to(30, 24)).phase('charges').refusal(0, 'charge', { from: 1, to: 2 })).toMatch(
      /cannot charge/,
    );
    const rooted = alone({ M: 0 }).add(1, [24, 24]);
    expect(rooted.refusal(0, 'advance', { from: 1 })).toMatch(/BR-29/);
    expect(rooted.phase('charges').refusal(0, 'charge', { from: 1, to: 2 })).toMatch(/cannot charge/);
  });

  test('BR-29 falling back bars advancing, charging and, unless it flies, shooting', () => {
    const fled = (spec) => alone(spec).add(1, [21.5, 24]).act(0, 'move', to(15, 24));
    expect(alone().add(1, [21.5, 24]).refusal(0, 'advance', { from: 1 })).toMatch(/in combat/);
    expect(fled().phase('shooting').refusal(0, 'fire', { from: 1, to: 2 })).toMatch(/cannot shoot/);
    expect(fled(FLIER).phase('charges').refusal(0, 'charge', { from: 1, to: 2 })).toMatch(/cannot charge/);
    expect(fled(FLIER).fire(1, 2, [3, 4]).wounds(2)).toBe(0);
  });

  test('BR-29 houses and enemies must be walked round, but are flown over', () => {
    const walled = (spec) => alone(spec).scenery('house', rectangle(22, 18, 24, 30), 3);
    const screened = (spec) => alone(spec).add(1, [23, 19], { count: 9 });
    for (const ground of [walled, screened]) {
      expect(ground().refusal(0, 'move', to(26, 24))).toMatch(/BR-29/);
      expect(ground(FLIER).act(0, 'move', to(26, 24)).unit(1).models[0].at).toEqual([26, 24]);
    }
    expect(walled(FLIER).refusal(0, 'move', to(23, 24))).toMatch(/terrain/);
  });

  test('BR-29 a unit with a gap in its ranks closes it, and no model outruns its M', () => {
    const field = alone({ count: 9 });
    const before = field.unit(1).models.filter((_, at) => at < 3 || at > 5);
    field.unit(1).models = before;
    const { models } = field.act(0, 'move', to(23, 28.8)).unit(1);
    expect(clusters(models, 2)).toHaveLength(1);
    expect(Math.max(...models.map(({ at }, index) => distance(at, before[index].at)))).toBeLessThanOrEqual(6.02);
  });
});

describe('assault', () => {
  const facing = (range, foe = UNARMED, own = {}) =>
    new Field()
      .add(0, [20, 24], own)
      .add(1, [21 + range, 24], foe)
      .phase('charges');
  const CHARGE = { from: 1, to: 2 };

  test('BR-31 a charge within 12 must end within an inch on 2D6, or it does not move', () => {
    expect(facing(12.1).refusal(0, 'charge', CHARGE)).toMatch(/BR-31 Out of range/);
    const made = facing(8).act(0, 'charge', CHARGE, [3, 4]);
    expect(apart(made.unit(1), made.unit(2))).toBeCloseTo(1);
    const failed = facing(8).act(0, 'charge', CHARGE, [3, 3]);
    expect(failed.unit(1).models[0].at).toEqual([20, 24]);
    expect(failed.phase('charges').refusal(0, 'charge', CHARGE)).toMatch(/cannot charge/);
  });

  test('BR-31 a charger keeps an inch from units that it did not declare', () => {
    const field = facing(6).add(1, [26, 25.2], UNARMED).act(0, 'charge', CHARGE, [6, 6]);
    expect([2, 3].map((tag) => apart(field.unit(1), field.unit(tag)) <= 1)).toEqual([true, false]);
  });

  test('BR-31 overwatch hits on 6s, and a unit in combat fires none', () => {
    const field = facing(5, { weapons: [gun({ shots: '2' })] }, { W: 3 })
      .add(0, [26, 30])
      .act(0, 'charge', CHARGE);
    expect(field.act(1, 'volley', {}, [5, 6, 4, 6, 6]).wounds(1)).toBe(2);
    expect(field.act(0, 'charge', { from: 3, to: 2 }, [1, 1]).told('charged')).toHaveLength(1);
  });

  test('BR-31 an enemy character within 3 steps in after the charges', () => {
    const field = facing(2.5, { keywords: ['character'] }).act(0, 'done');
    expect(apart(field.unit(1), field.unit(2))).toBeLessThan(1);
  });

  const MELEE = [['melee', undefined, { seat: 0 }]];

  test('BR-31 chargers fight first, then the sides alternate from the active one', () => {
    const field = new Field();
    for (const y of [10, 20, 30]) field.add(0, [20, y]).add(1, [21.05, y]);
    Object.assign(field.unit(5), { deeds: ['charged'], quarry: [6] });
    expect(field.run(MELEE).refusal(0, 'fight', { from: 1 })).toMatch(/Chargers go first/);
    for (const from of [5, 1, 6, 3, 2, 4]) field.act(field.unit(from).seat, 'fight', { from }, [1]);
    expect(field.asked).not.toMatch(/fight/);
  });

  test('BR-31 a unit piles in 3, strikes with its first two ranks, and consolidates', () => {
    const field = new Field().add(0, [20, 24], { count: 3, A: '2' }).add(1, [20, 22.2]).add(1, [20, 19.5]);
    const { models } = field.unit(1);
    field.unit(1).models = models.with(2, { ...models[2], at: [20, 33] });
    Object.assign(field.unit(1), { deeds: ['charged'], quarry: [2] });
    field.run(MELEE).act(0, 'fight', { from: 1 }, [1, 1, 1, 3, 4]);
    expect([field.told('attacked').length, field.wounds(2)]).toEqual([1, 0]);
    expect(apart(field.unit(1), field.unit(3))).toBeLessThan(1);
  });

  test('BR-31 a fist doubles strength at -1 to hit, a saw adds an attack, and cover is no help', () => {
    const fist = gun({ name: 'Fist', type: 'melee', strength: 'x2', damage: '2', traits: ['unwieldy'] });
    const saw = gun({ name: 'Saw', type: 'melee', strength: 'user', traits: ['extra'] });
    const field = facing(0.05, { W: 5, Sv: 4 }, { weapons: [fist, saw], A: '2' }).scenery('crater', {
      points: [[21, 24]],
      radius: 3,
    });
    expect(field.run(MELEE).act(0, 'fight', { from: 1 }, [3, 4, 2, 3, 3, 4, 3]).wounds(2)).toBe(2);
  });
});

test.each([
  [3, 4, 6],
  [3, 6, 5],
  [9, 1, 4],
])('BR-32 after %i losses a roll of %i against the best leadership, 8, leaves %i of 6', (losses, roll, left) => {
  const field = new Field().add(1, [40, 24], { count: 5, leader: { Ld: 8 } }).add(0, [10, 24], { count: 5, Ld: 1 });
  field.unit(1).losses = losses;
  expect(field.run(['morale'], [roll]).wounds(1)).toBe(left);
});

test('BR-32 only this turn’s losses are tested', () => {
  const field = new Field().add(0, [20, 24]).add(1, [30, 24], { count: 5, Ld: 5 }).fire(1, 2, [3, 4]);
  expect(field.run(['morale'], [5]).wounds(2)).toBe(3);
  expect(
    field
      .run([['turn', undefined, { seat: 1 }]])
      .run(['morale'])
      .wounds(2),
  ).toBe(3);
});

describe('transports', () => {
  const nextTurn = (field) => field.run([['turn', undefined, { seat: 0 }]]).phase('movement');
  const stop = (riders = { count: 3 }, x = 23) =>
    new Field()
      .add(0, [x, 23], riders)
      .add(0, [20, 24], { ...TANK, capacity: 3 })
      .phase('movement');
  const BOARD = { from: 1, to: 2 };

  test('BR-33 infantry boards from within 3, if there is room, and stays aboard that turn', () => {
    expect(stop({ count: 4 }).refusal(0, 'embark', BOARD)).toMatch(/BR-33 .*room for 3/);
    expect(stop({}, 25.5).refusal(0, 'embark', BOARD)).toMatch(/BR-33 Too far/);
    expect(stop({ keywords: [] }).refusal(0, 'embark', BOARD)).toMatch(/Only infantry/);
    expect(stop().act(0, 'embark', BOARD).refusal(0, 'disembark', to(23, 24))).toMatch(/BR-33/);
  });

  test('BR-33 infantry near a transport is proposed a move from which it can board, unless there is no room', () => {
    const proposed = (field) => moveProposals(field.table, field.unit(1)).find(({ target }) => target === 2);
    const field = stop({}, 28);
    expect(field.refusal(0, 'embark', {})).toMatch(/BR-33 No infantry of yours/);
    expect(proposed(field).intent).toBe('board');
    expect(
      field
        .act(0, 'move', { from: 1, to: proposed(field).value })
        .act(0, 'embark', BOARD)
        .unit(1).status,
    ).toBe('embarked');
    expect([proposed(stop({}, 33)).intent, proposed(stop({ count: 4 }, 28))]).toEqual(['shelter', undefined]);
  });

  test('BR-33 it gets out within 3 before the transport moves, and may then move but not board', () => {
    const aboard = () => nextTurn(stop().act(0, 'embark', BOARD));
    expect(
      aboard()
        .act(0, 'move', to(22, 24, 2))
        .phase('movement')
        .refusal(0, 'disembark', to(25, 24)),
    ).toMatch(/before its transport/);
    expect(aboard().refusal(0, 'disembark', to(25.4, 24))).toMatch(/BR-33 Outside/);
    const field = aboard().act(0, 'disembark', to(23, 24));
    expect(field.refusal(0, 'embark', BOARD)).toMatch(/BR-33/);
    expect(field.act(0, 'move', to(28, 24)).told('moved')).toHaveLength(1);
  });

  const CANNON = { weapons: [gun({ strength: '20', damage: '20', ap: 5 })] };

  test('BR-33 passengers neither shoot nor are shot, and lose a model for each 1 in a wreck', () => {
    const field = stop().act(0, 'embark', BOARD).add(1, [40, 24], CANNON);
    expect(field.phase('shooting').refusal(0, 'fire', { from: 1, to: 3 })).toMatch(/BR-33 .*out of a vehicle/);
    expect(field.phase('shooting', 1).refusal(1, 'fire', { from: 3, to: 1 })).toMatch(/BR-30/);
    expect(field.fire(3, 2, [3, 2, 5, 1, 2, 1]).unit(1)).toMatchObject({ status: 'table', losses: 2 });
  });

  test('BR-33 a wreck explodes on a 6 for D3 mortal wounds within 6, and each wreck rolls once', () => {
    const field = new Field()
      .add(0, [20, 24], { ...TANK, ...CANNON })
      .add(1, [26, 24], TANK)
      .add(1, [34.4, 24]);
    field.unit(1).models[0].wounds = 2;
    field.fire(1, 2, [3, 2, 6, 3, 1]);
    expect([1, 2, 3].map((tag) => field.wounds(tag))).toEqual([0, 0, 1]);
  });

  test('BR-33 BR-7 five of a garrison fire out, and its building secures an objective until it is left', () => {
    const field = new Field().add(0, [24, 21], { count: 6 }).bunker([20, 24]).add(1, [40, 24]).objective([16, 24]);
    field.phase('movement').act(0, 'embark', BOARD).fire(1, 3, [1, 1, 1, 1, 1]);
    expect(field.run(['secure']).table.objectives[0].holder).toBe(0);
    expect(field.fire(3, 2, [3, 6, 2]).wounds(2)).toBe(11);
    expect(nextTurn(field).act(0, 'disembark', to(24, 24)).unit(2).seat).toBe(-1);
  });
});
