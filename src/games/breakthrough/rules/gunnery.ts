// One model's shot with one weapon, as its unit's situation and special rules leave it (BR-16, BR-30).

import { best } from '../../../engine/lists.ts';
import {
  type Active,
  activesOf,
  bonusTo,
  doing,
  figureOf,
  forbidding,
  permitting,
} from '../../../tabletop/effects/active.ts';
import { rollOf } from '../../../tabletop/effects/amounts.ts';
import { checkOf } from '../../../tabletop/effects/checks.ts';
import type { Condition } from '../../../tabletop/effects/vocabulary.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import { armOf, basicsOf, type Encounter, effectsFor, encounterOf, hitCheck, hitsUnrolled } from './aiming.ts';
import { NEVER, type Weapon } from './army.ts';
import { type Attack, needsToHit } from './attack.ts';
import { weaponEffects } from './book.ts';
import { CRATE } from './built-in.ts';
import { alteredScore } from './figures.ts';
import type { Shot } from './heuristics.ts';
import type { Use } from './moves.ts';
import type { Arm } from './scene.ts';
import { hasCover } from './sight.ts';
import {
  areAlike,
  did,
  hostOf,
  isEngaged,
  isInfantry,
  type Model,
  profileOf,
  type Table,
  type Unit,
  type Work,
} from './state.ts';
import { hasSniper, screenOf } from './targets.ts';
import { isRanged, POST_GUN } from './weapons.ts';

export type FireMode = 'shoots' | 'overwatch';

const GUNNER_RANGE = 1;
const SUPPLY_RANGE = 3;
const OVERWATCH = 6;
const SUPPLIES = activesOf([CRATE]);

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
  /** A rule of either unit may change a range, or hang on one. */
  readonly isMeasured: boolean;
  /** The weapons aimed so far. */
  readonly tried: { readonly bearer: Model; readonly wielded: Arm; readonly shot: Shot | undefined }[];
}

/** A command post whose gun no unit beside it has fired this turn. */
function isLoaded(table: Table, work: Work): boolean {
  const hasFiredIt = (unit: Unit): boolean =>
    unit.fired.includes(POST_GUN.mount) && within(leastGap(work, hostOf(table, unit).models), GUNNER_RANGE);
  return work.kind === 'post' && !table.units.some(hasFiredIt);
}

export function situationOf(
  table: Table,
  unit: Unit,
  models: readonly Model[],
  target: Unit,
  mode: FireMode,
): Situation {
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
    isMeasured: encounter.own.some(mindsDistance) || encounter.incoming.some(mindsDistance),
    tried: [],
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

/** Undefined if it may not fire. */
function shotWith({ bearer, arms, model, arm }: Wielding, wielded: Arm, situation: Situation): Shot | undefined {
  const { encounter } = situation;
  const { BS } = profileOf(encounter.table, encounter.unit, bearer);
  const effects = effectsFor(encounter, bearer, wielded);
  if (!isReady(wielded.weapon, effects, situation) || (BS >= NEVER && !hitsUnrolled(effects))) return undefined;
  const attack = describeShot(wielded, bearer, BS, effects, situation);
  if (needsToHit(attack) >= NEVER) return undefined;
  return Object.assign(attack, { bearer, model, arm, combines: combinationOf(attack, arms) });
}

/** Undefined if the target is out of its range, or if it may not fire. */
export function aimed(wielding: Wielding, distance: number, situation: Situation): Shot | undefined {
  const { bearer, weapon, model, arm } = wielding;
  const { encounter, overwatch, tried } = situation;
  const isMeasured = situation.isMeasured || weaponEffects(weapon).some(mindsDistance);
  if (!isMeasured && !within(distance, weapon.range)) return undefined;
  const { S } = profileOf(encounter.table, encounter.unit, bearer);
  const stretching = isMeasured ? effectsFor(encounter, bearer, armOf(weapon, S, distance, overwatch)) : [];
  const range = figureOf(stretching, 'range', weapon.range);
  if (!within(distance, range)) return undefined;
  const wielded = armOf(weapon, S, distance, overwatch, within(distance, range / 2));
  if (isMeasured) return shotWith(wielding, wielded, situation);
  // Most of a unit's models fire alike.
  const like = tried.find(
    (each) =>
      each.wielded.weapon === weapon && each.wielded.isClose === wielded.isClose && areAlike(each.bearer, bearer),
  );
  if (like)
    return (
      like.shot && {
        ...like.shot,
        wielded,
        bearer,
        model,
        arm,
        from: bearer.at,
        endangers: like.shot.endangers && bearer,
      }
    );
  const shot = shotWith(wielding, wielded, situation);
  tried.push({ bearer, wielded, shot });
  return shot;
}

function mindsDistance(active: Active): boolean {
  const isOfRange = (condition: Condition): boolean =>
    condition.is === 'any' ? condition.of.some(isOfRange) : condition.is === 'range';
  return isAboutRange(active) || (active.effect.when?.some(isOfRange) ?? false);
}

export function isAboutRange({ effect }: Active): boolean {
  return 'what' in effect && effect.what === 'range';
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
