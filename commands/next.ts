import { actionCommand } from '../src/discord/typed.ts';
import { player } from './fields.ts';

export const next = actionCommand(
  { en: ['next', 'Name the next player'], fr: ['suivant', 'Désigner le joueur suivant'] },
  player,
);
