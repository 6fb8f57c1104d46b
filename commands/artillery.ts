import { actionCommand } from '../src/discord/typed.ts';
import { to } from './fields.ts';

export const artillery = actionCommand(
  { en: ['artillery', 'Call in an artillery strike'], fr: ['artillerie', 'Demander une frappe d’artillerie'] },
  to,
);
