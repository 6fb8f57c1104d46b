import { actionCommand } from '../src/discord/typed.ts';

export const spread = actionCommand({
  en: ['spread', 'Spread all your regiments to place evenly'],
  fr: ['répartir', 'Répartir également tous vos régiments à placer'],
});
