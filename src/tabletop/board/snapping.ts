// Where a base comes to rest when it is let go near another, near cover, or just outside where it may be.
import { closestOn, gapTo, type Outline } from '../outline.ts';
import { type Base, distance, gap, type Point, snapped, toward } from '../point.ts';
import { spiral } from '../spots.ts';

/** Left between the two, so that rounding never makes them overlap. */
const HAIR = 0.02;
/** Of the points round an illegal one that pass the quick test, so many get the whole one. */
const MOST_TRIED = 3;

export interface Magnets {
  readonly bases: readonly Base[];
  readonly cover: readonly Outline[];
}

/** Where the base would touch what is within `pull` of its edge, the nearest first. */
export function contactsOf(base: Base, { bases, cover }: Magnets, pull: number): Point[] {
  const { at, radius } = base;
  const beside = bases
    .filter((other) => Math.abs(gap(base, other)) <= pull)
    .map((other) => toward(other.at, at, other.radius + radius + HAIR));
  const against = cover
    .filter((outline) => Math.abs(gapTo(at, outline) - radius) <= Math.min(pull, radius))
    .map((outline) => toward(closestOn(at, outline), at, outline.radius + radius + HAIR));
  return [...beside, ...against].map(snapped).sort((a, b) => distance(a, at) - distance(b, at));
}

/** The wish, or else a legal point within `slack` of it. */
export function legalNear(
  wish: Point,
  slack: number,
  mayFit: (at: Point) => boolean,
  fits: (at: Point) => boolean,
): Point | undefined {
  let tried = 0;
  for (const spot of spiral(wish, slack * 1.01, slack / 4)) {
    if (!mayFit(spot)) continue;
    if (fits(spot)) return spot;
    if (++tried === MOST_TRIED) break;
  }
  return undefined;
}
