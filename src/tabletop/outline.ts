// The one shape of the table: a convex polygon, a segment or a point, thickened by a radius.
import { polygonContains } from 'd3-polygon';
import { orient2d } from 'robust-predicates';
import { ahead, type Base, distance, type Point, snapped, TOLERANCE } from './point.ts';

export interface Outline {
  readonly points: readonly Point[];
  readonly radius: number;
}

export function disc({ at, radius }: Base): Outline {
  return { points: [at], radius };
}

export function rectangle(left: number, top: number, right: number, bottom: number): Outline {
  return {
    points: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
    radius: 0,
  };
}

/** A rectangle whose depth runs along `heading`. */
export function slab(centre: Point, width: number, depth: number, heading: number): Outline {
  const corner = (across: number, along: number): Point =>
    snapped(ahead(ahead(centre, heading + 90, (across * width) / 2), heading, (along * depth) / 2));
  return { points: [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)], radius: 0 };
}

export function closestOnSegment(point: Point, from: Point, to: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return [from[0] + dx * share, from[1] + dy * share];
}

/** The square of the distance to `closestOnSegment`, without making the point: all sight and movement comes down to this. */
function squareToSegment(point: Point, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  const east = point[0] - (from[0] + dx * share);
  const south = point[1] - (from[1] + dy * share);
  return east * east + south * south;
}

export function toSegment(point: Point, from: Point, to: Point): number {
  return Math.sqrt(squareToSegment(point, from, to));
}

function sideOf(from: Point, to: Point, point: Point): number {
  return orient2d(from[0], from[1], to[0], to[1], point[0], point[1]);
}

function cross(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

export function edgesOf({ points }: Outline): [Point, Point][] {
  return points.map((point, at) => [point, points[(at + 1) % points.length] ?? point]);
}

/** What is worked out once of an outline: the box round its core, and its edges. */
interface Survey {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly edges: readonly { readonly from: Point; readonly to: Point }[];
}

const surveys = new WeakMap<Outline, Survey>();

function survey({ points }: Outline): Survey {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  const edges = points.map((from, at) => ({ from, to: points[(at + 1) % points.length] ?? from }));
  return { left, top, right, bottom, edges };
}

function surveyOf(outline: Outline): Survey {
  let known = surveys.get(outline);
  if (!known) {
    known = survey(outline);
    surveys.set(outline, known);
  }
  return known;
}

/** Whether a segment certainly stays more than `reach` from an outline's core. */
function isFar(from: Point, to: Point, reach: number, outline: Outline): boolean {
  const { left, top, right, bottom } = surveyOf(outline);
  return (
    Math.max(from[0], to[0]) + reach < left ||
    Math.max(from[1], to[1]) + reach < top ||
    Math.min(from[0], to[0]) - reach > right ||
    Math.min(from[1], to[1]) - reach > bottom
  );
}

/** Whether all of an outline's core lies to one side of a line, by more than `reach`. */
function isAside(from: Point, to: Point, reach: number, { points }: Outline): boolean {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  let least = Infinity;
  let most = -Infinity;
  for (const point of points) {
    const aside = (point[0] - from[0]) * dy - (point[1] - from[1]) * dx;
    least = Math.min(least, aside);
    most = Math.max(most, aside);
  }
  return Math.max(least, -most) > (reach + TOLERANCE) * Math.sqrt(dx * dx + dy * dy);
}

/** Whether a base sliding along a segment certainly misses an outline. It is much quicker than `firstContact`. */
export function passesBy(from: Point, to: Point, radius: number, outline: Outline): boolean {
  const reach = radius + outline.radius;
  return isFar(from, to, reach, outline) || isAside(from, to, reach, outline);
}

/** From a point to the outline's edge; negative inside. */
export function gapTo(point: Point, outline: Outline): number {
  const { points, radius } = outline;
  if (points.length === 1 && points[0]) return distance(point, points[0]) - radius;
  let least = Infinity;
  for (const { from, to } of surveyOf(outline).edges) least = Math.min(least, squareToSegment(point, from, to));
  const inside = points.length > 2 && polygonContains(points as [number, number][], point as [number, number]);
  return (inside ? -Math.sqrt(least) : Math.sqrt(least)) - radius;
}

/** Whether a point is certainly further than `reach` from an outline. It is much quicker than `gapTo`. */
export function isBeyond(point: Point, reach: number, outline: Outline): boolean {
  return isFar(point, point, reach + outline.radius + TOLERANCE, outline);
}

/** Whether a point is less than `reach` from an outline: with no reach, whether it is inside. */
export function isNear(point: Point, reach: number, outline: Outline): boolean {
  return !isBeyond(point, reach, outline) && gapTo(point, outline) < reach;
}

/** Whether a base reaches into an outline by more than the tolerance. */
export function intrudes({ at, radius }: Base, outline: Outline): boolean {
  const far = outline.points.length > 1 && isFar(at, at, radius + outline.radius, outline);
  return !far && gapTo(at, outline) - radius < -TOLERANCE;
}

/** How far a base sticks out of an outline. */
export function overhang({ at, radius }: Base, outline: Outline): number {
  return gapTo(at, outline) + radius;
}

export function closestOn(point: Point, outline: Outline): Point {
  const feet = surveyOf(outline).edges.map(({ from, to }) => closestOnSegment(point, from, to));
  return feet.reduce((best, foot) => (distance(point, foot) < distance(point, best) ? foot : best));
}

export function gapBetween(a: Outline, b: Outline): number {
  const { edges } = surveyOf(b);
  const crossed = surveyOf(a).edges.some(({ from, to }) => edges.some((edge) => cross(from, to, edge.from, edge.to)));
  let least = crossed ? -a.radius - b.radius : Infinity;
  for (const point of a.points) least = Math.min(least, gapTo(point, b) - a.radius);
  for (const point of b.points) least = Math.min(least, gapTo(point, a) - b.radius);
  return least;
}

/** Whether two outlines are less than `spacing` apart. */
export function areNear(a: Outline, b: Outline, spacing: number): boolean {
  const { left, top, right, bottom } = surveyOf(a);
  return !isFar([left, top], [right, bottom], spacing + a.radius + b.radius, b) && gapBetween(a, b) < spacing;
}

function entryToCircle(from: Point, dx: number, dy: number, centre: Point, reach: number): number {
  const ox = centre[0] - from[0];
  const oy = centre[1] - from[1];
  const along = ox * dx + oy * dy;
  const room = reach * reach - (ox * ox + oy * oy - along * along);
  return room < 0 || along < 0 ? Infinity : along - Math.sqrt(room);
}

function entryToEdge(from: Point, dx: number, dy: number, a: Point, b: Point, reach: number): number {
  const length = distance(a, b);
  const ex = (b[0] - a[0]) / length;
  const ey = (b[1] - a[1]) / length;
  const aside = (from[0] - a[0]) * ey - (from[1] - a[1]) * ex;
  const entry = (Math.abs(aside) - reach) / (Math.sign(aside) * (dy * ex - dx * ey));
  const along = (from[0] + dx * entry - a[0]) * ex + (from[1] + dy * entry - a[1]) * ey;
  return entry >= 0 && along >= 0 && along <= length ? entry : Infinity;
}

/** Whether a base sliding along a segment does more than graze an outline. */
export function penetrates(from: Point, to: Point, radius: number, outline: Outline): boolean {
  const { points } = outline;
  const depth = radius + outline.radius - TOLERANCE;
  if (points.length === 1 && points[0]) return toSegment(points[0], from, to) < depth;
  if (passesBy(from, to, radius, outline)) return false;
  for (const edge of surveyOf(outline).edges)
    if (toSegment(edge.from, from, to) < depth || cross(from, to, edge.from, edge.to)) return true;
  return Math.min(gapTo(from, outline), gapTo(to, outline)) + outline.radius < depth;
}

/** How far a base sliding along a segment gets before it touches an outline. Undefined if it passes, or only grazes. */
export function firstContact(from: Point, to: Point, radius: number, outline: Outline): number | undefined {
  if (!penetrates(from, to, radius, outline)) return undefined;
  if (gapTo(from, outline) <= radius) return 0;
  const reach = radius + outline.radius;
  const length = distance(from, to);
  const dx = (to[0] - from[0]) / length;
  const dy = (to[1] - from[1]) / length;
  let entry = length;
  for (const point of outline.points) entry = Math.min(entry, entryToCircle(from, dx, dy, point, reach));
  if (outline.points.length > 1) {
    for (const edge of surveyOf(outline).edges)
      entry = Math.min(entry, entryToEdge(from, dx, dy, edge.from, edge.to, reach));
  }
  return Math.max(0, entry);
}

/** The stretch of a segment along which a base is on an outline. */
export function spanOn(from: Point, to: Point, radius: number, outline: Outline): [number, number] | undefined {
  const entry = firstContact(from, to, radius, outline);
  return entry === undefined ? undefined : [entry, distance(from, to) - (firstContact(to, from, radius, outline) ?? 0)];
}
