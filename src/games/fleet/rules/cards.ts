// Ship cards and commander cards. Libraries store ship cards, so later releases must open this shape.
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';

/** 1 is the largest, and 4 a fighter. */
export const CLASSES = [1, 2, 3, 4] as const;
export type Class = (typeof CLASSES)[number];

export const WEAPONS = ['turbolaser', 'ion', 'laser', 'blaster', 'torpedo', 'missile', 'broadside', 'battery'] as const;

export interface Weapon {
  readonly kind: (typeof WEAPONS)[number] | 'point-defence';
  readonly attack: number;
  readonly damage: number;
  readonly rules?: readonly SpecialRule[];
}

interface WeaponRules {
  /** Fires in the front 90° only (FL-24). */
  readonly frontArc?: true;
  /** Fires down a corridor at each of these angles to the bow (FL-25). */
  readonly corridors?: readonly number[];
  /** Reaches 10 cm, whatever its attack (FL-22). */
  readonly shortRanged?: true;
}

export const WEAPON_RULES: Readonly<Record<Weapon['kind'], WeaponRules>> = {
  turbolaser: { frontArc: true },
  ion: { frontArc: true },
  laser: {},
  blaster: {},
  torpedo: {},
  missile: {},
  broadside: { corridors: [90, -90] },
  battery: { corridors: [0] },
  'point-defence': { shortRanged: true },
};

export const ABILITIES = [
  'assault',
  'interceptor',
  'interdictor',
  'tractor',
  'infinite',
  'droid',
  'bomber',
  'small',
  'hyperspace',
  'station',
  'unique',
] as const;
export type Ability = (typeof ABILITIES)[number];

/** One side of a card. */
export interface Face {
  readonly hull: number;
  readonly defence: readonly [front: number, flank: number, rear: number];
  readonly weapons: readonly Weapon[];
  readonly pointDefence: number | null;
  readonly launch: number;
  readonly droidControl: number;
  readonly reduction: number;
  readonly abilities: readonly Ability[];
}

export interface Card {
  readonly name: string;
  readonly class: Class;
  readonly cost: number;
  /** The base's diameter. */
  readonly base: number;
  readonly full: Face;
  readonly damaged: Face | null;
  /** Command tokens (FL-40). */
  readonly tokens: readonly Class[];
  readonly unmodelled: readonly string[];
  readonly rules?: readonly SpecialRule[];
}

export interface Faction {
  readonly cards: readonly Card[];
  /** Ready fleets: how many of each card. */
  readonly fleets: readonly (readonly number[])[];
}

/** FL-1. */
export const BASES: Readonly<Record<Class, number>> = { 1: 10, 2: 7.5, 3: 5, 4: 2.5 };

/** Those of the weapons of one side of it too. */
export function specialRulesOf({ rules = [] }: Card, { weapons }: Face): SpecialRule[] {
  return [...rules, ...weapons.flatMap((weapon) => weapon.rules ?? [])];
}

export function hullOf({ full, damaged }: Card): number {
  return full.hull + (damaged?.hull ?? 0);
}

/** FL-41: each title, with the classes that have it. */
const TITLES = {
  repair: [1, 2, 3, 4],
  sustained: [1, 2, 4],
  manoeuvre: [1, 3],
  warning: [1, 3],
  power: [1],
  scramble: [2],
  shields: [2],
  retreat: [2, 3],
  surge: [2],
  hunt: [3],
  casual: [3],
  evasive: [4],
  bombing: [4],
  strafing: [4],
} as const satisfies Record<string, readonly Class[]>;
export type Title = keyof typeof TITLES;

/** A commander card, such as `repair-2`. */
export type Tactic = `${Title}-${Class}`;

export const TACTICS = Object.entries(TITLES).flatMap(([title, classes]) =>
  classes.map((size) => `${title}-${size}` as Tactic),
);

export function readTactic(tactic: Tactic): [Title, Class] {
  const [title, size] = tactic.split('-');
  return [title as Title, Number(size) as Class];
}
