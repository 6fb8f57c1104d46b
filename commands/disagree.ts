import { actionCommand } from '../src/discord/typed.ts';

export const disagree = actionCommand({
  en: ['disagree', 'Refuse to share losses: each ally takes them all'],
  fr: ['désaccord', 'Refuser le partage : chaque allié subit toutes les pertes'],
});
