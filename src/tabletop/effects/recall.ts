import type { Phase } from './terms.ts';
import type { SpecialRule } from './vocabulary.ts';

/** The names of the rules that are not wholly played, and matter in one of these phases. A turn starts with movement. */
export function toRecall(rules: readonly SpecialRule[], phases: readonly Phase[]): string[] {
  const left = rules.filter(({ status }) => status === 'unapplied' || status === 'partial');
  return [...new Set(left.filter(({ phase = 'movement' }) => phases.includes(phase)).map(({ name }) => name))];
}
