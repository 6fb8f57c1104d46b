// Which effects the fleet battle really plays, for whoever reads a player's rules. Distances are in centimetres.
import type { Effect, Test } from '../../../tabletop/effects/vocabulary.ts';
import { TESTS } from './in-force.ts';

/** These need a shot in view, which a launch or a repair has not. */
const OF_SHOT: readonly Test['is'][] = ['ranged', 'foe', 'weapon', 'range'];

function playsDeed(effect: Effect, isOfWeapon: boolean): boolean {
  switch (effect.does) {
    case 'modify': {
      const isOfShip = (effect.what === 'defence' || effect.what === 'launch') && !effect.incoming && !isOfWeapon;
      return typeof effect.by === 'number' && (effect.what === 'hit' || effect.what === 'damage' || isOfShip);
    }
    case 'reroll':
      return effect.roll === 'hit';
    case 'heal':
      return effect.at === 'turn-start' && !effect.incoming && !isOfWeapon;
    case 'permit':
      return effect.what === 'ignore-cover' && !effect.incoming;
    default:
      return false;
  }
}

export function plays(effect: Effect, holder: 'weapon' | 'model' | 'unit'): boolean {
  const { use, to, on, incoming, when = [] } = effect;
  const isOfWeapon = holder === 'weapon' && !to;
  if (use || on || to?.one || (incoming && isOfWeapon)) return false;
  const hasNoShot = effect.does === 'heal' || (effect.does === 'modify' && effect.what === 'launch');
  const isJudged = ({ is }: Test): boolean => TESTS.some((each) => each === is) && !(hasNoShot && OF_SHOT.includes(is));
  const tests = when.flatMap((condition) => (condition.is === 'any' ? condition.of : [condition]));
  return playsDeed(effect, isOfWeapon) && tests.every(isJudged);
}
