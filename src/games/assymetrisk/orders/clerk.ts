// Which of a player's waiting orders answers a decision. Attacks keep their sequence; all else may be written anywhere.
import { action, type Decision, listChoices, type Seat } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Carrying, Clerk, Order } from '../../../engine/orders.ts';
import { setsIn } from '../rules/cards.ts';
import { isPresent, regimentsOf, turnOf } from '../rules/position.ts';
import { refusalOf } from '../rules/refusals.ts';
import { openTerritories, roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import { isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { advance, countIn, declare, engage, isBegun, rollOn, shortfall } from './attacks.ts';
import { trace } from './trace.ts';

interface Waiting extends Order {
  readonly at: number;
}

const PLACING = ['reinforce', 'place'];
const FIGHTING = ['attack', 'roll', 'infiltrate', 'engage', 'advance'];

function firstOf(orders: readonly Waiting[], ...verbs: string[]): Waiting | undefined {
  return orders.find(({ verb }) => verbs.includes(verb));
}

/** For the rules to judge. */
function asWritten(order: Waiting | undefined): Carrying | undefined {
  return order && { kind: 'act', action: action(order.verb, order.args), at: order.at };
}

function trade({ hand }: View, { args, at }: Waiting): Carrying {
  const set = args.set ?? setsIn(hand)[0];
  return { kind: 'act', action: action('trade', set === undefined ? {} : { set }), at };
}

/** Those with a figure go before the one that takes the rest. */
function place(orders: readonly Waiting[], verb: string, room: (to: string) => number): Carrying | undefined {
  const placing = orders.filter((order) => PLACING.includes(order.verb));
  const order = placing.find(({ args }) => typeof args.count === 'number') ?? placing[0];
  if (!order) return asWritten(firstOf(orders, 'spread'));
  const to = String(order.args.to);
  return { kind: 'act', action: action(verb, { to, count: countIn(order.args.count, 1, room(to)) }), at: order.at };
}

/** Wishes keep their order, and one with no figure is for one regiment. */
function wish(orders: readonly Waiting[], left: number): Carrying | undefined {
  const order = firstOf(orders, ...PLACING);
  if (!order) return undefined;
  const { to = '', count = 1 } = order.args;
  return { kind: 'act', action: action('place', { to, count: countIn(count, 1, left) }), at: order.at };
}

function reinforce(view: View, seat: Seat, reserve: number, orders: readonly Waiting[]): Carrying | undefined {
  const trading = firstOf(orders, 'trade');
  if (trading) return trade(view, trading);
  const placing = place(orders, 'reinforce', (to) => Math.min(reserve, roomIn(view, seat, to)));
  // No order could foresee the trade that a beaten player's cards force (AS-38).
  if (placing || turnOf(view).attacked) return placing;
  return { kind: 'refuse', at: 0, refusal: refusalOf(7, 'place-first', { count: reserve }) };
}

/** The referee places the regiments that have only one way to go. */
function placedAlready(view: View, seat: Seat, { verb, args, at }: Waiting): Carrying {
  const hadNoChoice = openTerritories(view, seat).length <= 1 && isPresent(view, seat, String(args.to));
  if (verb === 'spread' || hadNoChoice) return { kind: 'drop', at, isMet: true };
  return { kind: 'refuse', at, refusal: refusalOf(7, 'none-left') };
}

function infiltrate(view: View, { offers }: Decision, { args, at }: Waiting): Carrying {
  const { attacked } = turnOf(view);
  const choices = offers.find(({ verb }) => verb === 'infiltrate')?.fields[0]?.choices({});
  if (!choices) return attacked ? { kind: 'drop', at } : { kind: 'act', action: action('infiltrate'), at };
  const most = listChoices(choices).length;
  return { kind: 'act', action: action('infiltrate', { count: Math.min(most, countIn(args.count, 1, most)) }), at };
}

function fight(view: View, decision: Decision, order: Waiting): Carrying {
  const { verb, at } = order;
  if (verb === 'roll' || isBegun(order)) return rollOn(view, decision.seat, order, at);
  if (verb === 'attack') return declare(view, decision, order, at);
  if (verb === 'infiltrate') return infiltrate(view, decision, order);
  const { attacked } = turnOf(view);
  const refusal = verb === 'advance' ? refusalOf(21, 'no-conquest') : refusalOf(15, 'no-battle');
  if (!attacked) return { kind: 'refuse', at, refusal };
  return verb === 'advance' ? { kind: 'drop', at, refusal } : { kind: 'drop', at, isMet: true };
}

function move(view: View, seat: Seat, { args, at }: Waiting): Carrying {
  const from = String(args.from);
  const to = String(args.to);
  const { attacked } = turnOf(view);
  const absence = isPresent(view, seat, to) ? undefined : refusalOf(25, 'absent', { territory: to });
  const refusal = shortfall(view, seat, from, 25) ?? absence;
  if (refusal && attacked) return { kind: 'drop', at, refusal };
  const most = regimentsOf(view, seat, from) - 1;
  const count = countIn(args.count, 1, most);
  return { kind: 'act', action: action('move', { from, to, count: attacked ? Math.min(count, most) : count }), at };
}

function combat(view: View, decision: Decision, orders: readonly Waiting[]): Carrying | undefined {
  const trading = firstOf(orders, 'trade');
  if (trading) return trade(view, trading);
  const placing = firstOf(orders, ...PLACING, 'spread');
  if (placing) return placedAlready(view, decision.seat, placing);
  const fighting = firstOf(orders, ...FIGHTING);
  if (fighting) return fight(view, decision, fighting);
  const moving = firstOf(orders, 'move');
  if (moving) return move(view, decision.seat, moving);
  const ending = firstOf(orders, 'done');
  if (!ending && firstOf(orders, 'next', 'resign')) return { kind: 'act', action: action('done') };
  return asWritten(ending ?? orders[0]);
}

function politics(view: View, orders: readonly Waiting[]): Carrying | undefined {
  const waiting = yetToPlay(view);
  const ending = firstOf(orders, 'done');
  const order = firstOf(orders, 'resign') ?? firstOf(orders, 'next');
  // A transfer has ended the turn already.
  if (ending && (order || waiting.length > 0)) return { kind: 'drop', at: ending.at, isMet: true };
  // The attacks may have been meant to break that secession, so the player chooses again.
  const givesAway = order?.verb === 'next' && turnOf(view).attacked && isSeceding(view, Number(order.args.player));
  if (givesAway && waiting.length > 1) return { kind: 'drop', at: order.at };
  return asWritten(order ?? ending ?? orders[0]);
}

function convert(view: View, seat: Seat, { args, at }: Waiting): Carrying {
  const territory = String(args.territory);
  const count = countIn(args.count, 1, regimentsOf(view, seat, territory));
  return { kind: 'act', action: action('convert', { territory, count }), at };
}

function carryOut(view: View, decision: Decision, written: readonly Order[]): Carrying | undefined {
  if (written.length === 0) return undefined;
  const { phase } = view;
  const { seat, offers } = decision;
  const orders = written.map((order, at) => ({ ...order, at }));
  const offered = firstOf(orders, ...offers.map(({ verb }) => verb));
  switch (phase.name) {
    case 'deployment':
      return (
        place(orders, 'place', () => phase.reserve) ?? {
          kind: 'refuse',
          at: 0,
          refusal: refusalOf(3, 'place-first', { count: phase.reserve }),
        }
      );
    case 'placement':
      return wish(orders, (phase.shares[seat] ?? 0) - phase.wished.length) ?? asWritten(orders[0]);
    case 'capital': {
      const placing = firstOf(orders, ...PLACING);
      if (placing && !firstOf(orders, 'recall'))
        return { kind: 'refuse', at: placing.at, refusal: refusalOf(3, 'none-left') };
      return asWritten(firstOf(orders, 'recall') ?? offered);
    }
    case 'reinforcement':
      return reinforce(view, seat, phase.reserve, orders);
    case 'trade':
      // Which cards go is a standing order's choice, or the player's.
      return undefined;
    case 'combat':
      return combat(view, decision, orders);
    case 'engagement':
      return engage(view, written);
    case 'advance':
      return advance(view, seat, phase, written);
    case 'politics':
      return politics(view, orders);
    case 'conversion': {
      const converting = firstOf(orders, 'convert');
      return converting ? convert(view, seat, converting) : asWritten(offered);
    }
    default:
      return asWritten(offered);
  }
}

/** The attacker, who throws first, has sixes, and the defender has ones. */
function luck({ phase }: View): Dice {
  let sixes = phase.name === 'defence' ? phase.assault.dice : 0;
  return { roll: (sides) => (sixes-- > 0 ? sides : 1) };
}

export const clerk: Clerk<View> = { carryOut, trace, luck };
