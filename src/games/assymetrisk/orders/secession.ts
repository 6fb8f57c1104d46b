// The order to break any secession: if one stands when the turn comes, the turn goes to that instead.

import { action, type Decision, isOffered, type Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import { exitsOf } from '../rules/board.ts';
import { attackDice } from '../rules/combat.ts';
import type { Crossing } from '../rules/events.ts';
import {
  garrison,
  isOnlyOccupant,
  isPresent,
  regimentsOf,
  rivalRegiments,
  territoriesWhere,
} from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';

/** A verb of written orders alone. */
export const QUELL = 'quell';

/** From where a seat stands, into the land that another holds alone. */
export function frontsAgainst(view: View, seat: Seat, rebel: Seat): Crossing[] {
  return territoriesWhere(view, seat, isPresent).flatMap((from) =>
    exitsOf(view.board, from)
      .filter((to) => isOnlyOccupant(view, rebel, to))
      .map((to) => ({ from, to })),
  );
}

function isBrokenBy(view: View, seat: Seat, rebel: Seat, { to }: Crossing): boolean {
  const regiments = { ...view.regiments, [to]: garrison(view, to).with(seat, 1) };
  return !isSeceding({ ...view, regiments }, rebel);
}

/** The front with the most attackers for each defender, of those where one regiment's entry is enough if there are any. */
function bestFront(view: View, seat: Seat, reserve: number): Crossing | undefined {
  const attackers = ({ from }: Crossing): number =>
    regimentsOf(view, seat, from) + Math.min(reserve, roomIn(view, seat, from)) - 1;
  const rebels = view.proclaimed.filter((other) => other !== seat && isSeceding(view, other));
  const fronts = rebels.flatMap((rebel) => {
    const manned = frontsAgainst(view, seat, rebel).filter((front) => attackers(front) > 0);
    return best(manned, (front) => Number(isBrokenBy(view, seat, rebel, front)));
  });
  return best(fronts, (front) => attackers(front) / rivalRegiments(view, seat, front.to))[0];
}

/** One step of it, a roll at a time so as to slip in as soon as the rules allow. Undefined once there is nothing to strike at. */
export function quell(view: View, decision: Decision): Order | undefined {
  const { phase, turn } = view;
  const { seat } = decision;
  if (phase.name === 'reinforcement') {
    const to = bestFront(view, seat, phase.reserve)?.from;
    if (to === undefined) return undefined;
    const count = Math.min(phase.reserve, roomIn(view, seat, to));
    return count > 0 ? action('reinforce', { to, count }) : action('spread');
  }
  const slip = action('infiltrate', { count: turn?.battle?.survivors ?? 0 });
  const isRebelLand = view.proclaimed.some((rebel) => turn?.battle && isOnlyOccupant(view, rebel, turn.battle.to));
  if (isRebelLand && isOffered(decision, slip)) return slip;
  const front = bestFront(view, seat, 0);
  if (!front) return undefined;
  const dice = attackDice(view, seat, front.from);
  return action('attack', { ...front, dice, until: 'once' });
}
