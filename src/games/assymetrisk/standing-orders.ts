// How a player answers without being asked (AS-10, AS-13, AS-14, AS-16).
import { type Action, action, type Decision, type Seat } from '../../engine/decision.ts';
import type { Pact } from '../../engine/pact.ts';
import type { Options } from '../../engine/settings.ts';
import type { StandingOrder } from '../module.ts';
import { pactAllies, pactShare } from './pacts/defence.ts';
import { battleOf, defenders, regimentsOf, sideValue } from './rules/position.ts';
import type { View } from './rules/view.ts';

export const ORDERS: readonly StandingOrder[] = [
  { id: 'ally', kind: 'alliance', values: ['ask', 'pact', 'always', 'never'], shortcuts: ['always', 'pact'] },
  { id: 'losses', kind: 'losses', values: ['stronger', 'me', 'others', 'ask'], shortcuts: ['stronger'] },
  { id: 'defence', kind: 'defence', values: ['most', 'one', 'ask'], shortcuts: ['most', 'one'] },
  { id: 'trade', kind: 'trade', values: ['thrifty', 'ask'], shortcuts: ['thrifty'] },
];

function ally(view: View, seat: Seat, order: string | undefined, pacts: readonly Pact[]): Action | undefined {
  const { promised, betrayed } = pactAllies(view, seat, pacts);
  if (order === 'ask' && promised.length === 0) return undefined;
  const partners = promised.filter((other) => other !== seat && !betrayed.includes(other));
  // Naming an outsider as well could let a stronger alliance with them split the pact.
  const wanted = (other: Seat): boolean =>
    partners.length > 0 ? partners.includes(other) : order === 'always' && other !== seat && !betrayed.includes(other);
  if (order === 'never') return action('ally', { with: sideValue([]) });
  return action('ally', { with: sideValue(defenders(view, battleOf(view).to).filter(wanted)) });
}

export function answer(view: View, decision: Decision, orders: Options, pacts: readonly Pact[]): Action | undefined {
  const { seat, fallback } = decision;
  const { phase } = view;
  if (phase.name === 'alliance') return ally(view, seat, orders.ally, pacts);
  if (phase.name === 'trade') return orders.trade === 'ask' ? undefined : fallback;
  if (phase.name === 'defence') {
    if (orders.defence === 'ask') return undefined;
    return orders.defence === 'one' ? action('defend', { dice: 1 }) : fallback;
  }
  if (phase.name !== 'losses') return undefined;
  const promised = pactShare(view, seat, phase, pacts);
  if (promised !== undefined) return action('share', { count: promised });
  if (orders.losses === 'ask') return undefined;
  if (orders.losses === 'stronger') return fallback;
  const most = Math.min(phase.count, regimentsOf(view, seat, battleOf(view).to));
  return action('share', { count: orders.losses === 'me' ? most : 0 });
}
