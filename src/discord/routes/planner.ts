// Planning a turn while others play. Its orders come from the panel's usual buttons, or as text.
import { cancelNextPlan, deskOf, writePlan } from '../../host/match/planning.ts';
import { mapOrders, ordersIn } from '../../host/match/plans.ts';
import { contender, seated } from '../../host/match/queries.ts';
import type { PlanLine } from '../../store/plan-records.ts';
import type { Route } from '../exchange.ts';
import { reportScreen } from '../screens/next-plan.ts';
import { refinementsOf, refiningScreen } from '../screens/planner.ts';
import { attempt, showPanel, showStale } from './play.ts';

function withoutLastOrder(lines: readonly PlanLine[]): PlanLine[] {
  const last = ordersIn(lines).length - 1;
  return mapOrders(lines, (order, at) => (at === last ? undefined : order));
}

export const plannerRoutes: Record<string, Route> = {
  async ahead(exchange, [matchId]) {
    const match = await exchange.match(matchId);
    // It says why, if there is no turn to plan.
    deskOf(match, contender(match, exchange.actor.personId).seat);
    await showPanel(exchange, match, { isPlanning: true });
  },
  async 'ahead-back'(exchange, [matchId, serial]) {
    const shorten = (lines: readonly PlanLine[]): PlanLine[] =>
      lines.at(-1)?.problem === undefined ? withoutLastOrder(lines) : lines.slice(0, -1);
    await attempt(exchange, await exchange.match(matchId), (draft, actor) =>
      writePlan(draft, actor, shorten, Number(serial)),
    );
  },
  async 'ahead-refine'(exchange, [matchId]) {
    const match = await exchange.match(matchId);
    const { seat } = contender(match, exchange.actor.personId);
    const presenter = exchange.present(match);
    if (refinementsOf(presenter, seat).size === 0) return showPanel(exchange, match, { isPlanning: true });
    await exchange.show(refiningScreen(presenter, seat));
  },
  async 'ahead-refined'(exchange, [matchId, serial, key = '']) {
    const match = await exchange.match(matchId);
    const line = refinementsOf(exchange.present(match), contender(match, exchange.actor.personId).seat).get(key);
    if (!line) return showStale(exchange, match);
    await attempt(exchange, match, (draft, actor) =>
      writePlan(draft, actor, (lines) => [...withoutLastOrder(lines), line], Number(serial)),
    );
  },
  'ahead-cancel': async (exchange, [matchId]) => attempt(exchange, await exchange.match(matchId), cancelNextPlan),
  async 'ahead-report'(exchange, [matchId]) {
    const match = await exchange.match(matchId);
    const { seat, planned } = seated(match, exchange.actor.personId);
    if (!planned) return showPanel(exchange, match);
    const events = await exchange.host.events(match, seat, planned.from, planned.to);
    await exchange.show(reportScreen(exchange.present(match), seat, events));
  },
};
