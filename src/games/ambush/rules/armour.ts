// Armour, shields and the rest of what a warrior wears (AM-16).

import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import { MELEE, RANGED, usingA } from './circumstances.ts';
import type { Ware } from './equipment.ts';

interface Armour extends Ware {
  readonly save: number;
  /** Its save against missiles, if that differs. */
  readonly missileSave?: number;
  /** With a shield, it costs 1 M. */
  readonly cumbersome?: boolean;
  /** A shield adds nothing to it. */
  readonly alone?: boolean;
  /** A wizard can cast in it. */
  readonly supple?: boolean;
}

const ARMOUR_KINDS = {
  'light-armour': { save: 6, price: 20 },
  'heavy-armour': { save: 5, cumbersome: true, price: 50 },
  'gromril-armour': { save: 4, price: 150, rarity: 11 },
  'ithilmar-armour': { save: 5, price: 90, rarity: 11 },
  'plate-armour': { save: 4, cumbersome: true, price: 95, rarity: 9 },
  'coldsteel-armour': {
    save: 5,
    effects: [{ does: 'modify', what: 'hit', by: -1, incoming: true, when: [MELEE] }],
    price: 85,
    rarity: 10,
  },
  'darksteel-armour': {
    save: 5,
    effects: [{ does: 'modify', what: 'wound', by: -1, incoming: true, when: [MELEE] }],
    price: 95,
    rarity: 11,
  },
  'fused-armour': { save: 4, supple: true, price: 185, rarity: 13 },
  leathers: { save: 6, alone: true, price: 5 },
  'scale-cloak': { save: 5, missileSave: 4, alone: true, price: 57, rarity: 10 },
} satisfies Record<string, Armour>;

export const ARMOUR: Readonly<Record<string, Armour>> = ARMOUR_KINDS;

export interface Accessory extends Ware {
  /** It takes a hand in close combat, where a weapon allows one of this kind. */
  readonly held?: 'shield' | 'buckler';
  /** What it adds to the save, when it is held or against missiles. */
  readonly shields?: number;
  readonly parries?: boolean;
  /** Only one is worn. */
  readonly headgear?: boolean;
  /** It counts only on a mount. */
  readonly harness?: boolean;
  /** The bearer is always in cover, and goes at half pace. */
  readonly screens?: boolean;
  /** The score that turns aside the first hit of a battle. */
  readonly luck?: number;
  readonly rerollsClimb?: boolean;
}

function helmet(value: string): Accessory {
  return { headgear: true, effects: [{ does: 'set', what: 'stun-save', value }] };
}

const BLURS: Effect = { does: 'modify', what: 'hit', by: -1, incoming: true, when: [RANGED] };

const ACCESSORY_KINDS = {
  shield: { held: 'shield', shields: 1, price: 5 },
  buckler: { held: 'buckler', parries: true, price: 5 },
  helmet: { ...helmet('4'), price: 10 },
  'kite-shield': { held: 'shield', shields: 2, price: 10, rarity: 7 },
  pavise: { held: 'shield', shields: 1, screens: true, price: 25, rarity: 8 },
  'pot-helmet': { ...helmet('5'), price: 8 },
  'fur-cloak': { effects: [{ does: 'modify', what: 'save', by: 1, when: [RANGED] }], price: 10, rarity: 8 },
  'elf-cloak': { effects: [BLURS], price: 135, rarity: 12 },
  'warding-skins': {
    effects: [
      { does: 'set', what: 'invulnerable', value: '6' },
      { does: 'set', what: 'invulnerable', value: '5', when: [{ is: 'psychic' }] },
    ],
    price: 20,
    rarity: 7,
  },
  'lucky-charm': { luck: 4, price: 10, rarity: 6 },
  grapnel: { rerollsClimb: true, price: 5 },
  'hunting-arrows': {
    effects: [{ does: 'modify', what: 'injury', by: 1, when: [usingA('bow')] }],
    price: 28,
    rarity: 8,
  },
  bracers: { effects: [{ does: 'permit', what: 'parry' }], price: 20, rarity: 8 },
  'forest-cloak': { effects: [{ ...BLURS, when: [RANGED, { is: 'in-cover' }] }], price: 50, rarity: 10 },
  silks: {
    effects: [{ does: 'reroll', roll: 'morale', which: 'failed', when: [{ is: 'rout-test' }] }],
    price: 57,
    rarity: 9,
  },
  barding: {
    harness: true,
    effects: [
      { does: 'modify', what: 'save', by: 1 },
      { does: 'modify', what: 'M', by: -1 },
    ],
    price: 80,
    rarity: 11,
  },
} satisfies Record<string, Accessory>;

export const ACCESSORIES: Readonly<Record<string, Accessory>> = ACCESSORY_KINDS;

export type WornKind = keyof typeof ARMOUR_KINDS | keyof typeof ACCESSORY_KINDS;

/** The first of a warrior's accessories to have this property gives it. */
export function worn<Key extends keyof Accessory>(gear: readonly string[], key: Key): Accessory[Key] | undefined {
  return ACCESSORIES[gear.find((item) => ACCESSORIES[item]?.[key]) ?? '']?.[key];
}
