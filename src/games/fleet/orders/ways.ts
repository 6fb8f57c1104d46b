// The search for courses to a place, from the hasty to the thorough.

import { upTo } from '../../../engine/lists.ts';
import { disc, intrudes, isNear, type Outline, penetrates } from '../../../tabletop/outline.ts';
import { type Leg, type Path, pathOf, runsInto, segmentsOf } from '../../../tabletop/path.ts';
import { ahead, bearing, distance, overlaps, type Point, turnBetween } from '../../../tabletop/point.ts';
import { route } from '../../../tabletop/route.ts';
import { margin } from '../../../tabletop/spots.ts';
import { isClean } from '../rules/avoidance.ts';
import { type Band, finished, isRestricted, mostTurns } from '../rules/course.ts';
import { afloat, type Course, foesOf, isNimble, type Ship, type Table } from '../rules/state.ts';
import { snaresFor, type Voyage } from '../rules/voyage.ts';
import { chartLeader, checkWingCourse, wingBand } from '../rules/wing.ts';
import { bentCourses, type Goal } from './bends.ts';
import { runsOf } from './spread.ts';

/** A course that ends this near to a point has reached it. */
export const NEAR = 0.1;
/** How many courses with the same number of turns are tried for a point; the places of a wider goal share them. */
const MOST_TRIED = 240;
const FEW_TRIED = 12;
/** The breadths of a search: in haste, for a ship that turns freely or has a choice of goals, and for any other. */
const HASTY = 3;
export const NARROW = 4;
const WIDE = 12;
export const WIDEST_GOAL = 1.8;

export function courseAlong(heading: number, path: Path): Leg[] {
  let facing = heading;
  return segmentsOf(path)
    .filter(([from, to]) => distance(from, to) > 0)
    .map(([from, to]) => {
      const turn = turnBetween(facing, bearing(from, to));
      facing += turn;
      return { turn, length: distance(from, to) };
    });
}

/** What a ship can neither cross nor stop on. */
function hazardsTo(table: Table, ship: Ship): Outline[] {
  const isHazard = ({ kind }: Table['terrain'][number]): boolean => {
    if (kind === 'asteroids') return !isNimble(table, ship);
    return kind === 'planet' || kind === 'moon' ? ship.class < 3 : true;
  };
  const foes = foesOf(table, ship);
  const solid = foes.filter((foe) => foe.class < 4 || ship.class === 4).map(disc);
  const snares = snaresFor(table, ship, foes).map(([outline]) => outline);
  return [...solid, ...snares, ...table.terrain.filter(isHazard).map(({ outline }) => outline)];
}

/** Those that would slow a small ship on its way to a point, as outlines for its base to keep out of. */
function atmospheresBetween({ terrain }: Table, ship: Ship, point: Point): Outline[] {
  return terrain
    .filter(({ kind }) => kind === 'planet' || kind === 'moon')
    .map(({ outline }) => ({ points: outline.points, radius: Math.max(0, outline.radius - ship.radius) }))
    .filter((outline) => [ship.at, point].every((at) => !intrudes({ at, radius: ship.radius }, outline)));
}

export function direct(ship: Ship, { point, facing }: Goal): Course {
  return finished(ship, courseAlong(ship.heading, [ship.at, point]), facing);
}

/** FL-37: with no heading given, a bent course ends facing the way that it has come. */
function lastHeading(table: Table, ship: Ship, { point, facing }: Goal): number | undefined {
  if (facing !== undefined || !isRestricted(table, ship)) return facing;
  return distance(ship.at, point) < NEAR ? ship.heading : Math.round(bearing(ship.at, point));
}

/** What every search for one ship's courses starts from. */
export interface Waters {
  readonly table: Table;
  readonly ship: Ship;
  readonly band: Band;
  /** Those within its reach. */
  readonly hazards: readonly Outline[];
  hasRoom(at: Point): boolean;
}

export function watersOf(table: Table, ship: Ship): Waters {
  const band = wingBand(table, ship);
  const hazards = hazardsTo(table, ship).filter((outline) =>
    isNear(ship.at, band.most + ship.radius + WIDEST_GOAL, outline),
  );
  const friends = afloat(table, ship.seat).filter(({ tag }) => tag !== ship.tag && !ship.formation);
  const hasRoom = (at: Point): boolean => {
    const base = { at, radius: ship.radius - NEAR };
    const isBlocked = hazards.some((outline) => intrudes(base, outline));
    return !isBlocked && margin(table, { at, radius: 0 }) >= 0 && !friends.some((friend) => overlaps(base, friend));
  };
  return { table, ship, band, hazards, hasRoom };
}

function isOpen({ ship, band, hasRoom }: Waters, { point, near }: Goal): boolean {
  return distance(ship.at, point) <= band.most + near && hasRoom(point);
}

/** A small ship's way round what is between it and a goal. */
function* roundabout({ table, ship, band }: Waters, goal: Goal, obstacles: readonly Outline[]): Generator<Course> {
  const round = ship.class > 2 && route(ship.at, goal.point, ship.radius + 0.1, { obstacles }, band.most);
  if (round) yield finished(ship, courseAlong(ship.heading, round), lastHeading(table, ship, goal));
}

/** To the left and to the right, each just long enough for a ship's speed. */
function* doglegs({ table, ship, band }: Waters, goal: Goal): Generator<Course> {
  const leg = (band.least + NEAR) / 2;
  const aside = (Math.acos(distance(ship.at, goal.point) / 2 / leg) * 180) / Math.PI;
  for (const turn of [-aside, aside]) {
    const corner = ahead(ship.at, bearing(ship.at, goal.point) + turn, leg);
    yield finished(ship, courseAlong(ship.heading, [ship.at, corner, goal.point]), lastHeading(table, ship, goal));
  }
}

/** At most `most` courses with `count` turns. */
function* bent({ table, ship, band }: Waters, goal: Goal, count: number, most: number): Generator<Course> {
  const heading = lastHeading(table, ship, goal);
  let tried = 0;
  // A small ship turns on the spot at the end, so its heading is no constraint on the way.
  for (const course of bentCourses(ship, band, count, ship.class < 3 ? goal : { ...goal, facing: undefined })) {
    yield finished(ship, course, heading);
    if (++tried >= most) return;
  }
}

/** Ways to any of some goals, the plainest first: straight, round what is in the way, then with more and more turns. */
export function* coursesTo(waters: Waters, wanted: readonly Goal[]): Generator<Course> {
  const { ship, band, hazards } = waters;
  for (const goal of wanted) yield direct(ship, goal);
  const goals = wanted.filter((goal) => isOpen(waters, goal));
  for (const goal of goals) yield* roundabout(waters, goal, hazards);
  // A small ship that needs a third turn is given it by its way round.
  const counts = upTo((ship.class > 2 ? 2 : mostTurns(ship)) + 1);
  for (const count of counts) for (const goal of goals) yield* bent(waters, goal, count, MOST_TRIED / goals.length);
  // The last way past an obstacle is often the shortest or the longest, which a search of all lengths is too coarse for.
  const [only] = goals;
  if (!only || ship.class > 2 || wanted.length > 1) return;
  for (const length of [band.least, band.most]) {
    for (const count of counts)
      yield* bent({ ...waters, band: { least: length, most: length } }, only, count, MOST_TRIED);
  }
}

/** The likeliest few of those ways. */
function* hastyCoursesTo(waters: Waters, goal: Goal): Generator<Course> {
  const { table, ship, band, hazards } = waters;
  yield direct(ship, goal);
  if (!isOpen(waters, goal)) return;
  const isCrossed = (outline: Outline): boolean => penetrates(ship.at, goal.point, ship.radius + 0.1, outline);
  if (hazards.some(isCrossed)) yield* roundabout(waters, goal, hazards);
  const obstacles = ship.class > 2 ? [...hazards, ...atmospheresBetween(table, ship, goal.point)] : [];
  if (obstacles.length > hazards.length && obstacles.some(isCrossed)) yield* roundabout(waters, goal, obstacles);
  // A small ship needs a bend only to use up its speed.
  if (ship.class > 2 && distance(ship.at, goal.point) >= band.least) return;
  if (ship.class > 2) yield* doglegs(waters, goal);
  for (const count of upTo(ship.class > 2 ? 2 : 3))
    yield* bent(waters, { breadth: HASTY, isHasty: true, ...goal }, count, FEW_TRIED);
}

/** Whether a course would certainly be cut short. It spares a search the charting of most of those that it tries. */
export function isBarred({ ship, hazards }: Waters, course: Course): boolean {
  const path = pathOf(ship.at, ship.heading, course);
  return hazards.some((outline) => runsInto(path, ship.radius - 2 * NEAR, outline) && !intrudes(ship, outline));
}

/** False where not even a ship that turned freely, and cut every corner a little, could get there. */
function isWithinReach({ ship, band, hazards }: Waters, { point }: Goal): boolean {
  const obstacles = hazards
    .filter((outline) => !intrudes(ship, outline))
    .map(({ points, radius }) => ({ points, radius: (radius + ship.radius) * 0.9 }));
  return route(ship.at, point, 0, { obstacles }, band.most + NEAR) !== undefined;
}

/** The grid offers what a hasty search finds, and the ends of a capital ship's runs, so those come before the long search. */
export function* coursesToPoint(waters: Waters, goal: Goal): Generator<Course> {
  const { table, ship } = waters;
  yield* hastyCoursesTo(waters, goal);
  const runs = ship.class < 3 && goal.facing === undefined ? runsOf(table, ship) : [];
  for (const { course, at } of runs) if (distance(at, goal.point) <= NEAR) yield course;
  if (isWithinReach(waters, goal)) yield* coursesTo(waters, [{ breadth: ship.class > 2 ? NARROW : WIDE, ...goal }]);
}

/** A safe voyage to a point, if one of the first few courses that `planVoyage` would try is one. */
export function quickVoyage(waters: Waters, point: Point): Voyage | undefined {
  const { table, ship } = waters;
  for (const course of hastyCoursesTo(waters, { point, near: NEAR })) {
    const voyage =
      isBarred(waters, course) || checkWingCourse(table, ship, course) ? undefined : chartLeader(table, ship, course);
    if (voyage && isClean(voyage) && distance(voyage.at, point) <= NEAR * 1.5) return voyage;
  }
  return undefined;
}
