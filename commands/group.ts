import { actionCommand } from '../src/discord/typed.ts';
import { from, how } from './fields.ts';

export const group = actionCommand(
  { en: ['group', 'Give one order to many pieces'], fr: ['groupe', 'Donner un même ordre à plusieurs pièces'] },
  from,
  how,
);
