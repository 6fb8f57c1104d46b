// From a file's coordinates to a flat page, with far-off land brought near in frames.
import { geoAzimuthalEqualArea, geoNaturalEarth1Raw } from 'd3-geo';
import { must, upTo } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import {
  boundsOf,
  cornersOf,
  distance,
  fitting,
  grown,
  middleOf,
  overlap,
  type Point,
  type Rect,
  sizeOf,
} from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import type { Drawing } from './chart.ts';
import type { Space } from './features.ts';
import { largestFirst, mapShape, type Shape } from './outlines.ts';
import { pageFor } from './page.ts';

const RADIANS = Math.PI / 180;
const FRAME = 280;

export function spaceOf(points: Iterable<Point>, isTopology = false): Space {
  const [left, top, right, bottom] = boundsOf(points);
  if (left >= -361 && right <= 361 && top >= -90.5 && bottom <= 90.5) return 'globe';
  return isTopology && Math.max(right, bottom) < 10_000 ? 'screen' : 'plane';
}

function heartOf(shape: Shape): Ring {
  return largestFirst(shape)[0]?.[0] ?? [];
}

/** A ring that jumps across the date line, made whole. One that goes round a pole is left as it is. */
function unwrapped(ring: Ring): Ring {
  let turns = 0;
  const whole = ring.map(([x, y], at): Point => {
    turns -= Math.round((x - (ring[at - 1]?.[0] ?? x)) / 360);
    return [x + turns * 360, y];
  });
  return turns === 0 ? whole : ring;
}

/** Longitudes within half a turn of the map's middle, so that a map of the Pacific is in one piece. */
export function recentred(shapes: readonly Shape[]): Shape[] {
  const whole = shapes.map((shape) => shape.map((polygon) => polygon.map(unwrapped)));
  const longitudes = whole.map((shape) => middleOf(boundsOf(heartOf(shape)))[0]);
  const middles = longitudes.map((longitude) => (longitude + 720) % 360).sort((a, b) => a - b);
  const gaps = middles.map((west, at) => ({
    west,
    width: (middles[at + 1] ?? must(middles[0], 'shape') + 360) - west,
  }));
  const widest = must(gaps.toSorted((a, b) => b.width - a.width)[0], 'gap');
  const middle = widest.width < 120 ? 11 : ((widest.west + widest.width / 2) % 360) - 180;
  return whole.map((shape) =>
    shape.map((polygon) =>
      polygon.map((ring) => {
        const turns = Math.round((middleOf(boundsOf(ring))[0] - middle) / 360);
        return ring.map(([x, y]): Point => [x - turns * 360, y]);
      }),
    ),
  );
}

export function flattener(bounds: Rect, space: Space): (point: Point) => Point {
  if (space !== 'globe') return ([x, y]) => [x, space === 'screen' ? y : -y];
  const [longitude, latitude] = middleOf(bounds);
  const [across, down] = sizeOf(bounds);
  if (across > 175 || down > 130) {
    const raw = geoNaturalEarth1Raw as unknown as (longitude: number, latitude: number) => Point;
    return ([x, y]) => raw((x - longitude) * RADIANS, -y * RADIANS);
  }
  const project = geoAzimuthalEqualArea().rotate([-longitude, -latitude]);
  return ([x, y]) => project([x, y]) ?? [0, 0];
}

/** The landmasses that lie far from the bulk of the map, as Réunion does from France. */
function farOff(hearts: readonly Rect[], masses: readonly (readonly number[])[]): (readonly number[])[] {
  const middles = hearts.map(middleOf);
  const median = (axis: 0 | 1): number =>
    middles.map((point) => point[axis]).sort((a, b) => a - b)[middles.length >> 1] ?? 0;
  const centre: Point = [median(0), median(1)];
  const inner = hearts.toSorted((a, b) => distance(middleOf(a), centre) - distance(middleOf(b), centre));
  const core = boundsOf(inner.slice(0, Math.ceil(hearts.length * 0.72)).flatMap(cornersOf));
  const reach = grown(core, Math.max(...sizeOf(core)) * 0.45);
  const heart = (land: number): Rect => must(hearts[land], 'land');
  const isNear = (land: number): boolean => overlap(reach, boundsOf([middleOf(heart(land))]));
  const home = new Set(masses.filter((mass) => mass.some(isNear) || mass.length > hearts.length / 4));
  // A chain of islands, or a large one across a strait, stays where it is.
  const strait = Math.max(...sizeOf(core)) * 0.1;
  for (const near of home) {
    const across = (land: number): boolean => near.some((other) => overlap(grown(heart(other), strait), heart(land)));
    for (const mass of masses) if (!home.has(mass) && mass.some(across)) home.add(mass);
  }
  return masses.filter((mass) => !home.has(mass));
}

export function project(shapes: readonly Shape[], masses: readonly (readonly number[])[], space: Space): Drawing {
  const hearts = shapes.map((shape) => boundsOf(heartOf(shape)));
  // A drawing was laid out by its author.
  const isLaidOut = space === 'screen';
  const remote = isLaidOut ? [] : farOff(hearts, masses);
  requireWithin('overseasFrames', remote.length);
  const flatten = (members: readonly number[]): { flat: Map<number, Shape>; bounds: Rect } => {
    const frame = boundsOf(members.flatMap((land) => cornersOf(must(hearts[land], 'land'))));
    // A distant island of a territory that is here would shrink all the rest.
    const reach = grown(frame, Math.max(...sizeOf(frame)) * (members.length > 1 ? 0.06 : 1.5));
    const move = flattener(frame, space);
    const near = (land: number): Shape =>
      must(shapes[land], 'land').filter(([outer = []]) => isLaidOut || overlap(reach, boundsOf(outer)));
    const flat = new Map(members.map((land) => [land, mapShape(near(land), move)]));
    return { flat, bounds: boundsOf([...flat.values()].flat(3)) };
  };
  const home = flatten(upTo(shapes.length).filter((land) => !remote.some((mass) => mass.includes(land))));
  const { width, height, fit } = pageFor(home.bounds, shapes.length, 0.12);
  const placed = new Map([...home.flat].map(([land, shape]) => [land, mapShape(shape, fit)]));
  const perRow = Math.floor(width / FRAME);
  const overseas = remote.map((mass, at): Rect => {
    const inRow = Math.min(perRow, remote.length - Math.floor(at / perRow) * perRow);
    const x = width / 2 + ((at % perRow) - inRow / 2) * FRAME;
    const y = height + Math.floor(at / perRow) * FRAME;
    const frame: Rect = [x + 10, y, x + FRAME - 10, y + FRAME - 20];
    const { flat, bounds } = flatten(mass);
    for (const [land, shape] of flat) placed.set(land, mapShape(shape, fitting(bounds, grown(frame, -22))));
    return frame;
  });
  const rows = Math.ceil(overseas.length / perRow);
  return {
    width,
    height: height + rows * FRAME,
    overseas,
    shapes: shapes.map((_, land) => must(placed.get(land), 'land')),
  };
}
