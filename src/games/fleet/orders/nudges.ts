// The buttons that adjust a place or a course in its preview.

import type { Nudge, Value } from '../../../engine/decision.ts';
import { readDestination, spellLegs, spellPoint } from '../../../tabletop/notation.ts';
import { pointMeant, spotNudges } from '../../../tabletop/offers.ts';
import { endOf, pathOf } from '../../../tabletop/path.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { middle } from '../../../tabletop/spots.ts';
import { STRAIGHT } from '../rules/course.ts';
import type { Course, Ship, Table } from '../rules/state.ts';
import { plainestCourse, previewVoyage } from './plotting.ts';

function turnLabel(turn: number, mark = ''): string {
  return `${turn < 0 ? '↺' : '↻'}${mark} ${Math.abs(turn)}°`;
}

export function deploymentNudges(table: Table, ship: Ship, to: Value | undefined): Nudge[][] {
  const at = pointMeant(table, to, undefined) ?? middle(table);
  const facing = readDestination(String(to), table)?.facing ?? ship.heading;
  const turns = [-45, -15, 15, 45].map((turn) => ({
    label: turnLabel(turn),
    args: { to: spellPoint(at, facing + turn) },
  }));
  return [...spotNudges(table, at, facing), turns];
}

function nudge(label: string, course: Course): Nudge {
  return { label, args: { to: spellLegs(course) } };
}

/** Changes to the turn that begins one leg. */
function steering(course: Course, index: number, mark: string): Nudge[] {
  const { turn, length } = course[index] ?? { turn: 0, length: 0 };
  return [-15, -3, 3, 15].map((by) =>
    nudge(turnLabel(by, mark), course.toSpliced(index, 1, { turn: turn + by, length })),
  );
}

/** For classes I and II: the length, the first turn, and a second turn. */
function capitalNudges(course: Course): Nudge[][] {
  const last = course.at(-1) ?? { turn: 0, length: 0 };
  const runs = [-5, -1, 1, 5].map((by) => {
    const longer = { ...last, length: Math.max(0, last.length + by) };
    return nudge(`${by < 0 ? '−' : '+'}${Math.abs(by)}`, [...course.slice(0, -1), longer]);
  });
  const rows = [runs, steering(course, 0, '')];
  if (course.length > 1) return [...rows, steering(course, course.length - 1, '²')];
  const bend = (turn: number): Nudge =>
    nudge(`${turn < 0 ? '↰' : '↱'} 15°`, [
      { ...last, length: last.length - STRAIGHT },
      { turn, length: STRAIGHT },
    ]);
  return [...rows, last.length > STRAIGHT ? [bend(-15), bend(15)] : []];
}

export function courseNudges(table: Table, ship: Ship, to: Value | undefined): Nudge[][] {
  const planned = previewVoyage(table, ship, to);
  const course = isRefusal(planned) ? plainestCourse(table, ship, to) : planned.course;
  if (ship.class < 3) return capitalNudges(course);
  const steps = spotNudges(table, endOf(pathOf(ship.at, ship.heading, course)));
  if (ship.class === 4) return steps;
  const facings = [-45, -10, 10, 45].map((turn) => nudge(turnLabel(turn), [...course, { turn, length: 0 }]));
  return [...steps, facings];
}
