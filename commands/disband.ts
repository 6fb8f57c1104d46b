import { actionCommand } from '../src/discord/typed.ts';
import { from } from './fields.ts';

export const disband = actionCommand(
  { en: ['disband', 'Break up a formation'], fr: ['rompre', 'Rompre une formation'] },
  from,
);
