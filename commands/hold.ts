import { actionCommand } from '../src/discord/typed.ts';

export const hold = actionCommand({
  en: ['hold', 'Bring on no more units this round'],
  fr: ['retenir', 'Ne plus faire arriver d’unité ce round'],
});
