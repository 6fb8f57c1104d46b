import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const climb = actionCommand(
  { en: ['climb', 'Climb up or down a ruin'], fr: ['escalader', 'Monter sur une ruine, ou en descendre'] },
  from,
  to,
);
