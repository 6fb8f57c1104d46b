// Traits, skills and lasting injuries, by what they do.

import type { Named } from '../../../tabletop/effects/active.ts';
import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import { FIRST_ROUND, MELEE, RANGED } from './circumstances.ts';
import type { SkillKnacks } from './skills.ts';
import { SKILL_EFFECTS, SKILL_KNACKS, UNSKILLED } from './skills.ts';

/** What traits give that no effect describes. */
export interface Knacks extends SkillKnacks {
  /** AM-1: what it counts for in its band's rating, before experience. */
  readonly rating: number;
  /** AM-5. */
  readonly radius: number;
  readonly stature: number;
  /** AM-14: it may be shot at although others are nearer. */
  readonly largeTarget: boolean;
  /** AM-15. */
  readonly hands: 1 | 2;
  /** AM-16: a holy weapon wounds it more easily, and it takes no infection. */
  readonly unholy: boolean;
  /** AM-23: it misses a battle on a D6 of 1. */
  readonly mayMissBattle: boolean;
}

export const ORDINARY: Knacks = {
  ...UNSKILLED,
  rating: 5,
  radius: 0.5,
  stature: 1.2,
  largeTarget: false,
  hands: 2,
  unholy: false,
  mayMissBattle: false,
};

const TRAIT_KNACKS = {
  ...SKILL_KNACKS,
  unholy: { unholy: true },
  large: { rating: 20, radius: 0.8, stature: 2, largeTarget: true },
  'one-armed': { hands: 1 },
  'old-wound': { mayMissBattle: true },
  /** Only remembered, since losing the other eye ends a hero's career. */
  'one-eyed': {},
} satisfies Record<string, Partial<Knacks>>;

const TRAIT_EFFECTS = {
  ...SKILL_EFFECTS,
  large: [
    { does: 'modify', what: 'hit', by: 1, incoming: true, when: [RANGED] },
    { does: 'forbid', what: 'hide' },
  ],
  fear: [{ does: 'permit', what: 'cause-fear' }],
  frenzy: [{ does: 'permit', what: 'frenzy' }],
  hatred: [{ does: 'reroll', roll: 'hit', which: 'failed', when: [MELEE, FIRST_ROUND] }],
  stupidity: [{ does: 'permit', what: 'stupidity' }],
  fearless: [{ does: 'pass', roll: 'morale', when: [{ is: 'fear-test' }] }],
  lame: [{ does: 'forbid', what: 'advance' }],
} satisfies Record<string, Effect[]>;

export type Trait = keyof typeof TRAIT_EFFECTS | keyof typeof TRAIT_KNACKS;

export const TRAITS = Object.keys({ ...TRAIT_EFFECTS, ...TRAIT_KNACKS }) as Trait[];

const KNACKS: Partial<Record<Trait, Partial<Knacks>>> = TRAIT_KNACKS;
const EFFECTS: Partial<Record<Trait, readonly Effect[]>> = TRAIT_EFFECTS;

export function ruleOfTrait(name: Trait): Named {
  return { name, effects: EFFECTS[name] ?? [] };
}

const combined = new WeakMap<readonly Trait[], Knacks>();

export function knacksOfTraits(traits: readonly Trait[]): Knacks {
  const known = combined.get(traits);
  if (known) return known;
  const knacks: Knacks = Object.assign({ ...ORDINARY }, ...traits.map((trait) => KNACKS[trait]));
  combined.set(traits, knacks);
  return knacks;
}
