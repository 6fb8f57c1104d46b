// AM-23: a hero's serious injury, by D66.
import type { Dice } from '../../../engine/dice.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import type { Stat, Trait, Warrior } from './warband.ts';

/** Each entry holds up to its roll. */
const CHART = [
  [15, 'dead'],
  [21, 'multiple'],
  [22, 'leg'],
  [23, 'arm'],
  [24, 'madness'],
  [25, 'smashed-leg'],
  [26, 'chest'],
  [31, 'eye'],
  [32, 'old-wound'],
  [33, 'nerves'],
  [34, 'hand'],
  [35, 'deep-wound'],
  [36, 'robbed'],
  [55, 'recovers'],
  [56, 'enmity'],
  [61, 'captured'],
  [63, 'hardened'],
  [64, 'scars'],
  [65, 'pit'],
  [66, 'survives'],
] as const;
export type Injury = (typeof CHART)[number][1];

const NEVER_MULTIPLE: readonly Injury[] = ['dead', 'captured', 'multiple'];
const LOWERED: Partial<Record<Injury, Stat>> = { leg: 'M', chest: 'T', eye: 'BS', nerves: 'I', hand: 'WS' };
const GAINED: Partial<Record<Injury, Trait>> = {
  eye: 'one-eyed',
  enmity: 'hatred',
  hardened: 'fearless',
  scars: 'fear',
};

/** An injury, and what came of its dice. */
export type Suffered = {
  readonly word: Injury;
  /** For its phrase to select by. `lowest` is a stat that can fall no further. */
  readonly result: '' | 'maimed' | 'lame' | 'stupidity' | 'frenzy' | 'aching' | 'retired' | 'won' | 'lost' | 'lowest';
  readonly games: number;
  readonly gold: number;
};

export interface Fate {
  /** Null if dead or retired. */
  readonly warrior: Warrior | null;
  readonly gold: number;
  readonly injuries: readonly Suffered[];
}

export function injuryOn(roll: number): Injury {
  return CHART.find(([most]) => roll <= most)?.[1] ?? 'survives';
}

function rollInjury(dice: Dice, allowed: (injury: Injury, roll: number) => boolean): Injury {
  for (;;) {
    const roll = dice.roll(6) * 10 + dice.roll(6);
    if (allowed(injuryOn(roll), roll)) return injuryOn(roll);
  }
}

function stripped({ arms }: Warrior): Partial<Warrior> {
  return arms ? { gear: [], arms: [] } : { gear: [] };
}

function suffer(dice: Dice, before: Fate, injury: Injury): Fate {
  const { warrior, gold } = before;
  if (!warrior) return before;
  const becomes = (changes: Partial<Warrior>, told: Partial<Suffered> = {}): Fate => ({
    warrior: { ...warrior, ...changes },
    gold: gold + (told.gold ?? 0),
    injuries: [...before.injuries, { word: injury, result: '', games: 0, gold: 0, ...told }],
  });
  const withTrait = (trait: Trait): Partial<Warrior> => ({ traits: [...new Set([...warrior.traits, trait])] });
  const gains = (trait: Trait, result: Suffered['result']): Fate => becomes(withTrait(trait), { result });
  const misses = (games: number): Fate => becomes({ absent: warrior.absent + games }, { games });
  switch (injury) {
    case 'multiple': {
      let worse = becomes({});
      for (let left = dice.roll(6); left > 0; left--) {
        const further = rollInjury(dice, (each) => !NEVER_MULTIPLE.includes(each));
        worse = suffer(dice, worse, further);
      }
      return worse;
    }
    case 'arm':
      return dice.roll(6) === 1 ? gains('one-armed', 'maimed') : misses(1);
    case 'smashed-leg':
      return dice.roll(6) === 1 ? gains('lame', 'lame') : misses(1);
    case 'madness':
      return dice.roll(6) <= 3 ? gains('stupidity', 'stupidity') : gains('frenzy', 'frenzy');
    case 'old-wound':
      return gains('old-wound', 'aching');
    case 'deep-wound':
      return misses(rollD3(dice));
    case 'robbed':
      return becomes(stripped(warrior));
    case 'captured':
      return becomes({}, { gold: -dice.roll(6) * 5 });
    case 'survives':
      return becomes({ xp: warrior.xp + 1 });
    case 'pit': {
      if (dice.roll(6) >= 4) return becomes({ xp: warrior.xp + 2 }, { result: 'won', gold: 50 });
      const beating = rollInjury(dice, (_, roll) => roll <= 35);
      return suffer(dice, becomes(stripped(warrior), { result: 'lost' }), beating);
    }
    default: {
      const blinded = injury === 'eye' && warrior.traits.includes('one-eyed');
      if (injury === 'dead' || blinded) return { ...becomes({}, { result: blinded ? 'retired' : '' }), warrior: null };
      const stat = LOWERED[injury];
      const trait = GAINED[injury];
      const { profile } = warrior;
      const isLowest = stat !== undefined && profile[stat] <= 1;
      const lowered = stat && !isLowest ? { ...profile, [stat]: profile[stat] - 1 } : profile;
      return becomes({ ...(trait && withTrait(trait)), profile: lowered }, { result: isLowest ? 'lowest' : '' });
    }
  }
}

export function seriousInjury(dice: Dice, warrior: Warrior): Fate {
  const injury = rollInjury(dice, () => true);
  return suffer(dice, { warrior, gold: 0, injuries: [] }, injury);
}
