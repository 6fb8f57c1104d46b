import { actionCommand } from '../src/discord/typed.ts';
import { answer } from './fields.ts';

export const casualties = actionCommand(
  {
    en: ['casualties', 'Say which of your models fall first'],
    fr: ['pertes', 'Dire lesquelles de vos figurines tombent en premier'],
  },
  answer,
);
