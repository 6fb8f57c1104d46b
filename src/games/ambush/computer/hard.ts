// The hard player: it sets up for the chase, and searches for its charges and its moves.

import { type Action, type Decision, isOffered, type Seat, type Value } from '../../../engine/decision.ts';
import { best, sum, upTo } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { spellPoint } from '../../../tabletop/notation.ts';
import { endOf } from '../../../tabletop/path.ts';
import { ahead, gap, type Point, snapped } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { EDGES, type Edge, middle, nearestSpot, outward } from '../../../tabletop/spots.ts';
import { afterCharges } from '../orders/charges.ts';
import { chargePath, mayCharge } from '../rules/charge-paths.ts';
import { checkDeployment, isFreeStreet, undeployed, zoneCentre } from '../rules/deployment.ts';
import { levelAt } from '../rules/ground.ts';
import { movers } from '../rules/pace.ts';
import { missileWeapon, readyWeapons } from '../rules/shots.ts';
import { action } from '../rules/spec.ts';
import { bandOf, foesOf, type Model, modelOf, type Table } from '../rules/state.ts';
import { planMove } from '../rules/walking.ts';
import type { Order } from './search/orders.ts';
import { planCharges, planMoves } from './search/plans.ts';
import { exitOf, streetsOf, toGo } from './search/streets.ts';
import { moveBy } from './tactics.ts';

/** A phase takes many actions, and is planned once: until the enemy is elsewhere, or the game is read anew. */
function plannedOnce(table: Table, seat: Seat, plan: typeof planMoves): readonly Order[] {
  const key = [seat, table.round, table.agenda[0]?.name, foesOf(table, seat).map(({ at }) => at)];
  return memo(table.order, JSON.stringify(key), () => plan(table, seat));
}

/** An attacker bars the edge by which the ambushed band would be gone soonest. */
export function chooseEdge(table: Table, seat: Seat, open: readonly Value[]): Action | undefined {
  const streets = streetsOf(table);
  const way = (edge: Edge): number =>
    sum(foesOf(table, seat).map(({ at }) => toGo(streets, exitOf(streets, edge), at)));
  const edges = EDGES.filter((edge) => open.includes(edge));
  const [answer] = best(edges, (edge) => -way(edge));
  return answer && action('edge', { answer });
}

/** The ambushed line the rim of their circle on all four sides, each where its way out is shortest. */
function startingBlock(table: Table, model: Model): Point | undefined {
  const streets = streetsOf(table);
  const exit = exitOf(streets, EDGES[model.tag % EDGES.length] ?? 'north');
  const spots = [8.95, 7.8, 6.6].flatMap((radius) =>
    upTo(15).map((step) => snapped(ahead(middle(table), outward(exit.edge) + (step - 7) * 7.5, radius - model.radius))),
  );
  const free = spots.filter((at) => isFreeStreet(table, model, at));
  return best(free, (at) => -toGo(streets, exit, at))[0];
}

/** An attacker's marksman stands where it sees most, on a roof if need be. */
function vantage(table: Table, model: Model, edge: Edge): Point | undefined {
  const standing: Model = { ...model, state: 'standing' };
  const range = Math.max(0, ...readyWeapons(table, standing).map((item) => missileWeapon(table, model, item).range));
  if (range < 24 || model.profile.BS < model.profile.WS) return undefined;
  const along = (step: number): Point => ahead(zoneCentre(table, model), outward(edge) + 90, (step - 10) * 1.2);
  const spots = upTo(21).map((step) => snapped(along(step)));
  const view = (at: Point): number => {
    const there = { ...model, at, level: levelAt(table, at) };
    const inRange = foesOf(table, model.seat).filter((foe) => gap(there, foe) < range);
    return sum(inRange.map((foe) => ({ clear: 1.5, partial: 1, none: 0 })[sightOf(there, foe, table.terrain)]));
  };
  const free = spots.filter((at) => !checkDeployment(table, model, at));
  return best(free, (at) => view(at) - gap({ at, radius: 0 }, { at: along(10), radius: 0 }) / 5)[0];
}

/** Those with no place of their own are left to the referee. */
export function deployModel(table: Table, seat: Seat): Action | undefined {
  const { edge } = bandOf(table, seat);
  for (const model of undeployed(table, seat)) {
    const at = edge ? vantage(table, model, edge) : startingBlock(table, model);
    if (at) return action('deploy', { from: model.tag, to: spellPoint(at) });
  }
  return undefined;
}

/** The plan's next charge that is still on offer, and that those declared before it have left room for. */
export function declareCharge(table: Table, decision: Decision): Action | undefined {
  const foreseen = afterCharges(table);
  for (const { purpose, model, quarry } of plannedOnce(table, decision.seat, planCharges)) {
    const charger = modelOf(foreseen, model.tag);
    if (purpose !== 'charge' || !quarry || !mayCharge(foreseen, charger)) continue;
    const charge = action('charge', { from: model.tag, to: quarry.tag });
    if (isOffered(decision, charge) && chargePath(foreseen, charger, modelOf(foreseen, quarry.tag))) return charge;
  }
  return undefined;
}

function obey(table: Table, decision: Decision, model: Model, { way }: Order): Action | undefined {
  if (!way) {
    const leaving = action('escape', { from: model.tag });
    // A pact may bind it to stay.
    return isOffered(decision, leaving) ? leaving : moveBy(table, model, model.at);
  }
  // A friend may have taken its place.
  const at = nearestSpot(endOf(way.path), 2.4, 0.6, (spot) => !isRefusal(planMove(table, model, spellPoint(spot))));
  return at && moveBy(table, model, at);
}

export function moveModel(table: Table, decision: Decision): Action | undefined {
  const waiting = movers(table, decision.seat);
  for (const order of plannedOnce(table, decision.seat, planMoves)) {
    // One that has climbed part of a wall would lose that by moving.
    const model = waiting.find(({ tag, climbed }) => tag === order.model.tag && climbed === 0);
    const chosen = model && obey(table, decision, model, order);
    if (chosen) return chosen;
  }
  return undefined;
}
