import { option, SUGGESTED } from '../src/discord/command.ts';
import { actionCommand } from '../src/discord/typed.ts';

export const succeed = actionCommand(
  { en: ['succeed', 'Accept or refuse the Government'], fr: ['succéder', 'Accepter ou refuser le Gouvernement'] },
  option('text', { en: ['answer', 'Accept or refuse'], fr: ['réponse', 'Accepter ou refuser'] }, SUGGESTED),
);
