import { actionCommand } from '../src/discord/typed.ts';
import { name } from './fields.ts';

export const recruit = actionCommand(
  {
    en: ['recruit', 'Add a ship to your fleet, or a warrior to your band'],
    fr: ['recruter', 'Ajouter un vaisseau ou un guerrier à vos forces'],
  },
  name,
);
