// A formation's voyage (FL-32).

import type { Refusal } from '../../../engine/game.ts';
import { type Band, bandOf, checkCourse } from './course.ts';
import { wingOf } from './formations.ts';
import type { Course, Ship, Table } from './state.ts';
import { chart, isCollision, isFatal, type Voyage } from './voyage.ts';

/** Each member's voyage as if its wingmen were not there. The ship's own comes first. */
function flightsOf(table: Table, ship: Ship, course: Course): [Ship, (limit?: number) => Voyage][] {
  const wing = [ship, ...wingOf(table, ship).filter(({ tag }) => tag !== ship.tag)];
  const others = {
    ...table,
    ships: table.ships.map((each) =>
      wing.some(({ tag }) => tag === each.tag) ? { ...each, berth: 'docked' as const } : each,
    ),
  };
  return wing.map((member) => [member, (limit) => chart(others, { ...member, heading: ship.heading }, course, limit)]);
}

/** A formation flies one course together, and stops when any member must. Only that member suffers for it. */
export function chartWing(table: Table, ship: Ship, course: Course): [Ship, Voyage][] {
  if (!ship.formation) return [[ship, chart(table, ship, course)]];
  const flights = flightsOf(table, ship, course).map(([member, fly]) => ({ member, fly, voyage: fly() }));
  for (;;) {
    const shortest = Math.min(...flights.map(({ voyage }) => voyage.length));
    const longer = flights.filter(({ voyage }) => voyage.length > shortest);
    if (longer.length === 0) return flights.map(({ member, voyage }) => [member, voyage]);
    for (const flight of longer) flight.voyage = flight.fly(shortest);
  }
}

/** The ship's voyage, with the worst that any of its formation meets: what an order is judged by. */
export function chartLeader(table: Table, ship: Ship, course: Course): Voyage {
  if (!ship.formation) return chart(table, ship, course);
  const voyages = chartWing(table, ship, course).map(([, voyage]) => voyage);
  const free = flightsOf(table, ship, course).map(([, fly]) => fly());
  const {
    halt,
    haltAfter = 0,
    crowded,
  } = voyages.find((each) => isFatal(each) || isCollision(each)) ??
  free.toSorted((a, b) => a.length - b.length).find((each) => each.halt ?? each.crowded) ??
  {};
  return { ...(voyages[0] as Voyage), halt, haltAfter, crowded };
}

/** What the slowest member allows. */
export function wingBand(table: Table, ship: Ship): Band {
  const band = bandOf(table, ship);
  if (!ship.formation) return band;
  const most = Math.min(...wingOf(table, ship).map((member) => bandOf(table, member).most));
  return { ...band, most: Math.floor(most * 2) / 2 };
}

/** Every member must be able to fly it. */
export function checkWingCourse(table: Table, ship: Ship, course: Course): Refusal | undefined {
  if (!ship.formation) return checkCourse(table, ship, course);
  return wingOf(table, ship).flatMap((member) => checkCourse(table, member, course) ?? [])[0];
}
