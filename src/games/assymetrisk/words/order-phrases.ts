import { Phrasebook } from '../../../text/phrasebook.ts';

const en = {
  inside: 'inside',
  once: 'once',
  until: '{count, plural, =1 {to the end} other {until {count}}}',
  dice: 'with {count, plural, =1 {1 die} other {{count} dice}}',
  with: 'with {side}',
  against: 'against {side}',
  amount: '{value}',
  unknown:
    '{field, select, player {No player is called} with {No player is called} against {No player is called} set {No set of cards is called} answer {Accept or refuse, not} other {No territory of this board is called}} “{text}”.',
  doubt: '“{text}”: do you mean {names}?',
  'two-readings': 'That could be {one}, or {other}. Put each name in quotation marks.',
  'no-attack': 'That refers to an attack, and none is written before it.',
  'too-long': 'A line takes up to {count} words: part your orders with semicolons.',
  'no-verb':
    '“{text}” is not an order. Write a number and a territory, or begin with attack, advance, infiltrate, move, trade, spread, done or next.',
  usage:
    'Write it as: {word}{verb, select, attack { FROM TO, and if you like: until 2, once, with 2 dice, against PLAYER} roll {, and if you like: until 2, once, with 2 dice, against PLAYER} move { 3 FROM TO} reinforce { 3 TERRITORY} place { 3 TERRITORY} convert { 3 TERRITORY} capital { TERRITORY} advance { 3, all or min} infiltrate { 2, all or min} share { 1} defend { 2} succeed { accept or refuse} trade { SET} next { PLAYER} vote { PLAYER} award { PLAYER} appoint { PLAYER} ally { PLAYER} engage { PLAYER} other {, with nothing after it}}.',
};

const fr: typeof en = {
  inside: 'à l’intérieur de',
  once: 'une fois',
  until: '{count, plural, =1 {jusqu’au bout} other {jusqu’à {count}}}',
  dice: 'avec {count, plural, =1 {1 dé} other {{count} dés}}',
  with: 'avec {side}',
  against: 'contre {side}',
  amount: '{value, select, all {tous} nobody {personne} accept {accepter} refuse {refuser} other {{value}}}',
  unknown:
    '{field, select, player {Aucun joueur ne s’appelle} with {Aucun joueur ne s’appelle} against {Aucun joueur ne s’appelle} set {Aucune combinaison ne s’appelle} answer {Acceptez ou refusez, et non} other {Aucun territoire de ce plateau ne s’appelle}} « {text} ».',
  doubt: '« {text} » : voulez-vous dire {names} ?',
  'two-readings': 'Cela peut se lire {one}, ou {other}. Mettez chaque nom entre guillemets.',
  'no-attack': 'Cela renvoie à une attaque, et aucune n’est écrite avant.',
  'too-long': 'Une ligne compte au plus {count} mots : séparez vos ordres par des points-virgules.',
  'no-verb':
    '« {text} » n’est pas un ordre. Écrivez un nombre et un territoire, ou commencez par attaquer, entrer, infiltrer, déplacer, échanger, répartir, fin ou suivant.',
  usage:
    'Écrivez : {word}{verb, select, attack { ORIGINE CIBLE, et au besoin : jusqu’à 2, une fois, avec 2 dés, contre JOUEUR} roll {, et au besoin : jusqu’à 2, une fois, avec 2 dés, contre JOUEUR} move { 3 ORIGINE DESTINATION} reinforce { 3 TERRITOIRE} place { 3 TERRITOIRE} convert { 3 TERRITOIRE} capital { TERRITOIRE} advance { 3, tous ou min} infiltrate { 2, tous ou min} share { 1} defend { 2} succeed { accepter ou refuser} trade { COMBINAISON} next { JOUEUR} vote { JOUEUR} award { JOUEUR} appoint { JOUEUR} ally { JOUEUR} engage { JOUEUR} other {, sans rien après}}.',
};

export const orderPhrases = new Phrasebook({ en, fr });
