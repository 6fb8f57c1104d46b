import { actionCommand } from '../src/discord/typed.ts';
import { name } from './fields.ts';

export const recruit = actionCommand(
  { en: ['recruit', 'Add a ship to your fleet'], fr: ['recruter', 'Ajouter un vaisseau à votre flotte'] },
  name,
);
