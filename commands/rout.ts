import { actionCommand } from '../src/discord/typed.ts';

export const rout = actionCommand({
  en: ['rout', 'Leave the fight with your whole band'],
  fr: ['déroute', 'Quitter le combat avec toute votre bande'],
});
