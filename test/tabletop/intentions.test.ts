// Where intentions, formations and grids put a piece, measured on the table afterwards.
import { describe, expect, test } from 'vitest';
import { INVARIANTS } from '../../bench/soak/invariants.ts';
import { hasCover } from '../../src/games/breakthrough/rules/sight.ts';
import { apart, centre, toPoint } from '../../src/games/breakthrough/rules/state.ts';
import { beamsOn } from '../../src/games/fleet/rules/course.ts';
import { shotsAt } from '../../src/games/fleet/rules/gunnery.ts';
import { everySpot } from '../../src/tabletop/grid.ts';
import { gapTo, rectangle } from '../../src/tabletop/outline.ts';
import { bearing, clusters, distance, gap, turnBetween } from '../../src/tabletop/point.ts';
import { sightOf } from '../../src/tabletop/sight.ts';
import { feature, scene } from '../ambush/scene.ts';
import { battle, body, gun, ours, theirs } from '../fleet/battle.ts';
import { Field, TANK } from '../support/breakthrough.ts';
import { seededDice } from '../support/chance.ts';
import { carryOut, narratorOf } from '../support/sheets.ts';

const outcome = (bench, text) => carryOut(bench.module, bench.state, 0, text);

function after(bench, text) {
  const { state, error, left } = outcome(bench, text);
  expect([error, left]).toEqual([undefined, []]);
  return state.table;
}

const spanOf = (bases, axis) =>
  Math.max(...bases.map(({ at }) => at[axis])) - Math.min(...bases.map(({ at }) => at[axis]));

const WALL = {
  kind: 'wall',
  height: 0.8,
  outline: {
    points: [
      [22, 17],
      [27, 17],
    ],
    radius: 0.22,
  },
};
const HOUSE = feature('house', 3, 13, 18, 17, 22);

/** Ours, who can run 8, are 1 to 4. The enemy, 5, is due north with a bow. */
const street = (terrain = [WALL, HOUSE]) =>
  scene(
    [
      { at: [20, 21], gear: ['bow'] },
      { at: [21, 23] },
      { at: [23, 23] },
      { at: [19, 24] },
      { at: [24, 6], seat: 1, gear: ['bow'] },
    ],
    { terrain },
  ).phase('movement');

describe('a model', () => {
  const goes = (text) => after(street(), `1 ${text}`).models[0];
  const foe = street().model(5);

  test('goes behind a wall or a house, on the side away from the enemy', () => {
    const hugging = goes('behind that wall');
    expect(gapTo(hugging.at, WALL.outline)).toBeLessThan(0.8);
    expect(sightOf(foe, hugging, [WALL])).toBe('partial');
    expect(sightOf(foe, goes('derrière la maison'), [HOUSE])).toBe('none');
  });

  test('takes a house for the wall, where no wall is in reach', () => {
    const far = feature('wall', 0.8, 40, 40, 44, 41);
    expect(sightOf(foe, after(street([far, HOUSE]), '1 behind the wall').models[0], [HOUSE])).toBe('none');
  });

  test('takes cover from which it still sees the enemy', () => {
    const model = goes('into cover facing 5');
    expect(sightOf(foe, model, [WALL, HOUSE])).toBe('partial');
    expect(sightOf(model, foe, [WALL, HOUSE])).not.toBe('none');
  });

  test('gets as close as its run allows, or keeps its distance', () => {
    const model = after(street([]), '1 as close to 5 as I can').models[0];
    expect(gap(model, foe)).toBeCloseTo(gap(street().model(1), foe) - 8, 1);
    for (const length of [12, 18]) {
      expect(gap(goes(`keep ${length} from 5`), foe)).toBeGreaterThanOrEqual(length);
      expect(gap(goes(`keep ${length} from 5`), foe)).toBeLessThan(length + 0.2);
    }
  });

  test('makes for an edge or a square that is out of reach, and stops on one that is not', () => {
    expect(goes('to the north edge').at[1]).toBeCloseTo(13, 0);
    expect(distance(goes('towards L6').at, [46, 22])).toBeLessThan(18.2);
    expect(goes('towards 18 16').at).toEqual([18, 16]);
  });

  test('follows a friend to where that friend goes', () => {
    const [first, second] = after(street(), '2 follow 1; 1 to 20 16').models;
    expect(gap(first, second)).toBeLessThan(0.7);
    expect(second.at[1]).toBeGreaterThan(16);
  });

  test('is told why an intention cannot be met', () => {
    const far = feature('trees', 0.6, 40, 40, 44, 44);
    expect(outcome(street([]), '1 behind the wall').error).toBe('AM-13 I find no such scenery on this table.');
    expect(outcome(street([far]), '1 into the trees').error).toMatch(/^AM-13 1 .* can reach no place inside that/);
    expect(outcome(street([]), '1 into cover facing 5').error).toMatch(/^AM-13 1 .* can reach no cover from there/);
    expect(outcome(street([]), '1 onto objective 2').error).toBe('AM-13 Objective 2 is not on the table.');
  });

  test('goes to the same place by a command as by a line', () => {
    const { module, state } = street();
    const to = narratorOf(module, state, 0).read('move', 'to', 'à 12 de 5');
    const [decision] = module.rules.decisions(state);
    const { action } = module.clerk.carryOut(module.rules.view(state, 0), decision, [
      { verb: 'move', args: { from: 1, to } },
    ]);
    expect(action.args.to).toBe(goes('keep 12 from 5').at.join(' '));
  });

  test('is told what each proposal gains and risks', () => {
    const { module, state } = street();
    const narrator = narratorOf(module, state, 0);
    const slot = { verb: 'move', field: 'to', given: { from: 1 } };
    const { values } = module.rules.decisions(state)[0].offers[0].fields[1].choices(slot.given);
    const hints = new Map(
      values
        .map((value) => narrator.choice(slot, value))
        .map(({ label, hint }) => [label.slice(2).replace(/ \d.*/s, ''), hint]),
    );
    expect(hints.get('Close on')).toBe('no shot · ⚔️ can charge one · runs · ⚠️ 1 can shoot it · ⚠️ 1 can charge it');
    expect(hints.get('Just beyond the charge of')).toBe('no shot · runs · ⚠️ 1 can shoot it');
    expect(hints.get('Into cover facing')).toMatch(/^🎯 5: \d+% · in cover · ⚠️ 1 can shoot it$/);
  });
});

describe('several models', () => {
  const band = (text, terrain = []) => after(street(terrain), `1-4 ${text}`).models.slice(0, 4);

  test('gather round one point', () => {
    const models = band('to 22 19');
    expect(models[0].at).toEqual([22, 19]);
    for (const { at } of models) expect(distance(at, [22, 19])).toBeLessThan(1.2);
  });

  test('stand in a line across the enemy’s way, a column along it, or a block', () => {
    const spans = (formation) => [0, 1].map((axis) => Math.round(spanOf(band(`to 24 19 ${formation}`), axis) / 1.4));
    expect(['in a line', 'en colonne', 'in a block'].map(spans)).toEqual([
      [3, 0],
      [0, 3],
      [1, 1],
    ]);
  });

  test('stand along a wall', () => {
    for (const { at } of band('to 24.5 18 along cover', [WALL])) expect(gapTo(at, WALL.outline)).toBeLessThan(0.85);
  });
});

describe('a ship', () => {
  const sea = (size, more) =>
    battle([
      ours(size, [60, 80], { weapons: [gun('broadside'), gun('laser')], speed: 3, ...more }),
      theirs(2, [75, 55]),
      ours(2, [40, 70]),
    ]);

  test('brings its broadside to bear', () => {
    const table = after(sea(2), '1 broadside on 2');
    expect(shotsAt(table, table.ships[0], table.ships[1]).map((shot) => shot.gun.kind)).toContain('broadside');
  });

  test('gets astern of an enemy, and follows a friend on its heading', () => {
    const [fighter, foe] = after(sea(4, { at: [70, 70] }), '1 astern of 2').ships;
    expect(Math.abs(turnBetween(foe.heading, bearing(foe.at, fighter.at)))).toBeGreaterThan(170);
    const [follower, , leader] = after(sea(4), '1 suit 3').ships;
    expect([Math.round(follower.at[0]), follower.heading]).toEqual([40, leader.heading]);
  });

  test.each([1, 2, 3])('of class %i keeps its distance within its speed', (size) => {
    const [ship, foe] = after(sea(size), '1 keep 20 from 2').ships;
    expect(gap(ship, foe)).toBeGreaterThanOrEqual(20);
    expect(gap(ship, foe)).toBeLessThan(24);
  });

  test('turns away from what lies on the way to a square', () => {
    const bench = battle([ours(2, [60, 80], { speed: 3 }), theirs(2, [10, 10])], {
      terrain: [body('moon', [60, 58], 6)],
    });
    expect(after(bench, '1 towards G1').ships[0]).toMatchObject({ berth: 'table', damage: 0 });
  });
});

describe('a unit', () => {
  const RUIN = rectangle(22, 24, 28, 30);
  /** Eight in a block, with the enemy due east. */
  const field = () => {
    const bench = new Field().add(0, [20, 20], { count: 8, M: 8 }).add(1, [50, 21]).add(0, undefined, { count: 6 });
    bench.unit(1).models = bench
      .unit(1)
      .models.map((model, at) => ({ ...model, at: [19 + (at % 3) * 1.2, 20 + Math.floor(at / 3) * 1.2] }));
    return bench.scenery('ruin', RUIN, 1).objective([60, 40]).objective([22, 14]).phase('movement');
  };
  const goes = (text) => {
    const table = after(field(), `1 ${text}`);
    expect(INVARIANTS.breakthrough({ state: { table } })).toBeUndefined();
    expect(clusters(table.units[0].models, 2)).toHaveLength(1);
    return table.units[0];
  };
  const foe = field().unit(2);

  test('goes onto an objective, into cover, or to a distance', () => {
    expect(toPoint(goes('onto objective 2'), [22, 14])).toBeLessThan(0.5);
    expect(hasCover(field().table, goes('into cover facing 2'), foe.models[0])).toBe(true);
    expect(apart(goes('keep 24 from 2'), foe)).toBeCloseTo(24.1, 0);
  });

  test('moves into a line, a column or a block about its middle', () => {
    const spans = (formation) => {
      const unit = goes(`to 22 21 ${formation}`);
      expect(distance(centre(unit), [22, 21])).toBeLessThan(0.3);
      return [0, 1].map((axis) => Math.round(spanOf(unit.models, axis) / 1.25));
    };
    expect(['en ligne', 'in a column', 'in a block'].map(spans)).toEqual([
      [0, 7],
      [7, 0],
      [2, 2],
    ]);
  });

  test('lines the inside of a ruin, and is told when there is no cover', () => {
    const unit = goes('to 23 25 along cover');
    for (const { at } of unit.models) expect(gapTo(at, RUIN)).toBeCloseTo(-0.6, 0);
    expect(outcome(field(), '1 to 16 16 along cover').error).toMatch(/^BR-29 There is no cover within 4″/);
  });

  test('takes no model further than its move for the sake of a formation', () => {
    const before = field().unit(1).models;
    const { models } = goes('to 28 21 in a line');
    for (const [at, model] of models.entries()) expect(distance(model.at, before[at].at)).toBeLessThanOrEqual(8.02);
  });

  test('makes for a far place in a formation, as far as that has room', () => {
    const field = new Field().add(0, [20, 20], { count: 10 }).add(0, [25, 23], TANK).add(0, [25, 30], TANK);
    const { models } = after(field.add(1, [70, 20]).phase('movement'), '1 towards 60 30 in a line').units[0];
    expect(models[0].at[0]).toBeGreaterThan(20);
  });

  test('arrives in a line, which the panel offers beside the place', () => {
    const bench = field().phase('deploy');
    bench.side(0).places = 1;
    expect(spanOf(after(bench, '3 to 10 23.5 in a line').units[2].models, 1)).toBeCloseTo(6.25, 0);
    const how = bench.module.rules.decisions(bench.state)[0].offers[0].fields.at(-1);
    expect([how.aside, how.choices({ from: 3, to: '10 24' }).values]).toEqual([
      true,
      ['ranks', 'line', 'column', 'block'],
    ]);
  });
});

describe('a grid', () => {
  const SLOT = { verb: 'move', field: 'to', given: { from: 1 } };
  const unit = () => new Field().add(0, [20, 20], { count: 3 }).add(1, [25, 24]).bunker([15, 21]).phase('movement');
  const ship = (size, speed) => () => battle([ours(size, [60, 80], { speed }), theirs(2, [66, 62])]);
  const anywhere =
    (reach, [x, y]) =>
    (random) =>
      `${x + (random() * 2 - 1) * reach} ${y + (random() * 2 - 1) * reach}`;
  const anyCourse = (limit, most) => (random) => {
    const turn = () => `${random() < 0.5 ? 'left' : 'right'} ${Math.round(random() * limit)}`;
    const length = Math.round(most - random() * 10);
    const first = Math.round(random() * (length - 10));
    return `${first >= 10 ? turn() : ''} forward ${first} ${turn()} forward ${length - first}`;
  };
  const pointIn = (text) => text.match(/[\d.]+/g).map(Number);
  const CASES = [
    ['a model', street, 1, anywhere(8, [20, 21])],
    ['a unit', unit, 1, anywhere(6, [20, 21.2])],
    ['a slow battleship', ship(1, 1), 2, (random) => `left ${Math.round(random() * 45)} forward 10`],
    ['a battleship', ship(1, 3), 2, anyCourse(45, 30)],
  ];
  const SLOW_CASES = [
    ['a cruiser', ship(2, 2), 2, anyCourse(90, 20)],
    ['a fast cruiser', ship(2, 4), 2, anyCourse(90, 40)],
    [
      'a cruiser by a tractor beam',
      () => battle([ours(2, [60, 80], { speed: 3 }), theirs(2, [66, 52], { abilities: ['tractor'] })]),
      2,
      anyCourse(90, 30),
    ],
    ['a corvette', ship(3, 3), 2, anyCourse(180, 30)],
    ['a fighter', ship(4, 0), 2, anyCourse(180, 40)],
  ];

  /** Where piece 1 ends, if it may go there. A unit's middle may fall short of the point that it was given. */
  function endOf({ module, state }, to) {
    const table = module.rules.apply(state, 0, { verb: 'move', args: { from: 1, to } }, seededDice(1)).value?.state
      .table;
    return table && (table.ships?.[0].at ?? pointIn(to));
  }

  function expectCover(bench, spots, near, wander) {
    const dice = seededDice(9);
    const wishes = Array.from({ length: 150 }, () => wander(() => dice.roll(100) / 100));
    // Where a tractor beam stops a ship short is not a place that it can be sent to.
    const beams = bench.table.ships ? beamsOn(bench.table, bench.ship(1)) : [];
    const isFree = (end) => end && beams.every((beam) => gap(beam, { at: end, radius: 0 }) > 0.1);
    const ends = wishes.map((to) => endOf(bench, to)).filter(isFree);
    expect(ends.length).toBeGreaterThan(40);
    expect(ends.filter((end) => spots.every((spot) => distance(spot, end) > near))).toEqual([]);
  }

  test.each(process.env.ARBITRE_CI ? [...CASES, ...SLOW_CASES] : CASES)(
    'has a legal spot near wherever %s can go',
    (_, arrange, near, wander) => {
      const bench = arrange();
      const grid = narratorOf(bench.module, bench.state, 0).grid(SLOT);
      const columns = grid.columns.map(grid.spots);
      for (const { length } of columns) expect(length > 0 && length <= 25).toBe(true);
      const spots = columns.flat().map(({ value }) => value);
      expect(spots.filter((to) => !(distance(endOf(bench, to) ?? [0, 0], pointIn(to)) < 0.2))).toEqual([]);
      expectCover(bench, spots.map(pointIn), near, wander);
    },
    120_000,
  );

  test('gives no spot twice, however the legal area is cut up', () => {
    const dice = seededDice(1);
    const somewhere = () => [20 + dice.roll(8) / 2, 20 + dice.roll(8) / 2];
    for (let area = 0; area < 100; area++) {
      const obstacles = Array.from({ length: 6 }, somewhere);
      const fits = (at) => distance(at, [22, 22]) <= 2 && obstacles.every((obstacle) => distance(obstacle, at) >= 1);
      const spots = everySpot({ pitch: 1, bounds: { left: 20, top: 20, right: 24, bottom: 24 }, mayFit: fits, fits });
      expect(spots.map(String)).toEqual([...new Set(spots.map(String))]);
    }
  });

  test('gives all of a short move’s spots at once, and none of a long one’s', () => {
    const bench = unit();
    const all = narratorOf(bench.module, bench.state, 0).grid(SLOT).all();
    expect(all.length).toBeLessThanOrEqual(75);
    const spots = all.map(({ value }) => pointIn(outcome(bench, `1 ${value}`).played[0].args.to));
    expectCover(bench, spots, 1, anywhere(6, [20, 21.2]));
    expect(narratorOf(street().module, street().state, 0).grid(SLOT).all()).toBeUndefined();
  });
});
