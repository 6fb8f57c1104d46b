// The ground and scenery of the two skirmish games.
import { upTo } from '../../engine/lists.ts';
import { INK, mix, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, write } from '../../picture/pen.ts';
import { strokeBlunt, unblended } from '../../picture/strokes.ts';
import { edgesOf, gapTo, type Outline } from '../outline.ts';
import { ahead, bearing, centreOf, distance, type Point, toward, turnBetween } from '../point.ts';
import type { Feature } from '../sight.ts';
import type { Extent } from '../spots.ts';
import { type Easel, speckle } from './easel.ts';

const SHADOW = '#1d232948';
const STONE = '#a79d8c';
/** A house's walls are this thick, in the table's unit. */
const WALL = 0.38;

/** The outline of each patch of the ground, for a size of 1. */
const PATCHES = upTo(19).map((patch) =>
  upTo(24).map((step) =>
    ahead([0, 0], step * 15, 1 + 0.25 * Math.sin(step * 0.52 + patch) + 0.12 * Math.sin(step * 1.31 + patch * 3)),
  ),
);

/** Flat patches, which keep the picture's palette small. */
export function drawGround(easel: Easel, { width, height }: Extent, colour: string, mottle: string): void {
  const { context } = easel;
  const faint = mix(colour, mottle, 0.16);
  const strong = mix(colour, mottle, 0.3);
  context.fillStyle = colour;
  context.fillRect(0, 0, easel.frame[2], easel.frame[3]);
  unblended(context, () => {
    for (const patch of upTo(Math.round((width * height) / 60))) {
      const at: Point = [speckle(patch, 21) * width, speckle(patch, 22) * height];
      const size = 1 + speckle(patch, 23) * 2.6;
      if (!easel.shows(at, size * 1.4)) continue;
      const rim = PATCHES[patch % PATCHES.length] ?? [];
      easel.line(
        rim.map(([east, south]) => [at[0] + east * size, at[1] + south * size]),
        true,
      );
      fill(context, patch % 3 ? faint : strong);
    }
  });
}

/** Points inside an outline, with a number from 0 to 1 for each. */
function strewn(outline: Outline, density: number, inset: number): [Point, number][] {
  const centre = centreOf(outline.points);
  const reach = Math.max(...outline.points.map((point) => distance(point, centre))) + outline.radius;
  const salt = Math.round(centre[0] * 7 + centre[1] * 131);
  return upTo(Math.ceil(reach * reach * density))
    .map((index): [Point, number] => [
      ahead(centre, index * 137.5 + salt, reach * Math.sqrt((index + 0.5) / (reach * reach * density))),
      speckle(index, salt),
    ])
    .filter(([at]) => gapTo(at, outline) < -inset);
}

export function drawShadow(easel: Easel, { points, radius }: Outline, height: number): void {
  const shifted = points.map((point) => ahead(point, 135, height * 0.2));
  easel.outline({ points: shifted, radius });
  unblended(easel.context, () => fill(easel.context, SHADOW));
}

/** Where a house's floor has fallen in: a ragged quarter round one of its corners. */
function holeIn({ points }: Outline, index: number): Point[] {
  const centre = centreOf(points);
  const corner = points[index] ?? centre;
  const next = points[(index + 1) % points.length] ?? centre;
  const last = points.at(index - 1) ?? centre;
  const first = bearing(corner, next);
  const turn = turnBetween(first, bearing(corner, last));
  const reach = Math.min(distance(corner, centre), distance(corner, next), distance(corner, last));
  const rim = upTo(6).map((step) =>
    ahead(corner, first + (turn * step) / 5, reach * (0.55 + speckle(step, index) * 0.3)),
  );
  return [corner, ...rim];
}

/** A house's outline, drawn in by half a wall. */
function middleOfWalls({ points }: Outline): Outline {
  const inner = points.map((corner, index) => {
    const next = bearing(corner, points[(index + 1) % points.length] ?? corner);
    const last = bearing(corner, points.at(index - 1) ?? corner);
    return ahead(ahead(corner, next, WALL / 2), last, WALL / 2);
  });
  return { points: inner, radius: 0 };
}

function drawHouse(easel: Easel, { outline, height }: Feature): void {
  const { context, scale } = easel;
  const centre = centreOf(outline.points);
  const luck = speckle(Math.round(centre[0] * 9), Math.round(centre[1] * 9));
  const floor = mix(['#9a6b4a', '#8c5c4b', '#7d6a55'][Math.floor(luck * 3)] ?? STONE, '#e0c39a', height * 0.055);
  const [a = centre, b = centre, , d = centre] = outline.points;
  drawShadow(easel, outline, height);
  easel.outline(outline);
  unblended(context, () => fill(context, floor));
  const planks = upTo(Math.ceil(distance(a, b) * 1.5)).map((plank) => {
    const start = toward(a, b, plank / 1.5);
    return [start, ahead(start, bearing(a, d), distance(a, d))].map(easel.at);
  });
  trace(context, planks, false);
  strokeBlunt(context, mix(floor, INK, 0.22), 1.5);
  easel.line(holeIn(outline, Math.floor(luck * 40) % 4), true);
  fill(context, mix(floor, INK, 0.5));
  const walls = middleOfWalls(outline);
  easel.outline(walls);
  strokeBlunt(context, '#d9d0bd', scale * WALL);
  const doors = edgesOf(walls).map(([from, to], index) => {
    const start = distance(from, to) * (0.1 + speckle(index, Math.round(luck * 99)) * 0.4);
    return [toward(from, to, start), toward(from, to, Math.min(start + 1.3, distance(from, to)))].map(easel.at);
  });
  trace(context, doors, false);
  strokeBlunt(context, '#8b8272', scale * WALL);
  easel.outline(outline);
  strokeBlunt(context, INK, 2.5);
  write(context, `${height}”`, easel.at(centre), {
    size: 30,
    colour: WHITE,
    align: 'center',
    halo: mix(floor, INK, 0.65),
  });
}

const STONES = [STONE, '#d2c8b4', '#d2c8b4', '#a8694b'];
const KINDS_OF_STONE = 12;

function drawStone(easel: Easel, at: Point, kind: number): void {
  const size = 0.22 + (kind / KINDS_OF_STONE) * 0.26;
  easel.stamp(`stone ${kind}`, at, size, (own) => {
    own.line(
      upTo(4).map((step) => ahead(at, kind * 37 + step * 90 + (step % 2) * 20, size)),
      true,
    );
    fill(own.context, STONES[kind % STONES.length] ?? STONE);
    stroke(own.context, '#574f45', Math.min(4, own.scale * 0.06));
  });
}

function drawRubble(easel: Easel, { outline }: Feature): void {
  easel.outline(outline);
  unblended(easel.context, () => fill(easel.context, '#6d655a50'));
  for (const [at, luck] of strewn(outline, 5, 0.25))
    if (easel.shows(at, 0.6)) drawStone(easel, at, Math.floor(luck * KINDS_OF_STONE));
}

/** A tree's shadow, crown and highlight: how far each lies to the south-east, its size and its colour. */
const FOLIAGE = [
  [0.2, 1, '#2c4428'],
  [0, 0.9, '#578845'],
  [-0.22, 0.5, '#7fab5c'],
] as const;

function drawTree(easel: Easel, at: Point, size: number): void {
  for (const [shift, share, colour] of FOLIAGE) {
    const middle = ahead(at, 135, shift);
    easel.line(
      upTo(14).map((step) => ahead(middle, (step * 360) / 14, share * size * (step % 2 ? 0.86 : 1))),
      true,
    );
    fill(easel.context, colour);
  }
}

function drawTrees(easel: Easel, { outline }: Feature): void {
  easel.outline(outline);
  fill(easel.context, '#4a6a3c90');
  // From the south-east, so that each shadow falls on the trees behind it.
  const trees = strewn(outline, 1.3, 0.45).sort(([a], [b]) => b[0] + b[1] - a[0] - a[1]);
  for (const [at, luck] of trees) {
    const size = 0.75 + Math.floor(luck * 3) / 10;
    if (easel.shows(at, size + 0.2)) easel.stamp('tree', at, size + 0.2, (own) => drawTree(own, at, size));
  }
}

function drawWater(easel: Easel, { outline }: Feature): void {
  easel.outline(outline);
  fill(easel.context, '#4f8496');
  stroke(easel.context, '#6e6759', easel.scale * 0.25);
  for (const [at] of strewn(outline, 0.9, 0.6)) {
    easel.line(upTo(7).map((step): Point => [at[0] + step * 0.15 - 0.45, at[1] + Math.sin(step * 1.6) * 0.07]));
    stroke(easel.context, '#9cc4cf', 2);
  }
}

function drawCrater(easel: Easel, { outline }: Feature): void {
  for (const [inset, colour] of [
    [0, '#8a7a5c'],
    [0.22, '#6b5d46'],
    [0.55, '#54493a'],
  ] as const) {
    easel.outline(outline, -outline.radius * inset);
    fill(easel.context, colour);
  }
}

export function drawWall(easel: Easel, outline: Outline, colour = '#d9d0bd'): void {
  drawShadow(easel, outline, 1);
  easel.outline(outline);
  fill(easel.context, colour);
  stroke(easel.context, INK, 2);
  const [from, to] = outline.points;
  if (!from || !to) return;
  const across = bearing(from, to) + 90;
  const joints = upTo(Math.floor(distance(from, to) / 0.7)).map((joint) => {
    const at = toward(from, to, 0.4 + joint * 0.7);
    return [outline.radius, -outline.radius].map((reach) => easel.at(ahead(at, across, reach)));
  });
  trace(easel.context, joints, false);
  strokeBlunt(easel.context, mix(colour, INK, 0.5), 1.5);
}

const DRAWN: Readonly<Record<string, (easel: Easel, feature: Feature) => void>> = {
  house: drawHouse,
  rubble: drawRubble,
  trees: drawTrees,
  water: drawWater,
  crater: drawCrater,
  wall: (easel, { outline }) => drawWall(easel, outline),
};

export function drawScenery(easel: Easel, terrain: readonly Feature[]): void {
  const inView = terrain.filter(({ outline }) => easel.meets(outline));
  for (const feature of inView.sort((a, b) => a.height - b.height)) DRAWN[feature.kind]?.(easel, feature);
}
