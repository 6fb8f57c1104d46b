import { afterJudging } from '../../engine/conditions.ts';
import type { Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { isAboutSame, type Order } from '../../engine/orders.ts';
import type { NextPlan, Plan, PlanLine, PlannedOrder } from '../../store/plan-records.ts';
import type { Match, Player } from '../../store/records.ts';
import { markOf } from '../marks.ts';
import { arrivedPlanners, foreseen } from './foresight.ts';
import { decisionFor, decisionsOf, playerAt, roundOf } from './queries.ts';

export const MOST_LINES = 100;
export const MOST_ORDERS = 200;

export function ordersIn(lines: readonly PlanLine[]): PlannedOrder[] {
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
  const meaning = lines.map(({ orders, problem }) => [
    orders.map(({ verb, args, when }) => ({ verb, args, when })),
    problem,
  ]);
  return markOf(meaning, 8);
}

/** With a new line, which takes the place of what its pieces had been told. */
export function amended(lines: readonly PlanLine[], added: PlanLine): PlanLine[] {
  const stands = (order: Order): boolean => added.orders.every((other) => !isAboutSame(order, other));
  return [...mapOrders(lines, (order) => (stands(order) ? order : undefined)), added];
}

/** Each order through `change`, which is given its place in the plan. A line that loses one loses its text. */
export function mapOrders(
  lines: readonly PlanLine[],
  change: (order: PlannedOrder, at: number) => PlannedOrder | undefined,
): PlanLine[] {
  let at = 0;
  return lines.flatMap((line) => {
    const orders = line.orders.flatMap((order) => change(order, at++) ?? []);
    if (orders.length === line.orders.length) return [{ ...line, orders }];
    return orders.length > 0 ? [{ orders }] : [];
  });
}

/** Keeps the orders that a condition lets through, and frees them of it. */
export function settleFork(player: Player, plan: Plan, at: number, holds: boolean): void {
  const judged = must(ordersIn(plan.lines)[at], 'order');
  const lines = mapOrders(plan.lines, (order) => afterJudging(order, judged, holds));
  player.plan = lines.length > 0 ? { ...plan, lines: lines.map(({ text: _, ...line }) => line) } : undefined;
}

/** Takes an order, counted over all lines, off a confirmed plan, or leaves what remains of it. */
export function strikeOff(player: Player, plan: Plan, at: number, rest?: Order): void {
  const waiting = plan.lines.flatMap(({ orders, isBegun }) => orders.map((order) => ({ orders: [order], isBegun })));
  const lines = rest ? waiting.with(at, { orders: [rest], isBegun: true }) : waiting.toSpliced(at, 1);
  player.plan = lines.length > 0 ? { ...plan, lines } : undefined;
}

/** What follows from an order, such as advancing after an attack, often has no occasion, and is not worth a word. */
export function noteUnplayed(player: Player, { status, lines }: Plan | NextPlan, only?: number): void {
  const unbegun = lines.flatMap(({ orders, isBegun }) => orders.map((order) => (isBegun ? undefined : order)));
  const unplayed = unbegun.flatMap((order, at) => (order && (only ?? at) === at ? order : []));
  if (status === 'confirmed' && unplayed.length > 0) player.unplayed = [...(player.unplayed ?? []), ...unplayed];
}

/** Whether the seat will be asked again in the turn that its plan was written for, as a fleet fires after both have moved. */
function hasTurnLeft(match: Match, seat: Seat, { round, status, lines }: Plan): boolean {
  if (round === undefined || status !== 'confirmed' || lines.every(({ isBegun }) => isBegun)) return false;
  const then = round === roundOf(match) ? foreseen(match, seat) : undefined;
  return then !== undefined && roundOf(then) === round;
}

/** A plan ends with its sitting. A reaction comes in the middle of one, and does not end it. */
export function endPastPlans(match: Match): void {
  const isPast = (begun: string): boolean =>
    !decisionsOf(match).some(({ sitting, reaction }) => reaction || sitting === begun);
  for (const player of match.players) {
    const { plan, nextPlan, planned } = player;
    if (planned && planned.to === undefined && isPast(planned.sitting))
      player.planned = { ...planned, to: match.logged };
    if (nextPlan && nextPlan.round < roundOf(match)) {
      noteUnplayed(player, nextPlan);
      player.nextPlan = undefined;
    }
    if (!plan || !isPast(plan.sitting)) continue;
    const { sitting: _, ...rest } = plan;
    if (!player.nextPlan && hasTurnLeft(match, player.seat, plan)) player.nextPlan = { ...rest, round: roundOf(match) };
    else noteUnplayed(player, plan);
    player.plan = undefined;
  }
}

/** The seat's next plan becomes its plan for the present sitting. */
export function takeUpPlan(match: Match, player: Player): Plan {
  const { sitting } = must(decisionFor(match, player.seat), 'decision');
  player.plan = { ...must(player.nextPlan, 'plan'), sitting };
  player.nextPlan = undefined;
  return player.plan;
}

/** A plan that was never confirmed is not played, but is one tap away when its turn comes. */
export function takeUpUnconfirmedPlans(match: Match): void {
  for (const player of arrivedPlanners(match)) if (player.nextPlan?.status !== 'confirmed') takeUpPlan(match, player);
}

export function forgetPlan(player: Player): void {
  player.plan = undefined;
  player.nextPlan = undefined;
  player.planned = undefined;
  player.unplayed = undefined;
}
