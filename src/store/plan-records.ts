// A seat's plans as they are stored. Later releases must open all of it: add fields as optional, or migrate.

import type { Seat } from '../engine/decision.ts';
import type { Alarm, Order, Outlook } from '../engine/orders.ts';

/** An order, with what the host notes of one that is confirmed ahead of its turn. */
export interface PlannedOrder extends Order {
  readonly outlook?: Outlook;
  /** The plan stops if it gets this far. */
  readonly upset?: Halt;
}

export interface PlanLine {
  /** Those still to be played. */
  readonly orders: readonly PlannedOrder[];
  /** As it was typed, while that still says what the orders are. */
  readonly text?: string;
  /** Why the text gave no order, in the words that its writer is shown. */
  readonly problem?: string;
  /** It is what is left of an order that has been partly played. */
  readonly isBegun?: boolean;
}

/** Why a plan that was written ahead is not played without another look. */
export type Halt =
  | { readonly reason: 'illegal' }
  | { readonly reason: 'odds'; readonly order: Order; readonly was: number; readonly now: number }
  | { readonly reason: 'hands'; readonly place: string; readonly seat: Seat }
  /** `key` names the promise. */
  | { readonly reason: 'pact'; readonly key: string }
  /** Its next order would lose the game at once. */
  | { readonly reason: 'peril' }
  | { readonly reason: 'losses'; readonly share: number }
  | { readonly reason: 'alarm'; readonly alarm: Alarm };

/** A seat's orders for one sitting. Only that seat sees them. */
export interface Plan {
  readonly sitting: string;
  readonly lines: readonly PlanLine[];
  /** Only a confirmed plan is played. It is halted by an order that has become illegal. */
  readonly status: 'written' | 'confirmed' | 'halted';
  /** The warnings that its writer has had, and means to go against. */
  readonly willBreak?: readonly string[];
  /** Set where it was written ahead: it is then for all that is left of the seat's turn in that round. */
  readonly round?: number;
  /** How things stood when it was confirmed ahead. */
  readonly basis?: { readonly strength: number; readonly alarms: readonly Alarm[] };
  readonly halt?: Halt;
}

/** It becomes the seat's plan when its turn comes. */
export type NextPlan = Omit<Plan, 'sitting'> & { readonly round: number };

/** The stretch of the log in which a plan written ahead was played. */
export interface PlannedTurn {
  readonly round: number;
  readonly sitting: string;
  readonly from: number;
  /** Once the sitting is over. */
  readonly to?: number;
}
