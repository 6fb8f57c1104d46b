import { actionCommand } from '../src/discord/typed.ts';

export const resign = actionCommand({
  en: ['resign', 'Resign as Government and call an election (you stay in the game)'],
  fr: ['démissionner', 'Quitter le Gouvernement et faire voter (vous restez en jeu)'],
});
