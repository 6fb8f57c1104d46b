// The choices that the rules leave open, for a player who does not make them. orders/ makes them.
import type { Args, Seat } from '../../../engine/decision.ts';
import type { Territory } from './board.ts';
import type { Card, Position, Side } from './state.ts';

export interface Placement {
  readonly to: Territory;
  readonly count: number;
}

export interface Heuristics {
  /** As much of a reserve as there is room for. It is logged as moves. */
  spread(position: Position, seat: Seat, reserve: number, room: (territory: Territory) => number): Placement[];
  /** For a regiment that is dealt with no wish to follow. It is logged as a move. */
  placement(position: Position, seat: Seat, open: readonly Territory[]): Territory;
  // The rest are the defaults of decisions, so they are logged as actions.
  capital(position: Position, seat: Seat): Territory;
  awardee(position: Position, shares: readonly number[]): Seat;
  /** One of the `ways` to make a set, and where its bonus goes if it has one. */
  trade(position: Position, seat: Seat, hand: readonly Card[], ways: readonly string[]): Args;
  nextPlayer(position: Position, seat: Seat): Seat;
  foe(position: Position): Side;
  successor(position: Position): Seat;
}
