// Whom a model shoots or strikes, and with what, when its player does not say.
import { best, must, sum } from '../../../engine/lists.ts';
import type { HandWeapon } from '../rules/arms.ts';
import { chanceToHit } from '../rules/attack.ts';
import { type Loadout, loadoutOf, loadoutsOf } from '../rules/loadout.ts';
import { type Shot, shotsOf, struckBy } from '../rules/shots.ts';
import { areFoes, type Model, type Table } from '../rules/state.ts';
import { chanceToHurt } from '../rules/wounds.ts';

/** Wounds to be expected, counting a friend's twice against it. */
function worthOf(table: Table, model: Model, shot: Shot): number {
  const harms = struckBy(table, model, shot).map(
    (other) => chanceToHurt(table, other, shot.attack.hit) * (areFoes(table, model, other) ? 1 : -2),
  );
  return shot.count * chanceToHit(shot.attack) * sum(harms);
}

export function bestShotWorth(table: Table, model: Model): number {
  return Math.max(0, ...shotsOf(table, model).map((shot) => worthOf(table, model, shot)));
}

/** Undefined if no shot does more good than harm. */
export function bestShot(table: Table, model: Model): Shot | undefined {
  const [shot] = best(shotsOf(table, model), (each) => worthOf(table, model, each));
  return shot && worthOf(table, model, shot) > 0 ? shot : undefined;
}

/** The stunned before the knocked down, since they are finished without a roll. */
export function frailest(opponents: readonly Model[]): Model {
  const frailty = ({ state, wounds, profile }: Model): number => (state === 'stunned' ? 50 : 0) - wounds - profile.T;
  return must(best(opponents, frailty)[0], 'opponent');
}

function weaponWorth(weapon: HandWeapon): number {
  const { strength = 0, opening = 0, couched, piercing = 0, woundBonus = 0, accuracy = 0 } = weapon;
  const knacks = [
    weapon.stuns,
    weapon.parries,
    weapon.order === 'first',
    weapon.lashes,
    weapon.poisoned,
    weapon.flurries,
  ];
  const powers = [
    couched,
    weapon.effects?.length,
    weapon.paired,
    weapon.noSave,
    weapon.damage,
    weapon.infects,
    weapon.ignites,
  ];
  const count = (list: readonly unknown[]): number => list.filter(Boolean).length;
  return strength + woundBonus + accuracy + (opening + count(powers)) * 0.6 + piercing * 0.3 + count(knacks) * 0.35;
}

/** What it holds already; or the best weapon, with a guard if it allows one, or else a pistol and the next best. */
export function bestLoadout(table: Table, model: Model): Loadout {
  if (model.holds) return loadoutOf(table, model);
  const loadouts = loadoutsOf(table, model);
  const { main } = must(best(loadouts, (each) => weaponWorth(each.main))[0], 'loadout');
  const withMain = loadouts.filter((each) => each.main === main);
  const guarded = withMain.find(({ guard }) => guard);
  return (
    guarded ??
    must(best(withMain, ({ second, pistol }) => weaponWorth(second ?? {}) + Number(Boolean(pistol)))[0], 'loadout')
  );
}
