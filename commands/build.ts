import { actionCommand } from '../src/discord/typed.ts';
import { from, name, to } from './fields.ts';

export const build = actionCommand(
  { en: ['build', 'Have a logistics unit build'], fr: ['construire', 'Faire construire une unité logistique'] },
  from,
  name,
  to,
);
