import { actionCommand } from '../src/discord/typed.ts';
import { count } from './fields.ts';

export const advance = actionCommand(
  {
    en: ['advance', 'Move into the territory that you have opened'],
    fr: ['entrer', 'Entrer dans le territoire que vous avez ouvert'],
  },
  count,
);
