import { actionCommand } from '../src/discord/typed.ts';
import { to } from './fields.ts';

export const giveWay = actionCommand(
  { en: ['yield', 'Say where a pushed fighter goes'], fr: ['écarter', 'Dire où va un chasseur repoussé'] },
  to,
);
