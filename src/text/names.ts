// The one matcher of typed names. It gives the obvious reading or the candidates, and never guesses.
import { distance } from 'fastest-levenshtein';

export interface Term<Meaning> {
  readonly value: Meaning;
  readonly names: readonly string[];
  /** The names are lists, such as “Alice and Bruno”: a part of one does not stand for it. */
  readonly isList?: boolean;
}

export type Identified<Meaning> =
  | { readonly kind: 'sure'; readonly value: Meaning }
  /** The likeliest first. There may be only one, too far from the text to be taken without asking. */
  | { readonly kind: 'doubt'; readonly candidates: Meaning[] }
  | { readonly kind: 'unknown' };

/** How a text can fit a name, the closest first. */
const FITS = [
  'verbatim',
  'same',
  'equivalent',
  'beginning',
  'whole-words',
  'later-beginning',
  'slip',
  'far-slip',
  'number-begun',
] as const;
type Fit = (typeof FITS)[number];

const ARTICLES = new Set(['the', 'le', 'la', 'les', 'l']);
const ABBREVIATIONS = new Map([
  ['st', 'saint'],
  ['ste', 'sainte'],
  ['ht', 'haut'],
  ['hts', 'hauts'],
  ['hte', 'haute'],
  ['htes', 'hautes'],
  ['mt', 'mont'],
  ['mount', 'mont'],
]);
const SYNONYMS = [
  ['yes', 'oui', 'accept', 'accepter', 'on'],
  ['no', 'non', 'refuse', 'refuser', 'off'],
];

/** Shorter names, such as codes, are all one slip from each other. */
const SHORTEST_SLIPPED = 3;
const SHORTEST_CORRECTED = 4;
const SHORTEST_SLIPPED_TWICE = 6;

function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

export function fold(text: string): string {
  // A name made of symbols alone is still a name.
  return wordsOf(text).join('') || text.trim();
}

/** One way to write a name. Numbers are words of their own, without leading zeros. */
interface Spelling {
  readonly words: readonly string[];
  readonly letters: string;
  readonly numbers: readonly string[];
}

function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

function spell(words: readonly string[]): Spelling {
  return { words, letters: words.join(''), numbers: words.filter(isNumber) };
}

/** As written, then without its article and its abbreviations if it has any. */
function spellingsOf(text: string): [Spelling, ...Spelling[]] {
  const parts = wordsOf(text).flatMap((word) => word.match(/\d+|\D+/g) ?? []);
  if (parts.length === 0) return [spell([text.trim()])];
  const words = parts.map((word) => word.replace(/^0+(?=\d)/, ''));
  const hasArticle = words.length > 1 && ARTICLES.has(words[0] ?? '');
  const written = spell(words);
  const plain = spell(words.slice(hasArticle ? 1 : 0).map((word) => ABBREVIATIONS.get(word) ?? word));
  return plain.letters === written.letters ? [written] : [written, plain];
}

/** Spelling the names is most of a look-up, and a line of orders makes many among the same terms. */
const spelt = new WeakMap<readonly string[], [Spelling, ...Spelling[]][]>();

function spellingsOfAll(names: readonly string[]): [Spelling, ...Spelling[]][] {
  const spellings = spelt.get(names) ?? names.map(spellingsOf);
  spelt.set(names, spellings);
  return spellings;
}

function hasSameNumbers(typed: Spelling, name: Spelling): boolean {
  return typed.numbers.join() === name.numbers.join();
}

function isSame(typed: Spelling, name: Spelling): boolean {
  return typed.letters === name.letters && hasSameNumbers(typed, name);
}

/** Letters added, dropped or changed, where two swapped neighbours count as one. Never more than 3. */
function slipsBetween(typed: string, name: string): number {
  if (Math.abs(typed.length - name.length) > 2) return 3;
  const edits = distance(typed, name);
  if (edits !== 2) return Math.min(edits, 3);
  const at = typed.split('').findIndex((letter, index) => letter !== name[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === name ? 1 : 2;
}

function begins(typed: string, word: string): boolean {
  return isNumber(typed) ? word === typed : word.startsWith(typed);
}

/** Whether each typed word begins a word of the name, in order, as in “n dakota” or “corse sud”. */
function abridges(typed: Spelling, name: Spelling): boolean {
  let found = 0;
  for (const word of name.words) {
    const next = typed.words[found];
    if (next !== undefined && begins(next, word)) found++;
  }
  return found === typed.words.length;
}

function fitOfPart(typed: Spelling, name: Spelling): Fit | undefined {
  const tails = name.words.map((_, at) => name.words.slice(at).join(''));
  const at = tails.findIndex((tail) => tail.startsWith(typed.letters));
  if (!typed.numbers.every((number) => name.numbers.includes(number))) return at < 0 ? undefined : 'number-begun';
  if (at === 0) return 'beginning';
  if (` ${name.words.join(' ')} `.includes(` ${typed.words.join(' ')} `)) return 'whole-words';
  return at > 0 || abridges(typed, name) ? 'later-beginning' : undefined;
}

function fitOfSlip(typed: Spelling, name: Spelling): Fit | undefined {
  const { length } = name.letters;
  const slips =
    length >= SHORTEST_SLIPPED && hasSameNumbers(typed, name) ? slipsBetween(typed.letters, name.letters) : 3;
  if (slips === 1) return 'slip';
  if (slips === 2 && length >= SHORTEST_SLIPPED_TWICE) return 'far-slip';
  const isSlipped = (word: string): boolean =>
    word.length >= SHORTEST_CORRECTED && !isNumber(word) && slipsBetween(typed.letters, word) === 1;
  return typed.numbers.length === 0 && name.words.some(isSlipped) ? 'far-slip' : undefined;
}

function fitOfList(typed: Spelling, name: Spelling): Fit | undefined {
  return typed.words.length === name.words.length && abridges(typed, name) ? 'beginning' : undefined;
}

interface Match<Meaning> {
  readonly value: Meaning;
  readonly fits: ReadonlySet<Fit | undefined>;
  readonly closest: number;
  readonly spellings: readonly Spelling[];
}

function rank<Meaning>(text: string, terms: readonly Term<Meaning>[]): Match<Meaning>[] {
  const typings = spellingsOf(text);
  const [written] = typings;
  const synonyms = SYNONYMS.find((words) => words.includes(written.letters)) ?? [];
  const matches = terms.map(({ value, names, isList }) => {
    const fits = new Set<Fit | undefined>();
    if (names.includes(text.trim())) fits.add('verbatim');
    if (typeof value === 'string' && synonyms.includes(value)) fits.add('equivalent');
    const byName = spellingsOfAll(names);
    if (byName.some(([name]) => isSame(written, name))) fits.add('same');
    const spellings = byName.flat();
    for (const name of spellings) {
      for (const typed of typings) {
        if (isSame(typed, name) || synonyms.includes(name.letters)) fits.add('equivalent');
        else if (isList) fits.add(fitOfList(typed, name));
        else fits.add(fitOfPart(typed, name)).add(fitOfSlip(typed, name));
      }
    }
    return { value, fits, spellings, closest: FITS.findIndex((fit) => fits.has(fit)) };
  });
  return matches.filter(({ closest }) => closest >= 0).sort((a, b) => a.closest - b.closest);
}

function valuesOf<Meaning>(matches: readonly { readonly value: Meaning }[]): Meaning[] {
  return [...new Set(matches.map(({ value }) => value))];
}

function fitting<Meaning>(matches: readonly Match<Meaning>[], ...wanted: Fit[]): Match<Meaning>[] {
  return matches.filter(({ fits }) => wanted.some((fit) => fits.has(fit)));
}

/** The names that the text could be short for. A first word outranks a later one, unless they are the same word. */
function shortened<Meaning>(text: string, matches: readonly Match<Meaning>[]): Match<Meaning>[] {
  const begun = fitting(matches, 'beginning');
  if (begun.length === 0) return fitting(matches, 'whole-words', 'later-beginning');
  const typings = spellingsOf(text);
  const wordsBegun = ({ spellings }: Match<Meaning>): string[] =>
    spellings.flatMap(({ words }) => words).filter((word) => typings.some(({ letters }) => word.startsWith(letters)));
  const firstWords = new Set(begun.flatMap(wordsBegun));
  const sharers = fitting(matches, 'later-beginning').filter((match) =>
    wordsBegun(match).some((word) => firstWords.has(word)),
  );
  return [...begun, ...fitting(matches, 'whole-words'), ...sharers];
}

function verdictOn<Meaning>(matches: readonly Match<Meaning>[], isObvious: boolean): Identified<Meaning> {
  const candidates = valuesOf(matches);
  const [first] = matches;
  if (!first) return { kind: 'unknown' };
  return isObvious && candidates.length === 1 ? { kind: 'sure', value: first.value } : { kind: 'doubt', candidates };
}

/** What the text names. */
export function identify<Meaning>(text: string, terms: readonly Term<Meaning>[]): Identified<Meaning> {
  if (text.trim() === '') return { kind: 'unknown' };
  const matches = rank(text, terms);
  for (const fit of ['verbatim', 'same', 'equivalent'] as const) {
    const exact = fitting(matches, fit);
    if (exact.length > 0) return verdictOn(exact, true);
  }
  const slipped = fitting(matches, 'slip');
  const short = shortened(text, matches);
  // The beginning of one name may be a slip in another.
  if (short.length > 0) return verdictOn([...short, ...slipped], true);
  const isObvious = slipped.length > 0 && fold(text).length >= SHORTEST_CORRECTED;
  return verdictOn(fitting(matches, 'slip', 'far-slip'), isObvious);
}

/** Everything that the text could become, the closest first. Slips are offered only when nothing else is. */
export function suggest<Meaning>(text: string, terms: readonly Term<Meaning>[]): Meaning[] {
  if (text.trim() === '') return terms.map(({ value }) => value);
  const matches = rank(text, terms);
  const spelt = fitting(matches, ...FITS.filter((fit) => fit !== 'slip' && fit !== 'far-slip'));
  return valuesOf(spelt.length > 0 ? spelt : matches);
}
