// What a ship may be told to do (FL-10 to FL-13, FL-37), before anything gets in its way.
import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { readDestination, spellLegs } from '../../../tabletop/notation.ts';
import { disc, gapTo } from '../../../tabletop/outline.ts';
import { endOf, type Leg, type Path, pathOf, segmentsOf } from '../../../tabletop/path.ts';
import { ahead, bearing, distance, gap, type Point, turnBetween, within } from '../../../tabletop/point.ts';
import { route } from '../../../tabletop/route.ts';
import { fault, foesOf, has, isNimble, type Ship, type Table, tagged, uses } from './state.ts';

export type Course = readonly Leg[];

const MOST_LEGS = 4;
const STRAIGHT = 10;

export function lengthOfCourse(course: Course): number {
  return sum(course.map(({ length }) => length));
}

/** FL-17, FL-39: the enemy tractor beams that can hold this ship, each as the disc that its centre must stay out of. */
export function beamsOn(table: Table, ship: Ship): { source: Ship; at: Point; radius: number }[] {
  return (ship.class === 4 ? [] : foesOf(table, ship))
    .filter((foe) => foe.class <= ship.class && has(table, foe, 'tractor'))
    .map((source) => {
      const reach = source.class === 1 && has(table, source, 'station') ? 20 : 10;
      return { source, at: source.at, radius: source.radius + reach + ship.radius };
    });
}

export function isHeld(table: Table, ship: Ship): boolean {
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
  if (isNimble(table, ship)) return { least: 0, most: has(table, ship, 'interceptor') ? 50 : 40 };
  const held = isHeld(table, ship) || isMoored(table, ship);
  return { least: held ? 0 : Math.max(10 * (ship.speed - 1), ship.class < 3 ? 5 : 0), most: 10 * ship.speed };
}

export function sharpestTurn(ship: Ship): number {
  return [45, 90][ship.class - 1] ?? 180;
}

function checkTurns(ship: Ship, course: Course): Refusal | undefined {
  const rule = 10 + ship.class;
  const allowed = ship.boosts.includes('manoeuvre') ? 3 : 2;
  const turns = course.filter(({ turn }) => turn !== 0);
  if (turns.length > allowed) return fault(rule, 'too-many-turns', { count: allowed });
  for (const { turn, length } of turns) {
    const excess = Math.abs(turn) - sharpestTurn(ship);
    if (excess > 0.05) return fault(rule, 'too-sharp', { degrees: excess, limit: sharpestTurn(ship) });
    if (!within(STRAIGHT, length)) return fault(rule, 'too-soon', { by: STRAIGHT - length });
  }
  return undefined;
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
  const rule = isInAtmosphere(table, ship.at) ? 15 : isNimble(table, ship) ? 13 : 10;
  if (!within(length, most)) return fault(rule, 'too-far', { by: length - most, most, piece: ship.tag });
  if (!within(least, length))
    return fault(least === 5 ? 10 + ship.class : 10, 'too-short', { by: least - length, least, piece: ship.tag });
  if (ship.class < 3) return checkTurns(ship, course);
  if (ship.class === 4 || isNimble(table, ship) || !uses(table, 'restricted')) return undefined;
  const end = endOf(pathOf(ship.at, ship.heading, course));
  const line = distance(ship.at, end) > 0.05 ? bearing(ship.at, end) : ship.heading;
  const excess = Math.abs(turnBetween(line, ship.heading + sum(course.map(({ turn }) => turn)))) - 90;
  return excess > 0.05 ? fault(37, 'too-sharp', { degrees: excess, limit: 90 }) : undefined;
}

/** As it will be read back from a button or the log, with straight runs joined. */
function tidied(table: Table, course: Course): Course {
  const joined: Leg[] = [];
  for (const leg of readDestination(spellLegs(course), table)?.legs ?? []) {
    const last = joined.at(-1);
    if (last && leg.turn === 0) joined[joined.length - 1] = { turn: last.turn, length: last.length + leg.length };
    else joined.push(leg);
  }
  return joined;
}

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

/** Ways to a point, the plainest first: straight or round what is in the way, then with one bend. */
function* coursesTo(table: Table, ship: Ship, point: Point): Generator<Course> {
  const { at, heading, radius } = ship;
  const hazards = table.terrain.filter(
    ({ kind }) => kind === 'black-hole' || kind === 'derelict' || (kind === 'asteroids' && !isNimble(table, ship)),
  );
  const obstacles = [
    ...foesOf(table, ship)
      .filter((foe) => foe.class < 4)
      .map(disc),
    ...hazards.map(({ outline }) => outline),
  ];
  const round = ship.class > 2 && route(at, point, radius + 0.1, { obstacles }, bandOf(table, ship).most);
  if (round && round.length > 2) yield courseAlong(heading, round);
  yield courseAlong(heading, [at, point]);
  const limit = sharpestTurn(ship);
  for (let turn = 0; turn <= limit; turn = turn > 0 ? -turn : -turn + limit / 9) {
    for (let run = turn === 0 ? 1 : STRAIGHT; run <= 30; run += 2)
      yield courseAlong(heading, [at, ahead(at, heading + turn, run), point]);
  }
}

function withFacing(ship: Ship, course: Course, facing: number | undefined): Course {
  const turn = facing === undefined ? 0 : turnBetween(ship.heading + sum(course.map((leg) => leg.turn)), facing);
  return turn === 0 ? course : [...course, { turn, length: 0 }];
}

/** The courses that some text could mean, the likeliest first. */
export function* coursesMeant(table: Table, ship: Ship, text: Value | undefined): Generator<Course> {
  const { point, roughly, legs, facing } = readDestination(String(text ?? ''), table, ship.heading) ?? {};
  if (legs) yield tidied(table, withFacing(ship, legs, facing));
  if (!point) return;
  const offsets = roughly ? [0, 2.5, -2.5, 4.9, -4.9] : [0];
  for (const east of offsets) {
    for (const south of offsets) {
      for (const course of coursesTo(table, ship, [point[0] + east, point[1] + south]))
        yield tidied(table, withFacing(ship, course, facing));
    }
  }
}
