import { actionCommand } from '../src/discord/typed.ts';
import { from, to, using } from './fields.ts';

export const fire = actionCommand(
  { en: ['fire', 'Fire at a target'], fr: ['tirer', 'Tirer sur une cible'] },
  from,
  to,
  using,
);
