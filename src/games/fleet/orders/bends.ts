// Every way to a point with so many turns, for a ship that must keep to its speed and its turning limits.
// Once the turns are fixed, the places that it can reach are a convex polygon, so only the turns are searched.

import { best, sum, upTo } from '../../../engine/lists.ts';
import { closestOnSegment } from '../../../tabletop/outline.ts';
import { endOf, pathOf } from '../../../tabletop/path.ts';
import { ahead, distance, type Point, turnBetween } from '../../../tabletop/point.ts';
import { type Band, STRAIGHT, sharpestTurn } from '../rules/course.ts';
import type { Course, Ship } from '../rules/state.ts';

/** Turns are spelt to a tenth of a degree. */
const FINEST = 0.05;
const MOST_CELLS = 256;
/** In centimetres: what a degree too many in the last turn counts for. */
const OVERTURN = 0.5;

export interface Goal {
  readonly point: Point;
  readonly facing?: number;
  /** How far from the point a course may end. */
  readonly near: number;
  /** How many ranges of turns are kept in hand: fewer for a hasty search. */
  readonly breadth?: number;
}

/** Where a course ends if all its slack is in one leg. */
interface Corner {
  readonly at: Point;
  readonly leg: number;
  readonly slack: number;
}

/** Some corners, each with its share. */
type Blend = readonly (readonly [Corner, number])[];

function area(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** One for each triangle of corners that holds the point. */
function blendsAt(corners: readonly Corner[], point: Point): Blend[] {
  const blends: Blend[] = [];
  for (const [i, a] of corners.entries()) {
    for (const [j, b] of corners.slice(0, i).entries()) {
      for (const c of corners.slice(0, j)) {
        const whole = area(a.at, b.at, c.at);
        const first = area(point, b.at, c.at) / whole;
        const second = area(a.at, point, c.at) / whole;
        if (Math.abs(whole) < 1e-6 || first < 0 || second < 0 || first + second > 1) continue;
        blends.push([
          [a, first],
          [b, second],
          [c, 1 - first - second],
        ]);
      }
    }
  }
  return blends;
}

function nearestBlend(corners: readonly Corner[], point: Point): { blend: Blend; miss: number } {
  const feet = corners.flatMap((a, i) =>
    corners.slice(0, i).map((b) => ({ a, b, at: closestOnSegment(point, a.at, b.at) })),
  );
  const [foot] = best(feet, ({ at }) => -distance(at, point));
  if (!foot) return { blend: [], miss: Infinity };
  const { a, b, at } = foot;
  const share = distance(a.at, at) / (distance(a.at, b.at) || 1);
  return {
    blend: [
      [a, 1 - share],
      [b, share],
    ],
    miss: distance(at, point),
  };
}

interface Fit {
  readonly miss: number;
  readonly courses: readonly Course[];
}

function straightOf(ship: Ship): number {
  return ship.class < 3 ? STRAIGHT : 0;
}

/** The runs that, with these turns, end nearest to a point. */
function fit(ship: Ship, band: Band, turns: readonly number[], point: Point): Fit {
  const shortest = [{ turn: 0, length: 0 }, ...turns.map((turn) => ({ turn, length: straightOf(ship) }))];
  const end = endOf(pathOf(ship.at, ship.heading, shortest));
  const slacks = [band.least, band.most].map((length) => Math.max(0, length - turns.length * straightOf(ship)));
  const corners = slacks.flatMap((slack) =>
    shortest.map((_, leg) => ({ leg, slack, at: ahead(end, ship.heading + sum(turns.slice(0, leg)), slack) })),
  );
  const courseOf = (blend: Blend): Course =>
    shortest.map(({ turn, length }, at) => ({
      turn,
      length: length + sum(blend.map(([{ leg, slack }, share]) => (leg === at ? slack * share : 0))),
    }));
  const exact = blendsAt(corners, point);
  if (exact.length > 0) {
    const mean = exact.flat().map(([corner, share]) => [corner, share / exact.length] as const);
    const extremes = turns.length > 1 ? [...exact.slice(0, 1), ...exact.slice(-1)] : [];
    return { miss: 0, courses: [mean, ...extremes].map(courseOf) };
  }
  const { blend, miss } = nearestBlend(corners, point);
  return { miss, courses: [courseOf(blend)] };
}

/** The same, where a heading to end on settles the last turn. */
function fitFacing(ship: Ship, band: Band, turns: readonly number[], { point, facing }: Goal): Fit {
  if (facing === undefined) return fit(ship, band, turns, point);
  const last = turnBetween(ship.heading + sum(turns), facing);
  const { miss, courses } = fit(ship, band, [...turns, last], point);
  return { courses, miss: miss + Math.max(0, Math.abs(last) - sharpestTurn(ship)) * OVERTURN };
}

function halves(cell: readonly number[], width: number): number[][] {
  let parts: number[][] = [[]];
  for (const turn of cell) parts = parts.flatMap((part) => [-width, width].map((by) => [...part, turn + by]));
  return parts;
}

/**
 * Courses with `count` turns, for the caller to check: those that end on the point, ever more finely spread, then those
 * that end nearest to it. A range of turns is halved until no turn within it could make up its miss.
 */
export function* bentCourses(ship: Ship, band: Band, count: number, goal: Goal): Generator<Course> {
  if (count * straightOf(ship) > band.most) return;
  const aim = { ...goal, facing: count > 0 ? goal.facing : undefined };
  const free = count - Number(aim.facing !== undefined);
  const perDegree = free * ((band.most * Math.PI) / 180 + (aim.facing === undefined ? 0 : OVERTURN));
  const nearMisses: Fit[] = [];
  let cells = [upTo(free).map(() => 0)];
  const limit = sharpestTurn(ship);
  for (let width = limit; cells.length > 0; width /= 2) {
    const hopeful: { cell: number[]; miss: number }[] = [];
    for (const cell of cells) {
      const middle = cell.map((turn) => Math.round(turn * 10) / 10);
      // Many places are reached only by the sharpest turn, which is no cell's middle.
      const outer = middle.map((turn) => (Math.abs(turn) + width >= limit - FINEST ? Math.sign(turn) * limit : turn));
      const found = fitFacing(ship, band, middle, aim);
      const isAtLimit = outer.some((turn, at) => turn !== middle[at]);
      for (const each of isAtLimit ? [found, fitFacing(ship, band, outer, aim)] : [found]) {
        if (each.miss === 0) yield* each.courses;
        else if (each.miss <= goal.near) nearMisses.push(each);
      }
      if (found.miss <= goal.near + (width + FINEST) * perDegree) hopeful.push({ cell, miss: found.miss });
    }
    if (width < FINEST || width * perDegree < goal.near / 4) break;
    const kept = hopeful.sort((a, b) => a.miss - b.miss).slice(0, goal.breadth ?? MOST_CELLS);
    cells = kept.flatMap(({ cell }) => halves(cell, width / 2));
  }
  for (const { courses } of nearMisses.sort((a, b) => a.miss - b.miss)) yield* courses;
}
