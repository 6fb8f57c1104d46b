// The words that effects are made of. A game plays those that mean something in it.

/** A warrior's rolls for an injury and a critical hit, an Initiative test, and a parry. */
const SKIRMISH_ROLLS = ['injury', 'critical', 'agility', 'parry'] as const;

/** The scores that avoid a hit and that soften a stun, the reach of a leader's Ld; then a ship's figures. */
const SKIRMISH_FIGURES = ['I', 'dodge', 'stun-save', 'command', 'defence', 'launch'] as const;

const SKIRMISH_PERMITS = [
  'cause-fear',
  'frenzy',
  'stupidity',
  'parry',
  /** It stuns on a 2. */
  'concussion',
  'ignore-concussion',
  'ignore-knock-down',
  /** A stun only knocks it down. */
  'ignore-stun',
  'ignore-poison',
  'ignore-fight-last',
  'cast-in-armour',
] as const;

const SKIRMISH_DEEDS = ['hide', 'parry', 'save'] as const;

/** The first round is a combat's, and the outnumbered fight several enemies. The tests are `morale` rolls. */
const SKIRMISH_CIRCUMSTANCES = [
  'first-round',
  'outnumbered',
  'in-ruins',
  'fear-test',
  'alone-test',
  'rout-test',
  'stupidity-test',
] as const;

/** A modifier is added to the dice, so that more is better, but for `morale`, where the dice count against the unit. */
export const ROLLS = [
  'hit',
  'wound',
  'save',
  'invulnerable',
  'advance',
  'charge',
  'morale',
  'casting',
  'denial',
  ...SKIRMISH_ROLLS,
] as const;

/** A model's. Raising a score (WS, BS, Sv) improves it. */
const CHARACTERISTICS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'A', 'Ld', 'Sv'] as const;

/** A weapon's. `AP` is a positive number, and `shots` are a melee weapon's attacks too. */
const WEAPON_FIGURES = ['range', 'shots', 'strength', 'AP', 'damage'] as const;

/** `overwatch` is the score that it needs; `casts` and `denials` are tries in a turn; `smite` is the basic power. */
const OTHER_FIGURES = [
  'overwatch',
  'pile-in',
  'consolidation',
  'intervention',
  'casts',
  'denials',
  'smite-range',
  'power-range',
  'smite-damage',
] as const;

export const FIGURES = [
  ...ROLLS,
  ...CHARACTERISTICS,
  ...WEAPON_FIGURES,
  ...OTHER_FIGURES,
  ...SKIRMISH_FIGURES,
] as const;
export type Figure = (typeof FIGURES)[number];

export const PERMITS = [
  'shoot-after-advancing',
  'shoot-after-falling-back',
  'charge-after-advancing',
  'charge-after-falling-back',
  /** As a pistol does. */
  'shoot-in-combat',
  'shoot-unseen',
  'target-characters',
  /** No penalty for moving with a heavy weapon, or for advancing with an assault weapon. */
  'move-and-fire',
  'advance-and-fire',
  'ignore-hit-penalties',
  'ignore-cover',
  'ignore-invulnerable',
  /** The target's `ignore-wounds` effects do not work. */
  'ignore-resilience',
  /** A rapid-fire weapon doubles its shots at any range. */
  'rapid-fire',
  /** The most shots that the dice could give. */
  'full-shots',
  /** Damage left over from a slain model goes to the next. */
  'spill-damage',
  /** One of the weapon's profiles is picked for each use. */
  'pick-profile',
  /** It has cover even in the open. */
  'cover',
  'fight-first',
  'fight-last',
  /** It intervenes as a character does. */
  'intervene',
  /** It is shot only when it is the nearest enemy, as a character is. */
  'screened',
  /** It moves across models and terrain. */
  'move-over',
  /** It falls back across enemy infantry and swarms. */
  'step-over',
  'ignore-perils',
  /** It is fired as an assault weapon, whatever its type. */
  'as-assault',
  /** A model fires one weapon of this name in a turn. */
  'one-a-turn',
  /** A model that fires it fires nothing else. */
  'fires-alone',
  /** One roll gives the shots of all the unit's weapons of this name. */
  'shared-shots',
  /** It has as many shots as its bearer has attacks. */
  'shots-of-attacks',
  /** It hits by its bearer's skill, whatever score its own rule fixes. */
  'own-skill',
  /** It wounds if 2D6 reach the target's T, in place of a roll to wound. */
  'overpower',
  'fight-twice',
  /** After a failed save, a D6 under the attack's damage undoes it all. */
  'deflect',
  /** Half as many models flee, rounded up. */
  'half-flight',
  ...SKIRMISH_PERMITS,
] as const;
export type Permit = (typeof PERMITS)[number];

/** What can be forbidden. With `incoming`, it is the enemy that may not do so to the unit. */
export const DEEDS = [
  'move',
  'advance',
  'fall-back',
  'shoot',
  'overwatch',
  'charge',
  'fight',
  'embark',
  /** To move more than a right angle off the line of its last move. */
  'turn-about',
  'cover',
  ...SKIRMISH_DEEDS,
] as const;
export type Deed = (typeof DEEDS)[number];

/** Conditions that take no figure. The foe is the other party to the attack or the charge. */
export const CIRCUMSTANCES = [
  'melee',
  /** Overwatch too. */
  'ranged',
  'overwatch',
  'half-range',
  'foe-nearest',
  'foe-in-cover',
  'in-cover',
  'engaged',
  /** In this turn. */
  'charged',
  'was-charged',
  'intervened',
  'moved',
  /** It stood still, or went less than half its M. */
  'half-move',
  'advanced',
  'fell-back',
  'disembarked',
  /** A unit is aboard it. */
  'laden',
  /** It has lost wounds or models. */
  'wounded',
  /** Of a wound about to be lost: it is mortal, it comes from a power, it is the model's last. */
  'mortal',
  'psychic',
  'last-wound',
  ...SKIRMISH_CIRCUMSTANCES,
] as const;
/** @public */
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export const PHASES = ['deployment', 'movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'] as const;
/** @public */
export type Phase = (typeof PHASES)[number];

/** Of its own side's turn, but `fight-start` and `fight-end`, which come in both. `charge-end` follows its own successful charge, and `kill` each model that a weapon slays. */
export const MOMENTS = ['turn-start', 'movement-end', 'charge-end', 'fight-start', 'fight-end', 'kill'] as const;
/** @public */
export type Moment = (typeof MOMENTS)[number];
