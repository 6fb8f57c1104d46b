// The outline of where a piece may go, found by asking the rules about one point at a time.
import { contours } from 'd3-contour';
import { along, boundsOf, grown } from '../../picture/plane.ts';
import type { Bounds, Leeway } from '../leeway.ts';
import type { Path } from '../path.ts';
import { type Point, snapped } from '../point.ts';

/** Closed lines, each with the legal ground on one side. */
export type Area = readonly Path[];

/** Points along each side of the bounds: for a first look, then for a quick test or for a slow one. */
const ROUGH = 32;
const FINE = 56;
const EXACT = 22;
const HALVINGS = 3;

/** A lattice is judged, and each corner of its outline is then slid up to the true edge. */
function* survey(bounds: Bounds, count: number, isLegal: (at: Point) => boolean): Generator<void, Area> {
  const { left, top, right, bottom } = bounds;
  const pointAt = (column: number, row: number): Point => [
    left + ((column + 0.5) * (right - left)) / count,
    top + ((row + 0.5) * (bottom - top)) / count,
  ];
  const legal: number[] = [];
  for (let index = 0; index < count * count; index++) {
    legal.push(Number(isLegal(snapped(pointAt(index % count, Math.floor(index / count))))));
    yield;
  }
  const isInside = (column: number, row: number): boolean =>
    column >= 0 && column < count && legal[row * count + column] === 1;
  const area: Path[] = [];
  for (const ring of contours().size([count, count]).smooth(false).contour(legal, 0.5).coordinates.flat()) {
    const corners: Point[] = [];
    for (const [x = 0, y = 0] of ring.slice(1)) {
      // A corner lies halfway between two points of the lattice, of which one is legal.
      const one = [Math.floor(x - 0.5), Math.floor(y - 0.5)] as const;
      const other = [Math.ceil(x - 0.5), Math.ceil(y - 0.5)] as const;
      let inner = pointAt(...(isInside(...one) ? one : other));
      let outer = pointAt(...(isInside(...one) ? other : one));
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = along(inner, outer, 0.5);
        if (isLegal(snapped(middle))) inner = middle;
        else outer = middle;
        yield;
      }
      corners.push(inner);
    }
    area.push(corners);
  }
  return area;
}

/** At once, from `count` points along each side. */
export function areaWithin(bounds: Bounds, count: number, isLegal: (at: Point) => boolean): Area {
  const steps = survey(bounds, count, isLegal);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** By the quick test. */
export function roughArea({ bounds, mayFit }: Leeway): Area {
  return areaWithin(bounds, ROUGH, mayFit);
}

/** The true outline within a rough one, a point at each step. */
export function* exactArea({ mayFit, fits, pitch }: Leeway, rough: Area, show: (area: Area) => void): Generator<void> {
  if (rough.length === 0) return;
  const [left, top, right, bottom] = grown(boundsOf(rough.flat()), pitch / 2);
  const isLegal = fits === mayFit ? fits : (at: Point): boolean => mayFit(at) && fits(at);
  const exact = yield* survey({ left, top, right, bottom }, fits === mayFit ? FINE : EXACT, isLegal);
  // A sliver can slip through the lattice.
  if (exact.length > 0) show(exact);
}
