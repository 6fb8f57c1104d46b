// Every way to a point with so many turns, for a ship that must keep to its speed and its turning limits.
// Once the turns are fixed, the places that it can reach are a convex polygon, so only the turns are searched.

import { sum, upTo } from '../../../engine/lists.ts';
import { closestOnSegment, toSegment } from '../../../tabletop/outline.ts';
import { ahead, distance, type Point, turnBetween } from '../../../tabletop/point.ts';
import { type Band, STRAIGHT, sharpestTurn } from '../rules/course.ts';
import type { Course, Ship } from '../rules/state.ts';

/** Turns are spelt to a tenth of a degree. */
const FINEST = 0.05;
const MOST_CELLS = 256;
/** In centimetres: what a degree too many in the last turn counts for. */
const OVERTURN = 0.5;
/** A hasty search gives up once two halvings leave more than this share of its miss. */
const STALLED = 0.8;
const ORIGIN: Point = [0, 0];

export interface Goal {
  readonly point: Point;
  readonly facing?: number;
  /** How far from the point a course may end. */
  readonly near: number;
  /** How many ranges of turns are kept in hand. */
  readonly breadth?: number;
  readonly isHasty?: boolean;
}

/** Where a course ends if all its slack is in one leg. */
interface Corner {
  readonly at: Point;
  readonly leg: number;
  readonly slack: number;
}

/** The places that some turns reach, and how far a goal is from them. */
interface Fit {
  readonly turns: readonly number[];
  readonly corners: readonly Corner[];
  /** The ways to share the slack among the legs that end on the goal. */
  readonly blends: readonly (readonly number[])[];
  readonly miss: number;
}

function area(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

function straightOf(ship: Ship): number {
  return ship.class < 3 ? STRAIGHT : 0;
}

function cornersOf(ship: Ship, band: Band, turns: readonly number[]): Corner[] {
  const straight = straightOf(ship);
  let { heading } = ship;
  let x = ship.at[0];
  let y = ship.at[1];
  const ways = [ahead(ORIGIN, heading, 1)];
  for (const turn of turns) {
    heading += turn;
    const way = ahead(ORIGIN, heading, 1);
    ways.push(way);
    x += way[0] * straight;
    y += way[1] * straight;
  }
  const corners: Corner[] = [];
  for (const length of band.least === band.most ? [band.most] : [band.least, band.most]) {
    const slack = Math.max(0, length - turns.length * straight);
    for (let leg = 0; leg < ways.length; leg++) {
      const way = ways[leg] as Point;
      corners.push({ leg, slack, at: [x + way[0] * slack, y + way[1] * slack] });
    }
  }
  return corners;
}

/** The slack of each leg, from three corners and the shares of the first two. */
function blend(legs: number, a: Corner, b: Corner, c: Corner, first: number, second: number): number[] {
  const slackOf = ({ leg, slack }: Corner, at: number): number => (leg === at ? slack : 0);
  const third = 1 - first - second;
  return upTo(legs).map((at) => slackOf(a, at) * first + slackOf(b, at) * second + slackOf(c, at) * third);
}

/** One for each triangle of corners that holds the point. */
function blendsAt(legs: number, corners: readonly Corner[], point: Point): number[][] {
  const blends: number[][] = [];
  for (let i = 2; i < corners.length; i++) {
    const a = corners[i] as Corner;
    for (let j = 1; j < i; j++) {
      const b = corners[j] as Corner;
      for (let k = 0; k < j; k++) {
        const c = corners[k] as Corner;
        const whole = area(a.at, b.at, c.at);
        const first = area(point, b.at, c.at) / whole;
        if (Math.abs(whole) < 1e-6 || first < 0) continue;
        const second = area(a.at, point, c.at) / whole;
        if (second >= 0 && first + second <= 1) blends.push(blend(legs, a, b, c, first, second));
      }
    }
  }
  return blends;
}

function nearestEdge(corners: readonly Corner[], point: Point): { a: Corner; b: Corner; miss: number } {
  let a = corners[0] as Corner;
  let b = a;
  let miss = distance(point, a.at);
  for (let i = 1; i < corners.length; i++) {
    for (let j = 0; j < i; j++) {
      const apart = toSegment(point, (corners[i] as Corner).at, (corners[j] as Corner).at);
      if (apart >= miss) continue;
      a = corners[i] as Corner;
      b = corners[j] as Corner;
      miss = apart;
    }
  }
  return { a, b, miss };
}

/** Whether no corner lies further towards a point than `foot` does, so that no triangle of them can hold it. */
function isBeyondAll(corners: readonly Corner[], foot: Point, point: Point): boolean {
  const east = point[0] - foot[0];
  const south = point[1] - foot[1];
  return corners.every(({ at }) => (at[0] - foot[0]) * east + (at[1] - foot[1]) * south < 1e-9);
}

/** A heading to end on settles the last turn. */
function fit(ship: Ship, band: Band, free: readonly number[], { point, facing }: Goal): Fit {
  const last = facing === undefined ? 0 : turnBetween(ship.heading + sum(free), facing);
  const turns = facing === undefined ? free : [...free, last];
  const corners = cornersOf(ship, band, turns);
  const { a, b, miss } = nearestEdge(corners, point);
  const isOutside = miss > 1e-3 && isBeyondAll(corners, closestOnSegment(point, a.at, b.at), point);
  const blends = isOutside ? [] : blendsAt(turns.length + 1, corners, point);
  const short = blends.length > 0 ? 0 : miss;
  return { turns, corners, blends, miss: short + Math.max(0, Math.abs(last) - sharpestTurn(ship)) * OVERTURN };
}

/** The runs that, with a fit's turns, end nearest to the point. */
function coursesOf(ship: Ship, { turns, corners, blends }: Fit, point: Point): Course[] {
  const courseOf = (slacks: readonly number[]): Course =>
    slacks.map((slack, leg) => ({
      turn: leg === 0 ? 0 : (turns[leg - 1] ?? 0),
      length: leg === 0 ? slack : straightOf(ship) + slack,
    }));
  const [first] = blends;
  if (!first) {
    const { a, b } = nearestEdge(corners, point);
    const share = distance(a.at, closestOnSegment(point, a.at, b.at)) / (distance(a.at, b.at) || 1);
    return [courseOf(blend(turns.length + 1, a, b, b, 1 - share, share))];
  }
  const mean = first.map((_, leg) => sum(blends.map((slacks) => slacks[leg] ?? 0)) / blends.length);
  const extremes = turns.length > 1 ? [first, blends.at(-1) ?? first] : [];
  return [mean, ...extremes].map(courseOf);
}

/** The middles of the ranges that a range of turns splits into. */
function halves(cell: readonly number[], width: number): number[][] {
  return upTo(2 ** cell.length).map((part) =>
    cell.map((turn, at) => ((part >> (cell.length - 1 - at)) % 2 ? turn + width : turn - width)),
  );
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
  const misses: number[] = [];
  for (let width = limit; cells.length > 0; width /= 2) {
    const hopeful: { cell: number[]; miss: number }[] = [];
    for (const cell of cells) {
      const middle = cell.map((turn) => Math.round(turn * 10) / 10);
      // Many places are reached only by the sharpest turn, which is no cell's middle.
      const outer = middle.map((turn) => (Math.abs(turn) + width >= limit - FINEST ? Math.sign(turn) * limit : turn));
      const found = fit(ship, band, middle, aim);
      const isAtLimit = outer.some((turn, at) => turn !== middle[at]);
      for (const each of isAtLimit ? [found, fit(ship, band, outer, aim)] : [found]) {
        if (each.miss === 0) yield* coursesOf(ship, each, goal.point);
        else if (each.miss <= goal.near) nearMisses.push(each);
      }
      if (found.miss <= goal.near + (width + FINEST) * perDegree) hopeful.push({ cell, miss: found.miss });
    }
    if (width < FINEST || width * perDegree < goal.near / 4) break;
    const kept = hopeful.sort((a, b) => a.miss - b.miss).slice(0, goal.breadth ?? MOST_CELLS);
    const miss = kept[0]?.miss ?? 0;
    if (goal.isHasty && miss > Math.max(goal.near, STALLED * (misses.at(-2) ?? Infinity))) break;
    misses.push(miss);
    cells = [];
    for (const { cell } of kept) cells.push(...halves(cell, width / 2));
  }
  for (const each of nearMisses.sort((a, b) => a.miss - b.miss)) yield* coursesOf(ship, each, goal.point);
}
