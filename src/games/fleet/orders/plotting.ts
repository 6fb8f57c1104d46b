// Plotting a course to a point, a square or an enemy.

import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import { readDestination } from '../../../tabletop/notation.ts';
import { whyNoPoint } from '../../../tabletop/offers.ts';
import { disc, intrudes, isNear, type Outline } from '../../../tabletop/outline.ts';
import { type Leg, type Path, pathOf, runsInto, segmentsOf, truncated } from '../../../tabletop/path.ts';
import { ahead, bearing, distance, overlaps, type Point, turnBetween } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { route } from '../../../tabletop/route.ts';
import { margin, squareOf } from '../../../tabletop/spots.ts';
import { contactSpots } from '../../../tabletop/walk.ts';
import { chartAllowed, isClean } from '../rules/avoidance.ts';
import { type Band, CONTACT, closesOn, finished, isRestricted, mostTurns } from '../rules/course.ts';
import { chartFollowing } from '../rules/shelter.ts';
import { fault } from '../rules/spec.ts';
import { afloat, type Course, foesOf, isNimble, type Ship, type Table } from '../rules/state.ts';
import { snaresFor, type Voyage } from '../rules/voyage.ts';
import { chartLeader, checkWingCourse, wingBand } from '../rules/wing.ts';
import { bentCourses, type Goal } from './bends.ts';
import { runsOf } from './spread.ts';

/** A course that ends this near to a point has reached it. */
const NEAR = 0.1;
/** How many courses with the same number of turns are tried for a point; the places of a wider goal share them. */
const MOST_TRIED = 2400;
const FEW_TRIED = 12;
const HASTY = 3;
const SQUARE_OFFSETS = [0, 2.5, -2.5, 4.9, -4.9];

function courseAlong(heading: number, path: Path): Leg[] {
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

/** Whether a ship could stop at a point. */
export function roomFor(table: Table, ship: Ship, hazards = hazardsTo(table, ship)): (at: Point) => boolean {
  const friends = afloat(table, ship.seat).filter(({ tag }) => tag !== ship.tag && !ship.formation);
  return (at) => {
    const base = { at, radius: ship.radius - NEAR };
    const isBlocked = hazards.some((outline) => intrudes(base, outline));
    return !isBlocked && margin(table, { at, radius: 0 }) >= 0 && !friends.some((friend) => overlaps(base, friend));
  };
}

/** Whether a course would certainly be cut short. It spares a search the charting of most of those that it tries. */
function barrierFor(table: Table, ship: Ship): (course: Course) => boolean {
  const { most } = wingBand(table, ship);
  const hazards = hazardsTo(table, ship).filter(
    (outline) => isNear(ship.at, most + ship.radius, outline) && !intrudes(ship, outline),
  );
  return (course) => {
    const path = pathOf(ship.at, ship.heading, course);
    return hazards.some((outline) => runsInto(path, ship.radius - 2 * NEAR, outline));
  };
}

function direct(ship: Ship, { point, facing }: Goal): Course {
  return finished(ship, courseAlong(ship.heading, [ship.at, point]), facing);
}

/** FL-37: with no heading given, a bent course ends facing the way that it has come. */
function lastHeading(table: Table, ship: Ship, { point, facing }: Goal): number | undefined {
  if (facing !== undefined || !isRestricted(table, ship)) return facing;
  return distance(ship.at, point) < NEAR ? ship.heading : Math.round(bearing(ship.at, point));
}

/** Ways to any of some goals, the plainest first: straight, round what is in the way, then with more and more turns. */
function* coursesTo(table: Table, ship: Ship, wanted: readonly Goal[], mostTried = MOST_TRIED): Generator<Course> {
  for (const goal of wanted) yield direct(ship, goal);
  const band = wingBand(table, ship);
  const obstacles = hazardsTo(table, ship);
  const hasRoom = roomFor(table, ship, obstacles);
  const goals = wanted.filter(({ point, near }) => distance(ship.at, point) <= band.most + near && hasRoom(point));
  const isHasty = wanted.some(({ breadth }) => breadth);
  for (const goal of ship.class > 2 ? goals : []) {
    for (const avoided of isHasty
      ? [obstacles, [...obstacles, ...atmospheresBetween(table, ship, goal.point)]]
      : [obstacles]) {
      const round = route(ship.at, goal.point, ship.radius + 0.1, { obstacles: avoided }, band.most);
      if (round) yield finished(ship, courseAlong(ship.heading, round), lastHeading(table, ship, goal));
    }
  }
  // In haste, a small ship bends its course only to use up its speed.
  if (isHasty && ship.class > 2 && goals.every(({ point }) => distance(ship.at, point) >= band.least)) return;
  // With a choice of goals, a small ship is spared the slow search for a third turn.
  const turns = ship.class > 2 && wanted.length > 1 ? 2 : mostTurns(ship);
  const most = isHasty ? Math.min(turns, ship.class > 2 ? 1 : 2) : turns;
  const counts = upTo(most + 1);
  // A small ship turns on the spot at the end, so its heading is no constraint on the way.
  function* bent(goal: Goal, count: number, lengths: Band): Generator<Course> {
    let tried = 0;
    for (const course of bentCourses(ship, lengths, count, ship.class < 3 ? goal : { ...goal, facing: undefined })) {
      yield finished(ship, course, lastHeading(table, ship, goal));
      if (++tried >= mostTried / goals.length) return;
    }
  }
  for (const count of counts) for (const goal of goals) yield* bent(goal, count, band);
  // The last way past an obstacle is often the shortest or the longest, which a search of all lengths is too coarse for.
  const [only] = goals;
  if (!only || isHasty || ship.class > 2 || wanted.length > 1) return;
  for (const length of [band.least, band.most]) {
    for (const count of counts) yield* bent(only, count, { least: length, most: length });
  }
}

/** The grid offers what a hasty search finds, and the ends of a capital ship's runs, so those come before the long search. */
function* coursesToPoint(table: Table, ship: Ship, goal: Goal): Generator<Course> {
  yield* coursesTo(table, ship, [{ ...goal, breadth: HASTY }], FEW_TRIED);
  const runs = ship.class < 3 && goal.facing === undefined ? runsOf(table, ship) : [];
  for (const { course, at } of runs) if (distance(at, goal.point) <= NEAR) yield course;
  const isBarred = barrierFor(table, ship);
  let isFirst = true;
  for (const course of coursesTo(table, ship, [goal])) {
    // If none gets there, the first that can be steered tells why.
    if (isFirst || !isBarred(course)) yield course;
    isFirst &&= checkWingCourse(table, ship, course) !== undefined;
  }
}

/** What some text asks for. */
interface Errand {
  /** Its plainest meaning, legal or not. */
  readonly plainest: Course;
  readonly courses: Iterable<Course>;
  isDone(voyage: Voyage): boolean;
}

/** FL-43: straight at an enemy, as far as contact or as the ship can go. */
function courseAt(table: Table, ship: Ship, foe: Ship, facing?: number): Course {
  const spot = ahead(foe.at, bearing(foe.at, ship.at), ship.radius + foe.radius + CONTACT / 2);
  const path = closesOn(table, ship, ship.at, foe) ? [] : truncated([ship.at, spot], wingBand(table, ship).most);
  return finished(ship, courseAlong(ship.heading, path), facing ?? bearing(ship.at, foe.at));
}

function contactGoals(table: Table, ship: Ship, foe: Ship, facing?: number): Goal[] {
  return contactSpots(ship, foe, CONTACT / 2).map((point) => ({
    point,
    near: NEAR,
    facing: facing ?? (isRestricted(table, ship) ? undefined : Math.round(bearing(point, foe.at))),
  }));
}

/** The straight ones only, which is quick enough for a whole fleet. */
export function closingCourses(table: Table, ship: Ship, foe: Ship): Course[] {
  return [courseAt(table, ship, foe), ...contactGoals(table, ship, foe).map((goal) => direct(ship, goal))];
}

function closing(table: Table, ship: Ship, foe: Ship, facing?: number): Errand {
  const plainest = courseAt(table, ship, foe, facing);
  const isThere = closesOn(table, ship, ship.at, foe);
  const courses = isThere ? [] : coursesTo(table, ship, contactGoals(table, ship, foe, facing));
  return { plainest, courses, isDone: ({ at }) => closesOn(table, ship, at, foe) };
}

function toSquare(table: Table, ship: Ship, point: Point, facing?: number): Errand {
  const goals = SQUARE_OFFSETS.flatMap((east) =>
    SQUARE_OFFSETS.map((south): Goal => ({ point: [point[0] + east, point[1] + south], facing, near: 1.8 })),
  );
  return {
    plainest: direct(ship, { point, facing, near: NEAR }),
    courses: coursesTo(table, ship, goals),
    isDone: ({ at }) => squareOf(table, at) === squareOf(table, point),
  };
}

function errandOf(table: Table, ship: Ship, text: Value | undefined): Errand | Refusal {
  const foes = foesOf(table, ship);
  const named = foes.find(({ tag }) => String(tag) === String(text));
  if (named) return ship.class > 2 ? closing(table, ship, named) : fault(43, 'cannot-close', { piece: ship.tag });
  const { point, roughly, legs, facing } = readDestination(String(text ?? ''), table, ship.heading) ?? {};
  if (legs) return { plainest: finished(ship, legs, facing), courses: [], isDone: () => true };
  if (!point) return whyNoPoint(table, text, fault(10, 'unreadable'));
  if (roughly) return toSquare(table, ship, point, facing);
  const aimedAt = foes.find((foe) => distance(point, foe.at) < foe.radius && closesOn(table, ship, point, foe));
  if (aimedAt) return closing(table, ship, aimedAt, facing);
  const goal = { point, facing, near: NEAR };
  return {
    plainest: direct(ship, goal),
    courses: coursesToPoint(table, ship, goal),
    isDone: ({ at }) => distance(at, point) <= NEAR * 1.5,
  };
}

/** Legal or not. */
export function plainestCourse(table: Table, ship: Ship, text: Value | undefined): Course {
  const errand = errandOf(table, ship, text);
  return isRefusal(errand) ? [] : errand.plainest;
}

/** A course that gets there safely, if there is one. Otherwise what comes of the plainest that the ship can steer. */
export function planVoyage(table: Table, ship: Ship, text: Value | undefined): Voyage | Refusal {
  const errand = errandOf(table, ship, text);
  if (isRefusal(errand)) return errand;
  const illegal = checkWingCourse(table, ship, errand.plainest);
  let steerable = illegal ? undefined : errand.plainest;
  for (const course of errand.courses) {
    if (checkWingCourse(table, ship, course)) continue;
    steerable ??= course;
    const voyage = chartLeader(table, ship, course);
    if (isClean(voyage) && errand.isDone(voyage)) return voyage;
  }
  return steerable ? chartAllowed(table, ship, steerable) : (illegal ?? fault(10, 'no-way'));
}

/** A safe voyage to a point, if one of the first few courses that `planVoyage` would try is one. */
export function quickVoyage(table: Table, ship: Ship, point: Point): Voyage | undefined {
  for (const course of coursesTo(table, ship, [{ point, near: NEAR, breadth: HASTY }], FEW_TRIED)) {
    const voyage = checkWingCourse(table, ship, course) ? undefined : chartLeader(table, ship, course);
    if (voyage && isClean(voyage) && distance(voyage.at, point) <= NEAR * 1.5) return voyage;
  }
  return undefined;
}

/** FL-23: dead astern and on the same heading, or as near to that as the ship can manage. */
export function courseAstern(table: Table, ship: Ship, host: Ship): Course | undefined {
  const points = [0, 20, -20, 40, -40].flatMap((aside) =>
    [0.5, 2.5, 4.5].map((apart) => ahead(host.at, host.heading + 180 + aside, host.radius + ship.radius + apart)),
  );
  const turnsFreely = ship.class > 2 && !isRestricted(table, ship);
  for (const facing of turnsFreely ? [host.heading] : [host.heading, undefined]) {
    const goals = points.map((point) => ({ point, facing, near: 1.8 }));
    for (const course of coursesTo(table, ship, goals, MOST_TRIED / 10)) {
      if (!isRefusal(chartFollowing(table, ship, host, course))) return course;
    }
  }
  return undefined;
}
