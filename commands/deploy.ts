import { actionCommand } from '../src/discord/typed.ts';
import { count, from, how, to } from './fields.ts';

export const deploy = actionCommand(
  { en: ['deploy', 'Put a piece on the table'], fr: ['déployer', 'Poser une pièce sur la table'] },
  from,
  to,
  count,
  how,
);
