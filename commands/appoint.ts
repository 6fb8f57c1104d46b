import { actionCommand } from '../src/discord/typed.ts';
import { player } from './fields.ts';

export const appoint = actionCommand(
  { en: ['appoint', 'Name your successor'], fr: ['nommer', 'Nommer votre successeur'] },
  player,
);
