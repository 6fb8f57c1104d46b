// When the referee switches a rule on for a player who leaves it the choice, and for whom.

import type { Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { meanOf } from '../../../tabletop/effects/amounts.ts';
import type { Use } from '../../../tabletop/effects/vocabulary.ts';
import type { Usable } from '../rules/book.ts';
import { chargeTargets } from '../rules/charges.ts';
import { woundsLost } from '../rules/damage.ts';
import type { Move, Shot } from '../rules/heuristics.ts';
import { hasTarget, reachOf } from '../rules/shots.ts';
import { action } from '../rules/spec.ts';
import {
  apart,
  foesOf,
  foesWithin,
  isEngaged,
  kindOf,
  ROUNDS,
  sheetOf,
  type Table,
  type Unit,
} from '../rules/state.ts';
import { isStance, recipientsOf, usableBy } from '../rules/uses.ts';
import { worthOf } from './worth.ts';

/** An enemy this near may be in combat by the turn's end. */
const NEAR = 18;

function isThreatened(table: Table, unit: Unit): boolean {
  return foesOf(table, unit.seat).some((foe) => apart(unit, foe) <= reachOf(table, foe));
}

function isBusy(table: Table, unit: Unit, phase: Use['phase']): boolean {
  if (phase === 'shooting') return hasTarget(table, unit);
  if (phase === 'fight') return isEngaged(table, unit);
  return phase === 'charge' ? chargeTargets(table, unit).length > 0 : foesWithin(table, unit, NEAR).length > 0;
}

/** What costs nothing is always used. A single use waits for the enemy, and no unit gives up a shot. */
function isTimely(table: Table, unit: Unit, usable: Usable): boolean {
  const { use } = usable;
  // An army's doctrine is its player's to change.
  if (isStance(usable)) return false;
  if (use.insteadOfShooting) return !hasTarget(table, unit) && (use.once === 'turn' || isThreatened(table, unit));
  return use.once === 'turn' || isBusy(table, unit, use.phase);
}

export function nextUse(table: Table, units: readonly Unit[], phase: Use['phase']): Move<'use'> | undefined {
  for (const unit of units)
    for (const [name, usable] of usableBy(table, unit, phase)) {
      if (!isTimely(table, unit, usable)) continue;
      const merit = (other: Unit): number => sheetOf(table, other).points * (isBusy(table, other, phase) ? 10 : 1);
      const [target] = best(recipientsOf(table, unit, usable) ?? [], merit);
      return action('use', target ? { from: unit.tag, name, to: target.tag } : { from: unit.tag, name });
    }
  return undefined;
}

/** Where a few wounds, healed or dealt, are worth most. */
export function recipient(table: Table, seat: Seat, units: readonly Unit[]): Unit | undefined {
  return best(
    units,
    (unit) => worthOf(table, 1, unit) * (unit.seat === seat ? Math.min(2, woundsLost(table, unit)) : 1),
  )[0];
}

/** A weapon that fires once waits for a model that can take its damage, or for the last round. */
export function isWorthSpending(table: Table, { weapon, wielded }: Shot, target: Unit): boolean {
  const toughest = Math.max(...target.models.map((model) => kindOf(table, target, model).profile.W));
  return !wielded.isOverwatch && (toughest >= meanOf({ amount: weapon.damage }) || table.round === ROUNDS);
}
