import { actionCommand } from '../src/discord/typed.ts';
import { against } from './fields.ts';

export const engage = actionCommand(
  { en: ['engage', 'Choose which defenders to fight'], fr: ['engager', 'Choisir quels défenseurs combattre'] },
  against,
);
