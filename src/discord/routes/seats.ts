// Taking a seat that is on offer, turning it down, and giving a lent one back.
import { standDown } from '../../host/clocks/holidays.ts';
import { refuseSeat, takeSeat } from '../../host/clocks/offers.ts';
import type { Route } from '../exchange.ts';
import { showPanel } from './play.ts';

export const seatRoutes: Record<string, Route> = {
  async 'take-seat'(exchange, [matchId, seat, id]) {
    const { match } = await exchange.change(matchId, (draft, actor) =>
      takeSeat(draft, actor, Number(seat), Number(id)),
    );
    await exchange.host.store.people.update(exchange.actor.personId, { language: exchange.language });
    await showPanel(exchange, match);
  },
  async 'refuse-seat'(exchange, [matchId, seat, id]) {
    await exchange.change(matchId, (draft, actor) => refuseSeat(draft, actor, Number(seat), Number(id)));
    await exchange.nod();
  },
  async 'stand-down'(exchange, [matchId]) {
    await exchange.change(matchId, standDown);
    await exchange.nod();
  },
};
