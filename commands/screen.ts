import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const screen = actionCommand(
  { en: ['screen', 'Hide a ship behind a friend'], fr: ['abriter', 'Abriter un vaisseau derrière un ami'] },
  from,
  to,
);
