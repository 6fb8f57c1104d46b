// What a course meets on its way (FL-14 to FL-19, FL-28, FL-33). It changes nothing, so previews use it too.

import { disc, gapTo, type Outline } from '../../../tabletop/outline.ts';
import {
  affordable,
  contactAlong,
  endOf,
  lengthOf,
  type Path,
  pathOf,
  runsInto,
  spansAlong,
  truncated,
} from '../../../tabletop/path.ts';
import { compass, distance, gap, overlaps, type Point, snap, snapped, within } from '../../../tabletop/point.ts';
import { margin } from '../../../tabletop/spots.ts';
import { bandOf, beamsOn, closesOn, isInAtmosphere, lengthOfCourse, turnOf } from './course.ts';
import { wingOf } from './formations.ts';
import type { LossCause } from './spec.ts';
import { type Body, type Course, has, isFoeOf, isNimble, type Ship, type Table } from './state.ts';

type Halt =
  | { readonly cause: 'tractor' | 'pinned' | 'contact' | 'ship'; readonly other: Ship }
  | { readonly cause: 'atmosphere' | 'edge' | Body['kind'] };

interface Stop {
  readonly length: number;
  readonly halt?: Halt;
}

export interface Voyage {
  readonly course: Course;
  readonly path: Path;
  readonly at: Point;
  readonly heading: number;
  readonly length: number;
  /** What cut it short. */
  readonly halt?: Halt;
  /** How far along its course that lies. A friend in the way may stop the ship sooner. */
  readonly haltAfter: number;
  /** It would end on this friend, and so stops before. */
  readonly crowded?: Ship;
  /** Enemy fighters to be pushed aside. */
  readonly swept: readonly Ship[];
  /** Too fast among rocks or by a station, so it must dodge. */
  readonly reckless: boolean;
}

const FATAL = ['edge', 'planet', 'moon', 'black-hole'] as const;

/** What the ship is lost to, if it is. */
export function doomOf({ halt }: Voyage): LossCause | undefined {
  return halt && FATAL.find((cause) => cause === halt.cause);
}

export function isFatal(voyage: Voyage): boolean {
  return doomOf(voyage) !== undefined;
}

export function isCollision({ halt }: Voyage): boolean {
  return halt !== undefined && ['ship', 'asteroids', 'derelict'].includes(halt.cause);
}

/** FL-33: a line has one reach between its members, or each would stop an enemy in turn. */
function isOutsideLine(table: Table, ship: Ship, foe: Ship): boolean {
  return foe.formation?.shape === 'line' && !wingOf(table, foe).some((member) => within(gap(ship, member), 10));
}

function pinningReach(table: Table, ship: Ship, foe: Ship): number | undefined {
  if (isOutsideLine(table, ship, foe)) return 10;
  const pins =
    isNimble(table, ship) && isNimble(table, foe) && (!has(table, ship, 'assault') || has(table, foe, 'interceptor'));
  return pins ? 5 : undefined;
}

/** FL-17, FL-19, FL-33: the zones that would stop a ship's base, which starts outside them. */
export function snaresFor(table: Table, ship: Ship, foes: readonly Ship[]): [Outline, Halt][] {
  const snares: [Outline, Halt][] = [];
  for (const { at, radius, source } of beamsOn(table, ship)) {
    if (!within(distance(ship.at, at), radius))
      snares.push([disc({ at, radius: radius - ship.radius }), { cause: 'tractor', other: source }]);
  }
  for (const other of foes) {
    const reach = pinningReach(table, ship, other);
    if (reach !== undefined && !within(gap(ship, other), reach))
      snares.push([disc({ at: other.at, radius: other.radius + reach }), { cause: 'pinned', other }]);
  }
  return snares;
}

function isOff(table: Table, at: Point): boolean {
  return margin(table, { at, radius: 0 }) < 0;
}

function exitOf(table: Table, path: Path): number | undefined {
  if (!path.some((at) => isOff(table, at))) return undefined;
  let along = 0;
  while (along < lengthOf(path) && !isOff(table, endOf(truncated(path, along)))) along += 1;
  return along;
}

/** Everything on a path that would stop the ship, with how far along. */
function haltsOn(table: Table, ship: Ship, path: Path, foes: readonly Ship[]): Required<Stop>[] {
  const { radius } = ship;
  const stops: Required<Stop>[] = [];
  const meet = (length: number | undefined, halt: Halt): void => {
    if (length !== undefined) stops.push({ length, halt });
  };
  meet(exitOf(table, path), { cause: 'edge' });
  for (const [outline, halt] of snaresFor(table, ship, foes)) meet(contactAlong(path, radius, outline), halt);
  for (const other of foes) {
    const length = ship.class === 4 || other.class < 4 ? contactAlong(path, radius, disc(other)) : undefined;
    if (length === undefined) continue;
    // A fighter cannot ram (FL-28), so to fly at an enemy is always to close on it.
    const closes = ship.class === 4 || closesOn(table, ship, endOf(path), other);
    meet(length, { cause: closes ? 'contact' : 'ship', other });
  }
  for (const { kind, outline } of table.terrain) {
    if (!runsInto(path, radius, outline)) continue;
    if ((kind === 'planet' || kind === 'moon') && ship.class > 2) {
      for (const [entry] of spansAlong(path, 0, outline)) {
        if (gapTo(endOf(truncated(path, entry + 10)), outline) < 0) meet(entry + 10, { cause: 'atmosphere' });
      }
      continue;
    }
    if (kind === 'asteroids' && isNimble(table, ship)) continue;
    // A base that has come to overlap an obstacle may leave it, and go no deeper.
    const isObstacle = kind === 'asteroids' || kind === 'derelict';
    meet(contactAlong(path, isObstacle ? Math.min(radius, gapTo(ship.at, outline)) : radius, outline), { cause: kind });
  }
  return stops;
}

/** The ship that it would overlap at the end of a path. Enemy fighters do not count, as they are pushed aside. */
function blockerAt({ ships }: Table, ship: Ship, path: Path): Ship | undefined {
  const base = { at: snapped(endOf(path)), radius: ship.radius };
  for (const other of ships) {
    const isSolid = other.seat === ship.seat || other.class < 4 || ship.class === 4;
    if (other.berth === 'table' && other.tag !== ship.tag && isSolid && overlaps(base, other)) return other;
  }
  return undefined;
}

function headingAfter(ship: Ship, course: Course, length: number): number {
  if (within(lengthOfCourse(course), length)) return ship.heading + turnOf(course);
  let { heading } = ship;
  let covered = 0;
  for (const leg of course) {
    if (covered <= length) heading += leg.turn;
    covered += leg.length;
  }
  return heading;
}

function isReckless(table: Table, ship: Ship, path: Path): boolean {
  if (!isNimble(table, ship) || within(ship.spent + lengthOf(path), 10)) return false;
  const near = (outline: Outline, reach: number): boolean => runsInto(path, ship.radius + reach, outline);
  return (
    table.terrain.some(
      ({ kind, outline }) => (kind === 'asteroids' && near(outline, 0)) || (kind === 'derelict' && near(outline, 5)),
    ) ||
    table.ships.some(
      (other) => other.berth === 'table' && other.class < 4 && has(table, other, 'station') && near(disc(other), 5),
    )
  );
}

/** FL-17: within a tractor beam, each centimetre counts as two. */
function dragged(table: Table, ship: Ship, whole: Path, length: number): Stop {
  const holding = beamsOn(table, ship).filter((beam) => within(distance(ship.at, beam.at), beam.radius));
  const [beam] = holding;
  if (!beam) return { length };
  const goings = holding.map((each) => ({ outline: disc(each), cost: 2 }));
  const paid = lengthOf(affordable(whole, bandOf(table, ship).most, goings));
  return within(length, paid) ? { length } : { length: paid, halt: { cause: 'tractor', other: beam.source } };
}

/** `limit` stops it early, to keep with its formation. */
export function chart(table: Table, ship: Ship, course: Course, limit = Infinity): Voyage {
  const whole = pathOf(ship.at, ship.heading, course);
  let { length, halt } = dragged(table, ship, whole, Math.min(limit, lengthOfCourse(course)));
  const foes = table.ships.filter((foe) => isFoeOf(ship, foe) && gap(ship, foe) < length + 10.1);
  for (const stop of haltsOn(table, ship, whole, foes)) {
    const leavesTable = stop.halt.cause === 'edge' && !halt && limit === Infinity;
    if (stop.length < length || leavesTable) ({ length, halt } = stop);
  }
  const haltAfter = length;
  let path = truncated(whole, length);
  const crowded = blockerAt(table, ship, path);
  for (let blocker = crowded; length > 0 && blocker; blocker = blockerAt(table, ship, path)) {
    length = Math.max(0, length - 0.5);
    path = truncated(whole, length);
  }
  const at = snapped(endOf(path));
  // The edge is found to the centimetre, so something else may stop a ship that has just crossed it.
  if (isOff(table, at)) halt = { cause: 'edge' };
  const flown = path.with(-1, at);
  const swept =
    ship.class === 4 ? [] : foes.filter((foe) => foe.class === 4 && runsInto(flown, ship.radius, disc(foe)));
  const arrived = !halt && ship.class > 2 && isInAtmosphere(table, at) && !isInAtmosphere(table, ship.at);
  return {
    course,
    at,
    length,
    haltAfter,
    crowded,
    swept,
    path: path.map(snapped),
    reckless: isReckless(table, ship, path),
    halt: arrived ? { cause: 'atmosphere' } : halt,
    heading: snap(compass(headingAfter(ship, course, length))),
  };
}
