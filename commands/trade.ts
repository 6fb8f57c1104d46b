import { option, SUGGESTED } from '../src/discord/command.ts';
import { actionCommand } from '../src/discord/typed.ts';
import { to } from './fields.ts';

export const trade = actionCommand(
  {
    en: ['trade', 'Trade a set of cards for regiments'],
    fr: ['échanger', 'Échanger une combinaison de cartes contre des régiments'],
  },
  option('text', { en: ['set', 'Which set'], fr: ['combinaison', 'Quelle combinaison'] }, SUGGESTED),
  option(
    'text',
    { en: ['cards', 'Which cards, when asked'], fr: ['cartes', 'Quelles cartes, si on vous le demande'] },
    SUGGESTED,
  ),
  to,
);
