// The words of typed orders, in both languages at once. Case, accents and punctuation do not count.
import type { Args } from '../../../engine/decision.ts';
import type { QUELL } from '../orders/secession.ts';
import type { Verb as RulesVerb } from '../rules/referee.ts';

export type Verb = RulesVerb | typeof QUELL;

/** One part of an order, after its verb. */
export interface Part {
  /** The field whose values it takes. */
  readonly field: string;
  /** The arguments that its value fills, if not that field alone. */
  readonly fills?: readonly string[];
  /** Words that announce it, and let it stand anywhere in the order. */
  readonly before?: readonly string[];
  /** Words that may follow it, and do the same. */
  readonly after?: readonly string[];
}

export interface Form {
  /** The first two are how it is spelt, in English and in French. */
  readonly words: readonly [string, string, ...string[]];
  /** Words that are rather another verb's, where both readings are possible. */
  readonly borrowed?: readonly string[];
  readonly parts?: readonly Part[];
  /** The sequences in which parts need no word of their own, the likeliest first. */
  readonly bare?: readonly (readonly string[])[];
  readonly needs?: readonly string[];
  /** Words that stand for arguments. */
  readonly idioms?: readonly (readonly [words: readonly string[], args: Args])[];
  readonly usual?: Args;
}

export const JOINERS = [
  ',',
  '+',
  '&',
  'and',
  'et',
  'then',
  'puis',
  'and then',
  'et puis',
  ', then',
  ', puis',
  ', and',
  ', et',
];

/** After the territory that an attack comes from. */
export const ATTACKS = ['attacks', 'attack', 'attaque', 'attaquent'];

/** An attack from the territory that the last one was on. */
export const ONWARD = [
  ...['go on', 'go to', 'carry on', 'move on', 'push on', 'press on', 'continue'],
  ...['continuer', 'poursuivre', 'poursuis', 'enchaîner', 'enchaîne'],
];

/** After the player who is named. */
export const PLAYS_NEXT = ['next', 'is next', 'plays next', 'goes next', 'ensuite', 'joue ensuite', 'joue après'];

/** From one up. */
export const NUMBERS = [
  ['one', 'un'],
  ['two', 'deux'],
  ['three', 'trois'],
  ['four', 'quatre'],
  ['five', 'cinq'],
  ['six'],
  ['seven', 'sept'],
  ['eight', 'huit'],
  ['nine', 'neuf'],
  ['ten', 'dix'],
];

export const AMOUNTS = {
  all: [
    ...['all', 'max', 'rest', 'the rest', 'everything', 'all reinforcements', 'all my reinforcements'],
    ...['tout', 'tous', 'reste', 'le reste', 'tous les renforts', 'tous mes renforts'],
  ],
  min: ['min', 'minimum', 'le minimum'],
};

const IN = ['to', 'in', 'into', 'on', 'at', 'à', 'au', 'aux', 'en', 'dans', 'sur', 'vers', '→'];
const WITH = ['with', 'avec', 'x'];
const AGAINST = ['against', 'contre', 'vs'];

const UNTIL = [
  ...['until', 'till', 'until only', 'until there are', 'until there is', 'until I have', 'until I have only'],
  ...['down to', 'until I am down to', 'until I’m down to', 'stop at', 'but stop at', 'keep', 'keeping', 'but keep'],
  ...['jusqu’à', 'jusqu à', 'arrêter à', 'jusqu’à n’en avoir que', 'en gardant', 'garder'],
  ...['reste', 'en reste', 'm’en reste', 'me reste', 'n’en reste que', 'n’en reste plus que'].map(
    (rest) => `jusqu’à ce qu’il ${rest}`,
  ),
];
const LEFT = ['are left', 'is left', 'left', 'remain', 'remains', 'restants', 'restant'];

const from: Part = { field: 'from', before: ['from', 'de', 'du', 'des', 'depuis'] };
const to: Part = { field: 'to', before: IN };
const territory: Part = { field: 'territory', before: IN };
const count: Part = { field: 'count', before: WITH, after: ['regiment', 'regiments', 'rgt', 'x'] };
const dice: Part = { field: 'dice', before: WITH, after: ['dice', 'die', 'dé', 'dés'] };
const until: Part = {
  field: 'until',
  before: UNTIL,
  after: [...LEFT, 'regiment', 'regiments', ...LEFT.map((words) => `regiments ${words}`)],
};
const against: Part = { field: 'against', before: AGAINST };
const inside: Part = { field: 'to', fills: ['from', 'to'], before: ['inside', 'within', 'à l’intérieur de'] };

const ASSAULT = {
  idioms: [
    [['once', 'une fois', 'un lancer'], { until: 'once' }],
    [
      ['to the end', 'until the end', 'until it falls', 'with everything', 'blitz', 'jusqu’au bout', 'à fond'],
      { until: 1 },
    ],
  ],
  usual: { until: 1 },
} as const;

const PLACING = {
  parts: [count, to],
  bare: [
    ['count', 'to'],
    ['to', 'count'],
  ],
  needs: ['to'],
};

function taking(part: Part, isNeeded = true): Omit<Form, 'words'> {
  return { parts: [part], bare: [[part.field]], needs: isNeeded ? [part.field] : [] };
}

const player = taking({ field: 'player', before: ['to', 'for', 'à', 'pour'] });

export const FORMS: Readonly<Record<Verb, Form>> = {
  reinforce: { words: ['reinforce', 'renforcer', 'renforce', 'renfort', 'renforts', 'add', 'ajouter'], ...PLACING },
  place: { words: ['place', 'placer', 'deploy', 'déployer', 'put', 'poser', 'wish'], ...PLACING },
  spread: { words: ['spread', 'répartir', 'spread evenly', 'spread the rest', 'répartir le reste'] },
  trade: { words: ['trade', 'échanger', 'échange', 'trade cards'], ...taking({ field: 'set' }, false) },
  attack: {
    words: ['attack', 'attaquer', 'attaque', 'take', 'invade', 'prendre', 'envahir'],
    parts: [from, { ...to, before: [...IN, ...AGAINST] }, inside, dice, until, against],
    bare: [['from', 'to']],
    needs: ['to'],
    ...ASSAULT,
  },
  roll: { words: ['roll', 'relancer', 'relance', 'roll again'], parts: [dice, until, against], ...ASSAULT },
  engage: { words: ['engage', 'engager'], ...taking(against) },
  infiltrate: { words: ['infiltrate', 'infiltrer', 'infiltre', 's’infiltrer'], ...taking(count, false) },
  advance: { words: ['advance', 'entrer', 'move in', 'entre', 'avancer', 'avance'], ...taking(count, false) },
  move: {
    words: ['move', 'déplacer', 'transfer', 'fortify', 'déplace', 'transférer', 'transfère', 'transfert'],
    parts: [count, from, to],
    bare: [
      ['count', 'from', 'to'],
      ['from', 'to', 'count'],
    ],
    needs: ['from', 'to'],
  },
  done: {
    words: ['done', 'fin', 'end', 'end turn', 'end my turn', 'finir', 'fini', 'fin du tour', 'finir mon tour'],
    borrowed: ['stop', 'pass', 'arrêter', 'passer'],
  },
  next: {
    words: ['next', 'suivant', 'next player', 'joueur suivant', 'name', 'désigner', 'désigne', 'passer la main'],
    borrowed: ['nommer', 'nomme', 'next is', 'pass to', 'hand over to', 'ensuite', 'au tour de'],
    ...taking({
      field: 'player',
      before: ['to', 'for', 'à', 'pour'],
      after: ['next', 'to play next', 'as next player', 'as the next player', 'ensuite', 'après'],
    }),
  },
  quell: {
    words: [
      'break any secession',
      'briser toute sécession',
      'stop any secession',
      'break the secession',
      'stop the secession',
      'briser la sécession',
    ],
  },
  resign: { words: ['resign', 'démissionner', 'démission'] },
  capital: { words: ['capital', 'capitale'], ...taking(territory) },
  award: { words: ['award', 'attribuer'], ...player },
  recall: { words: ['recall', 'redéployer'] },
  vote: { words: ['vote', 'voter'], ...player },
  confidence: { words: ['confidence', 'confiance'] },
  appoint: { words: ['appoint', 'nommer'], ...player },
  succeed: { words: ['succeed', 'succéder'], ...taking({ field: 'answer' }) },
  convert: {
    words: ['convert', 'céder', 'hand over'],
    parts: [count, territory],
    bare: [
      ['count', 'territory'],
      ['territory', 'count'],
    ],
    needs: ['territory'],
  },
  ally: { words: ['ally', 'allier', 's’allier'], ...taking({ field: 'with', before: ['with', 'avec', 'à'] }) },
  defend: { words: ['defend', 'défendre'], ...taking(dice) },
  share: { words: ['share', 'partager'], ...taking({ field: 'count' }) },
  disagree: { words: ['disagree', 'désaccord'] },
};
