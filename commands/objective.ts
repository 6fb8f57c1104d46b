import { actionCommand } from '../src/discord/typed.ts';
import { to } from './fields.ts';

export const objective = actionCommand(
  { en: ['objective', 'Place an objective'], fr: ['objectif', 'Placer un objectif'] },
  to,
);
