// The standing orders.
import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import type { Options } from '../../../engine/settings.ts';
import type { StandingOrder } from '../../module.ts';
import { type Answer, orderFor } from '../../standing-orders.ts';
import { interceptions } from '../rules/charge-paths.ts';
import { chargeUnderWay } from '../rules/charges.ts';
import { action } from '../rules/spec.ts';
import type { Model, Table, View } from '../rules/state.ts';
import { expectedHarm } from './odds.ts';

export const ORDERS: readonly StandingOrder[] = [
  { id: 'intercept', kinds: ['intercept'], values: ['auto', 'always', 'never', 'ask'], shortcuts: ['auto', 'never'] },
  { id: 'weapons', kinds: ['wield'], values: ['for-me', 'ask'], shortcuts: ['for-me'] },
  { id: 'opponents', kinds: ['strike'], values: ['for-me', 'ask'], shortcuts: ['for-me'] },
  { id: 'advances', kinds: ['rewards'], values: ['in-campaign', 'ask', 'for-me'], shortcuts: ['for-me'] },
  { id: 'trading', kinds: ['trading'], values: ['in-campaign', 'ask', 'never'], shortcuts: [] },
  { id: 'deployment', kinds: ['runner', 'edge', 'deploy'], values: ['ask', 'for-me'], shortcuts: [] },
  { id: 'reinforcements', kinds: ['entry', 'arrival'], values: ['ask', 'for-me'], shortcuts: ['for-me'] },
];

/** The sturdiest steps in: always, or if it would fare better than the charge's target. */
export function chooseInterception(table: Table, seat: Seat, always: boolean): Action {
  const charge = chargeUnderWay(table);
  const harmTo = (model: Model): number => expectedHarm(table, charge.charger, model);
  const able = interceptions(table, charge).filter(({ model }) => model.seat === seat);
  const sturdiest = best(able, ({ model }) => -harmTo(model))[0]?.model;
  const worthwhile = sturdiest && (always || harmTo(sturdiest) < harmTo(charge.target));
  return worthwhile ? action('intercept', { from: sturdiest.tag }) : action('done');
}

export function answer({ table }: View, { kind, seat, fallback }: Decision, orders: Options): Answer {
  const value = orderFor(ORDERS, kind, orders);
  if (!value || (value === 'in-campaign' && !table.oneOff)) return undefined;
  if (kind === 'entry') return 'computer';
  return kind === 'intercept' && value !== 'never' ? chooseInterception(table, seat, value === 'always') : fallback;
}
