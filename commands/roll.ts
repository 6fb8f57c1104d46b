import { actionCommand } from '../src/discord/typed.ts';
import { against, dice, until } from './fields.ts';

export const roll = actionCommand(
  {
    en: ['roll', 'Roll again in the battle in progress'],
    fr: ['relancer', 'Relancer les dés dans la bataille en cours'],
  },
  against,
  dice,
  until,
);
