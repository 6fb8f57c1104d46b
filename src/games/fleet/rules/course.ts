// What a ship may be told to do (FL-10 to FL-13, FL-37), before anything gets in its way.

import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { readDestination, spelledTurn } from '../../../tabletop/notation.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { endOf, type Leg, pathOf } from '../../../tabletop/path.ts';
import { bearing, distance, gap, overlaps, type Point, snap, turnBetween, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { MoveOf } from '../../../tabletop/spec.ts';
import { fault, type Spec } from './spec.ts';
import { type Course, foesOf, has, isFoeOf, isNimble, type Ship, type Table, tagged, uses } from './state.ts';

const MOST_LEGS = 4;
/** After each turn. */
export const STRAIGHT = 10;
/** Bases this close are in contact (FL-43). */
export const CONTACT = 0.5;

export function lengthOfCourse(course: Course): number {
  return course.reduce((total, { length }) => total + length, 0);
}

export function turnOf(course: Course): number {
  return course.reduce((total, { turn }) => total + turn, 0);
}

/** FL-17, FL-39: the enemy tractor beams that can hold this ship, each as the disc that its centre must stay out of. */
export function beamsOn(table: Table, ship: Ship): { source: Ship; at: Point; radius: number }[] {
  return (ship.class === 4 ? [] : table.ships)
    .filter((foe) => isFoeOf(ship, foe) && foe.class <= ship.class && has(table, foe, 'tractor'))
    .map((source) => {
      const reach = source.class === 1 && has(table, source, 'station') ? 20 : 10;
      return { source, at: source.at, radius: source.radius + reach + ship.radius };
    });
}

function isHeld(table: Table, ship: Ship): boolean {
  return beamsOn(table, ship).some((beam) => within(gap({ at: ship.at, radius: 0 }, beam), 0));
}

/** FL-39: it stays at its station for as long as it keeps to speed 1. */
function isMoored(table: Table, ship: Ship): boolean {
  const host = tagged(table, ship.host);
  return host !== undefined && ship.speed === 1 && has(table, host, 'station') && within(gap(ship, host), 5);
}

export function isInAtmosphere({ terrain }: Table, at: Point): boolean {
  return terrain.some(({ kind, outline }) => (kind === 'planet' || kind === 'moon') && gapTo(at, outline) < 0);
}

export interface Band {
  readonly least: number;
  readonly most: number;
}

export function bandOf(table: Table, ship: Ship): Band {
  if (isInAtmosphere(table, ship.at)) return { least: 0, most: 10 };
  if (isNimble(table, ship)) return { least: 0, most: (has(table, ship, 'interceptor') ? 50 : 40) - ship.spent };
  const held = isHeld(table, ship) || isMoored(table, ship);
  const least = Math.max(10 * (ship.speed - 1), ship.class < 3 ? 5 : 0);
  return { least: held ? 0 : least, most: 10 * ship.speed };
}

export function sharpestTurn(ship: Ship): number {
  return [45, 90][ship.class - 1] ?? 180;
}

/** A small ship's last turn, on the spot, is not counted. */
export function mostTurns(ship: Ship): number {
  return ship.class > 2 || ship.boosts.includes('manoeuvre') ? 3 : 2;
}

/** FL-37. */
export function isRestricted(table: Table, ship: Ship): boolean {
  return ship.class === 3 && !isNimble(table, ship) && uses(table, 'restricted');
}

function checkTurns(ship: Ship, course: Course): Refusal | undefined {
  const rule = 10 + ship.class;
  const allowed = mostTurns(ship);
  const turns = course.filter(({ turn }) => turn !== 0);
  if (turns.length > allowed) return fault(rule, 'too-many-turns', { count: allowed });
  for (const { turn, length } of turns) {
    const excess = Math.abs(turn) - sharpestTurn(ship);
    if (excess > 0.05) return fault(rule, 'too-sharp', { degrees: excess, limit: sharpestTurn(ship) });
    if (!within(STRAIGHT, length)) return fault(rule, 'too-soon', { by: STRAIGHT - length });
  }
  return undefined;
}

function speedRule(table: Table, ship: Ship): number {
  if (isInAtmosphere(table, ship.at)) return 15;
  return isNimble(table, ship) ? 13 : 10;
}

/** FL-43: whether a course that ends there closes on that enemy. Where ramming is allowed, ending on its base is a ram. */
export function closesOn(table: Table, ship: Ship, end: Point, foe: Ship): boolean {
  const base = { at: end, radius: ship.radius };
  const rams = ship.class === 3 && foe.class < 4 && uses(table, 'ramming') && overlaps(base, foe);
  return ship.class > 2 && within(gap(base, foe), CONTACT) && !rams;
}

function endsInContact(table: Table, ship: Ship, course: Course): boolean {
  const end = endOf(pathOf(ship.at, ship.heading, course));
  return foesOf(table, ship).some((foe) => closesOn(table, ship, end, foe));
}

export function checkCourse(
  table: Table,
  ship: Ship,
  course: Course,
  { least, most } = bandOf(table, ship),
): Refusal | undefined {
  const length = lengthOfCourse(course);
  if (course.filter((leg) => leg.length > 0).length > MOST_LEGS)
    return fault(13, 'too-many-legs', { count: MOST_LEGS });
  if (!within(length, most))
    return fault(speedRule(table, ship), 'too-far', { by: length - most, most, piece: ship.tag });
  if (!within(least, length) && !endsInContact(table, ship, course))
    return fault(least === 5 ? 10 + ship.class : 10, 'too-short', { by: least - length, least, piece: ship.tag });
  if (ship.class < 3) return checkTurns(ship, course);
  if (!isRestricted(table, ship)) return undefined;
  const end = endOf(pathOf(ship.at, ship.heading, course));
  const line = distance(ship.at, end) > 0.05 ? bearing(ship.at, end) : ship.heading;
  const excess = Math.abs(turnBetween(line, ship.heading + turnOf(course))) - 90;
  return excess > 0.05 ? fault(37, 'too-sharp', { degrees: excess, limit: 90 }) : undefined;
}

/** As it will be read back from a button or the log, with straight runs joined. */
function tidied(course: Course): Course {
  const joined: Leg[] = [];
  let turn = 0;
  for (const leg of course) {
    turn += spelledTurn(leg.turn);
    const length = snap(leg.length);
    if (length <= 0) continue;
    const last = turn === 0 ? joined.pop() : undefined;
    joined.push(last ? { turn: last.turn, length: last.length + length } : { turn, length });
    turn = 0;
  }
  return turn === 0 ? joined : [...joined, { turn, length: 0 }];
}

/** With a last turn to face that way, and as it will be read back. */
export function finished(ship: Ship, course: Course, facing: number | undefined): Course {
  const turn = facing === undefined ? 0 : turnBetween(ship.heading + turnOf(course), facing);
  return tidied(turn === 0 ? course : [...course, { turn, length: 0 }]);
}

/** Undefined unless the text gives the legs themselves. */
export function readCourse(table: Table, ship: Ship, text: Value | undefined): Course | undefined {
  const { legs, facing } = readDestination(String(text ?? ''), table, ship.heading) ?? {};
  return legs && finished(ship, legs, facing);
}

/** Each leg's turn and length, unrounded, as in `45 10, -15 20`. */
export function steerMove({ tag }: Ship, course: Course): MoveOf<Spec, 'steer'> {
  return { verb: 'steer', args: { from: tag, legs: course.map(({ turn, length }) => `${turn} ${length}`).join(', ') } };
}

export function courseOf({ args: { legs } }: MoveOf<Spec, 'steer'>): Course {
  if (legs === '') return [];
  return String(legs)
    .split(', ')
    .map((leg) => {
      const [turn = Number.NaN, length = Number.NaN] = leg.split(' ').map(Number);
      return Number.isFinite(turn) && length >= 0 ? { turn, length } : refuse(fault(10, 'unreadable'));
    });
}
