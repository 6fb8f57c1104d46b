// What each type of weapon does (BR-30), and the weapons that the scenario itself provides.
import type { Roll } from '../../../tabletop/effects/amounts.ts';
import type { Weapon } from './army.ts';

/** A model fires the weapons of one slot only. */
export type Slot = 'main' | 'pistol' | 'grenade';

/** A weapon that is neither a pistol nor a grenade is a main one. */
export function slotFor({ type }: Weapon): Slot {
  return type === 'pistol' || type === 'grenade' ? type : 'main';
}

export function isRanged({ type }: Weapon): boolean {
  return type !== 'melee';
}

/** A figure, and the dice that are added to it. */
export function strengthOf(
  { strength }: Pick<Weapon, 'strength'>,
  bearers: number,
): { strength: number; strengthDice?: Roll } {
  if (strength === 'user') return { strength: bearers };
  if (strength.startsWith('x')) return { strength: bearers * Number(strength.slice(1)) };
  const base = strength.startsWith('+') || strength.startsWith('-') ? bearers : 0;
  if (!strength.includes('D')) return { strength: base + Number(strength) };
  return { strength: base, strengthDice: { amount: strength.replace(/^\+/, '') } };
}

/** BR-16. */
export const POST_GUN: Weapon = {
  name: 'post-gun',
  mount: 'post-gun',
  type: 'heavy',
  range: 36,
  shots: '3',
  strength: '4',
  ap: 0,
  damage: '1',
  traits: [],
};

/** BR-23. */
export const ARTILLERY: Weapon = {
  name: 'artillery',
  mount: 'artillery',
  type: 'heavy',
  range: 240,
  shots: 'D6',
  strength: '9',
  ap: 3,
  damage: 'D3',
  traits: ['barrage'],
};

/** BR-31. */
export const BARE_HANDS: Weapon = {
  name: 'bare-hands',
  mount: '',
  type: 'melee',
  range: 0,
  shots: '1',
  strength: 'user',
  ap: 0,
  damage: '1',
  traits: [],
};
