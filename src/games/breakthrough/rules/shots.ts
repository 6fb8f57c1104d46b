// The shots that a unit has at an enemy, and which of them go together (BR-13, BR-16, BR-30).

import { type Active, bonusTo, factorOf, permitting, settingsOf } from '../../../tabletop/effects/active.ts';
import { meanOf } from '../../../tabletop/effects/amounts.ts';
import type { Weapon } from './army.ts';
import type { Attack } from './attack.ts';
import { marksOf, weaponEffects } from './book.ts';
import { crowdOf } from './crowd.ts';
import { gather } from './gathering.ts';
import { aimed, type FireMode, isAboutRange, situationOf } from './gunnery.ts';
import type { Shot } from './heuristics.ts';
import { lookout } from './sight.ts';
import {
  COMBAT_RANGE,
  foesOf,
  hostOf,
  isEngaged,
  isWithin,
  kindOf,
  type Model,
  sheetOf,
  type Table,
  type Unit,
} from './state.ts';
import { checkTarget, firingModels, silenced } from './targets.ts';
import { isRanged, POST_GUN, type Slot, slotFor } from './weapons.ts';

export function slotOf({ weapon }: Attack): Slot {
  return slotFor(weapon);
}

export function isSingleUse(weapon: Weapon): boolean {
  return weaponEffects(weapon).some(({ effect }) => effect.does === 'one-use');
}

export function mountsOf(attacks: readonly Attack[]): string[] {
  return [...new Set(attacks.map(({ weapon }) => weapon.mount))];
}

/** Model by model, every shot that could hit the target, before any choice between pistols, grenades and profiles. */
export function* shotsByModel(table: Table, unit: Unit, target: Unit, mode: FireMode): Generator<Shot[]> {
  const models = firingModels(table, unit);
  const situation = situationOf(table, unit, models, target, mode);
  const sees = lookout(table, models, target.models);
  const mark = crowdOf(target.models);
  for (const [model, bearer] of models.entries()) {
    const distance = mark.gapTo(bearer);
    const carried = kindOf(table, unit, bearer).weapons;
    const arms = bearer === situation.gunner ? [...carried, POST_GUN] : carried;
    const shots: Shot[] = [];
    for (const [arm, weapon] of arms.entries()) {
      if (!isRanged(weapon) || bearer.spent?.includes(arm)) continue;
      const shot = aimed({ bearer, weapon, arms, model, arm }, distance, situation);
      if (shot && (sees(bearer) || permitting(shot.effects, 'shoot-unseen'))) shots.push(shot);
    }
    yield shots;
  }
}

export function shotsAt(table: Table, unit: Unit, target: Unit, mode: FireMode): Shot[] {
  const all: Shot[] = [];
  for (const shots of shotsByModel(table, unit, target, mode)) all.push(...shots);
  return all;
}

function areCombined(shot: Shot, other: Shot): boolean {
  if (!shot.combines || !other.combines || shot.combines.isWeakest === other.combines.isWeakest) return false;
  return shot.model === other.model && shot.weapon.mount === other.weapon.mount;
}

/** The same shots, with the penalty of those that go with another profile among `all`. None takes it twice. */
export function firedTogether(shots: readonly Shot[], all = shots): Shot[] {
  return shots.map((shot) => {
    const { combines, toHit, effects } = shot;
    if (!combines?.by || !toHit || !all.some((other) => areCombined(shot, other))) return shot;
    const { rule, by } = combines;
    const penalty: Active = { rule, effect: { does: 'modify', what: 'hit', by } };
    const isWaived = permitting(effects, 'ignore-hit-penalties');
    return isWaived
      ? shot
      : {
          ...shot,
          combines: { ...combines, by: 0 },
          toHit: { ...toHit, by: toHit.by + by },
          effects: [...effects, penalty],
        };
  });
}

/** Pistols and grenades that can do nothing are never used. */
export function isWorthFiring(shot: Shot): boolean {
  if (slotOf(shot) === 'main' || marksOf(shot.weapon).length > 0) return true;
  return meanOf(shot.count) * meanOf({ amount: shot.weapon.damage }) > 0;
}

export function canFireAt(table: Table, unit: Unit, target: Unit, mode: FireMode): boolean {
  for (const shots of shotsByModel(table, unit, target, mode)) if (shots.some(isWorthFiring)) return true;
  return false;
}

/** A weapon fires once; a model keeps to one slot and to one profile of each weapon; one grenade is thrown. */
export function goesWith(shot: Shot, others: readonly Shot[]): boolean {
  const clashes = (other: Shot): boolean => {
    if (other.model !== shot.model) return slotOf(shot) === 'grenade' && slotOf(other) === 'grenade';
    const otherProfile =
      shot.weapon.mount === other.weapon.mount && shot.weapon.name !== other.weapon.name && !areCombined(shot, other);
    if (shot.weapon.name === other.weapon.name && permitting(shot.effects, 'one-a-turn')) return true;
    const isAlone = [shot, other].some(({ effects }) => permitting(effects, 'fires-alone'));
    if (isAlone && shot.weapon.name !== other.weapon.name) return true;
    return other.arm === shot.arm || slotOf(other) !== slotOf(shot) || otherProfile || slotOf(shot) === 'grenade';
  };
  return !others.some(clashes);
}

function hasPost({ works }: Table): boolean {
  return works.some(({ kind }) => kind === 'post');
}

/** False only where no further shot could go with those taken, whatever its target. */
export function hasWeaponLeft(table: Table, unit: Unit, taken: readonly Shot[]): boolean {
  const isFree = (bearer: Model, model: number): boolean => {
    const own = taken.filter((shot) => shot.model === model);
    const isLeft = (weapon: Weapon, arm: number): boolean =>
      isRanged(weapon) && own.every((shot) => shot.arm !== arm && slotOf(shot) === slotFor(weapon));
    return kindOf(table, unit, bearer).weapons.some(isLeft);
  };
  return hasPost(table) || unit.models.some(isFree);
}

/** No less than any of its weapons can reach. */
export function reachOf(table: Table, unit: Unit): number {
  const own = gather(table, unit, 'attack');
  const longest = (weapon: Weapon): number => {
    const built = weaponEffects(weapon);
    if (!isRanged(weapon) || !(own.some(isAboutRange) || built.some(isAboutRange))) return weapon.range;
    const helpful = [...own, ...built].filter(
      (each) => bonusTo([each], 'range') >= 0 && factorOf([each], 'range') >= 1,
    );
    const base = Math.max(weapon.range, ...settingsOf(helpful, 'range').map(Number));
    return Math.ceil(base * factorOf(helpful, 'range')) + bonusTo(helpful, 'range');
  };
  let reach = hasPost(table) ? POST_GUN.range : 0;
  for (const { weapons } of sheetOf(table, unit).kinds)
    for (const weapon of weapons) reach = Math.max(reach, longest(weapon));
  return reach;
}

/** Whether the unit may aim at an enemy, whether or not any weapon bears. */
function reachCheck(table: Table, unit: Unit): (foe: Unit) => boolean {
  if (silenced(table, unit)) return () => false;
  const self = hostOf(table, unit);
  const reach = isEngaged(table, self) ? Math.min(COMBAT_RANGE, reachOf(table, unit)) : reachOf(table, unit);
  return (foe) => isWithin(self, foe, reach) && !checkTarget(table, unit, foe);
}

export function foesInReach(table: Table, unit: Unit): Unit[] {
  return foesOf(table, unit.seat).filter(reachCheck(table, unit));
}

export function hasTarget(table: Table, unit: Unit): boolean {
  const isInReach = reachCheck(table, unit);
  return foesOf(table, unit.seat).some((foe) => isInReach(foe) && canFireAt(table, unit, foe, 'shoots'));
}
