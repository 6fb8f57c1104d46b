import { actionCommand } from '../src/discord/typed.ts';
import { name } from './fields.ts';

export const dismiss = actionCommand(
  { en: ['dismiss', 'Take a ship out of your fleet'], fr: ['renvoyer', 'Retirer un vaisseau de votre flotte'] },
  name,
);
