// What the computer shoots at.

import type { Action, Seat } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { gunChoice, targetsOf } from '../orders/volley.ts';
import { artilleryStrike, artilleryTargets } from '../rules/artillery.ts';
import { expectedDamage } from '../rules/attack.ts';
import type { Shot } from '../rules/heuristics.ts';
import { hasTarget, reachOf } from '../rules/shots.ts';
import { action } from '../rules/spec.ts';
import { ROUNDS, sideOf, type Table, type Unit, woundsLeft } from '../rules/state.ts';
import { shooters } from '../rules/targets.ts';
import { setPrizes, shareEarned } from './model/drill.ts';
import { type Position, troopAt, varied } from './model/position.ts';
import { positionOf } from './model/reading.ts';
import { bestOf } from './model/search.ts';
import { POINTS_KEPT } from './model/turn.ts';

/** So many of a unit's targets are searched. */
const MOST_TARGETS = 3;
/** Parting a unit's guns must gain this much on one volley. */
const WORTH_SPLITTING = 1.15;
/** In points: what a command point buys in a new wave. */
const COMMAND_POINT = 45;

/** In points: what some wounds on an enemy are worth. */
export function gainFrom(table: Table, damage: number, foe: Unit): number {
  const seat = 1 - foe.seat;
  const priced = memo(table, `prizes ${seat}`, () => varied(positionOf(table), (copy) => setPrizes(copy, seat)));
  return troopAt(priced, foe.tag - 1).prize * shareEarned(damage, woundsLeft(foe));
}

interface Gun {
  readonly name: string;
  readonly target: Unit;
  readonly choice: string;
  readonly gain: number;
}

type Option = ReturnType<typeof targetsOf>[number];

/** Each kind of weapon at its own best target. */
function gunsOf(table: Table, options: readonly Option[]): Gun[] {
  const all = options.flatMap(({ target, shots }) =>
    [...new Set(shots.map(({ weapon }) => weapon.name))].map((name, index): Gun => {
      const fired = shots.filter(({ weapon }) => weapon.name === name);
      const gain = gainFrom(table, expectedDamage(table, fired, target), target);
      return { name, target, choice: gunChoice(index), gain };
    }),
  );
  const ranked = all.sort((a, b) => b.gain - a.gain);
  return ranked.filter((gun) => ranked.find(({ name }) => name === gun.name) === gun);
}

function split(unit: Unit, { target, choice }: Gun): Action {
  return action('split', { from: unit.tag, to: target.tag, with: choice });
}

/** For the weapons that a unit has not yet aimed. */
export function nextGun(table: Table, unit: Unit, taken: readonly Shot[]): Action | undefined {
  const [gun] = gunsOf(table, targetsOf(table, unit, taken));
  return gun && split(unit, gun);
}

/** Short guns first, so that the long ones finish what is left. */
export function nextShooter(table: Table, seat: Seat): Unit | undefined {
  const reaches = shooters(table, seat)
    .filter(({ fired }) => fired.length === 0)
    .map((unit) => ({ unit, reach: reachOf(table, unit) }));
  return reaches.sort((a, b) => a.reach - b.reach).find(({ unit }) => hasTarget(table, unit))?.unit;
}

export function shoot(table: Table, unit: Unit, budget: number): Action | undefined {
  const options = targetsOf(table, unit)
    .map((option) => ({ ...option, gain: gainFrom(table, option.damage, option.target) }))
    .sort((a, b) => b.gain - a.gain);
  const after = ({ target, damage }: Option): Position =>
    varied(positionOf(table), (copy) => {
      troopAt(copy, unit.tag - 1).volley = { target: target.tag - 1, figure: damage };
    });
  const chosen = bestOf(options.slice(0, MOST_TARGETS), after, unit.seat, budget);
  if (!chosen) return undefined;
  const guns = chosen === options[0] && options.length > 1 && unit.status === 'table' ? gunsOf(table, options) : [];
  const damageTo = (foe: Unit): number => {
    const names = guns.filter(({ target }) => target === foe).map(({ name }) => name);
    const shots = options.find(({ target }) => target === foe)?.shots ?? [];
    return expectedDamage(
      table,
      shots.filter(({ weapon }) => names.includes(weapon.name)),
      foe,
    );
  };
  const parted = [...new Set(guns.map(({ target }) => target))].map((foe) => gainFrom(table, damageTo(foe), foe));
  const [first] = guns;
  if (first && sum(parted) > chosen.gain * WORTH_SPLITTING) return split(unit, first);
  return action('fire', { from: unit.tag, to: chosen.target.tag, with: 'all' });
}

/** Once the guns are done, with points that a new wave does not need, or for a strike that is worth more. */
export function artillery(table: Table, seat: Seat): Action | undefined {
  const gainOn = (foe: Unit): number => gainFrom(table, expectedDamage(table, [artilleryStrike(table, foe)], foe), foe);
  const [target] = best(artilleryTargets(table, seat), gainOn);
  if (!target) return undefined;
  const isSpare = table.round === ROUNDS || sideOf(table, seat).points > POINTS_KEPT;
  return isSpare || gainOn(target) > COMMAND_POINT ? action('artillery', { to: target.tag }) : undefined;
}
