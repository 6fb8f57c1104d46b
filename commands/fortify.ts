import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const fortify = actionCommand(
  { en: ['fortify', 'Fortify a building'], fr: ['fortifier', 'Fortifier un bâtiment'] },
  from,
  to,
);
