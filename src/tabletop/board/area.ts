// The outline of where a piece may go, found by asking the rules about one point at a time.
import { contours } from 'd3-contour';
import { along, boundsOf } from '../../picture/plane.ts';
import type { Bounds, Leeway } from '../leeway.ts';
import type { Path } from '../path.ts';
import { type Point, snapped } from '../point.ts';

/** Closed lines, each with the legal ground on one side. */
export type Area = readonly Path[];

/** Points along each side of the bounds: for the quick test, and for the whole one. */
const ROUGH = 40;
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

/** Shows a rough outline soon, and the true one later. */
export function* surveyArea({ bounds, mayFit, fits, pitch }: Leeway, show: (area: Area) => void): Generator<void> {
  const rough = yield* survey(bounds, ROUGH, mayFit);
  show(rough);
  if (rough.length === 0) return;
  const [left, top, right, bottom] = boundsOf(rough.flat());
  const isMuchSmaller =
    (right - left) * (bottom - top) < ((bounds.right - bounds.left) * (bounds.bottom - bounds.top)) / 2;
  if (fits === mayFit && !isMuchSmaller) return;
  const spare = pitch / 2;
  const closer = { left: left - spare, top: top - spare, right: right + spare, bottom: bottom + spare };
  const exact = yield* survey(closer, fits === mayFit ? ROUGH : EXACT, (at) => mayFit(at) && fits(at));
  // A sliver can slip through the lattice.
  if (exact.length > 0) show(exact);
}
