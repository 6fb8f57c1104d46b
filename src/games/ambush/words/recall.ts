// The special rules that a player is reminded of, question by question.

import type { Seat } from '../../../engine/decision.ts';
import { toRecall } from '../../../tabletop/effects/recall.ts';
import type { Phase } from '../../../tabletop/effects/terms.ts';
import { remainingOf, type View, warriorOf } from '../rules/state.ts';
import { specialRulesOf } from '../rules/warband.ts';

/** Most combats ask nothing, so their rules are recalled while the player can still act on them. */
const PHASES_OF: Readonly<Record<string, readonly Phase[]>> = {
  deploy: ['deployment'],
  arrival: ['deployment'],
  charges: ['charge', 'fight'],
  movement: ['movement', 'fight', 'morale'],
  shooting: ['shooting', 'psychic'],
  wield: ['fight'],
  strike: ['fight'],
};

export function recall({ table }: View, seat: Seat, task: string): string[] {
  const rules = remainingOf(table, seat).flatMap((model) => specialRulesOf(warriorOf(table, model)));
  return toRecall(rules, PHASES_OF[task] ?? []);
}
