// The scenario's own rules, and the short names of spreadsheets, in the vocabulary of effects.

import type { Named } from '../../../tabletop/effects/active.ts';
import type { Condition, Effect } from '../../../tabletop/effects/vocabulary.ts';
import type { Power, WeaponTrait } from './army.ts';

/** The keyword of a model with a large base. */
export const LARGE = 'large base';

const ON_A_ONE = { roll: 'hit', most: 1, unmodified: true } as const;

export const TRAITS: Readonly<Record<WeaponTrait, readonly Effect[]>> = {
  automatic: [{ does: 'pass', roll: 'hit' }],
  melta: [{ does: 'extra-die', roll: 'damage', when: [{ is: 'half-range' }] }],
  indirect: [{ does: 'permit', what: 'shoot-unseen' }],
  barrage: [{ does: 'extra-die', roll: 'shots' }],
  extra: [{ does: 'extra-attacks', count: '1' }],
  unwieldy: [{ does: 'modify', what: 'hit', by: -1 }],
  overheats: [
    { does: 'backfire', amount: 1, on: ON_A_ONE, when: [{ is: 'self', keywords: { any: [[LARGE]] } }] },
    { does: 'backfire', amount: 'slain', on: ON_A_ONE, when: [{ is: 'self', keywords: { any: [], none: [LARGE] } }] },
  ],
};

/** BR-13. */
export const CRATE: Named = { name: 'crate', effects: [{ does: 'reroll', roll: 'hit', which: 'ones' }] };

/** BR-33: for a large vehicle with no rule of its own. */
export const EXPLOSION = { does: 'explode', needs: 6, within: 6, amount: 'D3' } as const satisfies Effect;

/** What lingers on a power's target (BR-36). A ward gives 5+ to a model that has no invulnerable save. */
export function lingeringOf({ effect, amount, only, effects = [] }: Power): readonly Effect[] {
  const by = Number(amount);
  const when: Condition[] = only ? [{ is: only }] : [];
  switch (effect) {
    case 'mortal':
    case 'heal':
    case 'teleport':
    case 'umpire':
      return effects;
    case 'sight':
      return [
        { does: 'permit', what: 'shoot-unseen' },
        { does: 'permit', what: 'ignore-cover' },
      ];
    case 'invulnerable': {
      const ward: Effect[] = by > 0 ? [{ does: 'set', what: effect, value: String(5 + by), when }] : [];
      return [...ward, { does: 'modify', what: effect, by, when }];
    }
    default:
      return [{ does: 'modify', what: effect, by, when }];
  }
}
