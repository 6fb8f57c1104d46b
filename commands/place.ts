import { actionCommand } from '../src/discord/typed.ts';
import { count, to } from './fields.ts';

export const place = actionCommand(
  {
    en: ['place', 'Place regiments during the set-up'],
    fr: ['placer', 'Placer des régiments pendant la mise en place'],
  },
  to,
  count,
);
