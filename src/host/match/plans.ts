// A seat's plan: orders that are written, checked as a whole, confirmed, and then played as their decisions come.
import { createHash } from 'node:crypto';
import type { Seat } from '../../engine/decision.ts';
import { isAboutSame, type Order } from '../../engine/orders.ts';
import type { Match, Plan, PlanLine, Player } from '../../store/records.ts';
import { decisionFor, decisionsOf, playerAt } from './queries.ts';

export const MOST_LINES = 100;
export const MOST_ORDERS = 200;

export function ordersIn(lines: readonly PlanLine[]): Order[] {
  return lines.flatMap(({ orders }) => orders);
}

/** The lines that a seat has written for its present sitting, and has yet to confirm. */
export function writtenLines(match: Match, seat: Seat): readonly PlanLine[] {
  const { plan } = playerAt(match, seat);
  const isOpen = plan && plan.status !== 'confirmed' && plan.sitting === decisionFor(match, seat)?.sitting;
  return isOpen ? plan.lines : [];
}

/** Orders for the present question have been written, and ending it would lose them. */
export function hasOrdersAtStake(match: Match, seat: Seat): boolean {
  const verbs = decisionFor(match, seat)?.offers.map(({ verb }) => verb) ?? [];
  const isWritten = playerAt(match, seat).plan?.status === 'written';
  return isWritten && ordersIn(writtenLines(match, seat)).some(({ verb }) => verbs.includes(verb));
}

/** Lets a button confirm the lines that it was shown with, and no others. */
export function digestOf(lines: readonly PlanLine[]): string {
  const meaning = lines.map(({ orders, problem }) => [orders, problem]);
  return createHash('sha256').update(JSON.stringify(meaning)).digest('base64url').slice(0, 8);
}

/** With a new line, which takes the place of what its pieces had been told. */
export function amended(lines: readonly PlanLine[], added: PlanLine): PlanLine[] {
  const stands = (order: Order): boolean => added.orders.every((other) => !isAboutSame(order, other));
  const kept = lines.flatMap((line) => {
    const orders = line.orders.filter(stands);
    if (orders.length === line.orders.length) return [line];
    return orders.length > 0 ? [{ orders }] : [];
  });
  return [...kept, added];
}

/** Takes an order, counted over all lines, off a confirmed plan, or leaves what remains of it. */
export function strikeOff(player: Player, plan: Plan, at: number, rest?: Order): void {
  const waiting = plan.lines.flatMap(({ orders, isBegun }) => orders.map((order) => ({ orders: [order], isBegun })));
  const lines = rest ? waiting.with(at, { orders: [rest], isBegun: true }) : waiting.toSpliced(at, 1);
  player.plan = lines.length > 0 ? { ...plan, lines } : undefined;
}

/** What follows from an order, such as advancing after an attack, often has no occasion, and is not worth a word. */
export function noteUnplayed(player: Player, { status, lines }: Plan, only?: number): void {
  const unbegun = lines.flatMap(({ orders, isBegun }) => orders.map((order) => (isBegun ? undefined : order)));
  const unplayed = unbegun.flatMap((order, at) => (order && (only ?? at) === at ? order : []));
  if (status === 'confirmed' && unplayed.length > 0) player.unplayed = [...(player.unplayed ?? []), ...unplayed];
}

/** A plan ends with its sitting. A reaction comes in the middle of one, and does not end it. */
export function endPastPlans(match: Match): void {
  for (const player of match.players) {
    const { plan } = player;
    if (!plan || decisionsOf(match).some(({ sitting, reaction }) => reaction || sitting === plan.sitting)) continue;
    noteUnplayed(player, plan);
    player.plan = undefined;
  }
}

export function forgetPlan(player: Player): void {
  player.plan = undefined;
  player.unplayed = undefined;
}
