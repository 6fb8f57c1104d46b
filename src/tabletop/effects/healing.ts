// Wounds that come back as a turn begins, in the games whose pieces are single models.

import type { Dice } from '../../engine/dice.ts';
import { type Active, doing } from './active.ts';
import { rollAmount } from './amounts.ts';

/** A piece is healed once in a turn, by the first rule that works, and gains no more than it has `lost`. */
export function rollHealing(
  dice: Dice,
  effects: readonly Active[],
  lost: number,
): { rule: string; count: number } | undefined {
  for (const { rule, effect } of lost > 0 ? doing(effects, 'heal') : []) {
    if (effect.needs !== undefined && dice.roll(6) < effect.needs) continue;
    return { rule, count: Math.min(lost, rollAmount(dice, { amount: effect.amount })) };
  }
  return undefined;
}
