import { actionCommand } from '../src/discord/typed.ts';

export const done = actionCommand({
  en: ['done', 'End your turn or your phase'],
  fr: ['finir', 'Finir votre tour ou votre phase'],
});
