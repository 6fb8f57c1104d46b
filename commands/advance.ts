import { actionCommand } from '../src/discord/typed.ts';
import { count, from } from './fields.ts';

export const advance = actionCommand(
  {
    en: ['advance', 'Move into the territory that you have opened, or have a unit advance D6 further'],
    fr: ['entrer', 'Entrer dans le territoire que vous avez ouvert, ou faire avancer une unité de D6 de plus'],
  },
  count,
  from,
);
