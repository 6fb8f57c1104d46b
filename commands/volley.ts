import { actionCommand } from '../src/discord/typed.ts';

export const volley = actionCommand({
  en: ['volley', 'Have everyone fire at the best target'],
  fr: ['salve', 'Faire tirer tout le monde sur la meilleure cible'],
});
