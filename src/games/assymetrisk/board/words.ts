import { Phrasebook } from '../../../text/phrasebook.ts';

export const words = new Phrasebook({
  en: {
    left: '{count, plural, =0 {All placed: confirm when you are ready} other {# left to place}}',
    'none-left': 'None is left to place. Confirm, or take one back with −1.',
    'none-here': 'You have added none here.',
    all: '{count, plural, =0 {All} other {All #}}',
    'hint.reserve': 'Tap a territory to add regiments',
    'hint.combat': 'Drag a lit marker to attack or transfer',
    'hint.target': 'Now choose where to',
    'hint.inside': 'Choose where to, or tap it again to attack inside',
    'hint.choose': 'Tap a territory',
    instead: '{verb} instead',
  },
  fr: {
    left: '{count, plural, =0 {Tout est placé : il reste à confirmer} other {Encore # à placer}}',
    'none-left': 'Il n’y a plus rien à placer. Confirmez, ou reprenez-en un avec −1.',
    'none-here': 'Vous n’avez rien ajouté ici.',
    all: '{count, plural, =0 {Tous} one {Le dernier} other {Les #}}',
    'hint.reserve': 'Touchez un territoire pour y ajouter des régiments',
    'hint.combat': 'Glissez un pion éclairé : attaque ou transfert',
    'hint.target': 'Choisissez maintenant la destination',
    'hint.inside': 'Choisissez la destination, ou touchez-le encore pour y attaquer',
    'hint.choose': 'Touchez un territoire',
    instead: 'Plutôt : {verb}',
  },
});
