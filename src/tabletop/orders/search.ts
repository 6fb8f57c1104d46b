// The legal place that costs least, by some measure. The measure is cheap and legality is dear, so places are ranked first.
import { upTo } from '../../engine/lists.ts';
import { clamped, type Leeway, linesBetween, type Stance } from '../leeway.ts';
import { spellPoint } from '../notation.ts';
import { ahead, distance, type Point, snapped } from '../point.ts';

export interface Wish {
  /** Infinity where a place will not do at all. */
  cost(stance: Stance): number;
  /** Good places that a lattice would miss. */
  readonly hunches?: readonly Point[];
  /** Which way to face there, for a piece that can. */
  heading?(at: Point): number | undefined;
}

export interface Found extends Stance {
  readonly value: string;
}

const MOST_RANKED = 900;
const MOST_TRIED = 250;
/** In pitches. */
const REFINEMENTS = [0.5, 0.25, 0.1, 0.04];
/** Of two places as good, the nearer is the better. */
const TRAVEL = 0.002;

function latticeOf({ bounds, pitch }: Leeway): Point[] {
  const { left, top, right, bottom } = bounds;
  const step = Math.max(pitch * 0.75, Math.sqrt(((right - left) * (bottom - top)) / MOST_RANKED));
  const ys = linesBetween(top, bottom, step);
  return linesBetween(left, right, step).flatMap((x) => ys.map((y): Point => [x, y]));
}

function ranked<Each>(all: readonly Each[], cost: (each: Each) => number): Each[] {
  return all
    .map((each) => ({ each, cost: cost(each) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ each }) => each);
}

function searchCourses(leeway: Leeway, wish: Wish): Found | undefined {
  for (const { at, heading, spell } of ranked(leeway.landfalls?.() ?? [], wish.cost)) {
    const value = spell();
    if (value) return { at, heading, value };
  }
  return undefined;
}

export function search(leeway: Leeway, wish: Wish): Found | undefined {
  if (leeway.landfalls) return searchCourses(leeway, wish);
  const { start, pitch, bounds } = leeway;
  const headingAt = (at: Point): number | undefined => (leeway.turns ? wish.heading?.(at) : undefined);
  const cost = (at: Point): number =>
    wish.cost({ at, heading: headingAt(at) }) + (start ? distance(start.at, at) * TRAVEL : 0);
  const likely = (points: readonly Point[]): Point[] =>
    points.map((point) => snapped(clamped(bounds, point))).filter(leeway.mayFit);
  const all = ranked(likely([...(wish.hunches ?? []), ...(start ? [start.at] : []), ...latticeOf(leeway)]), cost);
  // If the best all prove illegal, a sample of the rest.
  const stride = Math.ceil(all.length / MOST_TRIED);
  let found = all.find((at, rank) => (rank < MOST_TRIED / 2 || rank % stride === 0) && leeway.fits(at));
  if (!found) return undefined;
  for (const share of REFINEMENTS.flatMap((each) => [each, each])) {
    const from: Point = found;
    const toBeat = cost(from) - pitch / 200;
    const ring = likely(upTo(12).map((hour) => ahead(from, hour * 30, share * pitch)));
    const better = ranked(ring, cost).filter((at) => cost(at) < toBeat);
    found = better.slice(0, 4).find(leeway.fits) ?? from;
  }
  const heading = headingAt(found);
  return { at: found, heading, value: spellPoint(found, heading) };
}
