import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const disembark = actionCommand(
  { en: ['disembark', 'Leave a transport or a building'], fr: ['débarquer', 'Sortir d’un transport ou d’un bâtiment'] },
  from,
  to,
);
