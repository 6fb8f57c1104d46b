import { actionCommand } from '../src/discord/typed.ts';
import { from, name } from './fields.ts';

export const card = actionCommand(
  { en: ['card', 'Play a commander card'], fr: ['carte', 'Jouer une carte de commandant'] },
  name,
  from,
);
