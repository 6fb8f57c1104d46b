// Plotting a course to a point, a square or an enemy.

import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { memo } from '../../../engine/remembered.ts';
import { readDestination } from '../../../tabletop/notation.ts';
import { whyNoPoint } from '../../../tabletop/offers.ts';
import { truncated } from '../../../tabletop/path.ts';
import { ahead, bearing, distance, type Point } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { squareOf } from '../../../tabletop/spots.ts';
import { contactSpots } from '../../../tabletop/walk.ts';
import { chartAllowed, isClean } from '../rules/avoidance.ts';
import { CONTACT, closesOn, finished, isRestricted } from '../rules/course.ts';
import { chartFollowing } from '../rules/shelter.ts';
import { fault } from '../rules/spec.ts';
import { type Course, foesOf, type Ship, type Table } from '../rules/state.ts';
import type { Voyage } from '../rules/voyage.ts';
import { chartLeader, checkWingCourse, wingBand } from '../rules/wing.ts';
import type { Goal } from './bends.ts';
import {
  courseAlong,
  coursesTo,
  coursesToPoint,
  direct,
  isBarred,
  NARROW,
  NEAR,
  WIDEST_GOAL,
  watersOf,
} from './ways.ts';

/** Courses that run into nothing and still fail, as in a tractor beam, mostly fail alike. */
const MOST_CHARTED = 80;
const SQUARE_OFFSETS = [0, 2.5, -2.5, 4.9, -4.9];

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
    breadth: NARROW,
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
  const courses = isThere ? [] : coursesTo(watersOf(table, ship), contactGoals(table, ship, foe, facing));
  return { plainest, courses, isDone: ({ at }) => closesOn(table, ship, at, foe) };
}

function toSquare(table: Table, ship: Ship, point: Point, facing?: number): Errand {
  const goals = SQUARE_OFFSETS.flatMap((east) =>
    SQUARE_OFFSETS.map(
      (south): Goal => ({ point: [point[0] + east, point[1] + south], facing, near: WIDEST_GOAL, breadth: NARROW }),
    ),
  );
  return {
    plainest: direct(ship, { point, facing, near: NEAR }),
    courses: coursesTo(watersOf(table, ship), goals),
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
    courses: coursesToPoint(watersOf(table, ship), goal),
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
  const waters = watersOf(table, ship);
  let charted = 0;
  for (const course of errand.courses) {
    // If none gets there, the first that can be steered tells why.
    const isHopeless = charted > 0 && isBarred(waters, course);
    if (isHopeless || checkWingCourse(table, ship, course)) continue;
    if (++charted > MOST_CHARTED) break;
    steerable ??= course;
    const voyage = chartLeader(table, ship, course);
    if (isClean(voyage) && errand.isDone(voyage)) return voyage;
  }
  return steerable ? chartAllowed(table, ship, steerable) : (illegal ?? fault(10, 'no-way'));
}

/** The same for a preview, whose words, picture and nudges all ask for it. */
export function previewVoyage(table: Table, ship: Ship, text: Value | undefined): Voyage | Refusal {
  return memo(table, `voyage ${ship.tag} ${text}`, () => planVoyage(table, ship, text));
}

/** FL-23: dead astern and on the same heading, or as near to that as the ship can manage. */
export function courseAstern(table: Table, ship: Ship, host: Ship): Course | undefined {
  const points = [0, 20, -20, 40, -40].flatMap((aside) =>
    [0.5, 2.5, 4.5].map((apart) => ahead(host.at, host.heading + 180 + aside, host.radius + ship.radius + apart)),
  );
  const turnsFreely = ship.class > 2 && !isRestricted(table, ship);
  for (const facing of turnsFreely ? [host.heading] : [host.heading, undefined]) {
    const goals = points.map((point) => ({ point, facing, near: WIDEST_GOAL }));
    for (const course of coursesTo(watersOf(table, ship), goals)) {
      if (!isRefusal(chartFollowing(table, ship, host, course))) return course;
    }
  }
  return undefined;
}
