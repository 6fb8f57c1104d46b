import { actionCommand } from '../src/discord/typed.ts';
import { name } from './fields.ts';

export const pick = actionCommand(
  {
    en: ['pick', 'Take a commander card, an advance or a skill'],
    fr: ['choisir', 'Prendre une carte, une progression ou une compétence'],
  },
  name,
);
