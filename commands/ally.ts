import { option, SUGGESTED } from '../src/discord/command.ts';
import { actionCommand } from '../src/discord/typed.ts';

export const ally = actionCommand(
  { en: ['ally', 'Say with whom you defend'], fr: ['allier', 'Dire avec qui vous vous défendez'] },
  option(
    'text',
    { en: ['with', 'Which defenders, all or nobody'], fr: ['avec', 'Quels défenseurs, tous ou personne'] },
    SUGGESTED,
  ),
);
