// From exact shapes to what a board draws: no islets, and fewer points on borders that still meet.
import { polygonArea } from 'd3-polygon';
import polylabel from 'polylabel';
import { feature, merge } from 'topojson-client';
import { topology } from 'topojson-server';
import { presimplify } from 'topojson-simplify';
import type { GeometryCollection, MultiPolygon, Topology } from 'topojson-specification';
import { must, sum } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { distance, type Point } from '../../../picture/plane.ts';
import type { Land, Ring } from '../atlas.ts';

/** Closed rings, the outer one first. */
export type Polygon = readonly Ring[];
export type Shape = readonly Polygon[];

export interface Outlines {
  readonly lands: readonly Pick<Land, 'rings' | 'anchor'>[];
  /** The outline of several lands together. */
  around(members: readonly number[]): Ring[];
}

export interface Finish {
  /** In square pixels. A territory always keeps its largest part. */
  readonly smallestIsland: number;
  /** Rounds off the steps of shapes traced from pixels. */
  readonly smooth?: boolean;
}

type Lands = Topology<{ lands: GeometryCollection }>;

/** A bend that encloses fewer square pixels than this is straightened. */
const DETAIL = 5;

export function areaOf(ring: Ring = []): number {
  return ring.length < 3 ? 0 : Math.abs(polygonArea(ring as [number, number][]));
}

export function landArea(shape: Shape): number {
  return sum(shape.map(([outer, ...holes]) => areaOf(outer) - sum(holes.map(areaOf))));
}

export function perimeterOf(ring: Ring): number {
  return sum(ring.map((point, at) => distance(point, ring.at(at - 1) ?? point)));
}

/** On a grid, where a line that two shapes share is still one line, and detail finer than `step` is gone. */
export function snapped(ring: Ring, step: number): Ring {
  const points = ring.map(([x, y]): Point => [Math.round(x / step) * step, Math.round(y / step) * step]);
  return points.filter(([x, y], at) => x !== points[at - 1]?.[0] || y !== points[at - 1]?.[1]);
}

/** The side of a square as large as its largest part. */
export function breadthOf(shape: Shape): number {
  return Math.sqrt(shape.reduce((most, [outer]) => Math.max(most, areaOf(outer)), 0));
}

export function usualBreadth(shapes: readonly Shape[]): number {
  return must(shapes.map(breadthOf).sort((a, b) => a - b)[shapes.length >> 1], 'shape');
}

export function largestFirst(shape: Shape): Polygon[] {
  return shape
    .map((polygon) => ({ polygon, area: areaOf(polygon[0]) }))
    .sort((a, b) => b.area - a.area)
    .map(({ polygon }) => polygon);
}

export function mapShape(shape: Shape, move: (point: Point) => Point): Shape {
  return shape.map((polygon) => polygon.map((ring) => ring.map(move)));
}

export function withoutIslets(shape: Shape, smallest: number): Polygon[] {
  return largestFirst(shape)
    .filter(([outer], rank) => rank === 0 || areaOf(outer) >= smallest)
    .map((polygon) => polygon.filter((ring, at) => at === 0 || areaOf(ring) >= smallest));
}

export function rounded([x, y]: Point): Point {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

function ringsOf(shape: Shape): Ring[] {
  return shape.flat().map((ring) => ring.slice(1).map(rounded));
}

/** The largest ring first. */
export function deepestPoint(rings: readonly Ring[]): Point {
  const [x = 0, y = 0] = polylabel(rings as [number, number][][], 0.5);
  return rounded([x, y]);
}

function smoothed(arc: number[][]): number[][] {
  return arc.map((point, at) => {
    const reach = Math.min(3, at, arc.length - 1 - at);
    const near = arc.slice(at - reach, at + reach + 1);
    return point.map((_, axis) => sum(near.map((other) => other[axis] ?? 0)) / near.length);
  });
}

/** Small territories keep finer borders, for insets and close-ups. */
function simplified(exact: Lands, areas: readonly number[]): Lands {
  const weighed = presimplify(exact);
  const detail = weighed.arcs.map(() => DETAIL);
  for (const [at, { arcs }] of (exact.objects.lands.geometries as MultiPolygon[]).entries()) {
    for (const arc of arcs.flat(2).map((signed) => (signed < 0 ? ~signed : signed))) {
      detail[arc] = Math.min(detail[arc] ?? DETAIL, (areas[at] ?? 0) / 2500);
    }
  }
  const arcs = weighed.arcs.map((arc, at) =>
    arc.filter(([, , weight = Infinity]) => weight >= (detail[at] ?? 0)).map((point) => point.slice(0, 2)),
  );
  return { ...weighed, arcs };
}

export function outline(shapes: readonly Shape[], { smallestIsland, smooth }: Finish): Outlines {
  const kept = shapes.map((shape) => withoutIslets(shape, smallestIsland));
  const geometries = kept.map((coordinates) => ({ type: 'MultiPolygon', coordinates }));
  const exact = topology({ lands: { type: 'GeometryCollection', geometries } as GeoJSON.GeoJsonObject }) as Lands;
  if (smooth) exact.arcs = exact.arcs.map(smoothed);
  const drawn = simplified(
    exact,
    kept.map((shape) => areaOf(shape[0]?.[0])),
  );
  requireWithin('outlinePoints', sum(drawn.arcs.map(({ length }) => length)));
  const parts = drawn.objects.lands.geometries as MultiPolygon[];
  const finished = (geometry: GeoJSON.MultiPolygon): Shape =>
    withoutIslets(geometry.coordinates as unknown as Shape, smallestIsland / 2);
  return {
    lands: parts.map((part) => {
      const shape = finished(feature(drawn, part).geometry);
      return { rings: ringsOf(shape), anchor: deepestPoint(must(shape[0], 'outline')) };
    }),
    around(members) {
      const own = members.map((at) => must(parts[at], 'land'));
      return ringsOf(finished(merge(drawn, own)));
    },
  };
}
