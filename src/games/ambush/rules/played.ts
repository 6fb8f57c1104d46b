// Which effects the ambush really plays, for whoever reads a player's rules.
import { matterOf } from '../../../tabletop/effects/about.ts';
import type { Deed, Figure, Permit } from '../../../tabletop/effects/terms.ts';
import type { Effect, EffectOf, Test } from '../../../tabletop/effects/vocabulary.ts';
import { canJudge } from './conditions.ts';

const STATS: readonly Figure[] = ['M', 'WS', 'BS', 'S', 'T', 'I', 'A', 'Ld'];
/** What bears on an attack, and so may come from its target too. */
const OF_ATTACK: readonly Figure[] = [
  'hit',
  'wound',
  'strength',
  'AP',
  'damage',
  'injury',
  'critical',
  'shots',
  'WS',
  'BS',
  'S',
  'A',
];
/** What is looked up once the die to hit is known. */
const AFTER_HIT: readonly Figure[] = ['wound', 'strength', 'AP', 'damage', 'injury', 'critical'];

const FIGURES: Readonly<Record<'modify' | 'set' | 'multiply', readonly Figure[]>> = {
  modify: [
    ...STATS,
    ...OF_ATTACK,
    'save',
    'Sv',
    'range',
    'advance',
    'charge',
    'morale',
    'casting',
    'agility',
    'parry',
    'command',
  ],
  set: [
    ...STATS,
    'hit',
    'wound',
    'strength',
    'AP',
    'damage',
    'shots',
    'range',
    'Sv',
    'invulnerable',
    'dodge',
    'stun-save',
    'command',
  ],
  multiply: [...STATS, 'strength', 'shots', 'range', 'advance', 'charge'],
};

const PERMITS: readonly Permit[] = [
  'shoot-after-advancing',
  'move-and-fire',
  'ignore-cover',
  'ignore-invulnerable',
  'cover',
  'fight-first',
  'fight-last',
  'cause-fear',
  'frenzy',
  'stupidity',
  'parry',
  'concussion',
  'ignore-concussion',
  'ignore-knock-down',
  'ignore-stun',
  'ignore-poison',
  'ignore-fight-last',
  'cast-in-armour',
];

const DEEDS: readonly Deed[] = ['move', 'advance', 'shoot', 'charge', 'fight', 'hide', 'parry'];

/** What a weapon's rule can change with no `to`, since the weapon is in hand when that is looked up. */
const OF_WEAPON: readonly string[] = [
  ...OF_ATTACK,
  'range',
  'I',
  'parry',
  'move-and-fire',
  'ignore-cover',
  'ignore-invulnerable',
  'fight-first',
  'fight-last',
  'concussion',
  'extra-hits',
  'extra-attacks',
];

/** These are looked up with no attack, enemy or test in view. */
const OUT_OF_ACTION: readonly string[] = [
  'M',
  'advance',
  'charge',
  'agility',
  'command',
  'shoot-after-advancing',
  'frenzy',
  'stupidity',
  'cast-in-armour',
  'move',
  'shoot',
  'fight',
  'hide',
  'heal',
];
const NEEDS_ACTION: readonly Test['is'][] = [
  'melee',
  'ranged',
  'psychic',
  'foe',
  'weapon',
  'range',
  'foe-W',
  'foe-T',
  'charged',
  'was-charged',
];

function isNumber(amount: string | number): boolean {
  return Number.isFinite(Number(amount));
}

function playsFigure(effect: EffectOf<keyof typeof FIGURES>): boolean {
  const { does, what, incoming, on } = effect;
  const amount = effect.does === 'set' ? effect.value : effect.by;
  const isAmountPlayed = isNumber(amount) || (does === 'set' && what === 'damage' && amount === 'D3');
  const isPlaced = (!incoming || OF_ATTACK.includes(what)) && (!on || AFTER_HIT.includes(what));
  return FIGURES[does].includes(what) && isAmountPlayed && isPlaced;
}

function playsDeed(effect: Effect): boolean {
  const { incoming, on } = effect;
  switch (effect.does) {
    case 'modify':
    case 'set':
    case 'multiply':
      return playsFigure(effect);
    case 'reroll': {
      if (effect.roll === 'hit' || effect.roll === 'wound') return !on;
      const isOfOneDie = ['save', 'invulnerable', 'parry'].includes(effect.roll);
      const isOfTest = ['morale', 'agility', 'casting'].includes(effect.roll) && effect.which !== 'ones';
      return (isOfOneDie || isOfTest) && !on && !incoming;
    }
    case 'pass':
      return !incoming && (effect.roll === 'wound' || !on);
    case 'extra-hits':
      return on !== undefined && isNumber(effect.count);
    case 'extra-attacks':
      return isNumber(effect.count) && !effect.only && !on && !incoming;
    case 'ignore-wounds':
      return !on && !incoming;
    case 'heal':
      return effect.at === 'turn-start' && !on && !incoming;
    case 'permit':
      return PERMITS.includes(effect.what) && !on && !incoming;
    case 'forbid':
      return !on && (incoming ? effect.what === 'save' || effect.what === 'parry' : DEEDS.includes(effect.what));
    default:
      return false;
  }
}

function playsConditions(effect: Effect): boolean {
  const matter = matterOf(effect);
  const isMeaningful = (test: Test): boolean => {
    if (test.is === 'in-cover') return effect.incoming === true && matter === 'hit';
    if (test.is.endsWith('-test')) return matter === 'morale' || matter === 'Ld';
    return !OUT_OF_ACTION.includes(matter) || !NEEDS_ACTION.includes(test.is);
  };
  const tests = (effect.when ?? []).flatMap((condition) => (condition.is === 'any' ? condition.of : [condition]));
  return tests.every((test) => canJudge(test) && isMeaningful(test));
}

export function plays(effect: Effect, holder: 'weapon' | 'model' | 'unit'): boolean {
  const { use, to, on, incoming } = effect;
  if (use || to?.one || (on && (on.roll !== 'hit' || incoming))) return false;
  const fitsWeapon = incoming ? effect.does === 'forbid' : OF_WEAPON.includes(matterOf(effect));
  return (holder !== 'weapon' || to !== undefined || fitsWeapon) && playsDeed(effect) && playsConditions(effect);
}
