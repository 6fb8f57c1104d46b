import { actionCommand } from '../src/discord/typed.ts';
import { from, to } from './fields.ts';

export const dock = actionCommand(
  { en: ['dock', 'Dock at a station'], fr: ['amarrer', 'S’amarrer à une station'] },
  from,
  to,
);
