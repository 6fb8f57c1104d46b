import { command } from '../src/discord/command.ts';
import { handOver } from '../src/discord/routes/play.ts';

export const finish = command({
  wording: {
    en: ['finish', 'Let the computer finish your phase'],
    fr: ['confier', 'Laisser l’ordinateur finir votre phase'],
  },
  run: (exchange) => handOver(exchange),
});
