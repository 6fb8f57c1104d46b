import { actionCommand } from '../src/discord/typed.ts';
import { from, to, using } from './fields.ts';

export const launch = actionCommand(
  {
    en: ['launch', 'Launch a fighter, or undock a ship'],
    fr: ['lancer', 'Lancer un chasseur, ou faire sortir un vaisseau des docks'],
  },
  from,
  using,
  to,
);
