import { actionCommand } from '../src/discord/typed.ts';
import { name } from './fields.ts';

export const pick = actionCommand(
  { en: ['pick', 'Take a commander card into your hand'], fr: ['choisir', 'Prendre une carte de commandant en main'] },
  name,
);
