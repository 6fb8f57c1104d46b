// What an effect is about, and whom.
import type { Deed, Figure, Permit } from './terms.ts';
import type { Does, Effect } from './vocabulary.ts';

/** The figure, deed or roll that it names; or else its kind. */
export function matterOf(effect: Effect): Figure | Permit | Deed | Does {
  if ('what' in effect) return effect.what;
  return 'roll' in effect ? effect.roll : effect.does;
}

/** Whether it falls on other pieces than its bearer. */
export function reachesOthers({ to }: Effect): boolean {
  return to?.who === 'friends' || to?.who === 'enemies';
}
