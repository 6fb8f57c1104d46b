// The conditions that the ambush's own rules are written with.
import type { Condition } from '../../../tabletop/effects/vocabulary.ts';

export const MELEE = { is: 'melee' } as const;
export const RANGED = { is: 'ranged' } as const;
export const CHARGING = { is: 'charged' } as const;
export const FIRST_ROUND = { is: 'first-round' } as const;

export function usingA(...types: string[]): Condition {
  return { is: 'weapon', types };
}
