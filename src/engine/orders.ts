// Orders: what a player means to do, written before its time. The rules know only the actions that they come to.
import type { Action, Decision } from './decision.ts';
import type { Dice } from './dice.ts';
import type { Refusal } from './game.ts';

/** An action as a player thinks of it: an argument may be left out, or be an intention such as "into cover". */
export type Order = Action;

export function isAboutSame(order: Order, other: Order): boolean {
  return order.verb === other.verb && String(order.args.from) === String(other.args.from);
}

/** What a seat's waiting orders do about its decision. `at` is an order's place among them. */
export type Carrying =
  /**
   * Without `at`, the action only leads on to the orders, as by ending a phase, and uses none up. `rest` is what is
   * left of the order, which waits in its place.
   */
  | { readonly kind: 'act'; readonly action: Action; readonly at?: number; readonly rest?: Order }
  /**
   * The dice have made it pointless: its target has fallen, say. `refusal` says why, where no die is to blame.
   * With `isMet`, what it asked has come about without it, as a turn ends with its transfer.
   */
  | { readonly kind: 'drop'; readonly at: number; readonly refusal?: Refusal; readonly isMet?: boolean }
  | { readonly kind: 'refuse'; readonly at: number; readonly refusal: Refusal };

/** A game's way with orders. */
export interface Clerk<View = unknown> {
  /** Undefined where the decision is the player's to answer, while the orders wait. */
  carryOut(view: View, decision: Decision, orders: readonly Order[]): Carrying | undefined;
  /** Why an order found no occasion in a sitting, of which this was the last decision. */
  whyUnplayed?(view: View, decision: Decision, order: Order): Refusal | undefined;
  /** Dice with which all goes well for the seat whose view it is. With them, a rehearsal tries no others. */
  luck?(view: View): Dice;
  /** What the picture draws of an action that is still to be played, as plain JSON for `Lens.planned`. */
  trace(view: View, action: Action): unknown;
}
