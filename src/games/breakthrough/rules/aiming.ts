// What shots and blows share: the effects that hold for a weapon in a model's hands, and what they make of it (BR-39).

import { matterOf } from '../../../tabletop/effects/about.ts';
import {
  type Active,
  applying,
  bonusTo,
  distinct,
  doing,
  permitting,
  settingsOf,
} from '../../../tabletop/effects/active.ts';
import { meanOf } from '../../../tabletop/effects/amounts.ts';
import { type Check, checkOf } from '../../../tabletop/effects/checks.ts';
import type { Weapon } from './army.ts';
import type { Attack } from './attack.ts';
import { weaponEffects } from './book.ts';
import { alteredStat } from './figures.ts';
import { gather, type Held, inScene } from './gathering.ts';
import { type Arm, judgeOf } from './scene.ts';
import { hostOf, is, type Model, profileOf, type Table, type Unit } from './state.ts';
import { strengthOf } from './weapons.ts';

/** One unit against another, with the effects that each may bring. */
export interface Encounter {
  readonly table: Table;
  readonly unit: Unit;
  readonly target: Unit;
  readonly own: readonly Held[];
  readonly incoming: readonly Held[];
  readonly cover: boolean;
}

/** A transport's modifiers to hit are its passengers' too. */
function modifiersAboard(table: Table, unit: Unit): Held[] {
  const host = hostOf(table, unit);
  if (host.tag === unit.tag || is(table, host, 'building')) return [];
  const modifiers = gather(table, host, 'attack').filter((held) => bonusTo([held], 'hit') !== 0);
  return modifiers.map((held) => ({ ...held, source: host }));
}

export function encounterOf(table: Table, unit: Unit, target: Unit, cover: boolean): Encounter {
  const own = gather(table, unit, 'attack');
  return {
    table,
    unit,
    target,
    cover,
    own: unit.status === 'embarked' ? [...own, ...modifiersAboard(table, unit)] : own,
    incoming: gather(table, target, 'incoming'),
  };
}

export function armOf(
  weapon: Weapon,
  bearersStrength: number,
  distance: number,
  isOverwatch = false,
  isClose?: boolean,
): Arm {
  const { strength, strengthDice } = strengthOf(weapon, bearersStrength);
  return { weapon, distance, isOverwatch, isClose, strength: strength + (strengthDice ? meanOf(strengthDice) : 0) };
}

export function effectsFor(
  { table, unit, target, own, incoming, cover }: Encounter,
  model: Model,
  arm: Arm,
): readonly Active[] {
  const built = weaponEffects(arm.weapon);
  if (built.length + own.length + incoming.length === 0) return built;
  const scene = { table, unit, model, foe: target, arm };
  const met = { table, unit: target, foe: unit, arm, isDefending: true, isCovered: cover };
  return distinct([...applying(built, judgeOf(scene)), ...inScene(own, scene), ...inScene(incoming, met)]);
}

export function hitsUnrolled(effects: readonly Active[]): boolean {
  return effects.some(({ effect }) => effect.does === 'pass' && effect.roll === 'hit' && !effect.on);
}

function fixesHit({ effect }: Active): boolean {
  return ['set', 'pass', 'fail'].includes(effect.does) && matterOf(effect) === 'hit';
}

/** `by` is what the base game adds. */
export function hitCheck(all: readonly Active[], skill: number, by = 0): Check | undefined {
  if (hitsUnrolled(all)) return undefined;
  const effects = permitting(all, 'own-skill') ? all.filter((active) => !fixesHit(active)) : all;
  const check = checkOf(effects, 'hit', Number(settingsOf(effects, 'hit').at(-1) ?? skill), by);
  if (!permitting(effects, 'ignore-hit-penalties')) return check;
  const helpful = effects.filter((active) => bonusTo([active], 'hit') >= 0);
  return checkOf(helpful, 'hit', check.score);
}

/** A rule that waits on the dice of a Strength is idle where there are none. */
function withoutRolledStrength(effects: readonly Active[]): readonly Active[] {
  const waits = ({ effect }: Active): boolean => 'fromStrength' in effect;
  return effects.some(waits) ? effects.filter((active) => !waits(active)) : effects;
}

/** All of an attack but its number and its roll to hit. */
export function basicsOf(
  { table, unit, cover }: Encounter,
  model: Model,
  arm: Arm,
  effects: readonly Active[],
): Omit<Attack, 'count' | 'rate' | 'toHit'> {
  const { weapon } = arm;
  const wielded = doing(effects, 'wield').at(-1)?.effect ?? weapon;
  const { strength, strengthDice } = strengthOf(wielded, alteredStat(effects, 'S', profileOf(table, unit, model).S));
  const hitRolls = doing(effects, 'hit-rolls').at(-1);
  return {
    weapon,
    wielded: arm,
    attacker: unit,
    from: model.at,
    hitRolls: hitRolls && { amount: hitRolls.effect.count },
    endangers: effects.some(({ effect }) => effect.does === 'backfire') ? model : undefined,
    strength,
    strengthDice,
    cover,
    effects: strengthDice ? effects : withoutRolledStrength(effects),
  };
}
