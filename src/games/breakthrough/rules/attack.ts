// An attack, shot or struck, described once (BR-30, BR-39). Its dice, in resolution.ts, and its odds both read this.

import { sum } from '../../../engine/lists.ts';
import { chanceOfAtLeast } from '../../../tabletop/d6.ts';
import {
  type Active,
  bonusTo,
  doing,
  figureOf,
  forbidding,
  permitting,
  settingsOf,
} from '../../../tabletop/effects/active.ts';
import { type Distribution, distributionOf, meanOf, type Roll, rollOf } from '../../../tabletop/effects/amounts.ts';
import {
  type Check,
  chanceOfFace,
  chanceToPass,
  checkOf,
  FACES,
  isAnySuccess,
  isTriggered,
  needsOf,
  rerollsOf,
} from '../../../tabletop/effects/checks.ts';
import type { Point } from '../../../tabletop/point.ts';
import { NEVER, type Weapon } from './army.ts';
import { nextCasualty, toughnessOf } from './exposure.ts';
import { alteredScore } from './figures.ts';
import { gather, inScene } from './gathering.ts';
import { chanceToLose, interceptorOf } from './resilience.ts';
import type { Arm, Cause, Scene } from './scene.ts';
import { kindOf, type Model, profileOf, type Table, type Unit } from './state.ts';

/** One model's use of one weapon. */
export interface Attack {
  readonly weapon: Weapon;
  readonly wielded: Arm;
  /** The artillery has no unit. */
  readonly attacker?: Unit;
  readonly from: Point;
  /** How many attacks: this, times `rate`. Each is one roll to hit, unless `hitRolls` says otherwise. */
  readonly count: Roll;
  readonly rate: number;
  readonly hitRolls?: Roll;
  /** Undefined if it hits without a roll. */
  readonly toHit: Check | undefined;
  /** The model that a poor roll to hit harms. */
  readonly endangers?: Model;
  /** With `strengthDice`, which are rolled once for all its attacks, and before the rules of `effects`. */
  readonly strength: number;
  readonly strengthDice?: Roll;
  readonly cover: boolean;
  /** All that hold, the target's too. Those with an `on` wait for their die. */
  readonly effects: readonly Active[];
}

/** What follows from a roll to hit or to wound. */
export interface Outcome {
  /** Whether the attack goes on to its next roll. */
  readonly goesOn: boolean;
  /** The effects that go on with it, and those of them that this die has set off. */
  readonly effects: readonly Active[];
  readonly triggered: readonly Active[];
}

/** The face of a die that is not rolled. */
export const NO_DIE = 0;
/** No modifier takes an invulnerable save further. */
const BEST_WARD = 3;

export function outcomeOf(
  effects: readonly Active[],
  roll: 'hit' | 'wound',
  check: Check | undefined,
  face: number,
): Outcome {
  const passes = !check || face >= needsOf(check);
  if (!effects.some(({ effect }) => effect.on?.roll === roll)) return { goesOn: passes, effects, triggered: [] };
  const isSetOff = ({ effect: { on, does } }: Active): boolean => {
    if (on?.roll !== roll) return false;
    if (isAnySuccess(on)) return passes;
    const needsHit = roll === 'hit' && does !== 'backfire' && does !== 'extra-rolls';
    return check !== undefined && (passes || !needsHit) && isTriggered(on, face, check.by);
  };
  const triggered = effects.filter(isSetOff);
  return {
    goesOn: passes && !doing(triggered, 'mortal').some(({ effect }) => effect.instead),
    effects: effects.filter((active) => active.effect.on?.roll !== roll || triggered.includes(active)),
    triggered,
  };
}

/** Each outcome that can come to anything, with its chance. */
export function outcomesOf(
  effects: readonly Active[],
  roll: 'hit' | 'wound',
  check: Check | undefined,
): [Outcome, number][] {
  if (!check) return [[outcomeOf(effects, roll, check, NO_DIE), 1]];
  if (!effects.some(({ effect }) => effect.on?.roll === roll))
    return [[{ goesOn: true, effects, triggered: [] }, chanceToPass(check)]];
  return FACES.map((face) => [outcomeOf(effects, roll, check, face), chanceOfFace(check, face)]);
}

/** A hit that no die of its own stands behind. */
export function plainHit({ effects }: Attack): readonly Active[] {
  return outcomeOf(effects, 'hit', undefined, NO_DIE).effects;
}

export function mortalsOf({ triggered }: Outcome): Roll[] {
  return doing(triggered, 'mortal').map(({ effect: { amount } }) => ({ amount }));
}

export function extraHitsOf({ triggered }: Outcome): Roll[] {
  return doing(triggered, 'extra-hits').map(({ effect }) => ({ amount: effect.count }));
}

export function extraRollsOf({ triggered }: Outcome): number {
  return sum(doing(triggered, 'extra-rolls').map(({ effect }) => effect.count));
}

/** 0 if it hits without a roll. */
export function needsToHit({ toHit }: Attack): number {
  return toHit ? needsOf(toHit) : 0;
}

export function woundingScore(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength >= toughness) return strength > toughness ? 3 : 4;
  return 2 * strength <= toughness ? 6 : 5;
}

/** Undefined if it wounds without a roll. `effects` are those that have come through the roll to hit. */
export function woundCheck({ strength }: Attack, effects: readonly Active[], toughness: number): Check | undefined {
  const isSure = ({ effect }: Active): boolean =>
    effect.does === 'pass' && effect.roll === 'wound' && effect.on?.roll !== 'wound';
  if (effects.some(isSure) || permitting(effects, 'overpower')) return undefined;
  const fixed = settingsOf(effects, 'wound').at(-1);
  return checkOf(
    effects,
    'wound',
    fixed ? Number(fixed) : woundingScore(Math.max(1, figureOf(effects, 'strength', strength)), toughness),
  );
}

/** That a hit gets past the 2D6 of a weapon that has no roll to wound. */
export function chanceToOverpower(effects: readonly Active[], toughness: number): number {
  return permitting(effects, 'overpower') ? sum(distributionOf({ amount: '2D6' }).slice(toughness)) : 1;
}

/** The rules that act once an attack has taken so many wounds from a model. */
export function aggravations(effects: readonly Active[], victim: Model, lost: number): Active<'aggravate'>[] {
  const fate = lost < victim.wounds ? 'standing' : 'slain';
  return doing(effects, 'aggravate').filter(({ effect }) => lost > 0 && [fate, 'any'].includes(effect.victim));
}

export function chanceToAggravate({ effect }: Active<'aggravate'>): number {
  return effect.needs ? chanceOfAtLeast(effect.needs) : 1;
}

/** A wound as one model meets it. */
export interface Wound {
  /** Undefined if no die could save it. */
  readonly save: Check | undefined;
  readonly damage: Roll;
  readonly spills: boolean;
  readonly cause: Cause;
  /** The attack's and the victim's, and which of the victim's two saves is tried. */
  readonly effects: readonly Active[];
  readonly isWarded: boolean;
}

export function causeOf({ weapon, effects }: Attack, isMortal: boolean): Cause {
  const isSure = permitting(effects, 'ignore-resilience') !== undefined;
  return { isMortal, isSure, source: weapon.type === 'melee' ? 'melee' : 'ranged' };
}

export function defenceScene(table: Table, unit: Unit, { attacker, wielded, cover }: Attack): Scene {
  return { table, unit, foe: attacker, arm: wielded, isDefending: true, isCovered: cover };
}

function wardOf(
  table: Table,
  unit: Unit,
  model: Model,
  isRanged: boolean,
  effects: readonly Active[],
): Check | undefined {
  const { invulnerable, shielded } = kindOf(table, unit, model);
  const scores = settingsOf(effects, 'invulnerable').map(Number);
  if (invulnerable < NEVER && (isRanged || !shielded)) scores.push(invulnerable);
  if (scores.length === 0 || permitting(effects, 'ignore-invulnerable')) return undefined;
  const score = Math.min(...scores);
  const by = Math.min(bonusTo(effects, 'invulnerable'), Math.max(0, score - BEST_WARD));
  const check = checkOf(effects, 'invulnerable', score);
  return { ...check, by, rerolls: [...check.rerolls, ...rerollsOf(effects, 'save')] };
}

/** A stance's bonus to AP adds to no other. */
function withoutDoubleEdge(effects: readonly Active[]): readonly Active[] {
  const isOfStance = ({ effect }: Active): boolean => effect.when?.some(({ is }) => is === 'stance') ?? false;
  const isBonus = (active: Active): boolean => bonusTo([active], 'AP') > 0;
  if (!effects.some(isOfStance) || !effects.some((active) => !isOfStance(active) && isBonus(active))) return effects;
  return effects.filter((active) => !(isOfStance(active) && isBonus(active)));
}

/** The model tries the better of its armour and its invulnerable save. */
export function woundOn(table: Table, unit: Unit, model: Model, attack: Attack, attacking: readonly Active[]): Wound {
  const { weapon } = attack;
  const isRanged = weapon.type !== 'melee';
  const held = gather(table, unit, 'defence');
  const withDefence = (isCovered: boolean): readonly Active[] =>
    held.length === 0
      ? attacking
      : [...attacking, ...inScene(held, { model, ...defenceScene(table, unit, attack), isCovered })];
  const asItStands = withDefence(attack.cover);
  const isExposed = !isRanged || permitting(asItStands, 'ignore-cover') || forbidding(asItStands, 'cover');
  const cover = !isExposed && (attack.cover || permitting(asItStands, 'cover') !== undefined);
  const effects = cover === attack.cover ? asItStands : withDefence(cover);
  const piercing = Math.max(0, figureOf(withoutDoubleEdge(effects), 'AP', weapon.ap));
  const armour = checkOf(
    effects,
    'save',
    alteredScore(effects, 'Sv', profileOf(table, unit, model).Sv),
    Number(cover) - piercing,
  );
  const ward = wardOf(table, unit, model, isRanged, effects);
  const save = ward && chanceToPass(ward) > chanceToPass(armour) ? ward : armour;
  return {
    save: needsOf(save) < NEVER ? save : undefined,
    damage: rollOf(effects, 'damage', weapon.damage),
    spills: permitting(effects, 'spill-damage') !== undefined,
    cause: causeOf(attack, false),
    effects,
    isWarded: save === ward,
  };
}

/** That a wound is neither taken by a friend nor saved. */
export function chanceToLand(table: Table, unit: Unit, model: Model, { save, cause }: Wound): number {
  const guard = interceptorOf(table, unit, model, cause);
  return (guard ? 1 - chanceOfAtLeast(guard.effect.needs) : 1) * (save ? 1 - chanceToPass(save) : 1);
}

/** The chance of each amount, once the victim has tried to deflect it. */
export function damageOf({ damage, effects }: Wound): Distribution {
  const rolled = distributionOf(damage);
  if (!permitting(effects, 'deflect')) return rolled;
  const kept = rolled.map((chance, count) => (count === 0 ? 0 : (chance * Math.max(0, 7 - count)) / 6));
  return kept.with(0, 1 - sum(kept));
}

export function chanceToHit({ toHit }: Attack): number {
  return toHit ? chanceToPass(toHit) : 1;
}

/** The attack once the dice of its strength are known. */
export function atStrength(attack: Attack, rolled: number): Attack {
  const effects = attack.effects.filter(
    ({ effect }) => effect.does !== 'mortal' || rolled >= (effect.fromStrength ?? 0),
  );
  return { ...attack, effects, strength: attack.strength + rolled };
}

/** The attack at each strength that its dice can give, with its chance. */
export function strengthsOf(attack: Attack): [Attack, number][] {
  if (!attack.strengthDice) return [[attack, 1]];
  return distributionOf(attack.strengthDice).flatMap((chance, rolled): [Attack, number][] =>
    chance > 0 ? [[atStrength(attack, rolled), chance]] : [],
  );
}

function expectedRolls({ count, rate, hitRolls }: Attack): number {
  return meanOf(count) * rate * (hitRolls ? meanOf(hitRolls) : 1);
}

/** Leaving aside those that a die earns. */
export function expectedHits(attack: Attack): number {
  return expectedRolls(attack) * chanceToHit(attack);
}

function damagePerRoll(table: Table, attack: Attack, target: Unit, victim: Model, toughness: number): number {
  const total = (rolls: readonly Roll[]): number => sum(rolls.map((roll) => meanOf(roll)));
  const mortal = (outcome: Outcome): number =>
    outcome.triggered.length === 0
      ? 0
      : total(mortalsOf(outcome)) * chanceToLose(table, target, victim, causeOf(attack, true));
  const perWound = (effects: readonly Active[]): number => {
    const wound = woundOn(table, target, victim, attack, effects);
    const { spills, cause } = wound;
    const kept = chanceToLose(table, target, victim, cause);
    const most = spills ? Infinity : kindOf(table, target, victim).profile.W / kept;
    const aggravates = effects.some(({ effect }) => effect.does === 'aggravate');
    const further = (count: number): number =>
      sum(
        aggravations(effects, victim, count).map(
          (each) => chanceToAggravate(each) * meanOf({ amount: each.effect.amount }),
        ),
      );
    const worth = (count: number): number => Math.min(most, count) + (aggravates ? further(count) : 0);
    const mean = damageOf(wound).reduce((total, chance, count) => total + chance * worth(count), 0);
    return kept === 0 ? 0 : chanceToLand(table, target, victim, wound) * mean * kept;
  };
  const perHit = (effects: readonly Active[]): number => {
    let damage = 0;
    for (const [outcome, chance] of outcomesOf(effects, 'wound', woundCheck(attack, effects, toughness)))
      damage += chance * (mortal(outcome) + (outcome.goesOn ? perWound(outcome.effects) : 0));
    return damage * chanceToOverpower(effects, toughness);
  };
  let damage = 0;
  let rolls = 1;
  for (const [outcome, chance] of outcomesOf(attack.effects, 'hit', attack.toHit)) {
    if (outcome.goesOn) damage += chance * perHit(outcome.effects);
    if (outcome.triggered.length === 0) continue;
    const extraHits = total(extraHitsOf(outcome));
    damage += chance * (mortal(outcome) + (extraHits > 0 ? extraHits * perHit(plainHit(attack)) : 0));
    rolls += chance * extraRollsOf(outcome);
  }
  return damage * rolls;
}

function areSame(some: readonly Active[], others: readonly Active[]): boolean {
  return some === others || (some.length === others.length && some.every((each, index) => each === others[index]));
}

/** Most of a unit's models roll alike, so `work` is done once for all of them. A defence may hang on their distance. */
export function forAlike<Found>(
  table: Table,
  target: Unit,
  work: (attack: Attack) => Found,
): (attack: Attack) => Found {
  const isGuarded = gather(table, target, 'defence').length + gather(table, target, 'T').length > 0;
  const meetAlike = (a: Attack, b: Attack): boolean =>
    a.attacker === b.attacker && a.wielded.distance === b.wielded.distance && a.wielded.strength === b.wielded.strength;
  const rollAlike = (a: Attack, b: Attack): boolean =>
    a.weapon === b.weapon &&
    a.strength === b.strength &&
    a.cover === b.cover &&
    a.toHit?.score === b.toHit?.score &&
    a.toHit?.by === b.toHit?.by &&
    areSame(a.effects, b.effects) &&
    (!isGuarded || meetAlike(a, b));
  const known: { readonly attack: Attack; readonly found: Found }[] = [];
  return (attack) => {
    const alike = known.find((each) => rollAlike(each.attack, attack));
    if (alike) return alike.found;
    const found = work(attack);
    known.push({ attack, found });
    return found;
  };
}

/** Wounds lost, taking the next casualty as typical of the unit. It is quick, for choosing; odds.ts is exact. */
export function expectedDamage(table: Table, attacks: readonly Attack[], target: Unit): number {
  const [first] = attacks;
  if (!first) return 0;
  const victim = nextCasualty(table, target, first.from);
  const toughness = toughnessOf(table, target);
  const perRoll = forAlike(table, target, (attack) =>
    damagePerRoll(table, attack, target, victim, toughness(defenceScene(table, target, attack))),
  );
  let damage = 0;
  for (const attack of attacks) {
    for (const [variant, chance] of strengthsOf(attack)) damage += chance * expectedRolls(attack) * perRoll(variant);
  }
  return damage;
}
