// An army as libraries store it, so later releases must open this shape.
import type { Dice } from '../../../engine/dice.ts';
import { sum } from '../../../engine/lists.ts';

/** A figure that may be rolled: `3`, `D6`, `2D3+1`. */
export type Amount = string;

export const WEAPON_TYPES = ['assault', 'heavy', 'rapid', 'grenade', 'pistol', 'melee'] as const;
export const WEAPON_TRAITS = ['automatic', 'melta', 'indirect', 'barrage', 'extra', 'unwieldy', 'overheats'] as const;
export type WeaponTrait = (typeof WEAPON_TRAITS)[number];

export interface Weapon {
  readonly name: string;
  readonly type: (typeof WEAPON_TYPES)[number];
  readonly range: number;
  readonly shots: Amount;
  /** A figure, or the bearer's: `user`, `+1`, `x2`. */
  readonly strength: string;
  /** As a positive number. */
  readonly ap: number;
  readonly damage: Amount;
  readonly traits: readonly WeaponTrait[];
  /** Profiles of one weapon share this, and only one of them is used. */
  readonly mount: string;
}

export interface Profile {
  readonly M: number;
  /** The score needed; 7 for none. So too BS and Sv. */
  readonly WS: number;
  readonly BS: number;
  readonly S: number;
  readonly T: number;
  readonly W: number;
  readonly A: Amount;
  readonly Ld: number;
  readonly Sv: number;
}

/** Models of one unit that are all alike. */
export interface Kind {
  readonly name: string;
  readonly count: number;
  readonly profile: Profile;
  readonly invulnerable: number;
  /** The invulnerable save holds against shooting only. */
  readonly shielded: boolean;
  readonly weapons: readonly Weapon[];
  /** A damage track: what changes at this many wounds left or fewer, the most first. */
  readonly track: readonly (Partial<Profile> & { readonly most: number })[];
}

export const KEYWORDS = ['infantry', 'character', 'vehicle', 'fly', 'titanic', 'psyker', 'building'] as const;
export type Keyword = (typeof KEYWORDS)[number];

export interface Datasheet {
  readonly name: string;
  readonly points: number;
  readonly keywords: readonly Keyword[];
  /** How many infantry models it carries. */
  readonly capacity: number;
  readonly kinds: readonly Kind[];
  readonly unmodelled: readonly string[];
}

export interface Army {
  readonly units: readonly Datasheet[];
}

function partsOf(amount: Amount): [count: number, sides: number, bonus: number] {
  const [, count, sides, bonus = '0'] = /^(\d*)D(\d+)(?:\+(\d+))?$/.exec(amount) ?? [];
  return sides ? [Number(count || 1), Number(sides), Number(bonus)] : [0, 0, Number(amount)];
}

export function rollAmount(dice: Dice, amount: Amount): number {
  const [count, sides, bonus] = partsOf(amount);
  return (
    bonus + sum(Array.from({ length: count }, () => (sides === 3 ? Math.ceil(dice.roll(6) / 2) : dice.roll(sides))))
  );
}

const spreads = new Map<string, number[]>();

/** The chance of each result. With `twice`, of the higher of two rolls. */
function spreadOf(amount: Amount, twice = false): number[] {
  const known = spreads.get(amount + twice);
  if (known) return known;
  const [count, sides, bonus] = partsOf(amount);
  let chances: number[] = [...Array.from({ length: bonus }, () => 0), 1];
  for (let die = 0; die < count; die++) {
    const before = chances;
    chances = Array.from(
      { length: before.length + sides },
      (_, total) => sum(before.slice(Math.max(0, total - sides), total)) / sides,
    );
  }
  const upTo = (total: number): number => sum(chances.slice(0, total + 1));
  const spread = twice ? chances.map((_, total) => upTo(total) ** 2 - upTo(total - 1) ** 2) : chances;
  spreads.set(amount + twice, spread);
  return spread;
}

export function meanOf(amount: Amount, twice = false, cap = Infinity): number {
  return spreadOf(amount, twice).reduce((mean, chance, total) => mean + chance * Math.min(cap, total), 0);
}

export function strengthOf({ strength }: Weapon, own: number): number {
  if (strength === 'user') return own;
  return strength.startsWith('x')
    ? own * Number(strength.slice(1))
    : strength.startsWith('+')
      ? own + Number(strength)
      : Number(strength);
}

export function toWound(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength >= toughness) return strength > toughness ? 3 : 4;
  return 2 * strength <= toughness ? 6 : 5;
}
