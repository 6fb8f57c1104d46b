// What the picture draws of an action that is still to be played.
import type { Action, Seat } from '../../../engine/decision.ts';
import type { Territory } from '../rules/board.ts';
import type { Crossing } from '../rules/events.ts';
import { regimentsOf } from '../rules/position.ts';
import type { View } from '../rules/view.ts';

export interface Route extends Crossing {
  readonly kind: 'attack' | 'move';
  readonly seat: Seat;
}

export type Trace =
  /** `total` counts those who are there already. */
  | {
      readonly kind: 'place';
      readonly seat: Seat;
      readonly to: Territory;
      readonly count: number;
      readonly total: number;
    }
  | Route;

export function trace(view: View, { verb, args }: Action): Trace | null {
  const seat = view.viewer;
  const route = verb === 'roll' || verb === 'infiltrate' ? view.turn?.battle : args;
  if (seat === 'spectator' || route?.to === undefined) return null;
  const to = String(route.to);
  if (verb === 'reinforce' || verb === 'place') {
    const count = Number(args.count);
    return { kind: 'place', seat, to, count, total: regimentsOf(view, seat, to) + count };
  }
  if (route.from === undefined) return null;
  return { kind: verb === 'move' ? 'move' : 'attack', seat, from: String(route.from), to };
}
