// How several models stand together: in a line, a column, a block, or along cover.
import { best, upTo } from '../engine/lists.ts';
import { closestOn, gapTo, type Outline } from './outline.ts';
import { ahead, bearing, centreOf, distance, type Point, snapped, toward } from './point.ts';
import type { Feature } from './sight.ts';

/** `along` is along cover. */
export const FORMATIONS = ['line', 'column', 'block', 'along'] as const;
export type Formation = (typeof FORMATIONS)[number];

export interface Ranks {
  readonly at: Point;
  /** Towards the enemy. */
  readonly facing: number;
  /** From one model's centre to the next. */
  readonly spacing: number;
  readonly radius: number;
  readonly count: number;
  /** What there is to stand along. */
  readonly terrain: readonly Pick<Feature, 'outline'>[];
  /** They stand just inside it, instead of just outside. */
  isEntered?(outline: Outline): boolean;
}

/** Cover further than this from the ranks' middle is none of theirs. */
const COVER_REACH = 4;

/** 0, 1, −1, 2, −2… */
function outwards(index: number): number {
  return Math.ceil(index / 2) * (index % 2 ? 1 : -1);
}

/** The point level with another that is `offset` outside an outline, or inside it if that is negative. */
function onRim(outline: Outline, near: Point, offset: number): Point {
  const foot = closestOn(near, outline);
  const isInCore = gapTo(near, outline) + outline.radius < 0;
  if (distance(foot, near) < 0.01) return toward(foot, centreOf(outline.points), -outline.radius - offset);
  return toward(foot, near, (outline.radius + offset) * (isInCore ? -1 : 1));
}

/** Round the rim of the nearest cover, both ways from the nearest point. */
function alongCover({ at, spacing, radius, count, terrain, isEntered }: Ranks): Point[] {
  const [cover] = best(terrain, ({ outline }) => -gapTo(at, outline));
  if (!cover || gapTo(at, cover.outline) > COVER_REACH) return [];
  const { outline } = cover;
  const offset = (radius + 0.1) * (isEntered?.(outline) ? -1 : 1);
  const centre = centreOf(outline.points);
  const size = outline.radius + Math.max(...outline.points.map((point) => distance(point, centre)));
  // Where a ray from the middle meets the rim, by halving: the outline is convex.
  const rimAt = (heading: number): Point => {
    const [east, south] = ahead([0, 0], heading, 1);
    const along = (length: number): Point => [centre[0] + east * length, centre[1] + south * length];
    let length = 0;
    for (let step = size + radius; step > 0.01; step /= 2) {
      if (gapTo(along(length + step), outline) < offset) length += step;
    }
    return along(length);
  };
  const first = bearing(centre, onRim(outline, at, offset));
  const slots = [rimAt(first)];
  for (let turn = 1; turn < 360 && slots.length < count; turn++) {
    const next = rimAt(first + outwards(turn));
    if (slots.every((slot) => distance(slot, next) >= spacing)) slots.push(next);
  }
  return slots;
}

/** The places, from the middle outwards; a column's, from its head. There may be too few along cover. */
export function slotsOf(formation: Formation, ranks: Ranks): Point[] {
  const { at, facing, spacing, count } = ranks;
  if (formation === 'along') return alongCover(ranks).map(snapped);
  const place = (file: number, rank: number): Point =>
    snapped(ahead(ahead(at, facing + 90, file * spacing), facing, -rank * spacing));
  if (formation === 'line') return upTo(count).map((index) => place(outwards(index), 0));
  if (formation === 'column') return upTo(count).map((index) => place(0, index));
  // Each square is filled before the next is begun, so that any number make a block.
  return upTo(count).map((index) => {
    const side = Math.floor(Math.sqrt(index));
    const beyond = index - side * side;
    return beyond < side ? place(outwards(side), beyond) : place(outwards(beyond - side), side);
  });
}
