import { actionCommand } from '../src/discord/typed.ts';

export const done = actionCommand({
  en: ['done', 'End your turn or your phase, with the defaults for whatever is left'],
  fr: ['finir', 'Finir votre tour ou votre phase, avec les choix par défaut pour le reste'],
});
