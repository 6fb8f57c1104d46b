import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDestination, spellLegs } from '../../src/tabletop/notation.ts';
import { disc, firstContact, gapBetween, gapTo, rectangle, slab, spanOn } from '../../src/tabletop/outline.ts';
import { affordable, costOf, lengthOf, segmentsOf } from '../../src/tabletop/path.ts';
import { ahead, bearing, clusters, distance, gap, TOLERANCE, toward, turnBetween } from '../../src/tabletop/point.ts';
import { route } from '../../src/tabletop/route.ts';
import { isBlocked, sightOf } from '../../src/tabletop/sight.ts';
import { lattice, nearestSpot, squareOf } from '../../src/tabletop/spots.ts';

const figure = (least, most) => fc.integer({ min: least * 10, max: most * 10 }).map((tenths) => tenths / 10);
const point = fc.tuple(figure(0, 40), figure(0, 40));
const outline = fc.oneof(
  fc.record({ at: point, radius: figure(1, 7) }).map(disc),
  fc.record({
    points: fc.uniqueArray(point, { minLength: 2, maxLength: 2, selector: String }),
    radius: figure(0.3, 3),
  }),
  fc.tuple(point, figure(2, 12), figure(2, 12), fc.nat(359)).map((parts) => slab(...parts)),
);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6, numRuns: 200 });
const along = (from, to, step = 0.02) =>
  Array.from({ length: Math.floor(distance(from, to) / step) + 1 }, (_, at) => toward(from, to, at * step));
const EXTENT = { width: 120, height: 120, square: 10 };

test('headings run clockwise from north, and gaps from edge to edge', () => {
  expect(
    [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ].map((to) => bearing([0, 0], to)),
  ).toEqual([0, 90, 180, 270]);
  expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(0, 180)]).toEqual([20, -20, 180]);
  expect(gap({ at: [0, 0], radius: 1 }, { at: [3, 4], radius: 2 })).toBe(2);
  expect(
    clusters(
      [0, 3, 10].map((x) => ({ at: [x, 0], radius: 0.5 })),
      2,
    ).map(({ length }) => length),
  ).toEqual([2, 1]);
});

test('a first contact is where sliding the base a step at a time finds it', () => {
  holds(point, point, figure(0, 3), outline, (from, to, radius, shape) => {
    const depths = along(from, to).map((at) => gapTo(at, shape) - radius);
    const contact = firstContact(from, to, radius, shape);
    if (Math.min(...depths) > 0) expect(contact).toBeUndefined();
    if (Math.min(...depths) < -2 * TOLERANCE)
      expect(Math.abs(contact - depths.findIndex((depth) => depth <= 0) * 0.02)).toBeLessThan(0.05);
  });
});

test('the gap between outlines is the least between their sampled edges', () => {
  holds(outline, outline, (a, b) => {
    const rim = a.points.flatMap((from, at) => along(from, a.points[(at + 1) % a.points.length], 0.05));
    const sampled = Math.min(
      ...rim.map((at) => gapTo(at, b) - a.radius),
      ...b.points.map((at) => gapTo(at, a) - b.radius),
    );
    if (sampled > 0.1) expect(Math.abs(gapBetween(a, b) - sampled)).toBeLessThan(0.06);
    if (sampled < 0) expect(gapBetween(a, b)).toBeLessThanOrEqual(0);
  });
});

test('a route touches nothing, and is found and about as short wherever one bend would do', () => {
  holds(point, point, fc.array(outline, { maxLength: 3 }), (from, to, obstacles) => {
    const isClear = (a, b, room) =>
      along(a, b, 0.25).every((at) => obstacles.every((shape) => gapTo(at, shape) >= room));
    fc.pre(isClear(from, from, 1.2) && isClear(to, to, 1.2));
    const path = route(from, to, 0.5, { obstacles });
    for (const [a, b] of segmentsOf(path ?? [])) expect(isClear(a, b, 0.5 - 2 * TOLERANCE)).toBe(true);
    const bends = lattice({ width: 40, height: 40 }, 8).filter(
      (bend) => isClear(from, bend, 1.2) && isClear(bend, to, 1.2),
    );
    for (const bend of bends)
      expect(lengthOf(path)).toBeLessThanOrEqual((distance(from, bend) + distance(bend, to)) * 1.06 + 0.01);
  });
});

test('a line of sight is blocked exactly where a sampled point of it is inside the terrain', () => {
  holds(point, point, figure(0, 6), figure(0, 6), outline, figure(1, 5), (from, to, eye, mark, shape, height) => {
    fc.pre(distance(from, to) > 1);
    const depth = Math.max(
      ...along(from, to).map((at) =>
        Math.min(-gapTo(at, shape), height - eye - ((mark - eye) * distance(from, at)) / distance(from, to)),
      ),
    );
    if (Math.abs(depth) > 0.1) expect(isBlocked(from, eye, to, mark, [{ outline: shape, height }])).toBe(depth > 0);
  });
});

test('a low wall gives cover, a house hides, and a height sees over', () => {
  const model = (x, level = 0) => ({ at: [x, 0], radius: 0.5, level, stature: 1.2 });
  const wall = (height) => [{ outline: rectangle(8, -5, 9, 5), height }];
  expect([0.2, 0.8, 3].map((height) => sightOf(model(0), model(10), wall(height)))).toEqual([
    'clear',
    'partial',
    'none',
  ]);
  expect(sightOf(model(0, 12), model(20), wall(3))).toBe('clear');
});

test('bad ground costs more, the worst counting where two overlap', () => {
  const goings = [
    { outline: rectangle(2, -1, 6, 1), cost: 2 },
    { outline: rectangle(5, -1, 7, 1), cost: 4 },
  ];
  const path = [
    [0, 0],
    [10, 0],
  ];
  expect(spanOn(...path, 0, goings[0].outline)).toEqual([2, 6]);
  expect(costOf(path, goings)).toBe(2 + 6 + 8 + 3);
  expect(lengthOf(affordable(path, 12, goings))).toBe(6);
});

test('the nearest legal spot is, to within its pitch, the nearest of all', () => {
  holds(point, outline, (wish, shape) => {
    const spot = nearestSpot(wish, 20, 0.5, (at) => gapTo(at, shape) >= 1);
    expect(distance(wish, spot)).toBeLessThan(Math.max(0, 1 - gapTo(wish, shape)) + 0.6);
    expect(gapTo(spot, shape)).toBeGreaterThanOrEqual(1);
  });
});

test.each([
  ...['K12', 'k 12', ' k-12 ', 'Ｋ１２'].map((text) => [text, { point: [105, 115], roughly: true }]),
  ...['45,5 30', '45.5 30', '45.5,30', '45,5;30', '(45.5, 30)', 'x=45,5 y=30', '45,5\u00a030 cm'].map((text) => [
    text,
    { point: [45.5, 30] },
  ]),
  ['45,30', { point: [45, 30] }],
  ['45 30 cap 90', { point: [45, 30], facing: 90 }],
  ...[
    'left 45 forward 20',
    'Gauche 45°, avant 20 cm',
    'bâbord 45 puis tout droit 20',
    '45 left 20 forward',
    '<45 ^20',
  ].map((text) => [text, { legs: [{ turn: -45, length: 20 }] }]),
  [
    'nord-est 2,5 sud 3',
    {
      legs: [
        { turn: 45, length: 2.5 },
        { turn: 135, length: 3 },
      ],
    },
  ],
  ['sur place', { legs: [] }],
  ...['', '12', 'left', 'over there', '1 2 3', '-4 5', '1e9 3'].map((text) => [text, undefined]),
])('“%s” is read as %j', (text, meaning) => {
  expect(readDestination(text, EXTENT)).toEqual(meaning);
});

test('legs are spelt as they are read, and squares named as they are found', () => {
  holds(
    fc.array(fc.record({ turn: figure(-180, 180), length: figure(1, 50) }), { minLength: 1, maxLength: 4 }),
    (legs) => {
      expect(spellLegs(readDestination(spellLegs(legs), EXTENT).legs)).toBe(spellLegs(legs));
    },
  );
  expect(squareOf(EXTENT, ahead(readDestination('K12', EXTENT).point, 45, 6))).toBe('K12');
});
