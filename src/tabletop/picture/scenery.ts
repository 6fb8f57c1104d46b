// The ground and scenery of the two skirmish games.
import { upTo } from '../../engine/lists.ts';
import { INK, mix, WHITE } from '../../picture/palette.ts';
import { fill, stroke, trace, write } from '../../picture/pen.ts';
import { edgesOf, gapTo, type Outline } from '../outline.ts';
import { ahead, bearing, centreOf, distance, type Point, toward } from '../point.ts';
import type { Feature } from '../sight.ts';
import type { Extent } from '../spots.ts';
import { type Easel, speckle } from './easel.ts';

const SHADOW = '#1d232948';
const STONE = '#a79d8c';

/** Flat patches, which keep the picture's palette small. */
export function drawGround(easel: Easel, { width, height }: Extent, colour: string, mottle: string): void {
  const { context } = easel;
  context.fillStyle = colour;
  context.fillRect(0, 0, easel.frame[2], easel.frame[3]);
  for (const patch of upTo(Math.round((width * height) / 60))) {
    const at: Point = [speckle(patch, 21) * width, speckle(patch, 22) * height];
    const size = 1 + speckle(patch, 23) * 2.6;
    if (!easel.shows(at, size * 1.4)) continue;
    const wobble = (step: number): number =>
      1 + 0.25 * Math.sin(step * 0.52 + patch) + 0.12 * Math.sin(step * 1.31 + patch * 3);
    const rim = upTo(24).map((step) => ahead(at, step * 15, size * wobble(step)));
    easel.line(rim, true);
    fill(context, mix(colour, mottle, patch % 3 ? 0.16 : 0.3));
  }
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
  fill(easel.context, SHADOW);
}

function drawHouse(easel: Easel, { outline, height }: Feature): void {
  const { context, scale } = easel;
  const centre = centreOf(outline.points);
  const luck = speckle(Math.round(centre[0] * 9), Math.round(centre[1] * 9));
  const floor = mix(['#9a6b4a', '#8c5c4b', '#7d6a55'][Math.floor(luck * 3)] ?? STONE, '#e0c39a', height * 0.055);
  const [a = centre, b = centre, , d = centre] = outline.points;
  drawShadow(easel, outline, height);
  context.save();
  easel.outline(outline);
  fill(context, floor);
  context.clip();
  const planks = upTo(Math.ceil(distance(a, b) * 1.5)).map((plank) => {
    const start = toward(a, b, plank / 1.5);
    return [start, ahead(start, bearing(a, d), distance(a, d))].map(easel.at);
  });
  trace(context, planks, false);
  stroke(context, mix(floor, INK, 0.22), 1.5);
  const corner = outline.points[Math.floor(luck * 40) % 4] ?? centre;
  easel.line(
    upTo(12).map((step) => ahead(corner, step * 30, distance(corner, centre) * (0.5 + speckle(step, 3) * 0.4))),
    true,
  );
  fill(context, mix(floor, INK, 0.5));
  easel.outline(outline);
  stroke(context, '#d9d0bd', scale * 0.75);
  for (const [index, [from, to]] of edgesOf(outline).entries()) {
    const start = distance(from, to) * (0.15 + speckle(index, Math.round(luck * 99)) * 0.5);
    easel.line([toward(from, to, start), toward(from, to, start + 0.9)]);
    stroke(context, '#8b8272', scale * 0.75);
  }
  context.restore();
  easel.outline(outline);
  stroke(context, INK, 2.5);
  write(context, `${height}”`, easel.at(centre), {
    size: 30,
    colour: WHITE,
    align: 'center',
    halo: mix(floor, INK, 0.65),
  });
}

function drawRubble(easel: Easel, { outline }: Feature): void {
  easel.outline(outline);
  fill(easel.context, '#6d655a50');
  const stones = strewn(outline, 5, 0.25);
  const stone = ([at, luck]: [Point, number], grown: number): Point[] =>
    upTo(4).map((step) => ahead(at, luck * 900 + step * 90 + (step % 2) * 20, 0.18 + luck * 0.26 + grown));
  easel.fillAll(
    stones.map((each) => stone(each, 0.08)),
    '#574f45',
  );
  for (const [kind, colour] of [STONE, '#d2c8b4', '#d2c8b4', '#a8694b'].entries()) {
    const alike = stones.filter(([, luck]) => Math.floor(luck * 4) === kind);
    easel.fillAll(
      alike.map((each) => stone(each, 0)),
      colour,
    );
  }
}

function drawTrees(easel: Easel, { outline }: Feature): void {
  easel.outline(outline);
  fill(easel.context, '#4a6a3c90');
  const trees = strewn(outline, 1.3, 0.45);
  for (const [shift, size, colour] of [
    [0.2, 1, '#2c4428'],
    [0, 0.9, '#578845'],
    [-0.22, 0.5, '#7fab5c'],
  ] as const) {
    const crowns = trees.map(([at, luck]) => {
      const middle = ahead(at, 135, shift);
      return upTo(14).map((step) =>
        ahead(middle, (step * 360) / 14, size * (0.7 + luck * 0.3) * (step % 2 ? 0.86 : 1)),
      );
    });
    easel.fillAll(crowns, colour);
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
  for (const joint of upTo(Math.floor(distance(from, to) / 0.7))) {
    const at = toward(from, to, 0.4 + joint * 0.7);
    easel.line([90, -90].map((turn) => ahead(at, bearing(from, to) + turn, outline.radius)));
    stroke(easel.context, mix(colour, INK, 0.5), 1.5);
  }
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
