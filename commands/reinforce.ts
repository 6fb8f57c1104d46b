import { actionCommand } from '../src/discord/typed.ts';
import { count, to } from './fields.ts';

export const reinforce = actionCommand(
  { en: ['reinforce', 'Place reinforcements'], fr: ['renforcer', 'Placer des renforts'] },
  to,
  count,
);
