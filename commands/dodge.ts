import { actionCommand } from '../src/discord/typed.ts';
import { to } from './fields.ts';

export const dodge = actionCommand(
  { en: ['dodge', 'Try to dodge a collision'], fr: ['esquiver', 'Tenter d’esquiver une collision'] },
  to,
);
