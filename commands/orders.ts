import { command } from '../src/discord/command.ts';
import { showOrders } from '../src/discord/routes/orders.ts';
import { GAMES } from '../src/games/index.ts';

export const orders = command({
  wording: {
    en: ['orders', 'Your standing orders, which answer for you while you are away'],
    fr: ['consignes', 'Vos consignes, qui répondent pour vous en votre absence'],
  },
  games: GAMES,
  run: async (exchange) => showOrders(exchange, await exchange.match()),
});
