import type { Args } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';

export type Reason =
  | 'over'
  | 'out'
  | 'not-asked'
  | 'not-now'
  | 'stray-argument'
  | 'no-territory'
  | 'no-count'
  | 'count'
  | 'candidate'
  | 'island-full'
  | 'island-first'
  | 'no-wishes'
  | 'nothing-to-recall'
  | 'insurgent'
  | 'absent'
  | 'cap'
  | 'no-set'
  | 'set-first'
  | 'other-set'
  | 'no-bonus'
  | 'must-trade'
  | 'trade-too-late'
  | 'place-first'
  | 'none-left'
  | 'no-origin'
  | 'which-origin'
  | 'no-conquest'
  | 'too-few'
  | 'not-adjacent'
  | 'no-enemy'
  | 'coup-spent'
  | 'dice'
  | 'no-dice'
  | 'until'
  | 'no-battle'
  | 'foe'
  | 'ally'
  | 'defence-dice'
  | 'internal'
  | 'losing'
  | 'same-territory'
  | 'next'
  | 'must-name'
  | 'not-government'
  | 'resign-later'
  | 'no-confidence'
  | 'resigned-already'
  | 'resigned-this-turn'
  | 'confidence-spent'
  | 'successor'
  | 'answer';

/** Unwinds a half-checked action; `apply` turns it into a result. */
export class Refused {
  constructor(readonly refusal: Refusal) {}
}

export function refusalOf(rule: number, reason: Reason, facts: Args = {}): Refusal {
  return { rule: `AS-${rule}`, reason, facts };
}

export function refuse(rule: number, reason: Reason, facts: Args = {}): never {
  throw new Refused(refusalOf(rule, reason, facts));
}
