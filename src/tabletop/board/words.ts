// What the board says of itself. All that it says of a game is its narrator's.
import { Phrasebook } from '../../text/phrasebook.ts';

const en = {
  ruler: 'Ruler',
  'ruler.help': 'Drag between two places or pieces, or tap each.',
  lasso: 'Lasso',
  'lasso.help': 'Draw a loop round the pieces to move together.',
  'lasso.caught':
    '{count, plural, =0 {None of those can move now.} one {One piece.} other {# pieces: drag one, and all follow.}}',
  'lasso.left': '{count, plural, one {One piece} other {# pieces}} could not follow. {why}',
  models: 'Model by model',
  'models.help': 'Drag any model, or tap where model {number} of {count} goes.',
  recall: 'Take back',
  place: '{piece}: tap its place, or drag it there.',
  'place.thing': 'Tap where it goes.',
  aim: '{piece}: tap or drag onto a target.',
  pick: 'Tap one of those that are ringed.',
  begin: '{verb}: tap one of your pieces.',
  'begin.moving': 'Drag one of your ringed pieces.',
  confirm: 'Adjust it, or confirm.',
  again: 'Tap it again to confirm.',
  planned: '{piece}, planned at {square}',
  waiting: '{piece}, off the table',
};

const fr: typeof en = {
  ruler: 'Mètre',
  'ruler.help': 'Glissez entre deux lieux ou deux pièces, ou touchez l’un puis l’autre.',
  lasso: 'Lasso',
  'lasso.help': 'Entourez les pièces à déplacer ensemble.',
  'lasso.caught':
    '{count, plural, =0 {Aucune ne peut bouger maintenant.} one {Une pièce.} other {# pièces : glissez-en une, toutes suivent.}}',
  'lasso.left': '{count, plural, one {Une pièce n’a} other {# pièces n’ont}} pas pu suivre. {why}',
  models: 'Figurine par figurine',
  'models.help': 'Glissez une figurine, ou touchez la place de la figurine {number} sur {count}.',
  recall: 'Reprendre',
  place: '{piece} : touchez sa place sur la table.',
  'place.thing': 'Touchez l’endroit voulu.',
  aim: '{piece} : touchez une cible, ou glissez jusqu’à elle.',
  pick: 'Touchez l’un des cercles.',
  begin: '{verb} : touchez l’une de vos pièces.',
  'begin.moving': 'Faites glisser l’une de vos pièces cerclées.',
  confirm: 'Ajustez, ou confirmez.',
  again: 'Touchez de nouveau pour confirmer.',
  planned: '{piece}, ordre pour {square}',
  waiting: '{piece}, hors de la table',
};

export const boardPhrases = new Phrasebook({ en, fr });
export type BoardKey = keyof typeof en;
