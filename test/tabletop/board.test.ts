// The gestures of the live board, with no browser.
import { describe, expect, test, vi } from 'vitest';
import { kit as ambush } from '../../src/games/ambush/board/index.ts';
import { kit as breakthrough } from '../../src/games/breakthrough/board/index.ts';
import { kit as fleet } from '../../src/games/fleet/board/index.ts';
import { newCanvas } from '../../src/picture/canvas.ts';
import { Chores, once } from '../../src/tabletop/board/chores.ts';
import { drawShots } from '../../src/tabletop/board/guides.ts';
import { exactArea, roughArea } from '../../src/tabletop/picture/area.ts';
import { Easel } from '../../src/tabletop/picture/easel.ts';
import { distance, gap } from '../../src/tabletop/point.ts';
import { feature, scene } from '../ambush/scene.ts';
import { battle, gun, ours, theirs } from '../fleet/battle.ts';
import { Field, TANK } from '../support/breakthrough.ts';
import { TableDesk } from '../support/table-desk.ts';

const near = (at, margin = 0.1) => ({ asymmetricMatch: (point) => distance(point, at) <= margin });
const places = ({ plan }) => plan.map(({ args }) => [args.from, args.to]);

describe('a warrior', () => {
  const street = (phase = 'movement', more = []) => {
    const models = [{ at: [10, 10], gear: ['bow'] }, { at: [13, 10] }, { seat: 1, at: [16, 14] }, ...more];
    const { state } = scene(models, { terrain: [feature('wall', 1, 4, 14, 9, 14.4)] }).phase(phase);
    return new TableDesk(ambush, state).look([2, 2, 22, 22]);
  };

  test('is dragged, or tapped and sent, into a plan that one Confirm plays', () => {
    const desk = street().drag([10, 10], [10, 8], [10, 6]).tap([13, 10]).tap([15, 7]);
    expect(places(desk)).toEqual([
      [1, '10 6'],
      [2, '15 7'],
    ]);
    expect(desk.thing('piece-1').label).toMatch(/planned at/);
    desk.drag([10, 6], [8, 6]).confirm();
    expect(desk.state.table.models.slice(0, 2).map(({ at }) => at)).toEqual([
      [8, 6],
      [15, 7],
    ]);
  });

  test('is told in the air what a place gains, or why it is illegal, and is not put there', () => {
    const desk = street();
    const drag = desk.hold([10, 10], [12, 12]);
    desk.draw();
    expect(desk.said).toMatch(/🎯 3: \d+%.*1 can charge/);
    drag.move(desk.finger([21, 3]));
    desk.draw();
    expect(desk.said).toMatch(/^Too far by 5″.*\(AM-13\)$/);
    drag.drop(desk.finger([21, 3]));
    expect([desk.plan, desk.caption.isRefusal]).toEqual([[], true]);
  });

  test('snaps to a friend, to cover, and back into its reach', () => {
    expect(places(street().drag([10, 10], [11.7, 10]))).toEqual([[1, '11.98 10']]);
    expect(places(street().drag([10, 10], [7, 13.3]))).toEqual([[1, '7 13.48']]);
    const desk = street().drag([10, 10], [10, 1.7]);
    desk.confirm();
    expect(desk.state.table.models[0].at).toEqual(near([10, 2.05], 0.2));
  });

  test('keeps off the ghosts of the plan, and can take the place that another leaves', () => {
    const desk = street().drag([13, 10], [13, 6]).drag([10, 10], [13, 6]);
    expect(desk.said).toMatch(/overlap/);
    expect(places(desk.drag([10, 10], [13, 10]))).toHaveLength(2);
    expect(places(desk.press('recall'))).toEqual([[2, '13 6']]);
  });

  test('moves with all that a lasso caught, in file too', () => {
    const desk = street().press('lasso').drag([8, 8], [18, 8], [18, 16], [8, 16]);
    expect(desk.board.hint()).toMatch(/^2 pieces/);
    expect(places(desk.drag([10, 10], [13, 10]))).toEqual([
      [2, '16 10'],
      [1, '13 10'],
    ]);
  });

  test.for([
    ['charges', 'charge'],
    ['shooting', 'fire'],
  ])('dragged onto an enemy in %s shows the odds, and a second tap plays it', ([phase, verb]) => {
    const desk = street(phase, [{ seat: 1, at: [40, 10] }]);
    expect(desk.board.hint()).toMatch(new RegExp(`^${verb}: tap`, 'i'));
    desk.drag([10, 10], [16, 14]);
    expect(desk.begun).toEqual({ verb, args: { from: 1, to: 3 } });
    expect(desk.said).toMatch(/🎲.*\d+%/);
    expect(desk.tap([40, 10]).caption.isRefusal).toBe(true);
    expect(desk.tap([16, 14]).scene.events).toContainEqual(expect.objectContaining({ piece: 1, target: 3 }));
  });

  test('escapes when it is dragged off the table', () => {
    expect(street('movement', [{ at: [3, 5] }]).drag([3, 5], [-1, 5]).begun).toEqual({
      verb: 'escape',
      args: { from: 4 },
    });
  });

  test('is steered by the keyboard', () => {
    const desk = street();
    const { board } = desk;
    expect(board.key('ArrowUp', false)).toBe(false);
    desk.tap(desk.thing('piece-2').at);
    for (const [key, isShifted] of [['ArrowUp'], ['ArrowUp'], ['ArrowRight', true], ['Enter']])
      board.key(key, isShifted);
    expect(places(desk)).toEqual([[2, '13.25 8']]);
  });

  test('is measured from edge to edge, by a spectator too', () => {
    const desk = new TableDesk(ambush, street().state, 'spectator').look([2, 2, 22, 22]);
    expect(desk.board.grab(desk.finger([10, 10]))).toBeUndefined();
    expect(desk.press('ruler').drag([10, 10], [13.2, 10]).said).toMatch(/\*2″/);
    expect(desk.tap([4, 4]).tap([7, 8]).said).toMatch(/\*5″/);
  });

  test('is deployed from the tray, or by a tap for each in turn', () => {
    const waiting = [1, 2, 3].map(() => ({ state: 'waiting' }));
    const { state } = scene(waiting).phase('deploy');
    state.table.round = 0;
    state.table.bands[0].edge = null;
    const desk = new TableDesk(ambush, state).look([12, 12, 36, 44]);
    desk.draw();
    desk.drag(desk.thing('piece-3').at, [20, 20]).tap([24, 24]);
    desk.draw();
    // The first one's marker covers this place, but its base does not.
    expect(places(desk.tap([24.72, 24.72]))).toEqual([
      [3, '20 20'],
      [1, '24 24'],
      [2, '24.72 24.72'],
    ]);
  });

  test('travels, then shoots, and its victim falls', () => {
    const desk = street().drag([10, 10], [10, 6]);
    const before = desk.now.view;
    desk.confirm();
    const animation = desk.board.animate(before, desk.scene.events);
    animation.start();
    const blueAt = (time, place) => {
      const canvas = desk.draw(1, (context) => animation.draw(context, desk.camera, time));
      const [x, y] = desk.camera.at(place);
      const [red, , blue] = canvas.getContext('2d').getImageData(x + 7, y, 1, 1).data;
      return blue > red + 60;
    };
    expect([0, 0.5, 1].map((time) => [10, 8, 6].map((y) => blueAt(time, [10, y])))).toEqual([
      [true, false, false],
      [false, true, false],
      [false, false, true],
    ]);
    const shooting = street('shooting');
    const { view } = shooting.now;
    shooting.dice = { roll: () => 5 };
    shooting.drag([10, 10], [16, 14]).tap([16, 14]);
    const volley = shooting.board.animate(view, shooting.scene.events);
    expect(volley.dice).toEqual([[{ value: 5, seat: 0, isLost: false }]]);
    expect(volley.milliseconds).toBe(1100);
  });
});

describe('a ship', () => {
  const fleetOf = (...ships) =>
    new TableDesk(fleet, battle([...ships, theirs(3, [60, 30])]).state).look([20, 20, 100, 100]);

  test('that turns slowly is given the course to a point, and refused one that it cannot steer', () => {
    const desk = fleetOf(ours(1, [60, 80], { speed: 2, weapons: [gun('turbolaser')] }));
    expect(desk.drag([60, 80], [60, 75]).said).toMatch(/FL-10/);
    expect(desk.drag([60, 80], [76, 80]).said).toMatch(/FL-11/);
    desk.drag([60, 80], [68, 65]).confirm();
    expect(desk.state.table.ships[0].at).toEqual(near([68, 65], 0.2));
  });

  test('is turned by its knob and by keys', () => {
    const desk = fleetOf(ours(3, [60, 80], { speed: 2 })).drag([60, 80], [60, 65]);
    const knob = [60, 65 - desk.state.table.ships[0].radius - 34 / desk.camera.scale];
    expect(places(desk.drag(knob, [80, 65.5]))).toEqual([[1, '60 65 @90']]);
    desk.board.key(']');
    desk.confirm();
    expect(desk.state.table.ships[0].heading).toBeCloseTo(105);
  });

  test('launches the fighter that is dragged from the tray, beside where it is to stand', () => {
    const hangar = [1, 2].map((cost) => ours(4, [0, 0], { berth: 'reserve', cost }));
    const desk = fleetOf(ours(2, [60, 80], { speed: 2, launch: 2 }), ...hangar).drag([60, 80], [60, 65]);
    desk.press('verb-launch').draw();
    desk.drag(desk.thing('piece-3').at, [67, 65]);
    expect(desk.plan.at(-1)).toEqual({ verb: 'launch', args: { from: 1, with: 3, to: '67 65' } });
    expect(places(desk.drag([60, 65], [60, 62]))).toEqual([[1, '60 62']]);
  });

  test('that must give way is dragged aside', () => {
    const { state } = battle([ours(1, [60, 80], { speed: 2 }), theirs(4, [60, 61])]).move(1, '^20');
    const desk = new TableDesk(fleet, state).look([20, 20, 100, 100]).drag([60, 61], [70, 60]);
    expect(desk.begun).toEqual({ verb: 'yield', args: { to: '70 60' } });
  });

  test('dropped on an enemy stops in contact with it', () => {
    const desk = fleetOf(ours(4, [60, 50])).drag([60, 50], [60.5, 30]);
    desk.confirm();
    expect(gap(...desk.state.table.ships.slice(0, 2))).toBeLessThan(0.52);
  });
});

describe('a unit', () => {
  test('leaves the tray when the plan has taken the last place', () => {
    const field = new Field().add(0).add(0).add(0, undefined, { logistics: true }).add(1, [40, 24]);
    Object.assign(field.table, { attacker: 1, round: 0 });
    field.table.sides[0].places = 1;
    const desk = new TableDesk(breakthrough, field.objective([40, 10]).phase('deploy').state);
    expect(desk.board.hint()).toMatch(/^1\s/);
    expect(desk.tap([40, 10]).board.hint()).toMatch(/^3\s/);
  });

  test('is framed with the whole table, whose squares are named, when the armies span it', () => {
    const desk = new TableDesk(breakthrough, new Field().add(0, [6, 24]).add(1, [70, 24]).phase('movement').state);
    expect(desk.board.focus()).toEqual(desk.board.extent());
    const context = newCanvas(360, 260).getContext('2d');
    const written = vi.spyOn(context, 'fillText');
    desk.board.drawStill(context, desk.look(desk.board.extent(), 360).camera);
    expect(written.mock.calls.map(([text]) => text)).toEqual(expect.arrayContaining(['A', 'R']));
  });

  test('has its odds written as the reader writes figures', () => {
    const context = newCanvas(100, 100).getContext('2d');
    const written = vi.spyOn(context, 'fillText');
    const easel = new Easel(context, [0, 0, 10, 10], [0, 0, 100, 100]);
    drawShots(easel, { at: [1, 1], radius: 0 }, 'fr', [{ from: [1, 1], to: [9, 9], label: '2.2' }]);
    expect(written.mock.calls.map(([text]) => text)).toEqual(['2,2']);
  });

  const open = (field) => new TableDesk(breakthrough, field.state).look([12, 16, 32, 36]);
  const trio = () => new Field().add(0, [20, 24], { count: 3 }).add(1, [40, 24]);
  const standing = ({ state }) => state.table.units[0].models.map(({ at }) => at);

  test('is brought into sight when it must move, and so is the zone where it must arrive', () => {
    const lookAway = (state) => {
      const desk = new TableDesk(breakthrough, state).look([50, 2, 60, 12]);
      desk.draw();
      desk.present(state, []);
      return desk.shown;
    };
    const holds = ([left, top, right, bottom], [x, y]) => left < x && x < right && top < y && y < bottom;
    expect(holds(lookAway(trio().phase('movement').state), [20, 24])).toBe(true);
    const zone = lookAway(new Field().add(0).add(1, [40, 24]).phase('deploy').state);
    expect([holds(zone, [3, 24]), holds(zone, [55, 7])]).toEqual([true, false]);
  });

  test('keeps its ranks, or takes a formation', () => {
    const desk = open(trio().add(0, [5, 5]).phase('movement')).drag([20, 24], [23, 24]);
    expect(places(desk)).toEqual([[1, '23 25.2']]);
    expect(desk.press('how').press('how').plan[0].args.how).toBe('column');
    desk.confirm();
    expect(new Set(standing(desk).map(([x]) => Math.round(x))).size).toBe(3);
  });

  test('is placed model by model, and has no order while it is out of coherency', () => {
    const desk = open(trio().phase('movement')).tap([20, 24]).press('models').drag([20, 24], [24, 22]);
    expect([desk.plan, desk.said]).toEqual([[], expect.stringMatching(/out of coherency/)]);
    desk.draw();
    desk.tap([23, 24]).tap([23, 26.5]).confirm();
    expect(standing(desk)).toEqual([
      [24, 22],
      [23, 24],
      [23, 26.5],
    ]);
  });

  test('boards the transport that it is dropped on', () => {
    const desk = open(
      trio()
        .add(0, [22.5, 25], { ...TANK, capacity: 5 })
        .phase('movement'),
    );
    expect(desk.drag([20, 24], [22.5, 25]).begun).toEqual({ verb: 'embark', args: { from: 1, to: 3 } });
  });

  test('loses the model that is tapped', () => {
    const desk = open(trio().agenda(['victim', 0, { piece: 1, models: '0+1+2', word: 'Gun' }]));
    expect(desk.tap([20.1, 26.3]).begun).toEqual({ verb: 'casualties', args: { answer: 3 } });
  });

  test('lays a trap, then the next, where the table is tapped', () => {
    const field = new Field().add(1, [20, 24], { count: 2, logistics: true }).add(0, [60, 24]).phase('shooting', 1);
    const desk = open(field).tap([20, 24]);
    expect(desk.begun).toEqual({ verb: 'build', args: { from: 1 } });
    desk.begin({ verb: 'build', args: { from: 1, name: 'trap' } });
    desk.dice = { roll: () => 6 };
    desk.play(desk.tap([21.8, 24]).begun);
    desk.play(desk.tap([18.2, 24]).begun);
    expect(desk.state.table.works.map(({ at }) => at)).toEqual([
      [21.8, 24],
      [18.2, 24],
    ]);
  });

  test('sets an objective down, which then waits for its own Confirm', () => {
    const field = new Field({ variant: 'one-by-one' }).objective([20, 24]).agenda(['next-objective', 0]);
    const desk = open(field);
    expect(desk.tap([22, 24]).caption.isRefusal).toBe(true);
    expect(desk.tap([45, 24]).begun).toEqual({ verb: 'objective', args: { to: '45 24' } });
    expect(desk.drag([45, 24], [50, 25]).begun.args).toEqual({ to: '50 25' });
  });
});

test('a legal area is outlined to a fraction of its lattice, holes and all', () => {
  const mayFit = (at) => distance(at, [10, 10]) <= 8;
  const fits = (at) => distance(at, [12, 10]) >= 2;
  const leeway = { bounds: { left: 2, top: 2, right: 18, bottom: 18 }, pitch: 1, mayFit, fits };
  const shown = [roughArea(leeway)];
  Array.from(exactArea(leeway, shown[0], (area) => shown.push(area)));
  expect(shown.map(({ length }) => length)).toEqual([1, 2]);
  const [rim, hole] = shown[1];
  for (const corner of rim) expect(distance(corner, [10, 10])).toBeCloseTo(7.95, 0.8);
  for (const corner of hole) expect(distance(corner, [12, 10])).toBeCloseTo(2.05, 0.8);
});

test('work that is too dear for a frame waits for the pointer to rest, and holds up no other', () => {
  let time = 0;
  const done = [];
  const chores = new Chores(() => time);
  const frame = () => {
    for (const [name, cost] of Object.entries({ dear: 30, cheap: 1 }))
      chores.start(
        name,
        once(() => {
          time += cost;
          done.push(name);
        }),
      );
    chores.stir();
    chores.run();
  };
  for (let count = 0; count < 4; count++) frame();
  expect(done).toEqual(['dear', 'cheap', 'cheap', 'cheap']);
  time += 200;
  const waits = [1, 2, 3, 4, 5, 6].map(() => chores.run());
  expect([waits, done.at(-1)]).toEqual([[false, false, false, false, false, true], 'dear']);
});
