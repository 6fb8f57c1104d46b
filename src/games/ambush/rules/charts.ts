// The base game's charts (AM-14 to AM-16).
import { ARMOUR } from './armour.ts';

/** The score that no D6 shows. */
export const IMPOSSIBLE = 7;

export function toHitByShooting(skill: number): number {
  return 7 - skill;
}

export function toHitInMelee(skill: number, enemy: number): number {
  if (enemy === 0) return 1;
  if (skill > enemy) return 3;
  return enemy > 2 * skill ? 5 : 4;
}

export function toWound(strength: number, toughness: number): number {
  const lead = toughness - strength;
  return lead >= 4 ? IMPOSSIBLE : Math.max(2, Math.min(6, 4 + lead));
}

/** `shield` is what a shield adds, if one can be brought to bear, and `hide` a save that needs no armour. */
export function toSave(
  gear: readonly string[],
  shield: number,
  strength: number,
  piercing: number,
  missile = false,
  hide = IMPOSSIBLE,
): number {
  const suits = gear.flatMap((item) => ARMOUR[item] ?? []);
  const scores = suits.map(
    ({ save, missileSave = save, alone }) => (missile ? missileSave : save) - (alone ? 0 : shield),
  );
  const armour = Math.min(hide - shield, ...scores);
  const force = Math.max(0, Math.min(6, strength - 3));
  return Math.max(2, Math.min(IMPOSSIBLE, armour + force + piercing));
}

export function injuryFor(roll: number, stuns = false): 'down' | 'stunned' | 'out' {
  if (roll >= 5) return 'out';
  return roll >= (stuns ? 2 : 3) ? 'stunned' : 'down';
}
