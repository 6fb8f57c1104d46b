import { actionCommand } from '../src/discord/typed.ts';
import { count, from, how, to } from './fields.ts';

export const move = actionCommand(
  { en: ['move', 'Move your forces'], fr: ['déplacer', 'Déplacer vos forces'] },
  from,
  to,
  count,
  how,
);
