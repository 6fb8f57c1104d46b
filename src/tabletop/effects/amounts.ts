// Figures that may be rolled, such as shots, damage or a charge: their dice, and their exact chances.

import type { Dice } from '../../engine/dice.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { rollD3 } from '../d6.ts';
import { type Active, bonusTo, doing, factorOf, settingsOf } from './active.ts';
import type { Figure } from './terms.ts';

/** What befalls the dice, in this order. */
export interface Roll {
  /** `3`, `D6`, `2D3+1`. */
  readonly amount: string;
  /** Every die shows its best face. */
  readonly isFull?: boolean;
  /** One more die is rolled, and the lowest is dropped. */
  readonly hasExtraDie?: boolean;
  /** Each 1 is rolled again, or all the dice if the result is under `enough`. */
  readonly reroll?: Active<'reroll'>;
  /** The rule by which the lowest die is rolled again, if it is below the average. */
  readonly lowestBy?: string;
  /** By default, the average. */
  readonly enough?: number;
  readonly factor?: number;
  /** Further amounts, and a plain figure. */
  readonly added?: readonly string[];
  readonly by?: number;
  readonly least?: number;
  readonly most?: number;
}

/** The chance of each result, from 0. */
export type Distribution = readonly number[];

function partsOf(amount: string): { count: number; sides: number; bonus: number } {
  const [, count, sides, bonus = '0'] = /^(\d*)D(\d+)(?:\+(\d+))?$/.exec(amount) ?? [];
  if (!sides) return { count: 0, sides: 0, bonus: Number(amount) };
  return { count: Number(count || 1), sides: Number(sides), bonus: Number(bonus) };
}

/** An amount as effects leave it. What is there at all keeps at least 1. */
export function rollOf(actives: readonly Active[], what: Figure, own: string): Roll {
  if (actives.length === 0) return { amount: own };
  const mine = actives.filter(
    ({ effect }) => ('what' in effect && effect.what === what) || ('roll' in effect && effect.roll === what),
  );
  if (mine.length === 0) return { amount: own };
  const amount = settingsOf(mine, what).at(-1) ?? own;
  const rerolls = doing(mine, 'reroll');
  const added = doing(mine, 'modify').map(({ effect }) => String(effect.by));
  const hasExtraDie = doing(mine, 'extra-die').length > 0;
  return {
    amount,
    hasExtraDie,
    // No die is rolled a third time.
    lowestBy: hasExtraDie || rerolls.length > 0 ? undefined : doing(mine, 'reroll-lowest')[0]?.rule,
    reroll: rerolls.find(({ effect }) => effect.which !== 'ones') ?? rerolls[0],
    factor: factorOf(mine, what),
    added: added.filter((by) => by.includes('D')),
    by: bonusTo(mine, what),
    least: Math.max(Number(amount !== '0'), ...doing(mine, 'minimum').map(({ effect }) => effect.value)),
  };
}

function scaled({ factor = 1, by = 0 }: Roll, total: number): number {
  return Math.ceil(total * factor) + by;
}

function bounded({ least = 0, most = Infinity }: Roll, total: number): number {
  return Math.min(most, Math.max(least, total));
}

function isRolledAgain(roll: Roll, total: number): boolean {
  const { amount, reroll, enough, hasExtraDie } = roll;
  if (!reroll || reroll.effect.which === 'ones') return false;
  return enough === undefined ? total < meanOf({ amount, hasExtraDie }) : scaled(roll, total) < enough;
}

function isPoor(face: number, sides: number): boolean {
  return face < (sides + 1) / 2;
}

export interface Rolled {
  readonly total: number;
  /** What the dice that count came to, with the amount's own bonus. */
  readonly natural: number;
  readonly rerolledBy?: string;
}

export function rollFully(dice: Dice, roll: Roll): Rolled {
  const { count, sides, bonus } = partsOf(roll.amount);
  let isRerolled = false;
  const rollDie = (): number => (sides === 3 ? rollD3(dice) : dice.roll(sides));
  const rollKept = (): number => {
    const face = rollDie();
    if (face > 1 || roll.reroll?.effect.which !== 'ones') return face;
    isRerolled = true;
    return rollDie();
  };
  const rollAll = (): number => {
    const faces = upTo(count + Number(roll.hasExtraDie === true)).map(rollKept);
    const lowest = Math.min(...faces);
    if (!roll.lowestBy || !isPoor(lowest, sides)) return bonus + sum(faces) - (roll.hasExtraDie ? lowest : 0);
    isRerolled = true;
    return bonus + sum(faces) - lowest + rollDie();
  };
  const isFixed = count === 0 || roll.isFull;
  let natural = isFixed ? bonus + count * sides : rollAll();
  if (!isFixed && isRolledAgain(roll, natural)) {
    isRerolled = true;
    natural = rollAll();
  }
  const added = sum(roll.added?.map((amount) => rollAmount(dice, { amount })) ?? []);
  return {
    total: bounded(roll, scaled(roll, natural) + added),
    natural,
    rerolledBy: isRerolled ? (roll.reroll?.rule ?? roll.lowestBy) : undefined,
  };
}

export function rollAmount(dice: Dice, roll: Roll): number {
  return rollFully(dice, roll).total;
}

function collected(outcomes: Iterable<readonly [result: number, chance: number]>): number[] {
  const chances: number[] = [];
  for (const [result, chance] of outcomes) chances[result] = (chances[result] ?? 0) + chance;
  return Array.from(chances, (chance = 0) => chance);
}

function convolved(one: Distribution, other: Distribution): number[] {
  return collected(
    one.flatMap((chance, result) => other.map((share, more) => [result + more, chance * share] as const)),
  );
}

/** Of the dice alone, before any is rolled again as a whole. */
function diceDistribution({ amount, isFull, hasExtraDie, reroll, lowestBy }: Roll): number[] {
  const { count, sides, bonus } = partsOf(amount);
  if (count === 0 || isFull) return collected([[bonus + count * sides, 1]]);
  const again = reroll?.effect.which === 'ones' ? 1 / sides : 0;
  const die = upTo(sides + 1).map((face) => (face === 0 ? 0 : (1 + again) / sides - (face === 1 ? again : 0)));
  /** The totals of throws in which no die is under `lowest`. */
  const throwsFrom = (lowest: number): number[] => {
    const faces = die.map((chance, face) => (face < lowest ? 0 : chance));
    return upTo(count + Number(hasExtraDie === true)).reduce(
      (totals) => convolved(totals, faces),
      collected([[bonus, 1]]),
    );
  };
  if (!hasExtraDie && !lowestBy) return throwsFrom(1);
  const dropping = (lowest: number): (readonly [number, number])[] => {
    const higher = throwsFrom(lowest + 1);
    return throwsFrom(lowest).map(
      (chance, total) => [Math.max(0, total - lowest), chance - (higher[total] ?? 0)] as const,
    );
  };
  const replacing = (lowest: number): (readonly [number, number])[] => {
    const last = isPoor(lowest, sides) ? die : collected([[lowest, 1]]);
    return [...convolved(collected(dropping(lowest)), last).entries()];
  };
  return collected(upTo(sides).flatMap((face) => (hasExtraDie ? dropping : replacing)(face + 1)));
}

function workOut(roll: Roll): Distribution {
  const first = diceDistribution(roll);
  const again = sum(first.filter((_, total) => isRolledAgain(roll, total)));
  const kept = first.map((chance, total) => chance * (again + Number(!isRolledAgain(roll, total))));
  const added = (roll.added ?? []).reduce<Distribution>(
    (totals, amount) => convolved(totals, distributionOf({ amount })),
    [1],
  );
  return collected(
    kept.flatMap((chance, total) =>
      added.map((share, more) => [bounded(roll, scaled(roll, total) + more), chance * share] as const),
    ),
  );
}

const distributions = new Map<string, Distribution>();

export function distributionOf(roll: Roll): Distribution {
  const { amount, isFull, reroll, enough, least, most } = roll;
  const isPlain =
    least === undefined &&
    most === undefined &&
    !isFull &&
    !reroll &&
    !roll.hasExtraDie &&
    !roll.lowestBy &&
    !roll.by &&
    !roll.factor &&
    !roll.added;
  const key = isPlain
    ? amount
    : [
        amount,
        isFull,
        roll.hasExtraDie,
        roll.lowestBy !== undefined,
        reroll?.effect.which,
        enough,
        roll.factor,
        roll.added?.join('+'),
        roll.by,
        least,
        most,
      ].join();
  const known = distributions.get(key);
  if (known) return known;
  const distribution = workOut(roll);
  distributions.set(key, distribution);
  return distribution;
}

/** Results above `cap` count as `cap`. */
export function meanOf(roll: Roll, cap = Infinity): number {
  return distributionOf(roll).reduce((mean, chance, total) => mean + chance * Math.min(cap, total), 0);
}

export function chanceOfReaching(roll: Roll, needs: number): number {
  return sum(distributionOf(roll).slice(Math.max(0, needs)));
}
