import { actionCommand } from '../src/discord/typed.ts';
import { territory } from './fields.ts';

export const capital = actionCommand(
  { en: ['capital', 'Name your capital'], fr: ['capitale', 'Choisir votre capitale'] },
  territory,
);
