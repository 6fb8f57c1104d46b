import { command } from '../src/discord/command.ts';
import { handOver } from '../src/discord/routes/play.ts';
import { GAMES } from '../src/games/index.ts';

export const finish = command({
  wording: {
    en: ['finish', 'Let the computer finish your phase'],
    fr: ['confier', 'Laisser l’ordinateur finir votre phase'],
  },
  games: GAMES,
  run: (exchange) => handOver(exchange),
});
