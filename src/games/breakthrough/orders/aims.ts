// What a unit could fire as the table stands. One panel asks this many times, for its offers, its labels and its odds.

import type { Value } from '../../../engine/decision.ts';
import { memo } from '../../../engine/remembered.ts';
import { readDeclared, shotsOf } from '../rules/fire.ts';
import type { Shot } from '../rules/heuristics.ts';
import type { Table, Unit } from '../rules/state.ts';
import { gunsAt, type Option, targetsOf } from './volley.ts';

/** By the unit that is aiming its weapons one by one. */
function declaredShots(table: Table): readonly Shot[] {
  const [task] = table.agenda;
  return task?.name === 'aim' ? memo(table, 'declared', () => shotsOf(readDeclared(table, task.facts))) : [];
}

export function openTargets(table: Table, unit: Unit): readonly Option[] {
  return memo(table, `targets ${unit.tag}`, () => targetsOf(table, unit, declaredShots(table)));
}

export function openGuns(table: Table, unit: Unit, target: Unit): ReadonlyMap<Value, readonly Shot[]> {
  return memo(table, `guns ${unit.tag} ${target.tag}`, () => gunsAt(table, unit, target, declaredShots(table)));
}

export function guns(table: Table, unit: Unit, target: Unit): Map<Value, number> {
  return new Map([...openGuns(table, unit, target)].map(([gun, shots]) => [gun, shots.length]));
}
