// Where to go, as a player thinks of it: “behind the wall”, “keep 12 from 7”. The rules know only the place that it comes to.
import type { Formation } from '../formations.ts';
import { plain, readDestination } from '../notation.ts';
import { EDGES, type Edge, type Extent } from '../spots.ts';

/** Each kind of scenery, by the words for it. */
const SCENERY = {
  wall: /^(walls?|murs?|murets?)$/,
  house: /^(houses?|buildings?|maisons?|batiments?)$/,
  ruin: /^(ruins?|ruines?)$/,
  bunker: /^bunkers?$/,
  trees: /^(trees?|woods?|forest|arbres?|bois|foret|bosquet)$/,
  rubble: /^(rubble|gravats|decombres)$/,
  crater: /^(craters?|crateres?)$/,
  barricade: /^barricades?$/,
  asteroids: /^(asteroids?|asteroides?|rocks)$/,
  planet: /^planete?$/,
  moon: /^(moon|lune)$/,
  derelict: /^(derelict|wreck|epave)$/,
};
export type Scenery = keyof typeof SCENERY;

/** What an intention is about. A `place` is a square or a point, as it is typed. */
export type Mark =
  | { readonly kind: 'piece'; readonly tag: number }
  | { readonly kind: 'place'; readonly place: string }
  | { readonly kind: 'edge'; readonly edge: Edge }
  | { readonly kind: 'objective'; readonly number?: number }
  | { readonly kind: 'scenery'; readonly scenery: Scenery; readonly place?: string };

export type Aim =
  | Formation
  | 'towards'
  | 'close'
  | 'around'
  | 'keep'
  | 'withdraw'
  | 'follow'
  | 'cover'
  | 'behind'
  | 'into'
  | 'shoot'
  | 'attack'
  | 'broadside'
  | 'astern'
  | 'ahead';

export interface Intention {
  readonly aim: Aim;
  readonly mark?: Mark;
  /** The distance to keep. */
  readonly length?: number;
  /** The enemy to take cover from. */
  readonly foe?: number;
  /** A ship's, at the end. */
  readonly heading?: number;
}

type Kind = Mark['kind'] | 'nothing';

interface Form {
  readonly aim: Aim;
  /** What follows it is the mark. */
  readonly opening: RegExp;
  readonly marks: readonly Kind[];
}

const ANYTHING: readonly Kind[] = ['piece', 'place', 'edge', 'objective', 'scenery'];
/** The endings of a French verb, as an order may have them. */
const ER = '(?:e|es|er|ez|ent)';
const WITH = '(?:with|on|behind|beside|avec|sur|derriere)';

function form(aim: Aim, opening: string, ...marks: Kind[]): Form {
  return { aim, marks, opening: new RegExp(`^(?:${opening})(?: (?<mark>.+))?$`) };
}

const FORMS: readonly Form[] = [
  form('line', `(?:in |en )?(?:a )?(?:line|ligne)(?: abreast)? ${WITH}`, 'piece'),
  form('column', `(?:in |en )?(?:a )?(?:column|file|colonne) ${WITH}`, 'piece'),
  form('block', `(?:in |en )?(?:a )?(?:block|bloc) ${WITH}`, 'piece'),
  form('along', `(?:along cover|long de couvert) ${WITH}`, 'piece'),
  form(
    'keep',
    `(?:(?:keeps?|stays?|holds?|gard${ER}|rest${ER}|tenir|tiens|tient) )?(?:at |a )?(?<length>\\d+(?:[.,]\\d+)?) ?(?:cm|in|inch|inches|ps|pas|pouces?|"|′′)?(?: away)? (?:from|de)`,
    'piece',
    'place',
    'objective',
  ),
  form(
    'close',
    `(?:as |gets? )?(?:closes?|closer|near|next|advances?(?! \\d))(?: in)?(?: to| on| with)?|(?:a |aussi )?(?:plus )?pres(?: de)?|(?:se |s )?(?:r?approch${ER}|avanc${ER})(?: de| sur)?|a contact(?: de)?`,
    'nothing',
    ...ANYTHING,
  ),
  form(
    'withdraw',
    `(?:away|withdraws?|retreats?|falls? back|flees?|backs? (?:off|away))(?: from)?|(?:se |s )?(?:loin|eloign${ER}|repli${ER}?|recul${ER}|fuir|fuit|fuient)(?: de| devant)?`,
    'nothing',
    'piece',
    'place',
  ),
  form('follow', 'follows?|suis|suit|suivre|suivez|suivent', 'piece'),
  form('cover', '(?:into |in |to |takes? |(?:se )?(?:mettre|met|mettent) a |a )?(?:cover|couvert|abri)', 'nothing'),
  form('astern', 'astern of|a arriere de|dans sillage de|en poupe de', 'piece'),
  form('behind', 'behind|derriere', 'piece', 'scenery'),
  form('into', 'into|in|inside|dans', 'scenery'),
  form(
    'shoot',
    '(?:to |en )?(?:a |best )?(?:firing position|position de tir)(?: on| sur| contre)?|(?:in|into|within) range(?: of)?|a portee(?: de)?',
    'nothing',
    'piece',
  ),
  form('attack', `attacks?|attaqu${ER}`, 'nothing'),
  form('broadside', 'broadside(?: on| to)?|bordee(?: sur)?', 'nothing', 'piece'),
  form(
    'ahead',
    '(?:holds?|keeps?) course|(?:straight )?ahead|straight on|tout droit|(?:tenir|tiens|tient|tiennent|tenez) cap',
    'nothing',
  ),
  form(
    'around',
    `a?round|gathers?(?: at| on| in| a?round)?|autour de|(?:se )?regroup${ER}(?: en| a| sur)?`,
    'place',
    'piece',
    'objective',
  ),
  form(
    'towards',
    'towards?|(?:heads?|runs?|makes?)(?: for| to| towards?)?|(?:cour(?:s|t|ir|ez|ent) )?(?:vers|a(?= bord))|en direction de',
    ...ANYTHING,
  ),
  form('towards', `takes?|holds?|captur${ER}|seizes?|prends?|prendre|prennent|prenez|tient`, 'objective'),
  form('towards', 'to|onto|on|a|sur|jusqu a', 'piece', 'edge', 'objective', 'scenery'),
];

const ARTICLES = /\b(?:the|that|this|those|nearest|le|la|les|l|ce|cet|cette|ces)\b(?![ -]?\d{1,2}$)/g;
const ARTICLES_BEFORE_NUMBER = /\b(?:the|le|la)\b/g;
const AS_ONE_CAN = /\b(?:as (?:i|it|he|she|we|they|you) can|as possible|(?:que )?possible|que je peux)\b/g;
const ENEMY = /^(?:enemy|enemies|foe|ennemis?)$/;
const FOE = /^(?<rest>.*?),? (?:facing|against|from|face a|face|contre|de) (?<foe>.+)$/;
const HEADING = /^(?<rest>.+?),? (?<turn>(?:@ ?|facing |heading |cap )\S+)$/;
const FRENCH_EDGES = ['nord', 'est', 'sud', 'ouest'];

/** Without articles, and with French contractions undone. */
function bare(text: string): string {
  return plain(text)
    .replace(/(?<=\p{L})['’-](?=\p{L})/gu, ' ')
    .replace(AS_ONE_CAN, '')
    .replace(ARTICLES, '')
    .replace(ARTICLES_BEFORE_NUMBER, '')
    .replace(/\b(?:du|des|d(?= \p{L}))\b/gu, 'de')
    .replace(/\baux?\b/g, 'a')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Gives the tag of the one piece that some text names. */
export type Namer = (text: string) => number | undefined;

function placeIn(text: string, extent: Extent): string | undefined {
  const { point, roughly, facing } = readDestination(text, extent) ?? {};
  if (!point || facing !== undefined) return undefined;
  return roughly ? text.replace(/[\s-]/g, '').toUpperCase() : point.join(' ');
}

function readLandmark(text: string, extent: Extent): Mark | undefined {
  const side = text.replace(/\b(?:edge|side|bord|cote)\b/, '').trim();
  const edge = EDGES.find((each, at) => side === each || side === FRENCH_EDGES[at]);
  if (edge) return { kind: 'edge', edge };
  const objective = /^(?:objectives?|objectifs?|obj)(?: ?(?:#|no|n°)? ?(\d+))?$/.exec(text);
  if (objective) return { kind: 'objective', number: objective[1] ? Number(objective[1]) : undefined };
  const [, word = '', where] = /^(\S+)(?: (?:at |in |by |near |en |a |de )?(.+))?$/.exec(text) ?? [];
  const scenery = (Object.keys(SCENERY) as Scenery[]).find((each) => SCENERY[each].test(word));
  const place = where && placeIn(where, extent);
  return scenery && (place || !where) ? { kind: 'scenery', scenery, place } : undefined;
}

function readMark(text: string, extent: Extent, named: Namer): Mark | undefined {
  const place = placeIn(text, extent);
  if (place) return { kind: 'place', place };
  const landmark = readLandmark(text, extent);
  if (landmark) return landmark;
  const tag = /^#?\d+$/.test(text) ? Number(text.replace('#', '')) : named(text);
  return tag === undefined ? undefined : { kind: 'piece', tag };
}

function readAim(text: string, extent: Extent, named: Namer): Intention | undefined {
  for (const { aim, opening, marks } of FORMS) {
    const found = opening.exec(text);
    if (!found) continue;
    const { mark: about, length } = found.groups ?? {};
    if ((about === undefined || ENEMY.test(about)) && marks.includes('nothing')) return { aim };
    const mark = about === undefined ? undefined : readMark(about, extent, named);
    if (!mark || !marks.includes(mark.kind)) continue;
    return length ? { aim, mark, length: Number(length.replace(',', '.')) } : { aim, mark };
  }
  const mark = readLandmark(text, extent);
  return mark && { aim: 'towards', mark };
}

const SHELTERED: readonly Aim[] = ['cover', 'behind', 'into'];

/** Undefined if the text is no intention: it may still be a plain place. Whoever takes cover faces an enemy, not a heading. */
export function readIntention(typed: string, extent: Extent, named: Namer = () => undefined): Intention | undefined {
  // A place that a button has spelt has no word in it.
  if (typed.length > 200 || /^[\d .<>^@/]*$/.test(typed)) return undefined;
  const text = bare(typed);
  const against = FOE.exec(text)?.groups;
  const sheltered = against?.rest ? readAim(against.rest, extent, named) : undefined;
  if (sheltered && against?.foe && SHELTERED.includes(sheltered.aim)) {
    if (ENEMY.test(against.foe)) return sheltered;
    const foe = readMark(against.foe, extent, named);
    if (foe?.kind === 'piece') return { ...sheltered, foe: foe.tag };
  }
  const { rest, turn } = HEADING.exec(text)?.groups ?? {};
  const heading = turn === undefined ? undefined : readDestination(turn, extent)?.facing;
  if (rest === undefined || heading === undefined) return readAim(text, extent, named);
  const intention = readAim(rest, extent, named);
  return intention && { ...intention, heading };
}

/** The pieces that it names. */
export function piecesIn({ mark, foe }: Intention): number[] {
  return [...(mark?.kind === 'piece' ? [mark.tag] : []), ...(foe === undefined ? [] : [foe])];
}
