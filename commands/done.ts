import { actionCommand } from '../src/discord/typed.ts';

export const done = actionCommand({ en: ['done', 'End your turn'], fr: ['finir', 'Finir votre tour'] });
