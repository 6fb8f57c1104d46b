import { actionCommand } from '../src/discord/typed.ts';
import { dice } from './fields.ts';

export const defend = actionCommand(
  { en: ['defend', 'Roll your defence dice'], fr: ['défendre', 'Lancer vos dés de défense'] },
  dice,
);
