import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const getAway = actionCommand(
  {
    en: ['escape', 'Take a warrior off the table by an edge'],
    fr: ['échapper', 'Faire sortir un guerrier par un bord'],
  },
  from,
);
