// Which effects the breakthrough really plays (BR-30 to BR-36). Nothing else may be called applied.

import { matterOf } from '../../../tabletop/effects/about.ts';
import type { Deed, Figure, Permit } from '../../../tabletop/effects/terms.ts';
import type { Does, Effect, EffectOf, Test } from '../../../tabletop/effects/vocabulary.ts';

/** What an effect hangs on. An army's rules are each of its units'. */
export type Holder = 'weapon' | 'model' | 'unit' | 'power';

/**
 * Where the game looks for an effect, which settles what its conditions can know: the attack for `attack` and
 * `defence`, the lost wound for `loss`, the other unit for `meeting`, and for `unit` the unit alone.
 */
type Site = 'attack' | 'defence' | 'loss' | 'meeting' | 'unit';

const FIGURE_SITES: Partial<Record<Figure, Site>> = {
  hit: 'attack',
  wound: 'attack',
  WS: 'attack',
  BS: 'attack',
  S: 'attack',
  A: 'attack',
  range: 'attack',
  shots: 'attack',
  strength: 'attack',
  AP: 'attack',
  damage: 'attack',
  overwatch: 'attack',
  save: 'defence',
  invulnerable: 'defence',
  Sv: 'defence',
  T: 'defence',
  charge: 'meeting',
  'smite-damage': 'meeting',
  M: 'unit',
  Ld: 'unit',
  advance: 'unit',
  morale: 'unit',
  casting: 'unit',
  denial: 'meeting',
  casts: 'unit',
  denials: 'unit',
  'smite-range': 'unit',
  'power-range': 'unit',
  'pile-in': 'unit',
  consolidation: 'unit',
  intervention: 'unit',
};

const PERMIT_SITES: Partial<Record<Permit, Site>> = {
  'shoot-after-advancing': 'attack',
  'shoot-in-combat': 'attack',
  'shoot-unseen': 'attack',
  'target-characters': 'attack',
  'move-and-fire': 'attack',
  'advance-and-fire': 'attack',
  'ignore-hit-penalties': 'attack',
  'ignore-cover': 'attack',
  'ignore-invulnerable': 'attack',
  'ignore-resilience': 'attack',
  'rapid-fire': 'attack',
  'full-shots': 'attack',
  'spill-damage': 'attack',
  'pick-profile': 'attack',
  'as-assault': 'attack',
  'one-a-turn': 'attack',
  'fires-alone': 'attack',
  'shared-shots': 'attack',
  'shots-of-attacks': 'attack',
  'own-skill': 'attack',
  overpower: 'attack',
  deflect: 'defence',
  'fight-twice': 'unit',
  'half-flight': 'unit',
  cover: 'defence',
  'shoot-after-falling-back': 'unit',
  'charge-after-advancing': 'unit',
  'charge-after-falling-back': 'unit',
  'fight-first': 'unit',
  'fight-last': 'unit',
  intervene: 'unit',
  screened: 'unit',
  'move-over': 'unit',
  'step-over': 'unit',
  'ignore-perils': 'unit',
};

const DEED_SITES: Partial<Record<Deed, Site>> = {
  shoot: 'attack',
  overwatch: 'attack',
  cover: 'defence',
  charge: 'meeting',
  fight: 'meeting',
  move: 'unit',
  advance: 'unit',
  'fall-back': 'unit',
  embark: 'unit',
  'turn-about': 'unit',
};

const OF_THE_UNIT: readonly Test['is'][] = [
  'engaged',
  'charged',
  'was-charged',
  'intervened',
  'moved',
  'half-move',
  'advanced',
  'fell-back',
  'disembarked',
  'laden',
  'W',
  'wounded',
  'self',
  'carries',
  'models',
  'round',
  'near-friend',
  'near-enemy',
  'army',
  'stance',
];
const OF_THE_FOE = [...OF_THE_UNIT, 'foe', 'foe-models', 'foe-W', 'foe-T', 'foe-Sv', 'foe-nearest', 'range'] as const;
const OF_THE_WEAPON = ['melee', 'ranged', 'overwatch', 'half-range', 'weapon', 'strength', 'AP', 'damage'] as const;
const OF_THE_ATTACK = [...OF_THE_FOE, ...OF_THE_WEAPON, 'in-cover', 'foe-in-cover'] as const;

const KNOWN: Readonly<Record<Site, readonly Test['is'][]>> = {
  unit: OF_THE_UNIT,
  meeting: OF_THE_FOE,
  attack: OF_THE_ATTACK,
  defence: OF_THE_ATTACK,
  loss: [...OF_THE_UNIT, 'melee', 'ranged', 'mortal', 'psychic', 'last-wound'],
};

const PSYCHIC: readonly Topic[] = ['denial', 'smite-damage'];
const ROLLED_FIGURES: readonly Figure[] = ['A', 'shots', 'damage', 'smite-damage'];
/** Other dice may be rolled for these. */
const OTHER_DICE: readonly Figure[] = ['advance', 'charge', 'denial'];
/** Added to or rolled against, never replaced or multiplied. */
const DICE_ONLY: readonly Figure[] = ['save', 'charge', 'morale', 'casting', 'denial'];
const SCORES: readonly Figure[] = [...DICE_ONLY, 'hit', 'wound', 'invulnerable', 'overwatch', 'WS', 'BS', 'Sv'];

/** A die changes only what comes after it. */
function follows({ on }: Effect, what: Figure): boolean {
  return !on || what === 'AP' || what === 'damage' || (on.roll === 'hit' && (what === 'strength' || what === 'wound'));
}

function figureSite(effect: EffectOf<'modify' | 'set' | 'multiply'>, amount: number | string): Site | false {
  const isRolled = Number.isNaN(Number(amount));
  return (
    follows(effect, effect.what) &&
    (!isRolled || ROLLED_FIGURES.includes(effect.what)) &&
    (FIGURE_SITES[effect.what] ?? false)
  );
}

function isOwn({ to }: Effect): boolean {
  return !to || to.who === 'model' || to.who === 'unit';
}

/** For what is settled before the game, or that no player switches on. */
function isFixed(effect: Effect, holder: Holder): boolean {
  return isOwn(effect) && !effect.use && holder !== 'power';
}

function isWeapons({ to, use, incoming }: Effect, holder: Holder): boolean {
  return holder === 'weapon' && !to && !use && !incoming;
}

function isTimed({ use, at }: EffectOf<'heal' | 'harm'>, holder: Holder): boolean {
  return !use && holder !== 'power' && (at !== 'kill' || holder === 'weapon');
}

/** False for a form of it that is not played. */
const SITES: { readonly [Kind in Does]: (effect: EffectOf<Kind>, holder: Holder) => Site | false } = {
  modify: (effect) => figureSite(effect, effect.by),
  set(effect) {
    const { what, value } = effect;
    if (value.includes('D') && OTHER_DICE.includes(what)) return figureSite(effect, 0);
    return !DICE_ONLY.includes(what) && figureSite(effect, value);
  },
  multiply: (effect) => !SCORES.includes(effect.what) && figureSite(effect, effect.by),
  wield: ({ on, incoming }) => !on && !incoming && 'attack',
  minimum: (effect) => follows(effect, effect.what) && 'attack',
  reroll: (effect) =>
    !(effect.roll === 'morale' && effect.which === 'ones') &&
    follows(effect, effect.roll) &&
    (FIGURE_SITES[effect.roll] ?? false),
  'extra-die': (effect) =>
    !['hit', 'wound', 'save', 'invulnerable'].includes(effect.roll) &&
    follows(effect, effect.roll) &&
    (FIGURE_SITES[effect.roll] ?? false),
  pass: ({ roll, on }) => (roll === 'morale' ? !on && 'unit' : !(roll === 'hit' && on?.roll === 'wound') && 'attack'),
  fail: ({ on }) => !on && 'attack',
  'extra-hits': ({ on }) => on?.roll === 'hit' && 'attack',
  'extra-rolls': ({ on }) => on?.roll === 'hit' && 'attack',
  mortal: ({ on }) => on !== undefined && 'attack',
  aggravate: ({ on }) => !on && 'attack',
  backfire: ({ on }) => on?.roll === 'hit' && 'attack',
  'extra-attacks': (effect, holder) => !effect.on && isWeapons(effect, holder) && 'attack',
  'most-attacks': (effect, holder) => !effect.on && isWeapons(effect, holder) && 'attack',
  'hit-rolls': ({ on }) => !on && 'attack',
  combine: (effect, holder) => !effect.on && !effect.when && isWeapons(effect, holder) && 'attack',
  'one-use': (effect, holder) => !effect.on && !effect.when && isWeapons(effect, holder) && 'attack',
  'ignore-wounds': () => 'loss',
  permit: ({ what, on }) =>
    (!on || what === 'ignore-invulnerable' || what === 'ignore-cover') && (PERMIT_SITES[what] ?? false),
  forbid: ({ what, on }) => !on && (DEED_SITES[what] ?? false),
  leadership: () => 'unit',
  'most-flee': () => 'unit',
  arrive: (effect, holder) => isFixed(effect, holder) && 'unit',
  repel: (effect) => isOwn(effect) && 'unit',
  scout: (effect, holder) => isFixed(effect, holder) && 'unit',
  explode: (effect, holder) => isFixed(effect, holder) && !effect.when && 'unit',
  split: (effect, holder) => isFixed(effect, holder) && !effect.when && 'unit',
  heal: (effect, holder) => isTimed(effect, holder) && effect.to?.who !== 'enemies' && 'unit',
  harm: (effect, holder) => isTimed(effect, holder) && effect.to?.who === 'enemies' && 'unit',
  revive: (_effect, holder) => holder !== 'power' && 'unit',
  bodyguard: ({ to }) => to?.who === 'friends' && 'loss',
  intercept: ({ to }) => to?.who === 'friends' && 'loss',
  'reroll-one': ({ on, incoming }) => !on && !incoming && 'attack',
  'reroll-lowest': ({ on }) => !on && 'attack',
  support: () => 'unit',
  'firing-deck': (effect, holder) => isFixed(effect, holder) && 'unit',
  rally: () => 'unit',
  // It is looked up on the unit itself, with no scene but the round and the army.
  stance: ({ to, when = [] }) => !to && when.every(({ is }) => is === 'round' || is === 'army') && 'unit',
  options: (effect, holder) => isFixed(effect, holder) && 'unit',
};

function siteOf<Kind extends Does>(effect: EffectOf<Kind> & { does: Kind }, holder: Holder): Site | false {
  return SITES[effect.does as Kind](effect, holder);
}

export function isPlayed(effect: Effect, holder: Holder): boolean {
  const site = siteOf(effect, holder);
  if (!site) return false;
  const { does, to, on, when = [], incoming, use } = effect;
  const tests = when.flatMap((condition) => (condition.is === 'any' ? condition.of : [condition]));
  const faults = [
    tests.some(({ is }) => !KNOWN[site].includes(is)),
    on && (site !== 'attack' || (on.least ?? on.most) === undefined),
    incoming && ((site !== 'attack' && site !== 'meeting') || PSYCHIC.includes(matterOf(effect))),
    // On a weapon, an effect that is not about its own attacks must say whose it is.
    holder === 'weapon' && !to && (site !== 'attack' || incoming || use),
    holder === 'power' && use,
    to?.struck && (holder !== 'weapon' || use || !isPlayed({ ...effect, to: undefined }, 'power')),
    !to?.struck && (to?.after || to?.hits || to?.lasts),
    to?.one && !to.struck && !use && does !== 'heal' && does !== 'harm',
  ];
  return !faults.some(Boolean);
}

/** What an effect is about, or a part of the game that looks for several such at once. */
export type Topic = Figure | Permit | Deed | Does | 'attack' | 'incoming' | 'defence' | 'loss' | 'moment';

/** Where to look for an effect that is played. What meets a wound is asked of the very model that takes it. */
export function topicOf(effect: Effect): Topic {
  const site = siteOf(effect, 'weapon');
  const subject = matterOf(effect);
  if (subject === 'heal' || subject === 'harm' || subject === 'revive') return 'moment';
  if (subject === 'rally' || subject === 'half-flight') return 'morale';
  if (site === 'loss' || (site === 'defence' && subject !== 'T')) return site;
  if (site !== 'attack') return subject;
  if (!effect.incoming) return 'attack';
  return !effect.on && (subject === 'AP' || subject === 'damage') ? 'defence' : 'incoming';
}
