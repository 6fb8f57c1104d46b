// Where a warband's special rules hang.
import { type Bearer, changed, type RulePlaces } from '../../special-rules.ts';
import { plays } from '../rules/played.ts';
import type { Warband, Warrior } from '../rules/warband.ts';

function keywordsOf({ name, rank, traits }: Warrior): string[] {
  return [name, rank, ...traits];
}

function bearerOf(holder: 'model' | 'weapon', warrior: Warrior): Bearer {
  const { name, gear, arms = [], profile } = warrior;
  return {
    holder,
    names: [name],
    keywords: keywordsOf(warrior),
    gear: [...gear, ...arms.map((arm) => arm.name)],
    move: profile.M,
    plays: (effect) => plays(effect, holder),
  };
}

export const rulePlaces: RulePlaces<Warband> = {
  keywordsOf: ({ warriors }) => warriors.map(keywordsOf),
  mapRules(warband, change) {
    const warriors = warband.warriors.map((warrior) => {
      const arms = warrior.arms?.map((arm) => changed(arm, bearerOf('weapon', warrior), change));
      return changed({ ...warrior, ...(arms && { arms }) }, bearerOf('model', warrior), change);
    });
    return { ...warband, warriors };
  },
};
