import { actionCommand } from '../src/discord/typed.ts';
import { from, how, to } from './fields.ts';

export const form = actionCommand(
  { en: ['form', 'Put fighters in formation'], fr: ['formation', 'Mettre des chasseurs en formation'] },
  how,
  from,
  to,
);
