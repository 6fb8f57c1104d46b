// How a player answers without being asked.
import { type Action, action, type Decision, type Seat } from '../../engine/decision.ts';
import type { Pact } from '../../engine/pact.ts';
import type { Options } from '../../engine/settings.ts';
import type { StandingOrder } from '../module.ts';
import { orderFor } from '../standing-orders.ts';
import { pactAllies, pactShare } from './pacts/defence.ts';
import { battleOf, defenders, regimentsOf, sideValue } from './rules/position.ts';
import { yetToPlay } from './rules/round.ts';
import { isSeceding } from './rules/victory.ts';
import type { View } from './rules/view.ts';

export const ORDERS: readonly StandingOrder[] = [
  { id: 'ally', kinds: ['alliance'], values: ['ask', 'pact', 'always', 'never'], shortcuts: ['always', 'pact'] },
  { id: 'losses', kinds: ['losses'], values: ['stronger', 'me', 'others', 'ask'], shortcuts: ['stronger'] },
  { id: 'defence', kinds: ['defence'], values: ['most', 'one', 'ask'], shortcuts: ['most', 'one'] },
  { id: 'trade', kinds: ['trade'], values: ['thrifty', 'ask'], shortcuts: ['thrifty'] },
  { id: 'next', kinds: ['politics'], values: ['ask', 'in-order'], shortcuts: ['in-order'] },
  { id: 'advance', kinds: ['advance'], values: ['ask', 'most', 'least'], shortcuts: [] },
  { id: 'engagement', kinds: ['engagement'], values: ['ask', 'weakest', 'all'], shortcuts: [] },
  { id: 'reinforcement', kinds: ['reinforcement'], values: ['ask', 'spread'], shortcuts: [] },
  { id: 'set-up', kinds: ['deployment', 'capital', 'award', 'placement'], values: ['ask', 'auto'], shortcuts: [] },
  { id: 'vote', kinds: ['election'], values: ['ask', 'me', 'government'], shortcuts: [] },
  { id: 'succession', kinds: ['succession'], values: ['ask', 'accept', 'refuse'], shortcuts: [] },
  { id: 'resignation', kinds: ['deadlock', 'conversion'], values: ['ask', 'keep'], shortcuts: [] },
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

/** The orders that ask by default. One that does not fit the question, or could give the game away, leaves it to the player. */
function routine(view: View, { seat, fallback }: Decision, order: string): Action | undefined {
  const { phase, government } = view;
  switch (phase.name) {
    case 'politics':
      return yetToPlay(view).some((other) => isSeceding(view, other)) ? undefined : fallback;
    case 'advance':
      return order === 'most' ? action('advance', { count: regimentsOf(view, seat, phase.from) - 1 }) : fallback;
    case 'engagement':
      return order === 'all' ? action('engage', { against: 'all' }) : fallback;
    case 'election': {
      const player = phase.candidates.find((candidate) => candidate === (order === 'me' ? seat : government));
      return player === undefined ? undefined : action('vote', { player });
    }
    case 'succession':
      return action('succeed', { answer: order });
    default:
      return fallback;
  }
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
  if (phase.name !== 'losses') {
    const order = orderFor(ORDERS, phase.name, orders);
    return order === undefined ? undefined : routine(view, decision, order);
  }
  const promised = pactShare(view, seat, phase, pacts);
  if (promised !== undefined) return action('share', { count: promised });
  if (orders.losses === 'ask') return undefined;
  if (orders.losses === 'stronger') return fallback;
  const most = Math.min(phase.count, regimentsOf(view, seat, battleOf(view).to));
  return action('share', { count: orders.losses === 'me' ? most : 0 });
}
