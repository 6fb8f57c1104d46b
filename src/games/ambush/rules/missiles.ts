// Missile weapons (AM-14).
import { asExotic, type Harm, type Ware } from './equipment.ts';

export const RATES = ['single', 'rapid'] as const;
export type Rate = (typeof RATES)[number];

export interface MissileWeapon extends Harm, Ware {
  readonly range: number;
  /** The thrower's, if unset, with `heft` added. */
  readonly strength?: number;
  readonly heft?: number;
  readonly accuracy?: number;
  /** Which skills and arrows serve it. */
  readonly family?: 'bow' | 'crossbow' | 'gun' | 'knives';
  /** Move or fire. */
  readonly heavy?: boolean;
  /** Fires every other turn, or once a battle. */
  readonly reload?: 'turn' | 'never';
  /** What does not spoil its aim. */
  readonly ignores?: readonly ('cover' | 'long-range' | 'moved')[];
  /** The score that it needs, whoever fires it. */
  readonly hitsOn?: number;
  /** Also fired in a combat's first round, where an `aimed` one goes by BS. With a pair, one is always loaded. */
  readonly pistol?: true | 'aimed';
  /** When it may fire several shots, at -1. */
  readonly rapid?: { readonly shots: number; readonly within?: number; readonly unmoved?: boolean };
  /** A 1 to hit is a misfire; or a hit of this strength on its user. */
  readonly mishap?: 'misfire' | number;
  /** It need not be aimed at the nearest enemy. */
  readonly picksTarget?: boolean;
  /** It hits everyone on a line this wide, with no roll. */
  readonly line?: number;
  /** It also hits everyone this near to the target's centre. */
  readonly blast?: number;
  /** A hidden shooter stays so, unless the target passes an Initiative test. */
  readonly silent?: boolean;
}

const THROWN = { ignores: ['long-range', 'moved'] } as const;
const PISTOL: MissileWeapon = { range: 6, strength: 4, piercing: 1, reload: 'turn', pistol: true };
const DUELLING_PISTOL: MissileWeapon = { ...PISTOL, range: 10, accuracy: 1 };
const GUN: MissileWeapon = { range: 24, strength: 4, piercing: 1, reload: 'turn', heavy: true, family: 'gun' };
const LONG_RIFLE: MissileWeapon = { ...GUN, range: 48, picksTarget: true };
const ENGINE: MissileWeapon = { range: 36, strength: 5, reload: 'turn', heavy: true };
const SPRAY: MissileWeapon = { range: 16, strength: 3, picksTarget: true, line: 1 };
const BEAM: MissileWeapon = { range: 24, strength: 4, noSave: true, ignores: ['long-range'] };

const COMMON_KINDS = {
  'short-bow': { range: 16, strength: 3, family: 'bow', price: 5 },
  bow: { range: 24, strength: 3, family: 'bow', price: 10 },
  'long-bow': { range: 30, strength: 3, family: 'bow', price: 15 },
  'elf-bow': { range: 36, strength: 3, piercing: 1, family: 'bow', price: 45, rarity: 12 },
  crossbow: { range: 30, strength: 4, heavy: true, family: 'crossbow', price: 25 },
  repeater: { range: 24, strength: 3, rapid: { shots: 2 }, price: 40, rarity: 8 },
  'crossbow-pistol': { range: 10, strength: 4, pistol: 'aimed', price: 35, rarity: 9 },
  sling: { range: 18, strength: 3, rapid: { shots: 2, within: 9, unmoved: true }, price: 2 },
  knives: { ...THROWN, range: 6, family: 'knives', price: 15, rarity: 5 },
  pistol: { ...PISTOL, price: 15, rarity: 8 },
  'duelling-pistol': { ...DUELLING_PISTOL, price: 30, rarity: 10 },
  handgun: { ...GUN, price: 35, rarity: 8 },
  'long-rifle': { ...LONG_RIFLE, price: 200, rarity: 11 },
  blunderbuss: { ...SPRAY, reload: 'never', price: 30, rarity: 9 },
} satisfies Record<string, MissileWeapon>;

const EXOTIC_KINDS = {
  'beam-gauntlet': { ...BEAM, range: 12, pistol: true, price: 40, rarity: 12 },
  'beam-staff': { ...BEAM, price: 50, rarity: 12 },
  'belaying-pins': { ignores: ['long-range'], range: 6, heft: -1, piercing: -1, price: 3 },
  blowpipe: {
    range: 8,
    strength: 1,
    piercing: -1,
    poisoned: true,
    noCritical: true,
    silent: true,
    price: 25,
    rarity: 7,
  },
  bolas: { range: 16, entangles: true, reload: 'never', mishap: 3, price: 5 },
  'bolt-thrower': { ...ENGINE, price: 115, rarity: 9 },
  'double-duelling-pistol': { ...DUELLING_PISTOL, range: 9, barrels: 2, price: 52, rarity: 11 },
  'double-handgun': { ...GUN, barrels: 2, price: 67, rarity: 10 },
  'double-pistol': { ...PISTOL, barrels: 2, price: 30, rarity: 9 },
  'double-rifle': { ...LONG_RIFLE, barrels: 2, price: 300, rarity: 12 },
  'fire-pipe': { range: 8, strength: 2, ignites: 4, reload: 'turn', price: 30, rarity: 11 },
  'fire-thrower': {
    ...SPRAY,
    range: 12,
    strength: 5,
    damage: 'D3',
    heavy: true,
    reload: 'turn',
    price: 300,
    rarity: 10,
  },
  firecrackers: { ...THROWN, range: 6, strength: 6, ignites: 5, mishap: 6, price: 28, rarity: 9 },
  'fire-pots': { range: 8, strength: 2, ignores: ['long-range'], price: 15, rarity: 9 },
  'hook-shot': { ...THROWN, range: 3, strength: 3, price: 10, rarity: 7 },
  'gas-globes': { ...THROWN, range: 8, woundsOn: 4, noSave: true, noCritical: true, blast: 1.5, price: 25, rarity: 11 },
  'harpoon-crossbow': { ...ENGINE, range: 30, price: 50, rarity: 10 },
  'heavy-blunderbuss': { ...SPRAY, reload: 'turn', price: 40, rarity: 9 },
  'heavy-pistol': { ...PISTOL, range: 8, strength: 5, price: 35, rarity: 11 },
  javelins: { ...THROWN, range: 8, price: 5 },
  jezzail: { ...LONG_RIFLE, range: 36, strength: 5, damage: 'D3', price: 165, rarity: 11 },
  mortar: { ...GUN, blast: 1.5, mishap: 'misfire', price: 87, rarity: 12 },
  'pigeon-bombs': {
    range: 68,
    strength: 4,
    heavy: true,
    hitsOn: 5,
    mishap: 4,
    blast: 1.5,
    picksTarget: true,
    price: 37,
    rarity: 8,
  },
  'repeater-bolt-thrower': { ...ENGINE, rapid: { shots: 2 }, price: 150, rarity: 11 },
  'repeater-handgun': { ...GUN, rapid: { shots: 3 }, mishap: 'misfire', price: 67, rarity: 11 },
  'repeater-pistol': { ...PISTOL, rapid: { shots: 3 }, mishap: 'misfire', price: 37, rarity: 9 },
  rifle: { ...GUN, range: 36, price: 75, rarity: 9 },
  shotgun: { range: 12, strength: 3, piercing: 1, reload: 'turn', ignores: ['cover', 'moved'], price: 40, rarity: 9 },
  'small-cannon': { ...ENGINE, piercing: 1, price: 150, rarity: 11 },
  'swivel-gun': { ...ENGINE, stuns: true, mishap: 'misfire', price: 65, rarity: 8 },
  'throwing-axes': { ...THROWN, range: 6, price: 15, rarity: 5 },
  'weighted-javelins': { ...THROWN, range: 8, accuracy: 1, price: 10 },
} satisfies Record<string, MissileWeapon>;

export type MissileKind = keyof typeof COMMON_KINDS | keyof typeof EXOTIC_KINDS;

export const MISSILE_WEAPONS: Readonly<Record<string, MissileWeapon>> = {
  ...COMMON_KINDS,
  ...asExotic<MissileWeapon>(EXOTIC_KINDS),
};

export function pistolsIn(gear: readonly string[]): string[] {
  return gear.filter((item) => MISSILE_WEAPONS[item]?.pistol);
}
