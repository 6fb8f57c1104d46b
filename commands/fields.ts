// The options that game actions share. All are optional: the panel asks for what is left out.
import { option, SUGGESTED } from '../src/discord/command.ts';

export const from = option(
  'text',
  { en: ['from', 'Where from, or which of your pieces'], fr: ['depuis', 'D’où, ou laquelle de vos pièces'] },
  SUGGESTED,
);
export const to = option(
  'text',
  { en: ['to', 'Where to, or at which target'], fr: ['vers', 'Vers où, ou sur quelle cible'] },
  SUGGESTED,
);
export const territory = option(
  'text',
  { en: ['territory', 'Which territory'], fr: ['territoire', 'Quel territoire'] },
  SUGGESTED,
);
export const how = option('text', { en: ['how', 'In what way'], fr: ['comment', 'De quelle façon'] }, SUGGESTED);
export const name = option('text', { en: ['name', 'Which one'], fr: ['nom', 'Lequel'] }, SUGGESTED);
export const using = option('text', { en: ['with', 'With what'], fr: ['avec', 'Avec quoi'] }, SUGGESTED);
export const answer = option('text', { en: ['answer', 'Your choice'], fr: ['réponse', 'Votre choix'] }, SUGGESTED);
export const count = option('number', { en: ['count', 'How many'], fr: ['nombre', 'Combien'] }, SUGGESTED);
export const player = option('text', { en: ['player', 'Which player'], fr: ['joueur', 'Quel joueur'] }, SUGGESTED);
export const dice = option('number', { en: ['dice', 'How many dice'], fr: ['dés', 'Combien de dés'] }, SUGGESTED);
export const against = option(
  'text',
  { en: ['against', 'Which defenders, or all'], fr: ['contre', 'Quels défenseurs, ou tous'] },
  SUGGESTED,
);
export const until = option(
  'text',
  {
    en: ['until', 'Roll on until this many of yours remain (once if left out)'],
    fr: ['seuil', 'Relancer jusqu’à ce qu’il vous en reste autant (un seul lancer sinon)'],
  },
  SUGGESTED,
);
