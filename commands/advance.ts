import { actionCommand } from '../src/discord/typed.ts';
import { count, from } from './fields.ts';

export const advance = actionCommand(
  {
    en: ['advance', 'Move into an opened territory, or advance a unit D6 further'],
    fr: ['entrer', 'Entrer dans un territoire ouvert, ou avancer une unité de D6 de plus'],
  },
  count,
  from,
);
