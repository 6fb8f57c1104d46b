// An action applied without being stored.
import { seededDice } from '../../engine/chance.ts';
import type { Action, Seat } from '../../engine/decision.ts';
import { WatchedDice } from '../../engine/dice.ts';
import { eventsFor, type Refusal } from '../../engine/game.ts';
import { moduleOf } from '../../games/index.ts';
import type { Match } from '../../store/records.ts';
import { decisionFor, requireStatus } from './queries.ts';
import { tryAction } from './trial.ts';

export type Preview =
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  /** It is legal, but rolls dice or brings out a secret, so its result is known only by playing it. */
  | { readonly kind: 'uncertain' }
  | { readonly kind: 'certain'; readonly view: unknown; readonly events: readonly unknown[] };

/** Refusals never depend on dice, so any will do. */
export function preview(match: Match, seat: Seat, action: Action): Preview {
  requireStatus(match, 'playing');
  const { rules, reveals } = moduleOf(match.game);
  const dice = new WatchedDice(seededDice(0));
  const result = tryAction(rules, match.state, seat, action, dice);
  if (!result.ok) return { kind: 'refused', refusal: result.error };
  const { state, events } = result.value;
  const decision = decisionFor(match, seat);
  // A reaction's result would say whether others have answered, and how.
  const isSecret = !decision || decision.reaction || decision.among || events.some(({ event }) => reveals(event));
  if (dice.hasRolled || isSecret) return { kind: 'uncertain' };
  return { kind: 'certain', view: rules.view(state, seat), events: eventsFor(seat, events) };
}
