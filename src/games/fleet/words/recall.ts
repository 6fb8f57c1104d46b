// The special rules that a player is reminded of, question by question.

import type { Seat } from '../../../engine/decision.ts';
import { toRecall } from '../../../tabletop/effects/recall.ts';
import type { Phase } from '../../../tabletop/effects/terms.ts';
import { specialRulesOf } from '../rules/cards.ts';
import { cardOf, faceOf, type View } from '../rules/state.ts';

const PHASES_OF: Readonly<Record<string, readonly Phase[]>> = {
  deploy: ['deployment'],
  movement: ['movement', 'charge', 'morale'],
  fire: ['shooting', 'psychic', 'fight'],
};

export function recall({ table }: View, seat: Seat, task: string): string[] {
  const ships = table.ships.filter((ship) => ship.seat === seat && ship.berth !== 'lost');
  const rules = ships.flatMap((ship) => specialRulesOf(cardOf(table, ship), faceOf(table, ship)));
  return toRecall(rules, PHASES_OF[task] ?? []);
}
