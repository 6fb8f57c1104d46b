// What a line from one territory to another would mean.

import { type Action, action, type Decision } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { oddsOf } from '../odds.ts';
import { legalTerritories } from '../orders/offered.ts';
import type { Crossing } from '../rules/events.ts';
import { defenders, isOnlyOccupant, regimentsOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';

/** Attackers times defenders. A larger battle would take more than a frame to work out. */
const LARGEST_WEIGHED = 40_000;

export const LINES = ['attack', 'move'];

/** An attack comes first, unless the player has begun a transfer. */
export function verbsFor(begun: Action | undefined): string[] {
  return begun?.verb === 'move' ? LINES.toReversed() : LINES;
}

/** The action that the line begins, if there is one. */
export function aimed(
  decision: Decision | undefined,
  verbs: readonly string[],
  { from, to }: Crossing,
): Action | undefined {
  const verb = verbs.find((each) => legalTerritories(decision, each, 'to', { from }).includes(to));
  return verb ? action(verb, { from, to }) : undefined;
}

/** What a line that is not legal was most likely meant to be, for the rules to say why. */
export function misaimed(view: View, { seat }: Decision, verbs: readonly string[], { from, to }: Crossing): Action {
  const isTransfer = from !== to && (verbs[0] === 'move' || isOnlyOccupant(view, seat, to));
  return isTransfer ? action('move', { from, to, count: 1 }) : action('attack', { from, to, dice: 1, until: 'once' });
}

/** Of wiping out all who stand there, if they fight as one. */
export function chanceOf(view: View, { from, to }: Crossing): number | undefined {
  if (!view.turn) return undefined;
  const attackers = regimentsOf(view, view.turn.seat, from) - 1;
  const foes = sum(defenders(view, to).map((seat) => regimentsOf(view, seat, to)));
  if (attackers < 1 || foes === 0 || attackers * foes > LARGEST_WEIGHED) return undefined;
  return oddsOf({ attackers, defenders: [foes] }).wipeOut;
}
