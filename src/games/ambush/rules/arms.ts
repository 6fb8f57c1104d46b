// The base game's weapons and charts (AM-14 to AM-16).

export interface HandWeapon {
  /** Added to the wielder's strength: always, and in a combat's first round. */
  readonly strength?: number;
  readonly opening?: number;
  /** Added to the score that the enemy's save needs. */
  readonly piercing?: number;
  /** What the other hand may hold; anything, if unset. */
  readonly offHand?: readonly string[];
  readonly order?: 'first' | 'last';
  readonly stuns?: boolean;
}

export const HAND_WEAPONS: Readonly<Record<string, HandWeapon>> = {
  fist: { strength: -1, piercing: -1, offHand: ['shield', 'buckler'] },
  /** A beast's teeth, or any weapon with no rule of its own. */
  claws: {},
  dagger: { piercing: -1 },
  club: { stuns: true },
  axe: { piercing: 1 },
  sword: {},
  spear: { order: 'first', offHand: ['shield', 'buckler'] },
  halberd: { strength: 1, offHand: [] },
  'morning-star': { opening: 1, offHand: ['shield'] },
  flail: { opening: 2, offHand: [] },
  'double-handed': { strength: 2, order: 'last', offHand: [] },
};

export interface MissileWeapon {
  readonly range: number;
  /** The thrower's, if unset. */
  readonly strength?: number;
  readonly piercing?: number;
  readonly accuracy?: number;
  /** Move or fire. */
  readonly heavy?: boolean;
  /** Every other turn. */
  readonly slow?: boolean;
}

export const MISSILE_WEAPONS: Readonly<Record<string, MissileWeapon>> = {
  'short-bow': { range: 16, strength: 3 },
  bow: { range: 24, strength: 3 },
  'long-bow': { range: 30, strength: 3 },
  'elf-bow': { range: 36, strength: 3, piercing: 1 },
  crossbow: { range: 30, strength: 4, heavy: true },
  repeater: { range: 24, strength: 3 },
  sling: { range: 18, strength: 3 },
  knives: { range: 6 },
  pistol: { range: 6, strength: 4, piercing: 1, slow: true },
  'duelling-pistol': { range: 10, strength: 4, piercing: 1, slow: true, accuracy: 1 },
  handgun: { range: 24, strength: 4, piercing: 1, slow: true, heavy: true },
  'long-rifle': { range: 48, strength: 4, piercing: 1, slow: true, heavy: true },
  blunderbuss: { range: 16, strength: 3 },
};

export const ARMOUR: Readonly<Record<string, number>> = { 'light-armour': 6, 'heavy-armour': 5, 'gromril-armour': 4 };
export const OTHER_GEAR = ['shield', 'buckler', 'helmet'] as const;

/** 7 means that it cannot be done. */
export function toHitInMelee(skill: number, enemy: number): number {
  if (enemy === 0) return 1;
  return skill > enemy ? 3 : enemy > 2 * skill ? 5 : 4;
}

export function toWound(strength: number, toughness: number): number {
  const lead = toughness - strength;
  return lead >= 4 ? 7 : Math.max(2, Math.min(6, 4 + lead));
}

export function toSave(gear: readonly string[], shielded: boolean, strength: number, piercing: number): number {
  const armour = Math.min(7, ...gear.map((item) => ARMOUR[item] ?? 7)) - Number(shielded && gear.includes('shield'));
  return Math.max(2, Math.min(7, armour + Math.max(0, Math.min(6, strength - 3)) + piercing));
}

export function injuryFor(roll: number, stuns = false): 'down' | 'stunned' | 'out' {
  return roll >= 5 ? 'out' : roll >= (stuns ? 2 : 3) ? 'stunned' : 'down';
}
