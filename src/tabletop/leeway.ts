// Where one piece may be put just now, as its game tells it. Grids and intentions are worked out from this alone.
import type { Value } from '../engine/decision.ts';
import type { Base, Point } from './point.ts';
import type { Feature, Sight } from './sight.ts';
import type { Extent } from './spots.ts';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Stance {
  readonly at: Point;
  readonly heading?: number;
}

/** The end of one of a ship's courses. */
export interface Landfall extends Stance {
  /** As an argument; undefined if it is not safe. */
  spell(): string | undefined;
}

/** What a place gains and risks. The counts are of enemy pieces. */
export interface Prospect {
  /** Its best shot from there: the chance of harm, or else the mean damage. */
  readonly shot?: { readonly target: Value; readonly chance?: number; readonly damage?: number };
  readonly firedOnBy: number;
  readonly charges?: number;
  readonly chargedBy?: number;
  readonly objective?: number;
  readonly notes?: readonly ('runs' | 'cover' | 'unseen' | 'falls-back' | 'danger')[];
}

export interface Leeway {
  /** The distance between a grid's lines. */
  readonly pitch: number;
  /** Of the piece, or of a disc that would hold the unit. */
  readonly radius: number;
  /** Undefined for a piece that is not on the table yet. */
  readonly start?: Stance;
  /** They hold every legal point. */
  readonly bounds: Bounds;
  readonly terrain: readonly Pick<Feature, 'kind' | 'outline'>[];
  /** In the order of their numbers, with a gap for one that is gone. */
  readonly objectives?: readonly (Point | undefined)[];
  /** It can be told which way to face. */
  readonly turns?: boolean;
  /** Quick, and true of every legal point. */
  mayFit(at: Point): boolean;
  fits(at: Point): boolean;
  /** For a piece that cannot turn as it likes: a fine spread of its courses. */
  landfalls?(): readonly Landfall[];
  /** A unit's bases, were it to go there. */
  basesAt?(at: Point): readonly Base[] | undefined;
  /** As far as it can go on the way to somewhere, round what is between. */
  towards?(goal: Point): Point | undefined;
  /** What an enemy would see of it there. Cover counts as `partial`. */
  exposure?(at: Point, foe: Value): Sight;
  /** The worth of its shots from there, at one enemy or at the best. */
  firepower?(stance: Stance, foe: Value | undefined, abeam: boolean): number;
  /** What the game's own heuristics make of an aim that names nothing. */
  usual?(aim: string): string | undefined;
  prospect?(to: string): Prospect | undefined;
}

/** Of the centres from which a base of that radius stays on the table. */
export function wholeTable({ width, height }: Extent, radius = 0): Bounds {
  return { left: radius, top: radius, right: width - radius, bottom: height - radius };
}

export function boundsOf(points: readonly Point[], spare: number, within: Bounds): Bounds {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {
    left: Math.max(within.left, Math.min(...xs) - spare),
    top: Math.max(within.top, Math.min(...ys) - spare),
    right: Math.min(within.right, Math.max(...xs) + spare),
    bottom: Math.min(within.bottom, Math.max(...ys) + spare),
  };
}

export function clamped({ left, top, right, bottom }: Bounds, [x, y]: Point): Point {
  return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
}

/** The multiples of `pitch` that are nearest to some number between the two. */
export function linesBetween(least: number, most: number, pitch: number): number[] {
  const first = Math.round(least / pitch);
  return Array.from({ length: Math.max(0, Math.round(most / pitch) - first + 1) }, (_, at) => (first + at) * pitch);
}
