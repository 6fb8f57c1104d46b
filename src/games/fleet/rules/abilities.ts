// Abilities, formations and commander cards, where they are effects (FL-26, FL-34, FL-41).

import type { Active } from '../../../tabletop/effects/active.ts';
import { activesOf } from '../../../tabletop/effects/active.ts';
import type { Condition, Effect } from '../../../tabletop/effects/vocabulary.ts';
import type { Face, Title } from './cards.ts';

const ON_CAPITAL: Condition[] = [{ is: 'foe', keywords: { any: [['class 1'], ['class 2']] } }];
const ON_FIGHTER: Condition[] = [{ is: 'foe', keywords: { any: [['fighter']] } }];

function rule(name: string, ...effects: Effect[]): readonly Active[] {
  return activesOf([{ name, effects }]);
}

const BOMBER = rule('bomber', { does: 'modify', what: 'hit', by: 2, when: ON_CAPITAL });

export const VEE = rule(
  'vee',
  { does: 'modify', what: 'hit', by: 1, when: [{ is: 'weapon', types: ['laser', 'blaster'] }] },
  { does: 'modify', what: 'defence', by: 1 },
);

export const BOOSTS: Partial<Record<Title, readonly Active[]>> = {
  hunt: rule('hunt', { does: 'modify', what: 'hit', by: 2, when: ON_FIGHTER }),
  strafing: rule('strafing', { does: 'modify', what: 'hit', by: 2 }),
  bombing: rule('bombing', { does: 'modify', what: 'damage', by: 1, when: ON_CAPITAL }),
  evasive: rule('evasive', { does: 'modify', what: 'defence', by: 4 }),
  shields: rule('shields', { does: 'modify', what: 'defence', by: 2 }),
  scramble: rule('scramble', { does: 'modify', what: 'launch', by: 1 }),
};

export function abilitiesOf({ abilities, reduction }: Face): Active[] {
  return [
    ...(abilities.includes('bomber') ? BOMBER : []),
    ...(reduction > 0 ? rule('reduction', { does: 'modify', what: 'damage', by: -reduction, incoming: true }) : []),
  ];
}

/** `by` is the best in the fleet, since controllers do not add up. */
export function droidControl(by: number): Active {
  return { rule: 'droid-control', effect: { does: 'modify', what: 'hit', by } };
}
