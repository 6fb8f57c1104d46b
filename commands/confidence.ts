import { actionCommand } from '../src/discord/typed.ts';

export const confidence = actionCommand({
  en: ['confidence', 'Keep the Government and play a further turn'],
  fr: ['confiance', 'Garder le Gouvernement et rejouer un tour'],
});
