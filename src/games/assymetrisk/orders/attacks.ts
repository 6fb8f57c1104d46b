// An order to attack, followed from its declaration to its advance, whatever the dice and the defenders make of it.

import { type Args, action, type Decision, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import type { Carrying, Order } from '../../../engine/orders.ts';
import { exitsOf, type Territory } from '../rules/board.ts';
import { attackDice } from '../rules/combat.ts';
import {
  battleOf,
  defenders,
  isOnlyOccupant,
  regimentsOf,
  sideFrom,
  sideValue,
  standingSides,
  turnOf,
} from '../rules/position.ts';
import { refusalOf } from '../rules/refusals.ts';
import type { PhaseOf } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { strongestOrigin } from './conditions.ts';
import { heuristics } from './index.ts';
import { legalTerritories } from './offered.ts';

/** A count may be `all` or `min`. One that is left out is `all`. */
export function countIn(count: Value | undefined, least: number, most: number): number {
  if (typeof count === 'number') return count;
  return count === 'min' ? least : most;
}

export function isBegun({ args }: Order): boolean {
  return args.begun !== undefined;
}

/** Why a territory has no regiment to send out, if it has none. */
export function shortfall(view: View, seat: Seat, territory: Territory, rule: number): Refusal | undefined {
  const count = regimentsOf(view, seat, territory);
  return count > 1 ? undefined : refusalOf(rule, count === 0 ? 'absent' : 'too-few', { territory });
}

/** The side with a player whom the order names; by default the weakest, and so each in turn (AS-15). */
function foeOf(view: View, against: Value | undefined): string | undefined {
  if (against === undefined) return sideValue(heuristics.foe(view));
  if (against === 'all') return against;
  const named = sideFrom(String(against));
  const side = standingSides(view, battleOf(view)).find((each) => each.some((seat) => named.includes(seat)));
  return side && sideValue(side);
}

function assaultOf(view: View, seat: Seat, from: Territory, { dice, until = 1 }: Args): Args {
  const most = attackDice(view, seat, from);
  // Too many dice are a mistake only while no loss can be the cause.
  if (dice !== undefined && !turnOf(view).attacked) return { dice, until };
  return { dice: Math.min(Number(dice ?? most), most), until };
}

/** An attack written ahead of its turn starts from the largest stack unless it says, and throws no more dice than it has. */
export function fitted(view: View, seat: Seat, { verb, args }: Order): Order {
  const from = args.from ?? strongestOrigin(view, seat, String(args.to));
  if (from === undefined) return { verb, args };
  const most = attackDice(view, seat, String(from));
  return action(verb, { ...args, from, ...(Number(args.dice) > most && { dice: most }) });
}

export function declare(view: View, decision: Decision, { args }: Order, at: number): Carrying {
  const { seat } = decision;
  const { attacked } = turnOf(view);
  const { until, against } = args;
  const to = String(args.to);
  const blame = (refusal: Refusal): Carrying => ({ kind: attacked ? 'drop' : 'refuse', at, refusal });
  if (attacked && isOnlyOccupant(view, seat, to)) return { kind: 'drop', at };

  const origins = args.from === undefined ? legalTerritories(decision, 'attack', 'from', { to }) : [args.from];
  if (origins.length === 0) return blame(refusalOf(13, 'no-origin', { to }));
  if (origins.length > 1) return { kind: 'refuse', at, refusal: refusalOf(13, 'which-origin', { to }) };
  const from = String(origins[0]);
  if (from !== to && !exitsOf(view.board, from).includes(to))
    return { kind: 'refuse', at, refusal: refusalOf(13, 'not-adjacent', { from, to }) };
  const lack = shortfall(view, seat, from, 13);
  if (lack) return blame(lack);

  const rest = action('attack', { ...args, from, begun: 1 });
  const present = defenders(view, to);
  if (present.length === 0) return { kind: 'act', action: action('attack', { from, to }), at, rest };
  const max = regimentsOf(view, seat, from) - 1;
  if (typeof until === 'number' && until > max) return blame(refusalOf(13, 'until', { max }));
  const named = against === undefined || against === 'all' ? present : sideFrom(String(against));
  if (!named.some((foe) => present.includes(foe))) return blame(refusalOf(15, 'foe'));
  return { kind: 'act', action: action('attack', { from, to, ...assaultOf(view, seat, from, args) }), at, rest };
}

/** For `roll`, and for an attack that has beaten one side and has others to fight. */
export function rollOn(view: View, seat: Seat, order: Order, at: number): Carrying {
  const { battle, attacked } = turnOf(view);
  const { until = 1, against } = order.args;
  if (!attacked) return { kind: 'act', action: action('roll'), at };
  const over: Carrying = { kind: 'drop', at, isMet: isBegun(order) };
  if (!battle || (isBegun(order) && until === 'once')) return over;
  const { from, to } = battle;
  const foe = foeOf(view, against);
  if (foe === undefined || regimentsOf(view, seat, from) <= (until === 'once' ? 1 : Number(until))) return over;
  const choice: Args = standingSides(view, battle).length > 1 ? { against: foe } : {};
  const rest = action('attack', { ...order.args, from, to, begun: 1 });
  return { kind: 'act', action: action('roll', { ...choice, ...assaultOf(view, seat, from, order.args) }), at, rest };
}

/** The order that follows the attack in progress, or the first if none is. */
function sequel(orders: readonly Order[]): number {
  return orders.findIndex(isBegun) + 1;
}

export function engage(view: View, orders: readonly Order[]): Carrying | undefined {
  const at = sequel(orders);
  const begun = orders.find(isBegun);
  const own = orders[at];
  if (own?.verb === 'engage') {
    const against = foeOf(view, own.args.against) ?? must(own.args.against, 'foe');
    return { kind: 'act', action: action('engage', { against }), at };
  }
  const against = begun && foeOf(view, begun.args.against);
  return against === undefined ? undefined : { kind: 'act', action: action('engage', { against }) };
}

/**
 * Unless an order says how many, the regiments go where the later orders need them. Failing that the player says, unless
 * the turn was planned ahead and goes on: then they move in.
 */
export function advance(
  view: View,
  seat: Seat,
  { from, to, least }: PhaseOf<'advance'>,
  orders: readonly Order[],
  isAhead: boolean,
): Carrying | undefined {
  const own = regimentsOf(view, seat, from);
  const moveIn = (count: number): Order => action('advance', { count: Math.max(least, Math.min(own - 1, count)) });
  const first = sequel(orders);
  const at = orders.findIndex(({ verb }, index) => index >= first && verb !== 'engage' && verb !== 'roll');
  const next = orders[at];
  if (next?.verb === 'advance' || next?.verb === 'infiltrate')
    return { kind: 'act', action: moveIn(countIn(next.args.count, least, own - 1)), at };
  const origins = orders.slice(first).map(({ args }) => args.from);
  const isUnclear = origins.includes(from) === origins.includes(to);
  if (isUnclear && !(isAhead && origins.length > 0)) return undefined;
  const goesOn = isUnclear || origins.includes(to);
  const until = orders.find(isBegun)?.args.until;
  const kept = typeof until === 'number' ? until : 1;
  return { kind: 'act', action: moveIn(goesOn ? own - kept : least) };
}
