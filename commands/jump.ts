import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const jump = actionCommand(
  { en: ['jump', 'Jump down, or across a gap'], fr: ['sauter', 'Sauter en bas, ou par-dessus un vide'] },
  from,
  to,
);
