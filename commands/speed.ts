import { actionCommand } from '../src/discord/typed.ts';
import { count, from } from './fields.ts';

export const speed = actionCommand(
  { en: ['speed', 'Set a speed, in secret'], fr: ['vitesse', 'Fixer une vitesse, en secret'] },
  from,
  count,
);
