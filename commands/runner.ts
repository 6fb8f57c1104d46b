import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const runner = actionCommand(
  { en: ['runner', 'Send a hero to fetch your ally'], fr: ['estafette', 'Envoyer un héros chercher votre allié'] },
  from,
);
