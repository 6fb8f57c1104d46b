// Every way that some dice can fall, with its chance.

import type { Dice } from '../engine/dice.ts';
import { must } from '../engine/lists.ts';

/**
 * Dice that may be told which faces come to the same thing. Real dice pay no heed, but where every outcome is weighed
 * for the odds, one face of each sort is enough.
 */
export interface SortingDice extends Dice {
  roll(sides: number, sortOf?: (face: number) => string | number | boolean): number;
}

export interface Outcome<Result> {
  readonly result: Result;
  readonly chance: number;
}

/** A face that stands for all those that come to the same thing, and their chance. */
interface Fall {
  readonly face: number;
  chance: number;
}

function fallsOf(sides: number, sortOf: ((face: number) => unknown) | undefined): Fall[] {
  const sorts: unknown[] = [];
  const falls: Fall[] = [];
  for (let face = 1; face <= sides; face++) {
    const sort = sortOf ? sortOf(face) : face;
    const at = sorts.indexOf(sort);
    if (at >= 0) (falls[at] as Fall).chance += 1;
    else {
      sorts.push(sort);
      falls.push({ face, chance: 1 });
    }
  }
  for (const fall of falls) fall.chance /= sides;
  return falls;
}

/** Runs something once for each way that its dice can fall. It must do the same whenever they fall the same. */
export function outcomesOf<Result>(run: (dice: SortingDice) => Result): Outcome<Result>[] {
  const outcomes: Outcome<Result>[] = [];
  const pending: Fall[][] = [[]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const script = next;
    let rolled = 0;
    let chance = 1;
    const result = run({
      roll(sides, sortOf) {
        if (rolled === script.length) {
          const falls = fallsOf(sides, sortOf);
          for (let other = 1; other < falls.length; other++) pending.push([...script, falls[other] as Fall]);
          script.push(must(falls[0], 'face'));
        }
        const fall = script[rolled++] as Fall;
        chance *= fall.chance;
        return fall.face;
      },
    });
    outcomes.push({ result, chance });
  }
  return outcomes;
}

/** Outcomes that have the same key become one. */
export function merged<Result>(
  outcomes: readonly Outcome<Result>[],
  keyOf: (result: Result) => unknown,
): Outcome<Result>[] {
  const byKey = new Map<unknown, Outcome<Result>>();
  for (const { result, chance } of outcomes) {
    const given = keyOf(result);
    const key = typeof given === 'object' ? JSON.stringify(given) : given;
    byKey.set(key, { result, chance: chance + (byKey.get(key)?.chance ?? 0) });
  }
  return [...byKey.values()];
}

/** What follows from each outcome. */
export function following<First, Next>(
  outcomes: readonly Outcome<First>[],
  next: (result: First) => readonly Outcome<Next>[],
): Outcome<Next>[] {
  const all: Outcome<Next>[] = [];
  for (const first of outcomes)
    for (const { result, chance } of next(first.result)) all.push({ result, chance: chance * first.chance });
  return all;
}

export function certain<Result>(result: Result): Outcome<Result>[] {
  return [{ result, chance: 1 }];
}

/** Of a yes or a no, its chance. */
export function meanOf<Result>(
  outcomes: readonly Outcome<Result>[],
  figure: (result: Result) => number | boolean,
): number {
  return outcomes.reduce((mean, { result, chance }) => mean + chance * Number(figure(result)), 0);
}
