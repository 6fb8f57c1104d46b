import { actionCommand } from '../src/discord/typed.ts';
import { player } from './fields.ts';

export const award = actionCommand(
  {
    en: ['award', 'Give a spare regiment to an insurgent'],
    fr: ['attribuer', 'Donner un régiment restant à un insurgé'],
  },
  player,
);
