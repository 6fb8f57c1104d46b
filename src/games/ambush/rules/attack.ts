// An attack, shot or blow, described once: its dice and its odds both come from here (AM-14 to AM-16).

import { sum } from '../../../engine/lists.ts';
import { chanceOfAtLeast } from '../../../tabletop/d6.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { bonusTo, doing, forbidding, settingsOf } from '../../../tabletop/effects/active.ts';
import type { Check } from '../../../tabletop/effects/checks.ts';
import { chanceToPass, isTriggered, needsOf, rerollsOf, rollCheck } from '../../../tabletop/effects/checks.ts';
import type { Situation } from './conditions.ts';
import type { Harm } from './equipment.ts';
import { effectsAgainst, effectsOn } from './in-force.ts';
import type { MissileWeapon } from './missiles.ts';
import { checkAgainst, cite, rulesAbout } from './rolls.ts';
import type { Play } from './spec.ts';
import type { Model, Table } from './state.ts';
import type { Arm } from './weapons.ts';

/** To the die's score, so a hindrance is negative. */
export interface Modifier {
  readonly name:
    | 'cover'
    | 'long-range'
    | 'moved'
    | 'accurate'
    | 'rapid'
    | 'diving'
    | 'point-blank'
    | 'flurry'
    | 'rules';
  readonly by: number;
  readonly applies: boolean;
}

/** What strikes a model, once it is hit. */
export interface Hit extends Harm {
  readonly kind: NonNullable<Situation['kind']>;
  readonly strength: number;
  readonly from?: Model;
  readonly arm?: Arm;
  /** The attacker's. The victim's own are looked up as it is struck, since one attack may have several. */
  readonly effects?: readonly Active[];
}

export interface Attack {
  /** The score that the chart asks for, before modifiers. */
  readonly chart: number;
  readonly modifiers: readonly Modifier[];
  /** Set where neither the chart nor the modifiers count. */
  readonly hitsOn?: 'no-roll' | 'six';
  readonly rerolls?: Check['rerolls'];
  /** The effects that wait on the die to hit. */
  readonly triggered?: readonly Active[];
  /** The names of the rules that change the roll to hit. */
  readonly rules?: readonly string[];
  readonly parriable?: boolean;
  /** A hit that fails to wound earns another attack. */
  readonly flurries?: boolean;
  readonly mishap?: MissileWeapon['mishap'];
  readonly hit: Hit;
}

/** One model's use of a weapon on another, with the effects that bear on it. */
export interface Encounter {
  readonly model: Model;
  readonly kind: Hit['kind'];
  readonly arm: Arm;
  readonly own: readonly Active[];
  /** Those, and the target's against it. */
  readonly all: readonly Active[];
  /** What the target may not do about it. */
  readonly denials: readonly Active[];
}

export function encounterOf(
  table: Table,
  model: Model,
  target: Model,
  kind: Hit['kind'],
  arm: Arm,
  covered?: boolean,
): Encounter {
  const situation = { kind, arm, foe: target };
  const own = effectsOn(table, model, situation);
  return {
    model,
    kind,
    arm,
    own,
    all: [...own, ...effectsAgainst(table, target, { kind, against: arm, foe: model, covered })],
    denials: doing(effectsAgainst(table, model, situation), 'forbid'),
  };
}

/** An attack as the rules alone would have it becomes what effects make of it. */
export function underEffects(
  { model, kind, arm, own, all, denials }: Encounter,
  plain: Omit<Attack, 'hit' | 'rerolls' | 'triggered'>,
  harm: Harm,
  strength: number,
): Attack {
  const steady = all.filter(({ effect }) => !effect.on);
  const by = bonusTo(steady, 'hit');
  const isSure = doing(steady, 'pass').some(({ effect }) => effect.roll === 'hit');
  const effects = [...own.filter(({ effect }) => !effect.on), ...denials];
  return {
    chart: Number(settingsOf(steady, 'hit').at(-1) ?? plain.chart),
    modifiers: [...plain.modifiers, { name: 'rules', by, applies: by !== 0 }],
    hitsOn: isSure ? 'no-roll' : plain.hitsOn,
    rerolls: rerollsOf(steady, 'hit'),
    triggered: own.filter(({ effect }) => effect.on),
    rules: [...(plain.rules ?? []), ...rulesAbout(steady, 'hit')],
    parriable: plain.parriable && !forbidding(denials, 'parry'),
    flurries: plain.flurries,
    mishap: plain.mishap,
    hit: Object.assign({}, harm, { kind, strength, from: model, arm, effects }),
  };
}

function modifierOf({ modifiers }: Attack): number {
  return sum(modifiers.map(({ by, applies }) => (applies ? by : 0)));
}

/** It may be under 1, which tells the easier of two sure targets. */
export function scoreNeeded(attack: Attack): number {
  if (attack.hitsOn) return attack.hitsOn === 'six' ? 6 : 1;
  return attack.chart - modifierOf(attack);
}

function checkToHit(attack: Attack): Check {
  return checkAgainst(scoreNeeded(attack), attack.rerolls ?? []);
}

export function chanceToHit(attack: Attack): number {
  return attack.rerolls?.length ? chanceToPass(checkToHit(attack)) : chanceOfAtLeast(scoreNeeded(attack));
}

/** The face of a hit for which no die was rolled. */
export const NO_DIE = 0;

export function triggeredBy(attack: Attack, face: number): Active[] {
  const triggered = face === NO_DIE ? [] : (attack.triggered ?? []);
  return triggered.filter(({ effect: { on } }) => on && isTriggered(on, face, modifierOf(attack)));
}

export function rollToHit(play: Play, model: Model, target: Model, attack: Attack): { face: number; passed: boolean } {
  if (attack.hitsOn === 'no-roll') {
    cite(play, ...(attack.rules ?? []));
    return { face: NO_DIE, passed: true };
  }
  const check = checkToHit(attack);
  const { face, passed, rerolledBy } = rollCheck(play.dice, check);
  play.announce('to-hit', {
    piece: model.tag,
    target: target.tag,
    seat: model.seat,
    roll: face,
    needs: needsOf(check),
    chance: chanceToHit(attack),
    passed: Number(passed),
    shot: Number(attack.hit.kind === 'missile'),
  });
  cite(play, ...(attack.rules ?? []), rerolledBy);
  return { face, passed };
}
