// From what a player has chosen so far, to an action or to the next thing to ask them.
import type { Action, Args, Decision, Offer, Seat } from '../../engine/decision.ts';
import type { Result } from '../../engine/game.ts';
import { placeMeant } from '../../engine/orders.ts';
import { nearestAction, stepOf } from '../../engine/steps.ts';
import { moduleOf } from '../../games/index.ts';
import type { Match } from '../../store/records.ts';
import { decisionFor, playerAt, viewFor } from './queries.ts';

export type Next =
  /** Show the action so far, with its next question or its preview. */
  | { readonly kind: 'ask'; readonly begun: Action }
  /** With a serial, only while that question is still the seat's. */
  | { readonly kind: 'act'; readonly action: Action; readonly serial?: number };

export function offerFor(match: Match, seat: Seat, verb: string): Offer | undefined {
  return decisionFor(match, seat)?.offers.find((offer) => offer.verb === verb);
}

export function withPlaceMeant(match: Match, decision: Decision, begun: Action): Result<Action> {
  return placeMeant(moduleOf(match.game).clerk, viewFor(match, decision.seat), decision, begun);
}

export interface Choice {
  /** Of the question that was on the player's screen. */
  readonly serial: number;
  readonly verb: string;
  args(offer: Offer): Args;
  /** They have seen its preview. */
  readonly isConfirmed: boolean;
}

/** For a choice among those that were shown. Undefined once they are out of date. */
export function afterChoice(match: Match, seat: Seat, choice: Choice): Next | undefined {
  const { serial, verb, isConfirmed } = choice;
  const offer = playerAt(match, seat).serial === serial ? offerFor(match, seat, verb) : undefined;
  if (!offer) return undefined;
  const args = choice.args(offer);
  const step = stepOf(offer, args);
  if (!step) return undefined;
  if (step.question || (offer.preview && !isConfirmed)) return { kind: 'ask', begun: { verb, args } };
  return { kind: 'act', action: { verb, args: step.args }, serial };
}

/** For an action that was typed, whole or in part. It answers whatever is asked now. */
export function afterTyping(match: Match, seat: Seat, typed: Action): Next {
  const { verb, args } = typed;
  const { serial } = playerAt(match, seat);
  const offer = offerFor(match, seat, verb);
  // What is not offered goes to the rules all the same, for them to name the one that it breaks.
  if (!offer) return { kind: 'act', action: typed, serial };
  // Some actions take more when typed than is offered, such as a formation's charges.
  const isFuller = Object.keys(args).some((field) => offer.fields.every(({ name }) => name !== field));
  if (isFuller) return { kind: 'act', action: typed, serial };
  const step = stepOf(offer, args, true);
  if (!step) return { kind: 'act', action: { verb, args: nearestAction(offer, args) }, serial };
  return step.question || offer.preview
    ? { kind: 'ask', begun: typed }
    : { kind: 'act', action: { verb, args: step.args } };
}
