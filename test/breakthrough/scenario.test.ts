import { describe, expect, test } from 'vitest';
import { ARMIES, armyIn } from '../../src/games/breakthrough/armies.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { anyPlace } from '../../src/games/breakthrough/rules/objectives.ts';
import { gapTo, rectangle } from '../../src/tabletop/outline.ts';
import { distance } from '../../src/tabletop/point.ts';
import { Field, spot } from '../support/breakthrough.ts';
import { pick, seededDice } from '../support/chance.ts';
import { Bench } from '../support/table.ts';

const { rules } = breakthrough;
const ONE_BY_ONE = { variant: 'one-by-one' };

describe('set-up', () => {
  test.each(ARMIES)('%s costs what its name says', (id) => {
    expect(armyIn(id, []).units.reduce((total, { points }) => total + points, 0)).toBe(Number(id.split('-')[1]));
  });

  test.each(['farmland', 'town', 'wasteland'])('BR-1 %s has a road from the zone to the far edge', (landscape) => {
    for (let seed = 0; seed < 10; seed++) {
      const { width, height, zone, roads, terrain } = rules.setup({ landscape }, 2, seededDice(seed)).state.table;
      const spans = [0, 1].map((axis) => zone.points.map((point) => point[axis]));
      expect([width, height, ...spans.map((all) => Math.max(...all) - Math.min(...all))]).toEqual([72, 48, 12, 12]);
      expect(gapTo(roads[0][0].points[1], zone)).toBeLessThanOrEqual(0);
      expect(roads[0].at(-1).points[1][0]).toBeGreaterThanOrEqual(72);
      expect(terrain.some(({ kind }) => kind === 'bunker')).toBe(true);
    }
  });

  test.each([0, 1])('BR-2 BR-6 seven rounds: the defender deploys first, and attacker %i plays first', (attacker) => {
    const dice = seededDice(4);
    const order = [];
    let { state } = rules.setup({ attacker: `seat-${attacker + 1}` }, 2, dice);
    for (let [next] = rules.decisions(state); next; [next] = rules.decisions(state)) {
      if (state.table.round === 1 && /deploy|movement/.test(next.kind)) order.push([next.kind, next.seat === attacker]);
      state = rules.apply(state, next.seat, next.fallback, dice).value.state;
    }
    expect(order.join(' ')).toBe('deploy,false deploy,true movement,true movement,false');
    expect(state.table.round).toBe(7);
  });

  test('BR-3 objectives keep by a road, 12 from the zone and 18 apart, and leave room for the rest', () => {
    const field = new Field().objective([50, 24]).phase('objective', 1);
    const refusal = (x, y) => field.refusal(1, 'objective', { to: spot(x, y) });
    expect(refusal(30, 28.6)).toMatch(/BR-3 Too far from a road/);
    expect(refusal(24, 24)).toMatch(/BR-3 Too close to the attacker’s zone/);
    expect(refusal(32, 24)).toMatch(/BR-3 Too close to another objective/);
    expect(refusal(31.9, 24)).toMatch(/BR-3 That would leave no room for the other 3/);
  });

  test('BR-3 whatever places are accepted, all five find one', () => {
    const dice = seededDice(8);
    for (const landscape of ['farmland', 'town', 'wasteland']) {
      const bench = new Bench(breakthrough, { landscape }).skipTo('objective');
      for (let tries = 0; tries < 150 && bench.asked === 'objective 1'; tries++) {
        const args = { to: spot(dice.roll(72), dice.roll(48)) };
        if (bench.attempt(1, 'objective', args).ok) bench.act(1, 'objective', args);
      }
      const points = bench.skipTo('deploy').table.objectives.map(({ at }) => at);
      expect(points.map((a) => points.filter((b) => distance(a, b) > 18).length)).toEqual([4, 4, 4, 4, 4]);
    }
  });

  const opening = () => {
    const field = new Field().objective([60, 24]).objective([30, 24]);
    field.table.round = 0;
    return field;
  };

  test('BR-5 the defender sets one unit by the nearest objective, and logistics 12 from the zone', () => {
    const field = opening().add(1).add(1).add(1, null, { logistics: true }).phase('deploy', 1);
    expect(field.refusal(1, 'hold')).toMatch(/BR-5/);
    for (const x of [60, 70, 36.6])
      expect(field.refusal(1, 'deploy', { from: 1, to: spot(x, 24) })).toMatch(/BR-5 Out/);
    field.act(1, 'deploy', { from: 1, to: spot(36.5, 24) });
    expect(field.refusal(1, 'deploy', { from: 2, to: spot(30, 24) })).toMatch(/BR-5 .*used up/);
    expect(field.refusal(1, 'deploy', { from: 3, to: spot(24.4, 20) })).toMatch(/BR-5 Too close/);
    expect(field.act(1, 'deploy', { from: 3, to: spot(24.5, 20) }).unit(3).status).toBe('table');
  });

  test('BR-6 the attacker sets up to three units in the zone, and no logistics', () => {
    const field = opening().add(0).add(0).add(0).add(0).add(0, null, { logistics: true }).phase('deploy');
    expect(field.refusal(0, 'deploy', { from: 5, to: spot(6, 24) })).toMatch(/BR-6 .*must wait until round 1/);
    expect(field.refusal(0, 'deploy', { from: 1, to: spot(11.6, 24) })).toMatch(/BR-6 Outside/);
    expect(field.act(0, 'group').table.units.map(({ status }) => status === 'table')).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('objectives', () => {
  test.each([
    [33.5, 42.6, 0],
    [33.6, 42.6, null],
    [33.5, 42.4, null],
    [17.4, 27, 1],
  ])(
    'BR-7 with the attacker at %d and the defender at %d, an objective at 30 goes to %s',
    (attacker, defender, holder) => {
      const field = new Field().objective([30, 24]).add(0, [attacker, 24]).add(1, [defender, 24]);
      expect(field.run(['secure']).table.objectives[0].holder).toBe(holder);
    },
  );

  test.each([
    ['off', null],
    ['on', 0],
  ])('BR-7 it is checked after each phase, and one left or contested lasts only by option: %s', (lasting, holder) => {
    const field = new Field({ 'lasting-control': lasting })
      .objective([30, 24])
      .objective([60, 24], 0)
      .add(0, [24, 24])
      .add(1, [66, 24]);
    field.run([['turn', undefined, { seat: 0 }]]).act(0, 'move', { from: 1, to: spot(29, 24) });
    expect(field.table.objectives.map(({ holder }) => holder)).toEqual([0, holder]);
  });

  test('BR-8 each objective pays a point a round, on top of the setting', () => {
    const field = new Field({ 'command-points': '5' })
      .objective([30, 24], 0)
      .objective([50, 24], 1)
      .objective([70, 24], 1);
    expect(
      field
        .run(['round'])
        .run(['round'])
        .table.sides.map(({ points }) => points),
    ).toEqual([7, 9]);
  });

  const taken = () => new Field(ONE_BY_ONE).objective([30, 24]).add(0, [33, 24]).add(0, [60, 24]).run(['secure']);

  test('BR-4 a secured objective is removed, and the next is 12 from it and 9 from the attacker', () => {
    const field = taken();
    expect([field.asked, field.table.objectives[0].taken]).toEqual(['next-objective 1', true]);
    expect(field.refusal(1, 'objective', { to: spot(18, 24) })).toMatch(/BR-4 Too close to another/);
    expect(field.refusal(1, 'objective', { to: spot(50.6, 24) })).toMatch(/BR-4 Too close to the attacker’s models/);
    expect(field.refusal(1, 'objective', { to: spot(46, 30) })).toMatch(/BR-4 Too far from a road/);
    expect(field.act(1, 'objective', { to: spot(50.4, 24) }).table.objectives).toHaveLength(2);
  });

  test('BR-8 BR-9 one taken pays once, and is the arrival point until the next falls', () => {
    const field = taken()
      .act(1, 'objective', { to: spot(46, 24) })
      .add(0)
      .add(0);
    expect(field.run(['round']).run(['round']).side(0).points).toBe(4);
    field.phase('deploy').act(0, 'deploy', { from: 3, to: spot(28, 24) });
    field.add(0, [46, 24]).run(['secure']).phase('deploy');
    expect(field.refusal(0, 'deploy', { from: 4, to: spot(28, 20) })).toMatch(/BR-9 Outside/);
  });

  test('BR-4 the defender loses when no place is left', () => {
    const field = new Field(ONE_BY_ONE).objective([30, 24]);
    for (const x of [4, 18, 30, 46, 56, 68]) field.add(0, [x, 24]);
    expect(field.run(['secure']).table.outcome).toEqual({ winners: [0], reason: 'cornered' });
  });

  test('BR-4 “no place left” agrees with brute force, as attackers cover the last places one by one', () => {
    const dice = seededDice(5);
    for (let seed = 0; seed < (process.env.ARBITRE_CI ? 4 : 1); seed++) {
      const field = new Field(ONE_BY_ONE).objective([30, 24]);
      const { roads, terrain } = rules.setup({ landscape: 'town' }, 2, seededDice(seed)).state.table;
      const { table } = field;
      Object.assign(table, { roads, terrain });
      const walls = terrain.filter(({ kind }) => /house|bunker/.test(kind));
      const isLegal = (at, spare = 0) =>
        Math.min(...at, 72 - at[0], 48 - at[1]) >= 0 &&
        distance(at, [30, 24]) > 12 + spare &&
        table.units.every(({ models }) => distance(at, models[0].at) > 9.5 + spare) &&
        roads.flat().some((road) => gapTo(at, road) <= 3) &&
        walls.every(({ outline }) => gapTo(at, outline) >= 0);
      let open = Array.from({ length: 361 * 241 }, (_, at) => [(at % 361) / 5, Math.floor(at / 361) / 5]);
      open = open.filter((at) => isLegal(at, 0.06));
      for (let found = anyPlace(table); found; found = anyPlace(table)) {
        expect(isLegal(found), `${found}`).toBe(true);
        const taken = pick(dice, open.length > 0 ? open : [found]);
        field.add(0, taken);
        open = open.filter((at) => distance(at, taken) > 9.56);
      }
      expect(table.units.length).toBeGreaterThan(5);
      expect(open).toEqual([]);
    }
  }, 60_000);

  test('BR-4 a sliver between the points of any lattice still counts, and the inside of a house does not', () => {
    const field = new Field(ONE_BY_ONE).objective([30, 24]);
    for (const x of [4, 18, 30, 44.3, 61.3, 70]) field.add(0, [x, 24]);
    expect(anyPlace(field.table)[0]).toBeCloseTo(52.8, 0);
    expect(anyPlace(field.scenery('house', rectangle(50, 18, 56, 30), 3).table)).toBeUndefined();
  });
});

describe('arrivals', () => {
  test('BR-9 holding nothing, the attacker brings one unit, into the zone and an inch from the enemy', () => {
    const field = new Field().objective([30, 24]).add(0).add(0).add(1, [6, 24]).declare([], []);
    expect(field.refusal(0, 'deploy', { from: 1, to: spot(30, 24) })).toMatch(/BR-9 Outside/);
    expect(field.refusal(0, 'deploy', { from: 1, to: spot(8, 24) })).toMatch(/Too close/);
    expect(field.act(0, 'deploy', { from: 1, to: spot(8.1, 24) }).asked).toBe('movement 0');
  });

  test('BR-9 a D3 of units for each objective held', () => {
    const field = new Field().objective([30, 24], 0).objective([70, 24], 0).add(0);
    expect(field.declare([], [], [3, 6]).side(0).places).toBe(5);
  });

  test('BR-9 by option one D3 of units, within 6 of one and over 12 from the enemy', () => {
    const field = new Field({ 'single-arrival': 'on' })
      .objective([30, 24], 0)
      .objective([70, 24], 0)
      .add(0)
      .add(0)
      .add(1, [46, 24]);
    expect(field.declare([], [], [3]).side(0).places).toBe(2);
    expect(field.refusal(0, 'deploy', { from: 1, to: spot(33, 24) })).toMatch(/BR-9 Too close/);
    expect(field.refusal(0, 'deploy', { from: 1, to: spot(23.4, 24) })).toMatch(/BR-9 Outside/);
    field.act(0, 'deploy', { from: 1, to: spot(32.9, 24) }).act(0, 'deploy', { from: 2, to: spot(6, 24) });
    expect(field.act(0, 'move', { from: 1, to: spot(38, 24) }).told('moved')).toHaveLength(1);
  });

  test('BR-10 the defender brings the round’s number, by an objective not lost or by their edge', () => {
    const field = new Field({ 'lasting-control': 'on' })
      .objective([26, 24], 0)
      .objective([50, 24])
      .add(1)
      .add(1)
      .add(0, [42, 24])
      .add(0, [68, 4]);
    field.table.round = 4;
    expect(field.declare([], [], [1]).side(1).places).toBe(4);
    const refusal = (x, y) => field.refusal(1, 'deploy', { from: 1, to: spot(x, y) });
    expect([refusal(26, 24), refusal(66.4, 40)].join()).toMatch(/BR-10 Outside.*BR-10 Outside/);
    expect(refusal(55, 24)).toMatch(/BR-10 Too close/);
    field.act(1, 'deploy', { from: 1, to: spot(55.1, 24) }).act(1, 'deploy', { from: 2, to: spot(70.1, 4) });
    field.table.round = 5;
    expect(field.declare([], [], [1]).side(1).places).toBe(5);
  });
});

describe('victory', () => {
  test.each([
    [[0, 0, 1], [0]],
    [[0, 1, 1], [1]],
    [[0, null, 1], []],
  ])('BR-18 objectives held by %j make %j the winners', (holders, winners) => {
    const field = new Field();
    for (const holder of holders) field.objective([30, 24], holder);
    field.table.round = 7;
    expect(field.run(['round']).table.outcome.winners).toEqual(winners);
  });

  test('BR-19 the attacker wins on the fifth objective, and loses with four', () => {
    const four = () => {
      const field = new Field(ONE_BY_ONE);
      for (const x of [26, 40, 54, 68])
        field.table.objectives.push({ at: [x, 24], holder: 0, taken: true, paid: true });
      field.table.round = 7;
      return field.objective([30, 24]);
    };
    expect(four().add(0, [30, 24]).run(['secure']).table.outcome).toEqual({ winners: [0], reason: 'breakthrough' });
    expect(four().run(['secure', 'round']).table.outcome).toEqual({ winners: [1], reason: 'held' });
  });
});
