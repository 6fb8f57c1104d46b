// Whether the position has changed in a way that matters since a plan was confirmed ahead of its turn.
import { action, type Seat } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import type { Alarm, Order, Outlook } from '../../engine/orders.ts';
import { moduleOf } from '../../games/index.ts';
import type { Halt, Plan, PlannedOrder } from '../../store/plan-records.ts';
import type { Match } from '../../store/records.ts';
import { breachesIn } from '../diplomacy/word.ts';
import { mapOrders, ordersIn } from './plans.ts';
import { playerAt, viewFor } from './queries.ts';
import { type Rehearsal, rehearse, stepsOf, type Verdict } from './rehearsal.ts';

/** Odds are materially worse once they have lost this share of what they were, and so many points. */
const WORSE_ODDS = { share: 1 / 4, points: 0.1 };
/** Of a seat's strength. */
const HEAVY_LOSSES = 1 / 2;

function outlookOf({ game }: Match, order: Order, verdict: Verdict | undefined): Outlook | undefined {
  if (verdict?.kind !== 'legal') return undefined;
  return moduleOf(game).clerk?.foresight?.outlook(verdict.view, order, verdict.action);
}

function isAmong(alarms: readonly Alarm[], { reason, seat }: Alarm): boolean {
  return alarms.some((other) => other.reason === reason && other.seat === seat);
}

function basisOf(match: Match, seat: Seat, lines: Plan['lines']): NonNullable<Plan['basis']> {
  const { chronicle, clerk } = moduleOf(match.game);
  const view = viewFor(match, seat);
  return { strength: chronicle.strength(view, seat), alarms: clerk?.foresight?.alarms?.(view, ordersIn(lines)) ?? [] };
}

/** What a plan counts on, from its rehearsal. */
export function expectations(
  match: Match,
  seat: Seat,
  { lines }: Plan,
  { verdicts }: Rehearsal,
): Pick<Plan, 'lines' | 'basis'> {
  return {
    lines: mapOrders(lines, (order, at) => ({
      ...order,
      outlook: outlookOf(match, order, verdicts[at]),
      upset: undefined,
    })),
    basis: basisOf(match, seat, lines),
  };
}

/** A target that passes from one of the plan's `foes` to another is still an enemy's. */
function upsetOfOrder(
  seat: Seat,
  foes: readonly Seat[],
  order: PlannedOrder,
  { chance: now, holders = {} }: Outlook,
): Halt | undefined {
  for (const [place, before] of Object.entries(order.outlook?.holders ?? {})) {
    const holder = holders[place];
    const matters = holder !== undefined && holder !== seat && (before === seat || !foes.includes(holder));
    if (matters) return { reason: 'hands', place, seat: holder };
  }
  const was = order.outlook?.chance;
  if (was === undefined || now === undefined) return undefined;
  const isWorse = was - now >= Math.max(WORSE_ODDS.points, was * WORSE_ODDS.share);
  return isWorse ? { reason: 'odds', order: action(order.verb, order.args), was, now } : undefined;
}

/** News that the plan deals with anyway is no reason to stop. */
function upsetOfTable(match: Match, seat: Seat, { basis, lines }: Plan, { last }: Rehearsal): Halt | undefined {
  if (!basis) return undefined;
  const { strength, alarms } = basisOf(match, seat, lines);
  const lasting = basisOf({ ...match, state: last }, seat, lines).alarms;
  const alarm = alarms.find((each) => !isAmong(basis.alarms, each) && isAmong(lasting, each));
  if (alarm) return { reason: 'alarm', alarm };
  const share = 1 - strength / basis.strength;
  return share >= HEAVY_LOSSES ? { reason: 'losses', share } : undefined;
}

/** A breach that its owner was warned of as they confirmed is meant. */
function upsetOfWord(match: Match, seat: Seat, { willBreak = [] }: Plan, rehearsal: Rehearsal): Halt | undefined {
  const breach = breachesIn(match, seat, stepsOf(rehearsal)).find(({ key }) => !willBreak.includes(key));
  return breach && { reason: 'pact', key: breach.key };
}

/**
 * The seat's plan for its present sitting, weighed. Trouble with an order that is sure to come stops it at once. An
 * order that hangs on dice or on an answer may never come, so it is only marked, and stops the plan if it does.
 */
export function weighed(match: Match, seat: Seat): Plan {
  const plan = must(playerAt(match, seat).plan, 'plan');
  const orders = ordersIn(plan.lines);
  const rehearsal = rehearse(match, seat, orders, 'sitting');
  const { verdicts } = rehearsal;
  const foes = orders.flatMap(({ outlook }) => Object.values(outlook?.holders ?? {}));
  const upsets = orders.map((order, at): Halt | undefined =>
    verdicts[at]?.kind === 'refused'
      ? { reason: 'illegal' }
      : upsetOfOrder(seat, foes, order, outlookOf(match, order, verdicts[at]) ?? {}),
  );
  const isSure = (verdict: Verdict | undefined): boolean =>
    verdict !== undefined && 'view' in verdict && verdict.isCertain;
  const halt =
    upsetOfWord(match, seat, plan, rehearsal) ??
    upsetOfTable(match, seat, plan, rehearsal) ??
    upsets.find((upset, at) => upset && isSure(verdicts[at]));
  if (halt) return { ...plan, status: 'halted', halt };
  // The rules will judge an illegal one themselves.
  const marked = (order: Order, at: number): PlannedOrder =>
    upsets[at]?.reason === 'illegal' ? order : { ...order, upset: upsets[at] };
  return { ...plan, lines: mapOrders(plan.lines, marked) };
}
