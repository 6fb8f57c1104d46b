import { actionCommand } from '../src/discord/typed.ts';
import { count } from './fields.ts';

export const infiltrate = actionCommand(
  {
    en: ['infiltrate', 'Slip into the territory that you are attacking'],
    fr: ['infiltrer', 'Vous glisser dans le territoire que vous attaquez'],
  },
  count,
);
