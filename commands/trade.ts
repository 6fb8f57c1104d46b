import { option } from '../src/discord/command.ts';
import { actionCommand } from '../src/discord/typed.ts';

export const trade = actionCommand(
  {
    en: ['trade', 'Trade a set of cards for regiments'],
    fr: ['échanger', 'Échanger une combinaison de cartes contre des régiments'],
  },
  option('text', { en: ['set', 'Which set'], fr: ['combinaison', 'Quelle combinaison'] }, { autocomplete: true }),
);
