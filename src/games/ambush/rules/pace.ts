// How far a model may go this turn (AM-13).

import type { Seat } from '../../../engine/decision.ts';
import { bonusTo, factorOf } from '../../../tabletop/effects/active.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { ARMOUR, worn } from './armour.ts';
import { effectsOn, isForbidden, statOf } from './in-force.ts';
import {
  fielded,
  foesOf,
  is,
  isAny,
  isEngaged,
  isSteady,
  knacksOf,
  type Model,
  mark,
  opponentsOf,
  type Table,
  warriorOf,
} from './state.ts';

export function paceOf(table: Table, model: Model): number {
  const { gear } = warriorOf(table, model);
  const encumbered = gear.some((item) => ARMOUR[item]?.cumbersome) && worn(gear, 'shields') !== undefined;
  return Math.max(0, statOf(table, model, 'M') - Number(encumbered)) / (worn(gear, 'screens') ? 2 : 1);
}

function doublePace(table: Table, model: Model, what: 'advance' | 'charge'): number {
  const effects = effectsOn(table, model);
  return Math.max(0, 2 * paceOf(table, model) * factorOf(effects, what) + bonusTo(effects, what));
}

export function chargePace(table: Table, model: Model): number {
  return doublePace(table, model, 'charge');
}

export function walkingPace(table: Table, model: Model): number {
  return model.state === 'down' ? 2 : paceOf(table, model) / (is(model, 'stood') ? 2 : 1);
}

/** An enemy who is a threat, within 8 inches, keeps a model from running this turn. */
export function lookAround(table: Table, model: Model): void {
  if (menacesTo(table, model).some((foe) => within(gap(model, foe), 8))) mark(model, 'wary');
}

export function menacesTo(table: Table, model: Model): Model[] {
  return foesOf(table, model.seat).filter((foe) => isSteady(foe) && !is(foe, 'hidden'));
}

export function mayRun(table: Table, model: Model): boolean {
  return (
    model.state === 'standing' && !is(model, 'stood') && !is(model, 'wary') && !isForbidden(table, model, 'advance')
  );
}

export function fullPace(table: Table, model: Model): number {
  return mayRun(table, model) ? doublePace(table, model, 'advance') : walkingPace(table, model);
}

export function mayMove(table: Table, model: Model): boolean {
  if (model.move !== null || isAny(model, ['rallied', 'fleeing', 'entangled']) || isForbidden(table, model, 'move'))
    return false;
  if (model.state !== 'down') return model.state === 'standing' && !isEngaged(table, model);
  // It crawls away only from an enemy who is busy with another.
  return opponentsOf(table, model).every((foe) => foe.state !== 'standing' || isEngaged(table, foe));
}

export function movers(table: Table, seat: Seat): Model[] {
  return fielded(table, seat).filter((model) => mayMove(table, model));
}

/** The height that it can climb in one turn, which a rider does on foot. */
export function climbingPace(table: Table, model: Model): number {
  const climber: Model = { ...model, marks: [...model.marks, 'afoot'] };
  return walkingPace(table, climber) * (knacksOf(table, model).scales ? 2 : 1);
}
