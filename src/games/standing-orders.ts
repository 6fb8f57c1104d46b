// What the games' standing orders have in common.
import { seededDice } from '../engine/chance.ts';
import { type Action, type Decision, isOffered } from '../engine/decision.ts';
import type { Options } from '../engine/settings.ts';
import type { ComputerPlayer, GameModule, StandingOrder } from './module.ts';

/** An order's answer, which may be to let the computer judge. Undefined to ask the player. */
export type Answer = Action | 'computer' | undefined;

/** What the player has ordered for a kind of decision; undefined if it is to ask them. */
export function orderFor(orders: readonly StandingOrder[], kind: string, given: Options): string | undefined {
  const order = orders.find(({ kinds }) => kinds.includes(kind));
  const value = order && given[order.id];
  return value === 'ask' ? undefined : value;
}

/** A module's `answer`, from one that may pass a question to the normal computer player. */
export function withComputer<View>(
  computer: ComputerPlayer<View>,
  answer: (view: View, decision: Decision, orders: Options, isAway: boolean) => Answer,
): GameModule<unknown, View>['answer'] {
  return (view, decision, orders, _pacts, isAway = false) => {
    const answered = answer(view, decision, orders, isAway);
    if (answered !== 'computer') return answered;
    const chosen = computer.choose(view, decision, 'normal', seededDice(0));
    return isOffered(decision, chosen) ? chosen : decision.fallback;
  };
}
