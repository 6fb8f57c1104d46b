// Orders: what a player means to do, written before its time. The rules know only the actions that they come to.
import type { Action, Decision } from './decision.ts';
import type { Refusal } from './game.ts';

/** An action as a player thinks of it: an argument may be left out, or be an intention such as "into cover". */
export type Order = Action;

/** What a seat's waiting orders do about its decision. `at` is an order's place among them. */
export type Carrying =
  /** Without `at`, the action only leads on to the orders, as by ending a phase, and uses none up. */
  | { readonly kind: 'act'; readonly action: Action; readonly at?: number }
  /** The dice have made it pointless: its target has fallen, say. */
  | { readonly kind: 'drop'; readonly at: number }
  | { readonly kind: 'refuse'; readonly at: number; readonly refusal: Refusal };

/** A game's way with orders. */
export interface Clerk<View = unknown> {
  /** Undefined where the decision is the player's to answer, while the orders wait. */
  carryOut(view: View, decision: Decision, orders: readonly Order[]): Carrying | undefined;
  /** What the picture draws of an action that is still to be played, as plain JSON for `Lens.planned`. */
  trace(view: View, action: Action): unknown;
}
