// Giving standing orders, from their own screen or from the question that they answer.
import { giveOrder } from '../../host/match/play.ts';
import { ordersOf, seated } from '../../host/match/queries.ts';
import type { Match } from '../../store/records.ts';
import { escapeText } from '../../text/escape.ts';
import type { Exchange, Route } from '../exchange.ts';
import { ordersScreen } from '../screens/orders.ts';
import { attempt } from './play.ts';

export function showOrders(exchange: Exchange, match: Match, opened?: string): Promise<void> {
  const given = ordersOf(match, seated(match, exchange.actor.personId));
  return exchange.show(ordersScreen(exchange.present(match), given, opened));
}

export const orderRoutes: Record<string, Route> = {
  orders: async (exchange, [matchId, opened]) => showOrders(exchange, await exchange.match(matchId), opened),
  async order(exchange, [matchId, id = '', value = '']) {
    const { match } = await exchange.change(matchId, (draft, actor) => giveOrder(draft, actor, id, value));
    await showOrders(exchange, match, id);
  },
  async always(exchange, [matchId, id = '', value = '']) {
    const match = await exchange.match(matchId);
    const { cover, say } = exchange.present(match);
    const order = say('lobby.setting', { setting: cover.setting(id), value: cover.settingValue(id, value).label });
    const note = say('orders.given', { order: escapeText(order) });
    await attempt(exchange, match, (draft, actor) => giveOrder(draft, actor, id, value), note);
  },
};
