// Any legal place in two choices: a column, then a spot in it.

import { best } from '../engine/lists.ts';
import { memo } from '../engine/remembered.ts';
import { clamped, type Leeway, linesBetween } from './leeway.ts';
import { distance, type Point, snapped } from './point.ts';

const MOST_COLUMNS = 50;
const MOST_SPOTS = 25;
const MOST_AT_ONCE = 75;
/** In pitches: a place this near to a spot needs no other. */
const COVERED = 0.75;
/** In pitches: a search that fails is dear, so none is made this near to where one has. */
const HOPELESS = 0.3;
/** Where else to look in a cell, in pitches from its middle, the nearest first. */
const NOOKS = [-0.5, -0.25, 0, 0.25, 0.5]
  .flatMap((east) => [-0.5, -0.25, 0, 0.25].map((south): Point => [east, south]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

export interface Ruling {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The distance between columns. */
  readonly width: number;
}

function pointOf({ bounds }: Leeway, x: number, y: number): Point {
  return snapped(clamped(bounds, [x, y]));
}

function columnsOf(leeway: Leeway, ys: readonly number[], width: number): number[] {
  const { left, right } = leeway.bounds;
  const hasRoom = (x: number): boolean => ys.some((y) => leeway.mayFit(pointOf(leeway, x, y)));
  const lines = linesBetween(left, right, width);
  const open = new Set(lines.filter(hasRoom));
  // The legal area may reach into a column without reaching its middle.
  const isGrazed = (x: number): boolean =>
    [-1, 1].some((side) => (open.size === 0 || open.has(x + side * width)) && hasRoom(x + side * width * 0.25));
  return lines.filter((x) => open.has(x) || isGrazed(x));
}

const rulings = new WeakMap<Leeway, Ruling>();

function rule(leeway: Leeway): Ruling {
  const { pitch, bounds } = leeway;
  const ys = linesBetween(bounds.top, bounds.bottom, pitch);
  for (let width = pitch; ; width += pitch / 4) {
    const xs = columnsOf(leeway, ys, width);
    if (xs.length <= MOST_COLUMNS) return { xs, ys, width };
  }
}

export function rulingOf(leeway: Leeway): Ruling {
  const ruling = rulings.get(leeway) ?? rule(leeway);
  rulings.set(leeway, ruling);
  return ruling;
}

/** Its crossings that may be legal. Where they are too many, columns take turns at the rows, as bricks do. */
function crossingsOf(leeway: Leeway, x: number): { likely: Point[]; isThinned: boolean } {
  const { ys, width } = rulingOf(leeway);
  const rows = ys.filter((y) => leeway.mayFit(pointOf(leeway, x, y)));
  const step = rows.length > MOST_SPOTS ? 2 : 1;
  const kept = rows.filter((y) => Math.round(y / leeway.pitch + x / width) % step === 0);
  return { likely: kept.map((y) => pointOf(leeway, x, y)), isThinned: step > 1 };
}

/** The corners of a column's cells, the nearest to their middles first. */
function nooksOf(leeway: Leeway, x: number): Point[] {
  const { ys, width } = rulingOf(leeway);
  const nooks: Point[] = [];
  for (const [east, south] of NOOKS)
    for (const y of ys) nooks.push(pointOf(leeway, x + east * width, y + south * leeway.pitch));
  return nooks;
}

function spotsOf(leeway: Leeway, x: number): Point[] {
  const { xs, width } = rulingOf(leeway);
  const { likely, isThinned } = crossingsOf(leeway, x);
  const spots = likely.filter(leeway.fits);
  // A ship's way to a crossing takes a search, which costs more than a spot too many.
  const beside = (leeway.landfalls && !isThinned ? [] : xs)
    .filter((other) => other !== x && Math.abs(other - x) < width * 1.5)
    .flatMap((other) => crossingsOf(leeway, other).likely);
  const isSpot = (crossing: Point): boolean => memo(crossing, 'fits', () => leeway.fits(crossing));
  const reach = leeway.pitch * (isThinned ? 1 : COVERED);
  const isLacking = (at: Point): boolean => {
    const isNear = (other: Point): boolean => distance(other, at) <= reach;
    if (spots.length >= MOST_SPOTS || spots.some(isNear)) return false;
    return spots.length === 0 || !beside.some((other) => isNear(other) && isSpot(other));
  };
  const landfalls = leeway.landfalls?.().filter(({ at }) => Math.abs(at[0] - x) <= width / 2);
  for (const { at, spell } of landfalls ?? []) if (isLacking(snapped(at)) && spell()) spots.push(snapped(at));
  const failed: Point[] = [];
  for (const at of landfalls ? [] : nooksOf(leeway, x)) {
    if (!isLacking(at) || !leeway.mayFit(at)) continue;
    const isHopeless = failed.some((other) => distance(other, at) < HOPELESS * leeway.pitch);
    if (!isHopeless) (leeway.fits(at) ? spots : failed).push(at);
  }
  return spots.sort((a, b) => a[1] - b[1]).slice(0, MOST_SPOTS);
}

/** From north to south. Columns are judged in haste, so one that proves empty gives the nearest that is not. */
export function spotsIn(leeway: Leeway, column: number): Point[] {
  const { xs } = rulingOf(leeway);
  const middle = leeway.start?.at[0] ?? column;
  const nearness = (x: number): number => -Math.abs(x - column) - Math.abs(x - middle) / 1000;
  for (let left = xs; left.length > 0; ) {
    const [x = column] = best(left, nearness);
    const spots = spotsOf(leeway, x);
    if (spots.length > 0) return spots;
    left = left.filter((other) => other !== x);
  }
  return [];
}

/** The points that are nearer to a crossing than to any other of its colour, in pitches from it, the nearest first. */
const DIAMOND = linesBetween(-1, 1, 0.2)
  .flatMap((east) => linesBetween(-1, 1, 0.2).map((south): Point => [east, south]))
  .filter(([east, south]) => Math.abs(east) + Math.abs(south) < 1.01)
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/**
 * The crossings of one colour of a chessboard leave no place more than a pitch away. One that is outside the legal area
 * is moved to its rim, if it is needed there. They are judged in haste, and undefined if they are too many.
 */
export function everySpot(leeway: Leeway): Point[] | undefined {
  const { pitch, bounds, mayFit } = leeway;
  const ys = linesBetween(bounds.top - pitch / 2, bounds.bottom + pitch / 2, pitch);
  const crossings = linesBetween(bounds.left - pitch / 2, bounds.right + pitch / 2, pitch).flatMap((x) =>
    ys.filter((y) => Math.round((x + y) / pitch) % 2 === 0).map((y): Point => [x, y]),
  );
  const landfalls = leeway.landfalls?.();
  const likely = crossings.filter(mayFit);
  // Turned by 45°, the crossings make a square lattice, in which the nearest is found by rounding.
  const nearestTo = ([x, y]: Point): number => Math.round((x + y) / pitch / 2) * 1000 + Math.round((x - y) / pitch / 2);
  const needed = landfalls ? new Set(landfalls.map(({ at }) => nearestTo(at))).size : likely.length;
  // A ship that is hemmed in has no clean course to any of them.
  if (needed > MOST_AT_ONCE || landfalls?.every(({ spell }) => !spell())) return undefined;
  const spots = landfalls ? likely.filter(leeway.fits) : likely;
  const ends = landfalls?.map(({ at }) => snapped(at));
  const nooksBy = ([x, y]: Point): Point[] =>
    ends
      ?.filter((at) => Math.abs(at[0] - x) + Math.abs(at[1] - y) <= pitch)
      .sort((a, b) => distance(a, [x, y]) - distance(b, [x, y])) ??
    DIAMOND.map(([east, south]) => snapped([x + east * pitch, y + south * pitch]));
  const { xs } = rulingOf(leeway);
  const serves = (spot: Point, place: Point): boolean => distance(spot, place) <= pitch * 0.99;
  const isBorderline = (at: Point): boolean => !spots.includes(at) && xs.some((x) => Math.abs(x - at[0]) <= pitch);
  for (const crossing of crossings.filter(isBorderline)) {
    if (spots.length > MOST_AT_ONCE) break;
    const near = spots.filter((spot) => distance(spot, crossing) <= 2 * pitch);
    const nooks = near.length > 0 || landfalls || likely.length < MOST_SPOTS ? nooksBy(crossing) : [];
    const lacking = nooks.find((nook) => !near.some((spot) => serves(spot, nook)) && mayFit(nook));
    // Crossings share their nooks, so the nearest may be a spot already. One that serves a lacking place cannot be.
    const rim = lacking && nooks.find((nook) => serves(nook, lacking) && mayFit(nook));
    if (rim) spots.push(rim);
  }
  return spots.length > MOST_AT_ONCE ? undefined : spots.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}
