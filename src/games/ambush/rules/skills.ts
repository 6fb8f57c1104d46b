// The five lists of skills, by what they do (AM-26).

import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import { CHARGING, MELEE, RANGED, usingA } from './circumstances.ts';

/** What a warrior with no skill has, of the things that no effect describes. */
export const UNSKILLED = {
  anyHandWeapon: false,
  anyMissileWeapon: false,
  /** A pair fires twice, and a lone pistol every turn. */
  pistolier: false,
  reloadsGuns: false,
  learnsMagic: false,
  rarityBonus: 0,
  haggles: false,
  prospects: false,
  /** One test for a jump from any height. */
  acrobat: false,
  /** Climbs twice as far, with no test. */
  scales: false,
};

export type SkillKnacks = Readonly<typeof UNSKILLED>;

export const SKILL_KNACKS = {
  'master-of-arms': { anyHandWeapon: true },
  pistolier: { pistolier: true },
  'master-of-missiles': { anyMissileWeapon: true },
  'fast-loader': { reloadsGuns: true },
  'well-connected': { rarityBonus: 2 },
  haggler: { haggles: true },
  occultist: { learnsMagic: true },
  prospector: { prospects: true },
  acrobat: { acrobat: true },
  climber: { scales: true },
} satisfies Record<string, Partial<SkillKnacks>>;

export const SKILL_EFFECTS = {
  'cruel-blows': [{ does: 'modify', what: 'injury', by: 1, when: [MELEE] }],
  'crowd-fighter': [
    { does: 'modify', what: 'A', by: 1, when: [{ is: 'outnumbered' }] },
    { does: 'pass', roll: 'morale', when: [{ is: 'alone-test' }] },
  ],
  'deadly-blows': [{ does: 'modify', what: 'critical', by: 1, when: [MELEE] }],
  swordsman: [{ does: 'reroll', roll: 'hit', which: 'failed', when: [CHARGING, usingA('sword')] }],
  sidestep: [{ does: 'set', what: 'invulnerable', value: '5', when: [MELEE] }],
  'fast-archer': [
    { does: 'set', what: 'shots', value: '2', when: [usingA('bow')] },
    // It does not combine with a running shot.
    { does: 'set', what: 'shots', value: '2', when: [usingA('crossbow'), { is: 'moved', not: true }] },
  ],
  'keen-eyes': [{ does: 'modify', what: 'range', by: 6 }],
  'running-shot': [{ does: 'permit', what: 'move-and-fire' }],
  'sure-shot': [{ does: 'permit', what: 'ignore-cover' }],
  'knife-thrower': [{ does: 'set', what: 'shots', value: '3', when: [usingA('knives')] }],
  'great-voice': [{ does: 'set', what: 'command', value: '12' }],
  adept: [{ does: 'modify', what: 'casting', by: 1, when: [usingA('spell')] }],
  'armoured-caster': [{ does: 'permit', what: 'cast-in-armour' }],
  'heavy-blows': [{ does: 'modify', what: 'S', by: 1, when: [MELEE] }],
  'ruin-fighter': [
    { does: 'modify', what: 'WS', by: 1, when: [{ is: 'in-ruins' }] },
    { does: 'modify', what: 'A', by: 1, when: [{ is: 'in-ruins' }] },
  ],
  hardy: [{ does: 'modify', what: 'T', by: 1, when: [MELEE] }],
  brawny: [{ does: 'permit', what: 'ignore-fight-last' }],
  'headlong-charge': [{ does: 'modify', what: 'WS', by: 1, when: [CHARGING] }],
  leaper: [
    { does: 'modify', what: 'advance', by: 3 },
    { does: 'modify', what: 'charge', by: 3 },
  ],
  sprinter: [
    { does: 'multiply', what: 'advance', by: 1.5 },
    { does: 'multiply', what: 'charge', by: 1.5 },
  ],
  'quick-reflexes': [{ does: 'permit', what: 'fight-first', when: [{ is: 'was-charged' }] }],
  'springs-up': [{ does: 'permit', what: 'ignore-knock-down' }],
  dodger: [{ does: 'set', what: 'dodge', value: '5', when: [RANGED] }],
} satisfies Record<string, Effect[]>;

/** Causing fear can be learnt too. */
export type Skill = keyof typeof SKILL_EFFECTS | keyof typeof SKILL_KNACKS | 'fear';

export const SKILL_LISTS = {
  combat: ['cruel-blows', 'crowd-fighter', 'master-of-arms', 'deadly-blows', 'swordsman', 'sidestep'],
  shooting: [
    'fast-archer',
    'pistolier',
    'keen-eyes',
    'master-of-missiles',
    'running-shot',
    'sure-shot',
    'fast-loader',
    'knife-thrower',
  ],
  academic: ['great-voice', 'adept', 'well-connected', 'haggler', 'occultist', 'prospector', 'armoured-caster'],
  strength: ['heavy-blows', 'ruin-fighter', 'hardy', 'fear', 'brawny', 'headlong-charge'],
  speed: ['leaper', 'sprinter', 'acrobat', 'quick-reflexes', 'springs-up', 'dodger', 'climber'],
} as const satisfies Record<string, readonly Skill[]>;

export type SkillList = keyof typeof SKILL_LISTS;
export const LISTS = Object.keys(SKILL_LISTS) as SkillList[];
export const SKILLS: readonly Skill[] = Object.values(SKILL_LISTS).flat();
