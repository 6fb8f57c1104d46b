import { actionCommand } from '../src/discord/typed.ts';
import { count, territory } from './fields.ts';

export const convert = actionCommand(
  { en: ['convert', 'Hand regiments over to your successor'], fr: ['céder', 'Céder des régiments à votre successeur'] },
  territory,
  count,
);
