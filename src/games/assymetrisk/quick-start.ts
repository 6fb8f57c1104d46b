// What a quick start does otherwise than a computer player would (AS-2, AS-5).
import { type Action, action } from '../../engine/decision.ts';
import type { View } from './rules/view.ts';

/** Lots take the election's place. A lobby that has asked for chosen placement keeps it. */
export function quickStart({ phase }: View): Action | 'ask' | undefined {
  if (phase.name === 'election') return action('lots');
  return phase.name === 'placement' ? 'ask' : undefined;
}
