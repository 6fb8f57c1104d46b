import { actionCommand } from '../src/discord/typed.ts';
import { answer } from './fields.ts';

export const initiative = actionCommand(
  { en: ['initiative', 'Choose who moves first'], fr: ['initiative', 'Choisir qui bouge en premier'] },
  answer,
);
