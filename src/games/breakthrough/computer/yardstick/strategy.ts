// Which objective the computer sends each unit to, and how it gets there.

import type { Action, Seat } from '../../../../engine/decision.ts';
import { best, sum } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { type Point, toward } from '../../../../tabletop/point.ts';
import { granted } from '../../../../tabletop/refusals.ts';
import { blowsAt } from '../../orders/fight.ts';
import { destinationFor, moveTo, stepTowards } from '../../orders/march.ts';
import { targetsOf } from '../../orders/volley.ts';
import { worthOf } from '../../orders/worth.ts';
import { expectedDamage } from '../../rules/attack.ts';
import { formationAt, paceOf } from '../../rules/formation.ts';
import { mayAdvance, movers } from '../../rules/movement.ts';
import { action } from '../../rules/spec.ts';
import {
  apart,
  centre,
  did,
  fielded,
  foesOf,
  heldBy,
  is,
  isEngaged,
  type Objective,
  opponentsOf,
  ROUNDS,
  standing,
  type Table,
  toPoint,
  type Unit,
  woundsLeft,
} from '../../rules/state.ts';
import { SECURED_WITHIN } from '../../rules/victory.ts';

/** The attacker of `one-by-one`. */
export function isPursuer({ variant, attacker }: Table, seat: Seat): boolean {
  return variant === 2 && seat === attacker;
}

function troopsOf(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => !is(table, unit, 'building'));
}

export function pointsOf(table: Table, units: readonly Unit[]): number {
  return sum(units.map((unit) => worthOf(table, Infinity, unit)));
}

export function enemiesNear(table: Table, seat: Seat, { at }: Objective, reach = 13): Unit[] {
  return foesOf(table, seat).filter((foe) => toPoint(foe, at) < reach);
}

/** In turns, advancing. */
function turnsToReach(table: Table, unit: Unit, { at }: Objective): number {
  return Math.max(0, toPoint(unit, at) - 3) / (paceOf(table, unit) - unit.haste + 2);
}

/** So many objectives are a majority. */
const MAJORITY = 3;

/** The easiest objectives that would make a majority. */
function goalsOf(table: Table, seat: Seat): Objective[] {
  return memo(table, `goals ${seat}`, () => {
    const troops = troopsOf(table, seat);
    const cost = (goal: Objective): number => {
      const turns = troops.map((unit) => turnsToReach(table, unit, goal)).sort((a, b) => a - b);
      return (turns[0] ?? 0) + (turns[2] ?? 0) / 2 + pointsOf(table, enemiesNear(table, seat, goal)) / 120;
    };
    const open = standing(table).filter(({ holder }) => holder !== seat || table.variant === 2);
    const ranked = open.map((goal) => ({ goal, cost: cost(goal) })).sort((a, b) => a.cost - b.cost);
    return ranked.slice(0, Math.max(1, MAJORITY - heldBy(table, seat).length)).map(({ goal }) => goal);
  });
}

/** What some damage is worth, in units destroyed. An enemy that keeps a goal from being secured counts most. */
export function gainFrom(table: Table, damage: number, foe: Unit): number {
  const seat = 1 - foe.seat;
  const range = (goals: readonly Objective[]): number => Math.min(99, ...goals.map(({ at }) => toPoint(foe, at)));
  const toGoal = range(goalsOf(table, seat));
  const toOurs = range(heldBy(table, seat));
  const contests = toGoal < 12.5;
  if (isPursuer(table, seat)) {
    // Every wound near the objective has to go, whoever bears it; in the last round nothing else matters.
    const lastRound = table.round === ROUNDS;
    const weightAfar = toGoal < 24 ? 2 : 0.6;
    const weightOutside = lastRound ? 0.2 : weightAfar;
    const need = contests ? 4 : weightOutside;
    const share = Math.min(damage, woundsLeft(foe)) / (lastRound ? woundsLeft(foe) / 0.7 : 10);
    return need * (share + worthOf(table, damage, foe) / 400);
  }
  const weightOutside = toGoal < 20 || toOurs < 14 ? 2 : 0.6;
  const weight = contests ? 4 : weightOutside;
  return weight * (Math.min(1, damage / woundsLeft(foe)) * 0.7 + worthOf(table, damage, foe) / 400);
}

/** How far the unit can still go this turn. */
function stepLeft(table: Table, unit: Unit): number {
  return did(unit, 'halted') ? 0 : paceOf(table, unit) * 0.9;
}

/** A runner for each goal, a guard for each objective that would otherwise be lost, and the rest where the fight is. */
function assign(table: Table, seat: Seat): Map<Unit, Objective> {
  const assignments = new Map<Unit, Objective>();
  const free = (): Unit[] => troopsOf(table, seat).filter((unit) => !assignments.has(unit));
  const goals = goalsOf(table, seat);
  const threatened = standing(table).filter(
    (goal) => goal.holder === seat && foesOf(table, seat).some((foe) => toPoint(foe, goal.at) < paceOf(table, foe) + 8),
  );
  const guarded = table.lastingControl ? threatened : standing(table).filter(({ holder }) => holder === seat);
  const guardsFrom = table.lastingControl ? 11 : SECURED_WITHIN;
  for (const goal of guarded) {
    const near = free().filter((unit) => toPoint(unit, goal.at) < guardsFrom + stepLeft(table, unit));
    const [guard] = best(near, (unit) => -pointsOf(table, [unit]) - 10 * paceOf(table, unit));
    if (guard) assignments.set(guard, goal);
  }
  for (const goal of goals) {
    const [runner] = best(free(), (unit) => -turnsToReach(table, unit, goal));
    if (runner) assignments.set(runner, goal);
  }
  for (const unit of free().sort((a, b) => pointsOf(table, [b]) - pointsOf(table, [a]))) {
    const want = (goal: Objective): number => {
      const sent = [...assignments].flatMap(([other, assignment]) => (assignment === goal ? [other] : []));
      const odds = pointsOf(table, sent) / (60 + pointsOf(table, enemiesNear(table, seat, goal, 18)));
      return -turnsToReach(table, unit, goal) - odds;
    };
    const [goal] = best(goals, want);
    if (goal) assignments.set(unit, goal);
  }
  return assignments;
}

/** Where control lasts, a guard only keeps within 12 inches. The others take the objective, or close on those who contest it. */
function aimOf(table: Table, unit: Unit, assignment: Objective | undefined): Point | undefined {
  if (!assignment) return undefined;
  const [firstGoal = assignment] = goalsOf(table, unit.seat);
  if (assignment.holder === unit.seat) return toward(assignment.at, firstGoal.at, table.lastingControl ? 8 : 1);
  const [foe] = best(enemiesNear(table, unit.seat, assignment), (each) => -apart(unit, each));
  const manned = troopsOf(table, unit.seat).some((other) => other !== unit && toPoint(other, assignment.at) < 3);
  const isFreeToFight = table.round < ROUNDS && !is(table, unit, 'vehicle') && toPoint(unit, assignment.at) < 12;
  return foe && (manned || isFreeToFight) ? toward(centre(foe), centre(unit), 3) : assignment.at;
}

export function firepower(table: Table, unit: Unit): number {
  return Math.max(0, ...targetsOf(table, unit).map(({ target, damage }) => gainFrom(table, damage, target)));
}

/** It stays in a fight that it is winning, since falling back would cost its turn. */
function staysInCombat(table: Table, unit: Unit): boolean {
  return (
    !is(table, unit, 'fly') &&
    opponentsOf(table, unit).some((foe) => expectedDamage(table, blowsAt(table, unit, foe), foe) * 2 > woundsLeft(foe))
  );
}

function shouldAdvance(table: Table, unit: Unit, assignment: Objective, spot: Point): boolean {
  const there: Unit = { ...unit, models: granted(formationAt(table, unit, spot)), deeds: ['moved'] };
  const short = toPoint(there, assignment.at) - 3;
  if (short <= 0 || (assignment.holder === unit.seat && table.lastingControl)) return false;
  const foes = enemiesNear(table, unit.seat, assignment);
  if (foes.length === 0 && short < 4.5) return true;
  if (!is(table, unit, 'vehicle') && foes.some((foe) => apart(there, foe) < 9)) return false;
  return firepower(table, there) < 0.5;
}

/** The next order of the movement phase. Those in front go first, and leave room. */
export function nextMove(table: Table, seat: Seat): Action | undefined {
  const assignments = assign(table, seat);
  const lead = (unit: Unit): number =>
    did(unit, 'advanced') ? Infinity : -toPoint(unit, assignments.get(unit)?.at ?? centre(unit));
  const [unit] = best(movers(table, seat), lead);
  if (!unit) return undefined;
  const assignment = assignments.get(unit);
  const aim = staysInCombat(table, unit) ? undefined : aimOf(table, unit, assignment);
  const onward = aim && stepTowards(table, unit, aim);
  const spot = onward ?? (aim && isEngaged(table, unit) ? destinationFor(table, unit, 'withdraw') : undefined);
  if (assignment && spot && mayAdvance(table, unit) && shouldAdvance(table, unit, assignment, spot))
    return action('advance', { from: unit.tag });
  return moveTo(unit, spot);
}
