// Rolling under effects, and telling which rules had a say.

import type { Dice } from '../../../engine/dice.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import type { Check } from '../../../tabletop/effects/checks.ts';
import { needsOf, rerollFor, rollCheck } from '../../../tabletop/effects/checks.ts';
import type { Deed, Figure, Permit } from '../../../tabletop/effects/terms.ts';
import type { Does } from '../../../tabletop/effects/vocabulary.ts';
import type { SortingDice } from '../../../tabletop/outcomes.ts';
import { IMPOSSIBLE } from './charts.ts';
import type { Play } from './spec.ts';

export function rollSorted(dice: SortingDice, sortOf: (face: number) => string | number | boolean): number {
  return dice.roll(6, sortOf);
}

export function rollsAtLeast(dice: Dice, needs: number): boolean {
  return rollSorted(dice, (face) => face >= needs) >= needs;
}

/** A 1 may be enough here, and a failure is judged after modifiers. */
export function checkAgainst(score: number, rerolls: Check['rerolls']): Check {
  return { score, by: 0, failsUpTo: 0, passesFrom: IMPOSSIBLE, rerolls };
}

/** Of the face, only whether it passes and whether it is a 6 may be made use of. */
export function rollPassing(dice: Dice, check: Check, sixMatters = false): ReturnType<typeof rollCheck> {
  const needs = needsOf(check);
  const sortOf = (face: number): string => {
    if (face >= needs) return sixMatters && face === 6 ? 'six' : 'passes';
    return rerollFor(check, face) ? 'again' : 'fails';
  };
  return rollCheck({ roll: () => rollSorted(dice, sortOf) }, check);
}

/** The rules that bear on any of these. A re-roll is told only where it is used. */
export function rulesAbout(
  effects: readonly Active[],
  ...matters: readonly (Figure | Permit | Deed | Does)[]
): string[] {
  if (effects.length === 0) return [];
  const isAbout = ({ effect }: Active): boolean => {
    if ('what' in effect) return matters.includes(effect.what);
    return effect.does === 'pass' ? matters.includes(effect.roll) : matters.includes(effect.does);
  };
  return effects.filter(isAbout).map(({ rule }) => rule);
}

/** Names the rules that changed what has just been told. */
export function cite(play: Play, ...rules: readonly (string | undefined)[]): void {
  for (const [at, word] of rules.entries())
    if (word !== undefined && rules.indexOf(word) === at) play.announce('by-rule', { word });
}
