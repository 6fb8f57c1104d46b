import { actionCommand } from '../src/discord/typed.ts';
import { player } from './fields.ts';

export const vote = actionCommand(
  { en: ['vote', 'Cast your secret ballot'], fr: ['voter', 'Déposer votre bulletin secret'] },
  player,
);
