import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const intercept = actionCommand(
  { en: ['intercept', 'Intercept a charge'], fr: ['intercepter', 'Intercepter une charge'] },
  from,
);
