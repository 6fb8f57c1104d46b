// Which models fire, and which enemies a unit may aim at (BR-13, BR-30).

import type { Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { doing, permitting } from '../../../tabletop/effects/active.ts';
import { within } from '../../../tabletop/point.ts';
import { weaponEffects } from './book.ts';
import { may } from './figures.ts';
import { effectsOn, gather } from './gathering.ts';
import { fault } from './spec.ts';
import {
  apart,
  COMBAT_RANGE,
  did,
  foesOf,
  hostOf,
  is,
  isEngaged,
  isWithin,
  type Model,
  passengersOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
} from './state.ts';

/** A character with fewer wounds can be shot only when it is the nearest enemy. */
const CONSPICUOUS_WOUNDS = 10;

/** How many passengers may shoot out: half of a building's capacity. */
function loopholesOf(table: Table, host: Unit): number {
  if (is(table, host, 'building')) return sheetOf(table, host).capacity / 2;
  const decks = host.status === 'table' ? doing(effectsOn(table, host, 'firing-deck'), 'firing-deck') : [];
  return Math.max(0, ...decks.map(({ effect }) => effect.most ?? Infinity));
}

/** The models that fire, standing where they fire from. */
export function firingModels(table: Table, unit: Unit): readonly Model[] {
  if (unit.status === 'table') return unit.models;
  const host = tagged(table, unit.host);
  const [walls] = host?.models ?? [];
  if (!host || !walls) return [];
  const earlier = passengersOf(table, host).filter(({ tag }) => tag < unit.tag);
  const loopholes = loopholesOf(table, host) - sum(earlier.map(({ models }) => models.length));
  return unit.models
    .slice(0, Math.max(0, loopholes))
    .map((model) => ({ ...model, at: walls.at, radius: walls.radius }));
}

export function shooters(table: Table, seat: Seat): Unit[] {
  return table.units.filter((unit) => unit.seat === seat && firingModels(table, unit).length > 0);
}

export function silenced(table: Table, unit: Unit): 'worked' | 'fired' | 'fell-back' | 'unarmed' | undefined {
  if (unit.jobs > 0) return 'worked';
  if (unit.fired.length > 0) return 'fired';
  if (did(unit, 'fell-back') && !is(table, unit, 'fly') && !may(table, unit, 'shoot-after-falling-back'))
    return 'fell-back';
  if (unit.status === 'embarked' && did(hostOf(table, unit), 'fell-back')) return 'fell-back';
  return is(table, unit, 'building') ? 'unarmed' : undefined;
}

function nearerFoe(table: Table, unit: Unit, target: Unit): Unit | undefined {
  const self = hostOf(table, unit);
  const range = apart(self, target);
  return foesOf(table, unit.seat).find((foe) => isWithin(self, foe, range) && !within(range, apart(self, foe)));
}

/** The enemy that must be shot at before a character. */
export function screenOf(table: Table, unit: Unit, target: Unit): Unit | undefined {
  const isSmall = sheetOf(table, target).kinds.every(({ profile }) => profile.W < CONSPICUOUS_WOUNDS);
  const isScreened = (is(table, target, 'character') && isSmall) || may(table, target, 'screened');
  return isScreened ? nearerFoe(table, unit, target) : undefined;
}

/** Whether any of its weapons might be aimed past a screen. */
export function hasSniper(table: Table, unit: Unit): boolean {
  const weapons = sheetOf(table, unit).kinds.flatMap((kind) => kind.weapons);
  return [gather(table, unit, 'attack'), ...weapons.map(weaponEffects)].some((effects) =>
    permitting(effects, 'target-characters'),
  );
}

/** What holds for every weapon. */
export function checkTarget(table: Table, unit: Unit, target: Unit): Refusal | undefined {
  const why = silenced(table, unit);
  if (why) return fault(30, 'cannot-shoot', { piece: unit.tag, why });
  const self = hostOf(table, unit);
  if (isEngaged(table, self)) {
    const isNearest = isWithin(self, target, COMBAT_RANGE) && !nearerFoe(table, unit, target);
    return isNearest ? undefined : fault(30, 'engaged', { piece: unit.tag });
  }
  if (isEngaged(table, target)) return fault(30, 'into-melee', { target: target.tag });
  const other = screenOf(table, unit, target);
  return other && !hasSniper(table, unit) ? fault(30, 'not-nearest', { other: other.tag }) : undefined;
}
