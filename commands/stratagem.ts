import { actionCommand } from '../src/discord/typed.ts';
import { from, name } from './fields.ts';

export const stratagem = actionCommand(
  {
    en: ['stratagem', 'Declare a stratagem for this round'],
    fr: ['stratagème', 'Déclarer un stratagème pour ce round'],
  },
  name,
  from,
);
