import { command, option } from '../src/discord/command.ts';
import { askForOrders, orderInWords } from '../src/discord/routes/plans.ts';
import { GAMES } from '../src/games/index.ts';

export const order = command({
  wording: {
    en: ['order', 'A whole phase in words, or a plan for your coming turn, shown before it is played'],
    fr: ['ordre', 'Toute une phase, ou votre prochain tour, en toutes lettres et avec un aperçu'],
  },
  games: GAMES,
  options: [
    option('text', {
      en: ['text', 'Such as: 1,2,3 to K12; 4 charge 9; rest advance — or: 3 Brittany; attack Centre Auvergne'],
      fr: ['texte', 'Par exemple : 1,2,3 en K12 ; 4 charge 9 — ou : 3 Bretagne ; attaquer Centre Auvergne'],
    }),
  ],
  async run(exchange) {
    const match = await exchange.match();
    const text = exchange.typed.text('text');
    await (text === undefined ? askForOrders(exchange, match) : orderInWords(exchange, match, text));
  },
});
