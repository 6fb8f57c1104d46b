import { actionCommand } from '../src/discord/typed.ts';
import { answer } from './fields.ts';

export const consent = actionCommand(
  {
    en: ['consent', 'Answer a request for the umpire’s hand'],
    fr: ['consentir', 'Répondre à une demande de main de l’arbitre'],
  },
  answer,
);
