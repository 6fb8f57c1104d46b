// Which of a player's waiting orders answers a decision. Attacks keep their sequence; all else may be written anywhere.
import { action, type Decision, listChoices, type Seat } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Carrying, Clerk, Order } from '../../../engine/orders.ts';
import { FULL_HAND, setsIn } from '../rules/cards.ts';
import { isPresent, regimentsOf, turnOf } from '../rules/position.ts';
import { refusalOf } from '../rules/refusals.ts';
import { openTerritories, roomIn } from '../rules/reserve.ts';
import { yetToPlay } from '../rules/round.ts';
import { isSeceding } from '../rules/victory.ts';
import { unwished, type View } from '../rules/view.ts';
import { advance, countIn, declare, engage, fitted, isBegun, rollOn, shortfall } from './attacks.ts';
import { holds, strongestOrigin } from './conditions.ts';
import { foresight } from './foresight.ts';
import { QUELL, quell } from './secession.ts';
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
function nextPlacing(orders: readonly Waiting[]): Waiting | undefined {
  const placing = orders.filter(({ verb }) => PLACING.includes(verb));
  return placing.find(({ args }) => typeof args.count === 'number') ?? placing[0];
}

function place(orders: readonly Waiting[], verb: string, room: (to: string) => number): Carrying | undefined {
  const order = nextPlacing(orders);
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

/** With no order for them, reinforcements go where the first attack starts, or else evenly. */
function placeUnordered(view: View, seat: Seat, room: (to: string) => number, orders: readonly Waiting[]): Carrying {
  const { from, to } = firstOf(orders, 'attack')?.args ?? {};
  const origin = from ?? (to === undefined ? undefined : strongestOrigin(view, seat, String(to)));
  const count = origin === undefined ? 0 : room(String(origin));
  return { kind: 'act', action: count > 0 ? action('reinforce', { to: String(origin), count }) : action('spread') };
}

/** Income and ceilings shift from turn to turn, so each order places what it can, and the last takes what is over. */
function reinforceAhead(view: View, seat: Seat, reserve: number, orders: readonly Waiting[]): Carrying | undefined {
  const room = (to: string): number => Math.min(reserve, roomIn(view, seat, to));
  const order = nextPlacing(orders);
  const spreading = firstOf(orders, 'spread');
  if (view.hand.length >= FULL_HAND)
    return { kind: 'refuse', at: 0, refusal: refusalOf(10, 'must-trade', { count: view.hand.length }) };
  if (!order) return asWritten(spreading) ?? placeUnordered(view, seat, room, orders);
  const to = String(order.args.to);
  if (!isPresent(view, seat, to)) return asWritten(order);
  if (room(to) === 0) return { kind: 'drop', at: order.at };
  const isLast = orders.filter(({ verb }) => PLACING.includes(verb)).length === 1 && !spreading && orders.length > 1;
  const count = isLast ? room(to) : Math.min(room(to), countIn(order.args.count, 1, room(to)));
  return { kind: 'act', action: action('reinforce', { to, count }), at: order.at };
}

function reinforce(view: View, seat: Seat, reserve: number, orders: readonly Waiting[]): Carrying | undefined {
  const placing = place(orders, 'reinforce', (to) => Math.min(reserve, roomIn(view, seat, to)));
  // No order could foresee the trade that a beaten player's cards force (AS-38).
  if (placing || turnOf(view).attacked) return placing;
  return { kind: 'refuse', at: 0, refusal: refusalOf(7, 'place-first', { count: reserve }) };
}

/** The referee places the regiments that have only one way to go. */
function placedAlready(view: View, seat: Seat, { verb, args, at }: Waiting, isAhead: boolean): Carrying {
  const hadNoChoice = openTerritories(view, seat).length <= 1 && isPresent(view, seat, String(args.to));
  if (verb === 'spread' || hadNoChoice) return { kind: 'drop', at, isMet: true };
  return isAhead ? { kind: 'drop', at } : { kind: 'refuse', at, refusal: refusalOf(7, 'none-left') };
}

function infiltrate(view: View, { offers }: Decision, { args, at }: Waiting): Carrying {
  const { attacked } = turnOf(view);
  const choices = offers.find(({ verb }) => verb === 'infiltrate')?.fields[0]?.choices({});
  if (!choices) return attacked ? { kind: 'drop', at } : { kind: 'act', action: action('infiltrate'), at };
  const most = listChoices(choices).length;
  return { kind: 'act', action: action('infiltrate', { count: Math.min(most, countIn(args.count, 1, most)) }), at };
}

function fight(view: View, decision: Decision, order: Waiting, isAhead: boolean): Carrying {
  const { verb, at } = order;
  if (verb === 'roll' || isBegun(order)) return rollOn(view, decision.seat, order, at);
  if (verb === 'attack') return declare(view, decision, isAhead ? fitted(view, decision.seat, order) : order, at);
  if (verb === 'infiltrate') return infiltrate(view, decision, order);
  const { attacked } = turnOf(view);
  const refusal = verb === 'advance' ? refusalOf(21, 'no-conquest') : refusalOf(15, 'no-battle');
  if (isAhead) return { kind: 'drop', at, isMet: true };
  if (!attacked) return { kind: 'refuse', at, refusal };
  return verb === 'advance' ? { kind: 'drop', at, refusal } : { kind: 'drop', at, isMet: true };
}

function move(view: View, seat: Seat, { args, at }: Waiting, isAhead: boolean): Carrying {
  const from = String(args.from);
  const to = String(args.to);
  const { attacked } = turnOf(view);
  const absence = isPresent(view, seat, to) ? undefined : refusalOf(25, 'absent', { territory: to });
  const refusal = shortfall(view, seat, from, 25) ?? absence;
  if (isAhead && !absence && regimentsOf(view, seat, from) === 1) return { kind: 'drop', at };
  if (refusal && attacked) return { kind: 'drop', at, refusal };
  const most = regimentsOf(view, seat, from) - 1;
  const count = countIn(args.count, 1, most);
  const isFitted = attacked || isAhead;
  return { kind: 'act', action: action('move', { from, to, count: isFitted ? Math.min(count, most) : count }), at };
}

function combat(view: View, decision: Decision, orders: readonly Waiting[], isAhead: boolean): Carrying | undefined {
  const trading = firstOf(orders, 'trade');
  if (trading) return trade(view, trading);
  const placing = firstOf(orders, ...PLACING, 'spread');
  if (placing) return placedAlready(view, decision.seat, placing, isAhead);
  const fighting = firstOf(orders, ...FIGHTING);
  if (fighting) return fight(view, decision, fighting, isAhead);
  const moving = firstOf(orders, 'move');
  if (moving) return move(view, decision.seat, moving, isAhead);
  const ending = firstOf(orders, 'done');
  if (!ending && firstOf(orders, 'next', 'resign')) return { kind: 'act', action: action('done') };
  return asWritten(ending ?? orders[0]);
}

/** Of several players to name, the first who can be, and would not win by it. Written ahead, a name that the round has overtaken is no mistake. */
function passOver(view: View, orders: readonly Waiting[], isAhead: boolean): Carrying | undefined {
  const waiting = yetToPlay(view);
  const [first, second] = orders.filter(({ verb }) => verb === 'next');
  if (!first) return undefined;
  const player = Number(first.args.player);
  const givesAway = isSeceding(view, player) && waiting.length > 1 && (isAhead || second);
  if (waiting.includes(player) && !givesAway) return second && { kind: 'drop', at: second.at, isMet: true };
  if (second) return { kind: 'drop', at: first.at, isMet: true };
  if (!isAhead) return undefined;
  return waiting.length > 0 ? { kind: 'drop', at: first.at } : { kind: 'act', action: action('done'), at: first.at };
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
  return asWritten(order ?? ending ?? orders.find(({ verb }) => verb !== QUELL));
}

function convert(view: View, seat: Seat, { args, at }: Waiting): Carrying {
  const territory = String(args.territory);
  const count = countIn(args.count, 1, regimentsOf(view, seat, territory));
  return { kind: 'act', action: action('convert', { territory, count }), at };
}

/** The orders that would spend the turn elsewhere give way. Cards are still traded first. */
function quellFirst(view: View, decision: Decision, orders: readonly Waiting[]): Carrying | undefined {
  const { phase } = view;
  const order = firstOf(orders, QUELL);
  if (order && phase.name === 'advance') return { kind: 'act', action: action('advance', { count: phase.least }) };
  if (!order || (phase.name !== 'reinforcement' && phase.name !== 'combat')) return undefined;
  if (firstOf(orders, 'trade')) return undefined;
  const step = quell(view, decision);
  if (!step) return { kind: 'drop', at: order.at, isMet: true };
  const displaced = firstOf(orders, ...PLACING, 'spread', ...FIGHTING, 'move');
  return displaced ? { kind: 'drop', at: displaced.at } : { kind: 'act', action: step };
}

/** A condition is looked at once the orders before it are played. A battle that is won is as good as played. */
function isRipe({ phase }: View, decision: Decision, order: Waiting, orders: readonly Waiting[]): boolean {
  if ([...PLACING, 'spread', 'trade', QUELL].includes(order.verb)) return true;
  if (!['combat', 'advance', 'politics'].includes(phase.name))
    return phase.name !== 'reinforcement' && decision.offers.some(({ verb }) => verb === order.verb);
  const goesFirst = (other: Waiting): boolean =>
    FIGHTING.includes(other.verb) &&
    !(phase.name === 'advance' && isBegun(other)) &&
    (other.at < order.at || (!FIGHTING.includes(order.verb) && !other.when));
  // Only a conquest can be told before the regiments have moved in.
  return (
    !orders.some(goesFirst) && (phase.name !== 'advance' || order.when?.test === 'falls' || order.verb === 'advance')
  );
}

function carryOut(view: View, decision: Decision, written: readonly Order[], isAhead = false): Carrying | undefined {
  if (written.length === 0) return undefined;
  const { phase } = view;
  const { seat, offers } = decision;
  const orders = written.map((order, at) => ({ ...order, at }));
  const ripe = orders.find((order) => order.when && isRipe(view, decision, order, orders));
  if (ripe?.when) return { kind: 'judge', at: ripe.at, holds: holds(view, seat, ripe.when) };
  const quelling = quellFirst(view, decision, orders);
  if (quelling) return quelling;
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
      return wish(orders, unwished(phase, seat)) ?? asWritten(orders[0]);
    case 'capital': {
      const placing = firstOf(orders, ...PLACING);
      if (placing && !firstOf(orders, 'recall'))
        return { kind: 'refuse', at: placing.at, refusal: refusalOf(3, 'none-left') };
      return asWritten(firstOf(orders, 'recall') ?? offered);
    }
    case 'reinforcement': {
      const trading = firstOf(orders, 'trade');
      if (trading) return trade(view, trading);
      return (isAhead && !turnOf(view).attacked ? reinforceAhead : reinforce)(view, seat, phase.reserve, orders);
    }
    case 'trade':
      // Which cards go is a standing order's choice, or the player's.
      return undefined;
    case 'combat':
      return combat(view, decision, orders, isAhead);
    case 'engagement':
      return engage(view, written);
    case 'advance':
      return advance(view, seat, phase, written, isAhead);
    case 'politics':
      return passOver(view, orders, isAhead) ?? politics(view, orders);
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

export const clerk: Clerk<View> = { carryOut, foresight, trace, luck };
