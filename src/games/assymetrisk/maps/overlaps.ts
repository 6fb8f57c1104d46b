// Land that several shapes claim goes to the smallest, so that each name sits on ground of its own.
import { Clipper, ClipType, FillRule, type Paths64, type PolyPath64, PolyTree64 } from 'clipper2-ts';
import { must, sum, upTo } from '../../../engine/lists.ts';
import { LIMITS } from '../../../files/limits.ts';
import { boundsOf, overlap, type Point, type Rect } from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import type { Link } from './draft.ts';
import { areaOf, landArea, perimeterOf, type Shape, snapped, usualBreadth } from './outlines.ts';
import { maps } from './words.ts';

/** Clipper works in whole numbers. Overlaps are looked for on a coarse grid, and cut out on a fine one. */
const COARSE_STEPS = 500;
const FINE_STEPS = 1e7;
/** In coarse steps. Rounding alone makes thinner ones. */
const THINNEST = 1.5;
/** A perimeter squared, over its area: 16 for a square, 25 for a strip four times as long as it is wide. */
const COMPACT = 25;
/** A share of the smaller shape's area. */
const LARGEST_CORNER = 0.015;
const MOST_COMPARED = 15e6;
const LEAST_COST = 50;
/** Pairs of shapes. It leaves room for some that span the whole map, by their far islands. */
const MOST_NESTED = 30_000;

interface Outline {
  readonly area: number;
  readonly bounds: Rect;
  readonly rings: readonly { readonly bounds: Rect; readonly path: Paths64[number] }[];
}

function ringOf(path: Paths64[number]): Ring {
  return path.map(({ x, y }) => [x, y]);
}

function outlineOf(shape: Shape, step: number): Outline {
  const rings = shape.flat().map((ring) => ({
    bounds: boundsOf(ring),
    path: snapped(ring, step).map(([x, y]) => ({ x: Math.round(x / step), y: Math.round(y / step) })),
  }));
  return { area: landArea(shape) / step ** 2, bounds: boundsOf(shape.flat(2)), rings };
}

function pathsNear({ rings }: Outline, other: Outline): Paths64 {
  return rings.filter(({ bounds }) => overlap(bounds, other.bounds)).map(({ path }) => path);
}

function holds(outer: Rect, inner: Rect): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

/** Before their edges are compared, which is slow in a heap. */
export function refuseIfHeaped(shapes: readonly Shape[]): void {
  const boxes = shapes.map((shape) => boundsOf(shape.flat(2)));
  const nested = sum(boxes.map((outer) => boxes.filter((inner) => inner !== outer && holds(outer, inner)).length));
  if (nested > MOST_NESTED) maps.refuse('tangled');
}

function isThick(ring: Ring): boolean {
  return (2 * areaOf(ring)) / perimeterOf(ring) > THINNEST;
}

function isCorner(common: readonly Ring[], smallerArea: number): boolean {
  const area = sum(common.map(areaOf));
  return area < smallerArea * LARGEST_CORNER && sum(common.map(perimeterOf)) ** 2 < area * COMPACT;
}

/** `claims` lists, for each shape, those that it gives way to. Two that overlap only by their corners both do. */
function claimsOn(
  shapes: readonly Shape[],
  neighbours: readonly Link[],
  coastal: ReadonlySet<number>,
): { claims: number[][]; overlapping: Link[] } {
  const step = usualBreadth(shapes) / COARSE_STEPS;
  const outlines = shapes.map((shape) => outlineOf(shape, step));
  const known = new Set(neighbours.map(String));
  const claims = shapes.map((): number[] => []);
  const overlapping: Link[] = [];
  let compared = 0;
  for (const [b, second] of outlines.entries()) {
    for (const [a, first] of outlines.slice(0, b).entries()) {
      if (!overlap(first.bounds, second.bounds)) continue;
      // Shapes whose every line is shared fit together, unless one holds the other.
      const isNested = holds(first.bounds, second.bounds) || holds(second.bounds, first.bounds);
      if (!isNested && !coastal.has(a) && !coastal.has(b)) continue;
      const subject = pathsNear(first, second);
      const clip = pathsNear(second, first);
      if (subject.length === 0 || clip.length === 0) continue;
      compared += LEAST_COST + sum([...subject, ...clip].map(({ length }) => length));
      if (compared > MOST_COMPARED || overlapping.length > LIMITS.borders) maps.refuse('tangled');
      const common = Clipper.intersect(subject, clip, FillRule.EvenOdd).map(ringOf).filter(isThick);
      if (common.length === 0) continue;
      const bothYield = !known.has(String([a, b])) && isCorner(common, Math.min(first.area, second.area));
      if (!bothYield) overlapping.push([a, b]);
      if (bothYield || first.area <= second.area) claims[b]?.push(a);
      if (bothYield || first.area > second.area) claims[a]?.push(b);
    }
  }
  return { claims, overlapping };
}

function without(shape: Shape, others: readonly Shape[], [left, top, right, bottom]: Rect): Shape {
  const step = Math.max(right - left, bottom - top) / FINE_STEPS;
  // Points keep their exact places, so that lines shared with other shapes still are.
  const originals = new Map<string, Point>();
  const pathsOf = (polygons: Shape): Paths64 =>
    polygons.flat().map((ring) =>
      ring.map((point) => {
        const x = Math.round((point[0] - left) / step);
        const y = Math.round((point[1] - top) / step);
        originals.set(`${x} ${y}`, point);
        return { x, y };
      }),
    );
  const claimed = others.flatMap((other) => Clipper.union(pathsOf(other), FillRule.EvenOdd));
  const own = Clipper.union(pathsOf(shape), FillRule.EvenOdd);
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Difference, own, claimed, tree, FillRule.NonZero);

  const childrenOf = (node: PolyPath64): PolyPath64[] => upTo(node.count).map((at) => node.child(at));
  const restored = ({ poly }: PolyPath64): Ring => {
    const ring = (poly ?? []).map(({ x, y }): Point => originals.get(`${x} ${y}`) ?? [left + x * step, top + y * step]);
    return [...ring, ...ring.slice(0, 1)];
  };
  const polygonsIn = (node: PolyPath64): Shape =>
    childrenOf(node).flatMap((outer) => {
      const holes = childrenOf(outer);
      return [[outer, ...holes].map(restored), ...holes.flatMap(polygonsIn)];
    });
  return polygonsIn(tree);
}

export interface Trimmed {
  /** One that loses nothing is returned as it came. */
  readonly shapes: readonly Shape[];
  /** The pairs that overlapped by more than a corner. */
  readonly overlapping: readonly Link[];
}

/** `neighbours` are the pairs known to share a line, and `coastal` the shapes that have a line of their own. */
export function withoutOverlaps(
  given: readonly Shape[],
  neighbours: readonly Link[],
  coastal: ReadonlySet<number>,
): Trimmed {
  const bounds = boundsOf(given.flat(3));
  const { claims, overlapping } = claimsOn(given, neighbours, coastal);
  const shapes = given.map((shape, at) => {
    const others = must(claims[at], 'claims').map((other) => must(given[other], 'shape'));
    return others.length > 0 ? without(shape, others, bounds) : shape;
  });
  return { shapes, overlapping };
}
