import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const smite = actionCommand(
  { en: ['smite', 'Make a psychic attack'], fr: ['châtier', 'Lancer une attaque psychique'] },
  from,
);
