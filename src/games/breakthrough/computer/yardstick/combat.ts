// What the computer shoots at, builds and charges.
import type { Action, Seat } from '../../../../engine/decision.ts';
import { best } from '../../../../engine/lists.ts';
import { blowsAt } from '../../orders/fight.ts';
import { siteProposals } from '../../orders/places.ts';
import { gunChoice, gunsAt, targetsOf, volleyAt } from '../../orders/volley.ts';
import { artilleryStrike, artilleryTargets } from '../../rules/artillery.ts';
import { expectedDamage } from '../../rules/attack.ts';
import { chanceToReach, chargeTargets } from '../../rules/charges.ts';
import type { Shot } from '../../rules/heuristics.ts';
import { hasTarget, reachOf } from '../../rules/shots.ts';
import { action } from '../../rules/spec.ts';
import { fielded, ROUNDS, reservesOf, sideOf, type Table, type Unit, woundsLeft } from '../../rules/state.ts';
import { shooters } from '../../rules/targets.ts';
import { mayWork } from '../../rules/works.ts';
import { gainFrom, isPursuer } from './strategy.ts';

/** The price of a new wave, which a pursuer keeps in hand to mend its cordon. */
const POINTS_KEPT = 3;

/** A charge must be worth its risk, and the shooting that a unit gives up while it is locked in combat. */
function chargeWorth(table: Table, unit: Unit, target: Unit, boldness: number): number {
  const dealt = expectedDamage(table, blowsAt(table, unit, target), target);
  const staysLocked = dealt < woundsLeft(target) && table.round < ROUNDS;
  const forgone = staysLocked ? expectedDamage(table, volleyAt(table, { ...unit, fired: [] }, target), target) : 0;
  const gain = gainFrom(table, dealt, target) * boldness - gainFrom(table, forgone, target) * 0.7;

  const shareLost = (damage: number): number => Math.min(1, damage / woundsLeft(unit));
  const lostInFight = shareLost(expectedDamage(table, blowsAt(table, target, unit), unit));
  const lostToOverwatch = shareLost(expectedDamage(table, volleyAt(table, target, unit, 'overwatch'), unit));
  return chanceToReach(table, unit, target) * (gain - lostInFight) - lostToOverwatch;
}

export function bestCharge(table: Table, seat: Seat, boldness: number, among?: readonly Unit[]): Action | undefined {
  const options = fielded(table, seat).flatMap((unit) =>
    chargeTargets(table, unit)
      .filter((target) => among?.includes(target) ?? true)
      .slice(0, 3)
      .map((target) => ({ from: unit.tag, to: target.tag, worth: chargeWorth(table, unit, target, boldness) })),
  );
  const [chosen] = best(options, ({ worth }) => worth);
  return chosen && chosen.worth > 0 ? action('charge', { from: chosen.from, to: chosen.to }) : undefined;
}

/** The weapon that gains most, at its own best target. */
export function bestGun(table: Table, unit: Unit, taken: readonly Shot[] = []): Action | undefined {
  const options = targetsOf(table, unit, taken).flatMap(({ target, shots }) =>
    [...new Set(shots.map(({ weapon }) => weapon.name))].map((name, index) => {
      const fired = shots.filter(({ weapon }) => weapon.name === name);
      const gain = gainFrom(table, expectedDamage(table, fired, target), target);
      return { target, gun: gunChoice(index), gain };
    }),
  );
  const [chosen] = best(options, ({ gain }) => gain);
  if (!chosen) return undefined;
  const { target, gun } = chosen;
  const count = gunsAt(table, unit, target, taken).get(gun)?.length ?? 0;
  const args = { from: unit.tag, to: target.tag, with: gun };
  return action('split', count > 1 ? { ...args, count } : args);
}

/** Short guns first, so that the long ones finish what is left. */
export function nextShot(table: Table, seat: Seat): Action | undefined {
  const unit = shooters(table, seat)
    .sort((a, b) => reachOf(table, a) - reachOf(table, b))
    .find((each) => hasTarget(table, each));
  if (!unit) return undefined;
  if (isPursuer(table, seat)) return bestGun(table, unit);
  const [chosen] = best(targetsOf(table, unit), ({ target, damage }) => gainFrom(table, damage, target));
  return chosen && action('fire', { from: unit.tag, to: chosen.target.tag, with: 'all' });
}

function hasPointsToSpare(table: Table, seat: Seat): boolean {
  const { points } = sideOf(table, seat);
  if (isPursuer(table, seat)) return points > POINTS_KEPT || table.round === ROUNDS;
  return reservesOf(table, seat).length === 0 || points > 2;
}

/** Artillery with points that reinforcements do not need, and barricades by sappers who have nothing to shoot. */
export function supportingAction(table: Table, seat: Seat): Action | undefined {
  const gainOn = (foe: Unit): number => gainFrom(table, expectedDamage(table, [artilleryStrike(table, foe)], foe), foe);
  const [target] = best(artilleryTargets(table, seat), gainOn);
  if (target && hasPointsToSpare(table, seat)) return action('artillery', { to: target.tag });

  const isIdle = (unit: Unit): boolean => unit.jobs === 0 && mayWork(table, unit) && !hasTarget(table, unit);
  const worker = fielded(table, seat).find(isIdle);
  const { stock } = sideOf(table, seat);
  const name = stock.post > 0 ? 'post' : 'barricade';
  if (!worker || stock[name] === 0) return undefined;
  const [site] = siteProposals(table, worker, name);
  return site && action('build', { from: worker.tag, name, to: site.value });
}
