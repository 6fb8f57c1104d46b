import { actionCommand } from '../src/discord/typed.ts';
import { count } from './fields.ts';

export const share = actionCommand(
  {
    en: ['share', 'Offer to take some of your alliance’s losses'],
    fr: ['partager', 'Proposer de prendre une part des pertes de votre alliance'],
  },
  count,
);
