// One D6 against a score, modified and perhaps rolled again. Its dice and its exact chances read one description.

import type { Dice } from '../../engine/dice.ts';
import { type Active, bonusTo, doing, isBetween } from './active.ts';
import type { EffectOf, Trigger } from './vocabulary.ts';

export type Rolled = EffectOf<'reroll'>['roll'];

export interface Check {
  readonly score: number;
  /** Added to the die. */
  readonly by: number;
  /** A die of this or less always fails: 1 in most games, and 0 where none does. */
  readonly failsUpTo: number;
  /** A die of this or more always passes; 7 where none does. */
  readonly passesFrom: number;
  readonly rerolls: readonly Active<'reroll'>[];
}

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export function rerollsOf(actives: readonly Active[], roll: Rolled): Active<'reroll'>[] {
  return doing(actives, 'reroll').filter(({ effect }) => effect.roll === roll);
}

export function isAnySuccess({ least, most }: Trigger): boolean {
  return least === 1 && most === undefined;
}

export function isTriggered(trigger: Trigger, face: number, by: number): boolean {
  return isBetween(trigger.unmodified ? face : face + by, trigger);
}

/** `by` is what the game's own rules add. A 1 always fails. */
export function checkOf(actives: readonly Active[], roll: Rolled, score: number, by = 0): Check {
  if (actives.length === 0) return { score, by, failsUpTo: 1, passesFrom: 7, rerolls: [] };
  const total = by + bonusTo(actives, roll);
  const failures = doing(actives, 'fail').filter(({ effect }) => effect.roll === roll);
  const sure = doing(actives, 'pass').flatMap(({ effect }) =>
    effect.roll === roll && effect.on?.roll === roll ? [effect.on] : [],
  );
  return {
    score,
    by: total,
    failsUpTo: Math.max(1, ...failures.map(({ effect }) => effect.most)),
    passesFrom: FACES.find((face) => sure.some((trigger) => isTriggered(trigger, face, total))) ?? 7,
    rerolls: rerollsOf(actives, roll),
  };
}

/** The least die that passes; 7 or more if none does. */
export function needsOf({ score, by, failsUpTo, passesFrom }: Check): number {
  return Math.max(failsUpTo + 1, Math.min(passesFrom, score - by));
}

/** The rule by which this die is rolled again. One that passes never is. */
export function rerollFor(check: Check, face: number): Active<'reroll'> | undefined {
  if (check.rerolls.length === 0 || face >= needsOf(check)) return undefined;
  const failsUnmodified = face < check.score || face <= check.failsUpTo;
  return check.rerolls.find(
    ({ effect: { which } }) => which === 'any' || (which === 'ones' ? face === 1 : failsUnmodified),
  );
}

export function rollCheck(dice: Dice, check: Check): { face: number; passed: boolean; rerolledBy?: string } {
  const first = dice.roll(6);
  const reroll = rerollFor(check, first);
  const face = reroll ? dice.roll(6) : first;
  return { face, passed: face >= needsOf(check), rerolledBy: reroll?.rule };
}

/** That the die ends on this face. */
export function chanceOfFace(check: Check, face: number): number {
  if (check.rerolls.length === 0) return 1 / 6;
  const again = FACES.filter((each) => rerollFor(check, each)).length;
  return (rerollFor(check, face) ? 0 : 1 / 6) + again / 36;
}

export function chanceToPass(check: Check): number {
  let chance = 0;
  for (let face = needsOf(check); face <= 6; face++) chance += chanceOfFace(check, face);
  return chance;
}
