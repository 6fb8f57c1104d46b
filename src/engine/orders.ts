// Orders: what a player means to do, written before its time. The rules know only the actions that they come to.
import type { Action, Args, Decision, Seat } from './decision.ts';
import type { Dice } from './dice.ts';
import type { Refusal, Result } from './game.ts';

/** Something that the game's clerk can tell of a position, such as that a territory has fallen. */
export interface Condition {
  readonly test: string;
  readonly args: Args;
  readonly isNegated?: boolean;
}

/** What an order could count on when it was confirmed ahead of its turn. */
export interface Outlook {
  /** Of its success, from 0 to 1. */
  readonly chance?: number;
  /** Who holds each place that it names, if anyone does. */
  readonly holders?: Readonly<Record<string, Seat>>;
}

/** An action as a player thinks of it: an argument may be left out, or be an intention such as "into cover". */
export interface Order extends Action {
  /** The orders of one “if” and its “otherwise” share a `fork`, and are judged together, once. */
  readonly when?: Condition & { readonly fork: number };
}

/** News that any plan should be weighed against again, such as a new Government. */
export interface Alarm {
  readonly reason: string;
  readonly seat: Seat;
}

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
  | { readonly kind: 'refuse'; readonly at: number; readonly refusal: Refusal }
  /** The time has come to look at an order's condition. `holds` is of its test, negated or not. */
  | { readonly kind: 'judge'; readonly at: number; readonly holds: boolean };

/** What a game needs for turns to be planned ahead. A seat has one turn in each round. */
export interface Foresight<View = unknown> {
  /** Whether a plan can begin, or go on, with this decision. */
  isTurn(decision: Decision): boolean;
  /**
   * A state in which the viewer has such a decision: the present one, or the next if nobody else does anything. It is
   * made from the view, so nothing that is worked out from it can tell a secret. Undefined if they have no turn left.
   */
  foresee(view: View): unknown;
  /** Of an order, and the action that it comes to. */
  outlook(view: View, order: Order, action: Action): Outlook;
  /** News that a plan should stop for, unless its `orders` say what to do about it. */
  alarms?(view: View, orders: readonly Order[]): Alarm[];
}

/** A game's way with orders. */
export interface Clerk<View = unknown> {
  /**
   * Undefined where the decision is the player's to answer, while the orders wait. With `isAhead` they were written
   * before the turn, so figures are fitted to the position, and small gaps are filled without asking.
   */
  carryOut(view: View, decision: Decision, orders: readonly Order[], isAhead?: boolean): Carrying | undefined;
  readonly foresight?: Foresight<View>;
  /** Why an order found no occasion in a sitting, of which this was the last decision. */
  whyUnplayed?(view: View, decision: Decision, order: Order): Refusal | undefined;
  /** Dice with which all goes well for the seat whose view it is. With them, a rehearsal tries no others. */
  luck?(view: View): Dice;
  /** What the picture draws of an action that is still to be played, as plain JSON for `Lens.planned`. */
  trace(view: View, action: Action): unknown;
}

/** With the place that an intention comes to, such as “behind the wall”, or why it comes to none. */
export function placeMeant(clerk: Clerk | undefined, view: unknown, decision: Decision, begun: Action): Result<Action> {
  const isPlacing = typeof begun.args.to === 'string' && begun.args.from !== undefined;
  const carrying = isPlacing ? clerk?.carryOut(view, decision, [begun]) : undefined;
  if (carrying?.kind === 'refuse') return { ok: false, error: carrying.refusal };
  const to = carrying?.kind === 'act' && carrying.action.verb === begun.verb ? carrying.action.args.to : undefined;
  return { ok: true, value: to === undefined ? begun : { ...begun, args: { ...begun.args, to } } };
}

/** Typed orders, parted at semicolons and line ends, without the parts that say nothing. */
export function orderTexts(typed: string): string[] {
  const parts = typed.split(/[;；\r\n\u2028]/).map((part) => part.trim());
  return parts.filter((part) => /[\p{L}\p{N}]/u.test(part));
}
