// The orders of a whole movement phase. They are worked out again from the view for each move, so nothing need be kept.

import { LRUCache } from 'lru-cache';
import type { Seat } from '../../../engine/decision.ts';
import { memo } from '../../../engine/remembered.ts';
import { moveOf } from '../rules/figures.ts';
import { did, ROUNDS, type Table } from '../rules/state.ts';
import type { Effort } from './levels.ts';
import { NONE, type Order, type Position, troopAt, varied } from './model/position.ts';
import { positionOf } from './model/reading.ts';
import { planTurn } from './model/search.ts';

/** By a troop's index. */
export type Orders = readonly (Order | undefined)[];

/** As the phase began, but for those who have got in or out of something. */
function beforeMoves(table: Table, seat: Seat): Position {
  return varied(positionOf(table), (position) => {
    for (const unit of table.units) {
      if (unit.seat !== seat || unit.status !== 'table' || did(unit, 'fell-back')) continue;
      const troop = troopAt(position, unit.tag - 1);
      const [from] = did(unit, 'moved') ? unit.trail : [];
      troop.x = from?.[0] ?? troop.x;
      troop.y = from?.[1] ?? troop.y;
      troop.pace = moveOf(table, unit);
      troop.haste = NONE;
      troop.gait = 'waiting';
      troop.mayCharge = true;
    }
  });
}

/** All that a search depends on, so that remembering its result changes nothing but the time taken. */
function keyOf({ table, troops, camps, goals, steps, round, home, ground }: Position): string {
  const { attacker, variant, lastingControl, singleArrival, width, height } = table;
  const rules = [attacker, variant, lastingControl, singleArrival, width, height];
  const armies = troops.map(({ build, duels: _duels, ...troop }) => [build.serial, Object.values(troop)]);
  return JSON.stringify([rules, armies, camps, goals, steps, round, home, ground]);
}

const searched = new LRUCache<string, Orders>({ max: 200 });

function ordersIn({ troops }: Position): Orders {
  return troops.map(({ order }) => order);
}

export function ordersOf(table: Table, seat: Seat, { plan: budget, lastMove }: Effort): Orders {
  return memo(table, `orders ${seat} ${budget} ${lastMove}`, () => {
    // In the last round an advance that falls short must be made up for, and rollouts are short.
    if (table.round === ROUNDS) return ordersIn(planTurn(positionOf(table), seat, lastMove));
    const start = beforeMoves(table, seat);
    const key = `${seat} ${budget} ${keyOf(start)}`;
    const orders = searched.get(key) ?? ordersIn(planTurn(start, seat, budget * table.round));
    searched.set(key, orders);
    return orders;
  });
}
