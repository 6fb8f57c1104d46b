import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const charge = actionCommand(
  { en: ['charge', 'Declare a charge'], fr: ['charger', 'Déclarer une charge'] },
  from,
  to,
);
