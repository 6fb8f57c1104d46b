import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const embark = actionCommand(
  { en: ['embark', 'Board a transport or a building'], fr: ['embarquer', 'Entrer dans un transport ou un bâtiment'] },
  from,
  to,
);
