import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const logistics = actionCommand(
  { en: ['logistics', 'Name a logistics unit'], fr: ['logistique', 'Désigner une unité logistique'] },
  from,
);
