// Who can shoot what at whom (BR-13, BR-16, BR-30).

import type { Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import {
  type Active,
  activesOf,
  bonusTo,
  doing,
  factorOf,
  figureOf,
  forbidding,
  permitting,
  settingsOf,
} from '../../../tabletop/effects/active.ts';
import { meanOf, rollOf } from '../../../tabletop/effects/amounts.ts';
import { checkOf } from '../../../tabletop/effects/checks.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import { armOf, basicsOf, type Encounter, effectsFor, encounterOf, hitCheck, hitsUnrolled } from './aiming.ts';
import { NEVER, type Weapon } from './army.ts';
import { type Attack, areSame, needsToHit } from './attack.ts';
import { marksOf, weaponEffects } from './book.ts';
import { CRATE } from './built-in.ts';
import { crowdOf } from './crowd.ts';
import { alteredScore, may } from './figures.ts';
import { effectsOn, gather } from './gathering.ts';
import type { Shot } from './heuristics.ts';
import type { Use } from './moves.ts';
import type { Arm } from './scene.ts';
import { hasCover, lookout } from './sight.ts';
import { fault } from './spec.ts';
import {
  apart,
  areAlike,
  COMBAT_RANGE,
  did,
  foesOf,
  hostOf,
  is,
  isEngaged,
  isInfantry,
  isWithin,
  kindOf,
  type Model,
  passengersOf,
  profileOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  type Work,
} from './state.ts';
import { isRanged, POST_GUN, type Slot, slotFor } from './weapons.ts';

export type FireMode = 'shoots' | 'overwatch';

const GUNNER_RANGE = 1;
const SUPPLY_RANGE = 3;
const OVERWATCH = 6;
const SUPPLIES = activesOf([CRATE]);
/** A character with fewer wounds can be shot only when it is the nearest enemy. */
const CONSPICUOUS_WOUNDS = 10;

export function slotOf({ weapon }: Attack): Slot {
  return slotFor(weapon);
}

export function mountsOf(attacks: readonly Attack[]): string[] {
  return [...new Set(attacks.map(({ weapon }) => weapon.mount))];
}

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

function silenced(table: Table, unit: Unit): 'worked' | 'fired' | 'fell-back' | 'unarmed' | undefined {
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
function screenOf(table: Table, unit: Unit, target: Unit): Unit | undefined {
  const isSmall = sheetOf(table, target).kinds.every(({ profile }) => profile.W < CONSPICUOUS_WOUNDS);
  const isScreened = (is(table, target, 'character') && isSmall) || may(table, target, 'screened');
  return isScreened ? nearerFoe(table, unit, target) : undefined;
}

/** Whether any of its weapons might be aimed past a screen. */
function hasSniper(table: Table, unit: Unit): boolean {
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

/** What is the same for all of a unit's models. Overwatch ignores what the unit has done, and all works. */
interface Situation {
  readonly encounter: Encounter;
  readonly overwatch: boolean;
  readonly inCombat: boolean;
  readonly advanced: boolean;
  readonly moved: boolean;
  readonly supplied: boolean;
  /** Only what singles out characters may fire. */
  readonly sniping: boolean;
  /** The model at a command post's gun. */
  readonly gunner?: Model;
  /** The shots described so far, each with the effects that it was described from. */
  readonly described: { readonly shot: Shot; readonly effects: readonly Active[] }[];
}

/** A command post whose gun no unit beside it has fired this turn. */
function isLoaded(table: Table, work: Work): boolean {
  const hasFiredIt = (unit: Unit): boolean =>
    unit.fired.includes(POST_GUN.mount) && within(leastGap(work, hostOf(table, unit).models), GUNNER_RANGE);
  return work.kind === 'post' && !table.units.some(hasFiredIt);
}

function situationOf(table: Table, unit: Unit, models: readonly Model[], target: Unit, mode: FireMode): Situation {
  const host = hostOf(table, unit);
  const inCombat = isEngaged(table, host);
  const cover = models[0] !== undefined && hasCover(table, target, models[0]);
  const encounter = encounterOf(table, unit, target, cover);
  const overwatch = mode === 'overwatch';
  const works = overwatch ? [] : table.works;
  const stores = works.filter(({ kind }) => kind === 'crate' || kind === 'post');
  const guns = isInfantry(table, unit) ? stores.filter((work) => isLoaded(table, work)) : [];
  return {
    encounter,
    inCombat,
    overwatch,
    sniping: !overwatch && screenOf(table, unit, target) !== undefined && hasSniper(table, unit),
    advanced: !overwatch && (did(unit, 'advanced') || did(host, 'advanced')),
    moved: !overwatch && (did(unit, 'moved') || did(host, 'moved') || did(unit, 'disembarked')),
    supplied: stores.length > 0 && models.some((model) => within(leastGap(model, stores), SUPPLY_RANGE)),
    gunner: guns.length > 0 ? models.find((model) => within(leastGap(model, guns), GUNNER_RANGE)) : undefined,
    described: [],
  };
}

function typeOf({ type }: Weapon, effects: readonly Active[]): Weapon['type'] {
  return permitting(effects, 'as-assault') ? 'assault' : type;
}

function isReady(weapon: Weapon, effects: readonly Active[], situation: Situation): boolean {
  const type = typeOf(weapon, effects);
  const { inCombat, advanced, sniping, overwatch } = situation;
  if (inCombat && type !== 'pistol' && !permitting(effects, 'shoot-in-combat')) return false;
  if (advanced && type !== 'assault' && !permitting(effects, 'shoot-after-advancing')) return false;
  if (sniping && !permitting(effects, 'target-characters')) return false;
  return !forbidding(effects, 'shoot') && !(overwatch && forbidding(effects, 'overwatch'));
}

/** Overwatch takes no modifier. */
function overwatchCheck(effects: readonly Active[]): Attack['toHit'] {
  const unmodified = effects.filter((active) => bonusTo([active], 'hit') === 0);
  return hitsUnrolled(effects) ? undefined : checkOf(unmodified, 'hit', alteredScore(effects, 'overwatch', OVERWATCH));
}

function describeShot(arm: Arm, bearer: Model, skill: number, all: readonly Active[], situation: Situation): Attack {
  const { weapon, isClose } = arm;
  const { encounter, overwatch, supplied } = situation;
  const type = typeOf(weapon, all);
  const hindrances = {
    'move-and-fire': situation.moved && type === 'heavy',
    'advance-and-fire': situation.advanced && type === 'assault',
  };
  const isStretched = type === 'rapid' && !isClose;
  // What changes nothing here is left out, so that the log does not name it.
  const matters = ({ effect }: Active): boolean => {
    if (effect.does === 'permit' && effect.what === 'rapid-fire') return isStretched;
    if (effect.does === 'permit' && (effect.what === 'move-and-fire' || effect.what === 'advance-and-fire'))
      return hindrances[effect.what];
    if (!('what' in effect)) return true;
    if (effect.what === 'as-assault') return situation.moved && weapon.type !== type;
    if (effect.what === 'hit' || effect.what === 'BS') return !overwatch;
    if (effect.what === 'S') return !/^[\dD]/.test(weapon.strength);
    return effect.what === 'overwatch' ? overwatch : effect.what !== 'A' && effect.what !== 'WS';
  };
  const mattering = all.length > 0 ? all.filter(matters) : all;
  const effects = supplied ? [...mattering, ...SUPPLIES] : mattering;
  const isHindered = (permit: keyof typeof hindrances): boolean => hindrances[permit] && !permitting(effects, permit);
  const penalty = Number(isHindered('move-and-fire')) + Number(isHindered('advance-and-fire'));
  const { A } = profileOf(encounter.table, encounter.unit, bearer);
  const count = rollOf(effects, 'shots', permitting(effects, 'shots-of-attacks') ? A : weapon.shots);
  return Object.assign(basicsOf(encounter, bearer, arm, effects), {
    count: permitting(effects, 'full-shots') ? { ...count, isFull: true } : count,
    rate: type === 'rapid' && (isClose || permitting(effects, 'rapid-fire')) ? 2 : 1,
    toHit: overwatch ? overwatchCheck(effects) : hitCheck(effects, alteredScore(effects, 'BS', skill), -penalty),
  });
}

/** One of a model's weapons, among all that it has. */
interface Wielding extends Use {
  readonly bearer: Model;
  readonly weapon: Weapon;
  readonly arms: readonly Weapon[];
}

/** Undefined if the target is out of its range, or if it may not fire. */
function aimed(
  { bearer, weapon, arms, model, arm }: Wielding,
  distance: number,
  situation: Situation,
): Shot | undefined {
  const { encounter, overwatch, described } = situation;
  const { table, unit, own, incoming } = encounter;
  const isStretchy = own.some(isAboutRange) || incoming.some(isAboutRange) || weaponEffects(weapon).some(isAboutRange);
  if (!isStretchy && !within(distance, weapon.range)) return undefined;
  const { S, BS } = profileOf(table, unit, bearer);
  const stretching = isStretchy ? effectsFor(encounter, bearer, armOf(weapon, S, distance, overwatch)) : [];
  const range = figureOf(stretching, 'range', weapon.range);
  if (!within(distance, range)) return undefined;
  const wielded = armOf(weapon, S, distance, overwatch, within(distance, range / 2));
  const effects = effectsFor(encounter, bearer, wielded);
  // Most of a unit's models fire alike.
  const like = described.find(
    ({ shot, effects: theirs }) =>
      shot.weapon === weapon &&
      shot.wielded.isClose === wielded.isClose &&
      areAlike(shot.bearer, bearer) &&
      areSame(theirs, effects),
  )?.shot;
  if (like) return { ...like, wielded, bearer, model, arm, from: bearer.at, endangers: like.endangers && bearer };
  if (!isReady(weapon, effects, situation) || (BS >= NEVER && !hitsUnrolled(effects))) return undefined;
  const attack = describeShot(wielded, bearer, BS, effects, situation);
  if (needsToHit(attack) >= NEVER) return undefined;
  const shot = Object.assign(attack, { bearer, model, arm, combines: combinationOf(attack, arms) });
  described.push({ shot, effects });
  return shot;
}

function isAboutRange({ effect }: Active): boolean {
  return 'what' in effect && effect.what === 'range';
}

export function isSingleUse(weapon: Weapon): boolean {
  return weaponEffects(weapon).some(({ effect }) => effect.does === 'one-use');
}

function combinationOf({ weapon, effects, wielded }: Attack, arms: readonly Weapon[]): Shot['combines'] {
  const [combine] = doing(effects, 'combine');
  if (!combine) return undefined;
  const profiles = arms.filter((other) => other.mount === weapon.mount && isRanged(other));
  const [weakest] = best(profiles, (other) => -(armOf(other, 0, 0).strength + other.ap));
  return {
    rule: combine.rule,
    by: wielded.isOverwatch ? 0 : combine.effect.by,
    isWeakest: weakest?.name === weapon.name,
  };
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
