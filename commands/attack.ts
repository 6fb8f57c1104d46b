import { actionCommand } from '../src/discord/typed.ts';
import { dice, from, to, until } from './fields.ts';

export const attack = actionCommand(
  { en: ['attack', 'Attack next door, or where you stand'], fr: ['attaquer', 'Attaquer à côté, ou sur place'] },
  from,
  to,
  dice,
  until,
);
