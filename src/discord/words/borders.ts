// The screen on which a map's borders are corrected.
import { Phrasebook } from '../../text/phrasebook.ts';

const en = {
  button: 'Borders',
  invitation: 'Choose a territory to add or remove its borders. Games that have started keep the map as it was.',
  neighbours: '{name} borders {names}.',
  alone: '{name} has no neighbour.',
  'link.border': 'border',
  'link.sea-lane': 'sea lane',
  'link.out': 'one way, outwards',
  'link.in': 'one way, inwards',
  which: 'Choose a territory',
  add: 'Add a border with…',
  remove: 'Remove the border with…',
  'make-plain': 'Now: {link}. Becomes a plain border',
  type: 'Type names',
  'field.from': 'Territory',
  'field.add': 'Add a border with',
  'field.remove': 'Remove the border with',
  'hint.names': 'One name on each line',
  added: '✅ {name} now borders {names}.',
  removed: '✅ {name} no longer borders {names}.',
  unknown: 'This map has no territory named “{text}”.',
  doubt: 'By “{text}”, do you mean {names}?',
  'too-many': 'One form changes at most {max} borders.',
  unchanged: 'Nothing was changed.',
};

const fr: typeof en = {
  button: 'Frontières',
  invitation:
    'Choisissez un territoire pour lui ajouter ou lui retirer des frontières. Les parties commencées gardent la carte telle qu’elle était.',
  neighbours: '{name} touche {names}.',
  alone: '{name} n’a aucun voisin.',
  'link.border': 'frontière',
  'link.sea-lane': 'liaison maritime',
  'link.out': 'sens unique, pour sortir',
  'link.in': 'sens unique, pour entrer',
  which: 'Choisir un territoire',
  add: 'Ajouter une frontière avec…',
  remove: 'Retirer la frontière avec…',
  'make-plain': 'Pour l’instant : {link}. Devient une frontière ordinaire',
  type: 'Saisir des noms',
  'field.from': 'Territoire',
  'field.add': 'Ajouter une frontière avec',
  'field.remove': 'Retirer la frontière avec',
  'hint.names': 'Un nom par ligne',
  added: '✅ {name} touche désormais {names}.',
  removed: '✅ {name} ne touche plus {names}.',
  unknown: 'Cette carte n’a pas de territoire nommé « {text} ».',
  doubt: 'Par « {text} », entendez-vous {names} ?',
  'too-many': 'Un formulaire change au plus {max} frontières.',
  unchanged: 'Rien n’a été modifié.',
};

export const borderWords = new Phrasebook<keyof typeof en>({ en, fr });
