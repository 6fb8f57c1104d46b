// The short way round obstacles: A* over their corners, looking only at those that turn out to be in the way.

import { polygonHull } from 'd3-polygon';
import FlatQueue from 'flatqueue';
import { upTo } from '../engine/lists.ts';
import { memo } from '../engine/remembered.ts';
import { intrudes, type Outline, penetrates } from './outline.ts';
import { type Path, runsInto } from './path.ts';
import { ahead, distance, type Point } from './point.ts';

const SIDES = 8;
/** An octagon's corners lie this much further out than the circle that it encloses. */
const BULGE = 1.0824;
/** A crowd so thick is not worth threading. */
const MOST_OBSTACLES = 12;

export interface Ground {
  readonly obstacles: readonly Outline[];
  /** Where the base's centre may be at all. */
  allows?(point: Point): boolean;
}

function cornersRound({ points, radius: own }: Outline, radius: number): Point[] {
  const reach = (own + radius) * BULGE;
  const all = points.flatMap((point) => upTo(SIDES).map((side) => ahead(point, (360 * (side + 0.5)) / SIDES, reach)));
  return points.length > 1 ? (polygonHull(all as [number, number][]) ?? all) : all;
}

function search(
  nodes: readonly Point[],
  radius: number,
  obstacles: readonly Outline[],
  limit: number,
): Path | undefined {
  const [start, goal] = nodes as [Point, Point];
  const costs = nodes.map((_, at) => (at === 0 ? 0 : Infinity));
  const paths: Path[] = [[start]];
  const settled = new Set<number>();
  const queue = new FlatQueue<number>();
  for (let at: number | undefined = 0; at !== undefined; at = queue.pop()) {
    const here = nodes[at] as Point;
    const path = paths[at] ?? [];
    if (at === 1) return path;
    if (settled.has(at)) continue;
    settled.add(at);
    for (let next = 1; next < nodes.length; next++) {
      const there = nodes[next] as Point;
      const cost = (costs[at] ?? 0) + distance(here, there);
      const hope = cost + distance(there, goal);
      if (cost >= (costs[next] ?? 0) || hope > limit) continue;
      if (obstacles.some((outline) => penetrates(here, there, radius, outline))) continue;
      costs[next] = cost;
      paths[next] = [...path, there];
      queue.push(next, hope);
    }
  }
  return undefined;
}

/** Undefined if there is no way within `limit`. Round a curve it is up to 6% longer than a string would be. */
export function route(
  from: Point,
  to: Point,
  radius: number,
  { obstacles, allows }: Ground,
  limit = Infinity,
): Path | undefined {
  const met: Outline[] = [];
  const nodes = [from, to];
  const isFree = (at: Point): boolean =>
    (allows?.(at) ?? true) && !obstacles.some((outline) => intrudes({ at, radius }, outline));
  let path: Path | undefined = distance(from, to) > limit ? undefined : [from, to];
  while (path) {
    const tried = path;
    const blocking = obstacles.filter((outline) => runsInto(tried, radius, outline));
    if (blocking.length === 0) return path;
    if (met.length > MOST_OBSTACLES) break;
    if (blocking.some((outline) => intrudes({ at: to, radius }, outline))) break;
    met.push(...blocking);
    nodes.push(
      ...blocking
        .flatMap((outline) => memo(outline, `corners ${radius}`, () => cornersRound(outline, radius)))
        .filter(isFree),
    );
    path = search(nodes, radius, met, limit);
  }
  return undefined;
}
