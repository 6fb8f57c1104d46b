// What a 1 to hit does to the user of an unreliable weapon (AM-14).

import { drawLot } from '../../../engine/dice.ts';
import type { Attack } from './attack.ts';
import type { Play } from './spec.ts';
import type { Model } from './state.ts';
import { resolveHit } from './wounds.ts';

/** By D6. */
const MISFIRES = ['burst', 'jam', 'fouling', 'click', 'click', 'surge'] as const;

const BURST_STRENGTH = 4;

/** True if the shot hits after all, with 1 more strength. */
export function sufferMishap(play: Play, model: Model, { mishap, hit }: Attack): boolean {
  const item = hit.arm?.item ?? '';
  const result = mishap === 'misfire' ? drawLot(play.dice, MISFIRES) : 'backfire';
  play.announce('mishap', { piece: model.tag, word: item, result });
  if (result === 'burst' || result === 'jam') model.broken = [...model.broken, item];
  if (result === 'fouling') model.fired = play.table.round + 1;
  if (result === 'burst' || result === 'backfire') {
    const strength = typeof mishap === 'number' ? mishap : BURST_STRENGTH;
    resolveHit(play, model, { kind: 'fire', strength }, { criticalSpent: false });
  }
  return result === 'surge';
}
