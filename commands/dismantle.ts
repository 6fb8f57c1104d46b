import { actionCommand } from '../src/discord/typed.ts';
import { from, name } from './fields.ts';

export const dismantle = actionCommand(
  { en: ['dismantle', 'Have a logistics unit dismantle'], fr: ['démonter', 'Faire démonter une unité logistique'] },
  from,
  name,
);
