import { actionCommand } from '../src/discord/typed.ts';
import { answer } from './fields.ts';

export const edge = actionCommand(
  { en: ['edge', 'Choose a table edge'], fr: ['bord', 'Choisir un bord de table'] },
  answer,
);
