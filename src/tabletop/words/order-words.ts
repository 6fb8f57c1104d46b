// The words of written orders. Each list starts with the one that we write; either language is read.

import { remembered } from '../../engine/remembered.ts';
import type { Translated } from '../../text/language.ts';
import { fold } from '../../text/names.ts';

export type Words = Translated<readonly string[]>;

/** `~` stands for the endings of a French verb in -er, and `+` for an English verb's s. */
function words(en: string, fr: string): Words {
  const forms = (each: string): string[] => {
    if (each.includes('~')) return ['e', 'ent', 'er', 'ez', 'es'].map((ending) => each.replace('~', ending));
    return each.includes('+') ? [each.replace('+', ''), each.replace('+', 's')] : [each];
  };
  return { en: en.split(', ').flatMap(forms), fr: fr.split(', ').flatMap(forms) };
}

/** A game reads only its own. A verb that is not here goes by its name in the rules. */
export const VERB_WORDS: Readonly<Record<string, Words>> = {
  done: words('done, end, finish, finished, pass', 'fin, fini, finir, terminé, terminer, passer'),
  hold: words('stop', 'stop, arrêt~'),
  deploy: words('deploy+, place+', 'déploie, déploient, déployer, déployez, plac~'),
  move: words('move+, go, goes, walk+', 'va, vont, aller, allez, se déplac~, déplac~, march~'),
  advance: words('advance+', 'avanc~'),
  speed: words('speed', 'vitesse'),
  charge: words('charge+', 'charg~'),
  intercept: words('intercept+', 'intercept~'),
  fire: words('fire+, shoot+', 'tir~, feu'),
  aim: words('aim+', 'vis~'),
  split: words('split+', 'répartit, répartir'),
  volley: words('volley', 'salve, feu à volonté'),
  cast: words('cast+, pray+', 'lanc~, pri~'),
  smite: words('smite+', 'châtie, châtient, châtier, attaque psychique'),
  deny: words('deny, denies', 'abjur~'),
  artillery: words('artillery', 'artillerie'),
  fight: words('fight+', 'combat, combattre, combattent'),
  strike: words('strike+', 'frapp~'),
  wield: words('wield+', 'mani~'),
  climb: words('climb+', 'escalad~, grimp~'),
  jump: words('jump+', 'saut~'),
  escape: words('escape+', 's’échapp~, échapp~'),
  rout: words('rout', 'déroute'),
  muster: words('muster', 'rassembl~'),
  runner: words('runner', 'estafette'),
  edge: words('edge', 'bord'),
  launch: words('launch, launches', 'lanc~'),
  screen: words('screen+, hide+ behind', 's’abrit~, abrit~, s’abrit~ derrière'),
  dock: words('dock+', 's’amarr~, amarr~'),
  form: words('form+', 'form~, formation'),
  disband: words('disband+, break formation', 'rompt, rompre, rompez'),
  card: words('play+, card', 'jou~, carte'),
  dodge: words('dodge+', 'esquiv~'),
  yield: words('yield+, give+ way', 'cède, céder'),
  initiative: words('initiative', 'initiative'),
  embark: words('embark+, board+', 'embarqu~'),
  disembark: words('disembark+', 'débarqu~'),
  build: words('build+', 'construit, construire, bâtit, bâtir'),
  dismantle: words('dismantle+', 'démont~'),
  fortify: words('fortify, fortifies', 'fortifi~'),
  objective: words('objective', 'objectif'),
  stratagem: words('stratagem', 'stratagème'),
  logistics: words('logistics', 'logistique'),
  casualties: words('casualties', 'pertes'),
  overcharge: words('overcharge', 'surcharg~'),
  rerolls: words('rerolls', 'relances'),
  recruit: words('recruit+, hire+', 'recrut~'),
  dismiss: words('dismiss', 'retir~'),
  pick: words('pick+, choose+', 'choisit, choisir'),
  buy: words('buy+', 'achète, acheter'),
  sell: words('sell+', 'vend, vendre'),
  search: words('search', 'cherch~'),
  issue: words('take+', 'prend, prendre'),
  stow: words('stow+', 'rang~'),
  discharge: words('discharge', 'renvoie, renvoyer'),
};

/** A group order's `how`. */
export const MARCH_WORDS: Readonly<Record<string, Words>> = {
  attack: words('attack+', 'attaqu~'),
  close: words('close in', 'à l’ennemi'),
  cover: words('take cover', 'à couvert'),
  withdraw: words('withdraw+', 'en repli'),
  ahead: words('hold course', 'tout droit'),
  escape: words('escape+, flee+', 's’échapp~, fuit, fuir, fuient'),
  objectives: words('to the objectives', 'aux objectifs'),
  rush: words('rush', 'fonc~'),
  north: words('run north', 'court au nord, courent au nord, courir au nord'),
  east: words('run east', 'court à l’est, courent à l’est, courir à l’est'),
  south: words('run south', 'court au sud, courent au sud, courir au sud'),
  west: words('run west', 'court à l’ouest, courent à l’ouest, courir à l’ouest'),
};

export const THE_REST = words(
  'rest, the rest, others, the others, everyone else, all the rest',
  'le reste, reste, les autres, autres, tous les autres',
);
export const EVERYONE = words('all, everyone, everybody', 'tous, toutes, tout, tout le monde');

export const STAYING = words(
  'stays, holds, wait+, stop+, stand+, stand+ still, stay+ put, stay+ still, hold+ position, don’t move, do not move, does not move',
  'restent, reste sur place, restent sur place, restez sur place, attend, attendent, attendez, immobile, immobiles, ne bouge pas, ne bougent pas, ne bougez pas',
);

/** What comes before an argument. */
export const MARKERS: Readonly<Record<string, Words>> = {
  to: words('at, to, on, in, into, onto, against', 'sur, à, au, en, dans, contre'),
  with: words('with', 'avec'),
  and: words('and', 'et'),
  how: words('as', 'mode'),
};

/** What may end a move, with the `how` that it stands for. */
export const MANNERS: Readonly<Record<string, Words>> = {
  hide: words('and hide+, hide+, hidden', 'et se cach~, se cach~, caché, cachés, cachée'),
  line: words('in a line, in line, line abreast', 'en ligne'),
  column: words('in a column, in column, in file, line astern', 'en colonne, en file'),
  block: words('in a block, in block', 'en bloc'),
  along: words('along cover, along the cover, along the wall', 'le long du couvert, le long du mur'),
};

/** Of both languages. */
export const foldedOf = remembered(({ en, fr }: Words): string[] => [...en, ...fr].map(fold));

export function isOneOf(words: Words, text: string): boolean {
  return foldedOf(words).includes(fold(text));
}

/** Every way to cut some words in two, the shortest head first. */
export function cutsOf(text: string, most = Infinity): [head: string, tail: string][] {
  const words = text.split(' ');
  return words.slice(0, most).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
}
