import type { Dice } from '../engine/dice.ts';

export function rollD6(dice: Dice, count: number): number[] {
  return Array.from({ length: count }, () => dice.roll(6));
}

export function roll2D6(dice: Dice): number {
  return dice.roll(6) + dice.roll(6);
}

/** Half a D6, rounded up. */
export function rollD3(dice: Dice): number {
  return Math.ceil(dice.roll(6) / 2);
}

/** The chance of a D6 showing this or more. */
export function chanceOfAtLeast(needs: number): number {
  return Math.max(0, Math.min(1, (7 - needs) / 6));
}
