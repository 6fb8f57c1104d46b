// Hand weapons (AM-15).
import { FIRST_ROUND } from './circumstances.ts';
import { asExotic, type Harm, type Ware } from './equipment.ts';

export interface HandWeapon extends Harm, Ware {
  /** Added to the wielder's strength: always, and in a combat's first round. */
  readonly strength?: number;
  readonly opening?: number;
  /** The same, when it charges on a mount. A weapon that has it can be used there, however heavy. */
  readonly impetus?: number;
  /** It is used only from a mount that fights. */
  readonly couched?: boolean;
  /** Added to the wielder's Initiative, for the order of striking. */
  readonly initiative?: number;
  /** The same, in a combat's first round alone. */
  readonly reach?: number;
  readonly accuracy?: number;
  /** What the other hand may hold; anything, if unset. */
  readonly offHand?: readonly string[];
  readonly order?: 'first' | 'last';
  readonly parries?: boolean;
  readonly rerollsParry?: boolean;
  /** After a parry, it breaks the enemy's weapon on 4 or more. */
  readonly breaks?: boolean;
  /** It cannot be parried, and cracks once more in the round of a charge. */
  readonly lashes?: boolean;
  /** One for each hand, and so one more attack. */
  readonly paired?: boolean;
  /** A hit that fails to wound earns another attack, each harder by 1. */
  readonly flurries?: boolean;
  /** Against the knocked down, a die that fails to wound is rolled again. */
  readonly finishes?: boolean;
  /** A sword, for a swordsman's skill. */
  readonly blade?: boolean;
  /** Added to Initiative when climbing. */
  readonly grip?: number;
  /** One attack whatever the profile says, and a hand is always free for a pistol. */
  readonly unarmed?: boolean;
}

const TWO_HANDED: HandWeapon = { offHand: [] };
const SPEAR: HandWeapon = { order: 'first', impetus: 1, offHand: ['shield', 'buckler'] };
const SWORD: HandWeapon = { parries: true, blade: true };
const PAIR: HandWeapon = { paired: true, offHand: [] };

const COMMON_KINDS = {
  fist: { strength: -1, piercing: -1, offHand: ['shield', 'buckler'], unarmed: true },
  /** A beast's teeth, or any weapon with no rule of its own. */
  claws: {},
  dagger: { piercing: -1, price: 2 },
  club: { stuns: true, price: 3 },
  axe: { piercing: 1, price: 5 },
  sword: { ...SWORD, price: 10 },
  spear: { ...SPEAR, price: 10 },
  halberd: { ...TWO_HANDED, strength: 1, price: 10 },
  'morning-star': { opening: 1, offHand: ['shield'], price: 15 },
  flail: { ...TWO_HANDED, opening: 2, price: 15 },
  'double-handed': { ...TWO_HANDED, strength: 2, order: 'last', price: 15 },
  rapier: { ...SWORD, piercing: -1, flurries: true, price: 15, rarity: 5 },
  'sword-breaker': { parries: true, breaks: true, price: 30, rarity: 8 },
  'horseman-hammer': { ...TWO_HANDED, strength: 1, impetus: 1, price: 12, rarity: 10 },
  'cavalry-lance': { couched: true, impetus: 2, offHand: ['shield'], price: 40, rarity: 8 },
  brazier: { ...TWO_HANDED, strength: 1, ignites: 5, price: 35, rarity: 7 },
} satisfies Record<string, HandWeapon>;

const EXOTIC_KINDS = {
  'ball-and-chain': { ...TWO_HANDED, strength: 2, noSave: true, damage: 'D3', price: 15 },
  'barbed-spear': { ...SPEAR, woundBonus: 1, price: 15, rarity: 5 },
  bayonet: { ...TWO_HANDED, order: 'first', price: 10, rarity: 7 },
  'beast-whip': { lashes: true, price: 14, rarity: 8 },
  'blessed-hammer': { strength: 1, stuns: true, holy: true, price: 15 },
  'boat-hook': { ...TWO_HANDED, strength: -1, order: 'first', price: 8 },
  censer: { ...TWO_HANDED, opening: 2, infects: 1, price: 40, rarity: 9 },
  'chain-sticks': {
    ...TWO_HANDED,
    effects: [{ does: 'extra-attacks', count: '2', when: [FIRST_ROUND] }],
    price: 20,
    rarity: 7,
  },
  cleaver: { piercing: 1, price: 3 },
  'disease-dagger': { piercing: -1, infects: 6, price: 15, rarity: 8 },
  'double-blade': { ...PAIR, strength: 1, parries: true, price: 20, rarity: 8 },
  'dwarf-axe': { piercing: 1, parries: true, price: 15, rarity: 8 },
  'fighting-claws': { ...PAIR, parries: true, rerollsParry: true, grip: 1, price: 35, rarity: 7 },
  goad: { ...SPEAR, price: 15 },
  'great-glaive': { ...TWO_HANDED, strength: 2, order: 'last', parries: true, price: 20, rarity: 10 },
  katar: { piercing: 1, price: 15, rarity: 7 },
  'long-sword': {
    ...SWORD,
    initiative: 1,
    piercing: 1,
    effects: [{ does: 'modify', what: 'WS', by: 1 }],
    price: 82,
    rarity: 12,
  },
  'main-gauche': { piercing: -1, parries: true, price: 7, rarity: 7 },
  pike: { ...SPEAR, reach: 10, price: 12, rarity: 7 },
  'plague-sword': { ...SWORD, barrels: 2, price: 40, rarity: 11 },
  'poisoned-blades': { ...PAIR, ...SWORD, poisoned: true, price: 50, rarity: 9 },
  quarterstaff: { ...TWO_HANDED, initiative: 1, parries: true, price: 15 },
  'relic-blade': { strength: 1, noSave: true, parries: true, price: 30, rarity: 12 },
  scythe: { ...TWO_HANDED, strength: 1, price: 35 },
  'serpent-whip': { lashes: true, piercing: -1, poisoned: true, price: 25, rarity: 8 },
  'spiked-gauntlet': { parries: true, rerollsParry: true, price: 15, rarity: 7 },
  'steel-whip': { lashes: true, price: 10 },
  'stone-maul': { strength: 1, order: 'last', price: 60, rarity: 12 },
  trident: { ...SPEAR, parries: true, price: 15, rarity: 7 },
  whip: { piercing: -1, lashes: true, price: 15, rarity: 5 },
  broadsword: { strength: 1, order: 'last', offHand: ['shield'], price: 15 },
  'crow-beak': { ...TWO_HANDED, strength: 1, order: 'first', stuns: true, price: 20 },
  'great-axe': { ...TWO_HANDED, strength: 2, order: 'last', piercing: 1, price: 25, rarity: 8 },
  'heavy-club': { ...TWO_HANDED, stuns: true, piercing: 1, price: 10 },
  knuckledusters: { ...PAIR, strength: 1, initiative: -2, price: 20 },
  'man-catcher': { ...TWO_HANDED, price: 25, rarity: 10 },
  'mercy-dagger': { piercing: -1, finishes: true, price: 10, rarity: 9 },
  'poisoned-daggers': { ...PAIR, piercing: -1, poisoned: true, price: 25, rarity: 9 },
  'serpent-staff': { ...TWO_HANDED, parries: true, price: 30, rarity: 9 },
  'short-sword': { ...SWORD, piercing: -1, price: 7 },
  'barbed-whip': { piercing: -1, lashes: true, price: 8 },
} satisfies Record<string, HandWeapon>;

export type HandWeaponKind = Exclude<keyof typeof COMMON_KINDS, 'fist'> | keyof typeof EXOTIC_KINDS;

/** Stored gear is any text, so equipment is looked up by string. */
export const HAND_WEAPONS: Readonly<Record<string, HandWeapon>> = {
  ...COMMON_KINDS,
  ...asExotic<HandWeapon>(EXOTIC_KINDS),
};

interface Metal {
  readonly adds: HandWeapon;
  /** Multiplies the price. */
  readonly dearer: number;
  readonly rarity: number;
}

const METAL_KINDS = {
  gromril: { adds: { piercing: 1 }, dearer: 4, rarity: 11 },
  ithilmar: { adds: { initiative: 1 }, dearer: 3, rarity: 9 },
  darksteel: { adds: { stuns: true, criticalBonus: 1 }, dearer: 3, rarity: 10 },
  coldsteel: { adds: { accuracy: 1 }, dearer: 3, rarity: 10 },
} satisfies Record<string, Metal>;

export type MetalKind = keyof typeof METAL_KINDS;
export const METALS: Readonly<Record<string, Metal>> = METAL_KINDS;

/** `gromril-axe` is an axe of gromril; `gromril-armour` is a kind of its own. */
export function splitMetal(item: string): { kind: string; metal?: string } {
  const dash = item.indexOf('-');
  if (dash < 0) return { kind: item };
  const metal = item.slice(0, dash);
  const kind = item.slice(dash + 1);
  return Object.hasOwn(METALS, metal) && Object.hasOwn(HAND_WEAPONS, kind) ? { kind, metal } : { kind: item };
}

/** An item of gear as a hand weapon, with what its metal adds; undefined if it is none. */
export function handWeaponOf(item: string): HandWeapon | undefined {
  const { kind, metal = '' } = splitMetal(item);
  const weapon = HAND_WEAPONS[kind];
  const forged = METALS[metal];
  if (!weapon || !forged) return weapon;
  const both = (key: 'piercing' | 'initiative' | 'accuracy'): number => (weapon[key] ?? 0) + (forged.adds[key] ?? 0);
  return {
    ...weapon,
    ...forged.adds,
    piercing: both('piercing'),
    initiative: both('initiative'),
    accuracy: both('accuracy'),
    price: weapon.price && weapon.price * forged.dearer,
    rarity: Math.max(forged.rarity, weapon.rarity ?? 0),
  };
}
