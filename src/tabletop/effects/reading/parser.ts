// Finds every way in which phrases cover a sentence. A pattern is words, `(this|or that)`, `[optional|parts]`,
// and `{term}` or `{term}+` for other phrases. Articles, plurals and punctuation do not count.

import { distance } from 'fastest-levenshtein';
import type { Language } from '../../../text/language.ts';
import { type Found, foundIn, joined, type Meaning, withoutMaterial } from './meaning.ts';
import type { Setting } from './setting.ts';
import { type Token, tokensOf } from './tokens.ts';

export interface Phrase extends Readonly<Record<Language, string>> {
  /** Added to what its terms say. A function also uses up their material, and may refuse it. */
  readonly means?: Meaning | ((found: Found, setting: Setting) => Meaning | undefined | false);
}

export interface Match {
  readonly end: number;
  readonly meaning: Meaning;
}

export interface Word extends Token {
  /** Its stem if the grammar has it, and else the stems of which it may be a slip. */
  readonly readings: readonly string[];
  readonly isKnown: boolean;
}

/** A term that looks at the words itself. */
export type Terminal = (words: readonly Word[], at: number, setting: Setting) => Match[];
export type Terms = Readonly<Record<string, readonly Phrase[] | Terminal>>;

type Node =
  | { readonly kind: 'word'; readonly stem: string }
  | { readonly kind: 'term'; readonly name: string; readonly repeats: boolean }
  | { readonly kind: 'choice'; readonly of: readonly (readonly Node[])[] };

interface Compiled {
  readonly nodes: readonly Node[];
  readonly means: Phrase['means'];
}

export interface Grammar {
  readonly language: Language;
  readonly terms: ReadonlyMap<string, readonly Compiled[] | Terminal>;
  readonly stems: ReadonlySet<string>;
  /** The same, by length. */
  readonly sized: ReadonlyMap<number, readonly string[]>;
}

/** The term whose phrases make up a sentence. */
const PIECE = 'piece';
const SHORTEST_SLIP = 3;
const SHORTEST_DOUBLE_SLIP = 9;
const MOST_REPEATS = 14;
const MOST_COVERS = 60;
/** Far above what a real sentence takes. */
const MOST_STEPS = 200_000;
/** What looking a word up costs, at worst. */
const STEPS_OF_A_WORD = 200;
const STEPS_OF_A_TERMINAL = 20;

function nodesOf(pattern: string, language: Language, terms: Terms, stems: Set<string>): Node[] {
  const symbols = pattern.match(/\{[\w-]+\}\+?|[()[\]|]|[^{()[\]|]+/g) ?? [];
  const choice = (): Node[][] => {
    const options: Node[][] = [[]];
    for (let symbol = symbols.shift(); symbol && !')]'.includes(symbol); symbol = symbols.shift()) {
      const nodes = options.at(-1) ?? [];
      if (symbol === '|') options.push([]);
      else if (symbol === '(') nodes.push({ kind: 'choice', of: choice() });
      else if (symbol === '[') nodes.push({ kind: 'choice', of: [...choice(), []] });
      else if (symbol.startsWith('{')) {
        const name = symbol.replace(/[{}+]/g, '');
        if (!terms[name]) throw new Error(`The grammar has no term “${name}”.`);
        nodes.push({ kind: 'term', name, repeats: symbol.endsWith('+') });
      } else {
        for (const { stem } of tokensOf(symbol, language)) {
          stems.add(stem);
          nodes.push({ kind: 'word', stem });
        }
      }
    }
    return options;
  };
  return [{ kind: 'choice', of: choice() }];
}

export function grammarOf(terms: Terms, language: Language): Grammar {
  const stems = new Set<string>();
  const compile = (phrase: Phrase): Compiled => ({
    nodes: nodesOf(phrase[language], language, terms, stems),
    means: phrase.means,
  });
  const entries = Object.entries(terms).map(
    ([name, term]) => [name, typeof term === 'function' ? term : term.map(compile)] as const,
  );
  const sized = new Map<number, string[]>();
  for (const stem of stems) sized.set(stem.length, [...(sized.get(stem.length) ?? []), stem]);
  return { language, terms: new Map(entries), stems, sized };
}

/** One letter added, lost or changed, or two swapped; twice that in a long word. */
export function isSlip(written: string, meant: string): boolean {
  if (Math.abs(written.length - meant.length) > 2 || /\d/.test(written + meant)) return false;
  if (Math.max(written.length, meant.length) < SHORTEST_SLIP) return false;
  const edits = distance(written, meant);
  if (edits !== 2) return edits < 2;
  return meant.length >= SHORTEST_DOUBLE_SLIP || [...written].sort().join() === [...meant].sort().join();
}

/** Slips that give another word. */
const MISTAKEN = new Map([
  ['it', ['is']],
  ['in', ['is']],
  ['off', ['of']],
]);

/** Undefined if there are more than `most`. A word of the rule's `title` is never taken for two that have stuck. */
export function wordsOf(sentence: string, grammar: Grammar, most: number, title: string): Word[] | undefined {
  const { language, stems, sized } = grammar;
  const tokens = tokensOf(sentence, language);
  if (tokens.length > most) return undefined;
  const titled = tokensOf(title, language);
  const known = (token: Token): Word => ({
    ...token,
    readings: [token.stem, ...(MISTAKEN.get(token.written) ?? [])],
    isKnown: true,
  });
  return tokens.flatMap((token): Word[] => {
    if (stems.has(token.stem)) return [known(token)];
    const isName = token.style !== 'plain';
    const slipsOf = (longer: number): string[] =>
      sized.get(token.stem.length + longer)?.filter((stem) => isSlip(token.stem, stem)) ?? [];
    const readings = isName ? [] : [-2, -1, 0, 1, 2].flatMap(slipsOf);
    if (isName || readings.length > 0) return [{ ...token, readings, isKnown: false }];
    const { written } = token;
    if (titled.some(({ stem }) => stem === token.stem)) return [{ ...token, readings, isKnown: false }];
    for (let cut = 3; cut <= written.length - 3 && cut < 20; cut++) {
      const halves = tokensOf(`${written.slice(0, cut)} ${written.slice(cut)}`, language);
      if (halves.length === 2 && halves.every(({ stem }) => stems.has(stem))) return halves.map(known);
    }
    return [{ ...token, readings, isKnown: false }];
  });
}

class Parser {
  private readonly known = new Map<string, Match[][]>();
  private readonly viable = new Map<string, readonly Compiled[]>();
  private readonly said: ReadonlySet<string>;
  steps = 0;
  private readonly grammar: Grammar;
  private readonly words: readonly Word[];
  private readonly setting: Setting;

  constructor(grammar: Grammar, words: readonly Word[], setting: Setting) {
    this.grammar = grammar;
    this.words = words;
    this.setting = setting;
    this.said = new Set(words.flatMap(({ readings }) => readings));
  }

  term(name: string, at: number): Match[] {
    const byPlace = this.known.get(name) ?? [];
    this.known.set(name, byPlace);
    byPlace[at] ??= this.search(name, at);
    return byPlace[at];
  }

  /** Most phrases need a word that the sentence lacks, and are not tried at each place in it. */
  private phrasesOf(name: string, all: readonly Compiled[]): readonly Compiled[] {
    const known = this.viable.get(name);
    if (known) return known;
    // A term may come round to itself.
    this.viable.set(name, all);
    const phrases = all.filter(({ nodes }) => nodes.every((node) => this.isViable(node)));
    this.viable.set(name, phrases);
    return phrases;
  }

  private isViable(node: Node): boolean {
    this.steps += 1;
    if (node.kind === 'word') return this.said.has(node.stem);
    if (node.kind === 'choice')
      return node.of.at(-1)?.length === 0 || node.of.some((nodes) => nodes.every((each) => this.isViable(each)));
    const term = this.grammar.terms.get(node.name) ?? [];
    return typeof term === 'function' || this.phrasesOf(node.name, term).length > 0;
  }

  private search(name: string, at: number): Match[] {
    const term = this.grammar.terms.get(name) ?? [];
    if (typeof term === 'function') {
      this.steps += STEPS_OF_A_TERMINAL;
      return term(this.words, at, this.setting);
    }
    const matches = new Map<string, Match>();
    for (const { nodes, means } of this.phrasesOf(name, term)) {
      for (const { end, meaning } of this.sequence(nodes, [{ end: at, meaning: {} }])) {
        const said = typeof means === 'function' ? means(foundIn(meaning), this.setting) : (means ?? {});
        if (!said) continue;
        const whole = joined(typeof means === 'function' ? withoutMaterial(meaning) : meaning, said);
        matches.set(`${end} ${JSON.stringify(whole)}`, { end, meaning: whole });
      }
    }
    return [...matches.values()].sort((one, other) => other.end - one.end);
  }

  private sequence(nodes: readonly Node[], starts: Match[]): Match[] {
    let matches = starts;
    for (const node of nodes) {
      this.steps += matches.length;
      if (this.steps > MOST_STEPS) return [];
      matches = this.advance(node, matches);
      if (matches.length === 0) break;
    }
    return matches;
  }

  private advance(node: Node, starts: Match[]): Match[] {
    const matches: Match[] = [];
    if (node.kind === 'word') {
      for (const { end, meaning } of starts) {
        if (this.words[end]?.readings.includes(node.stem)) matches.push({ end: end + 1, meaning });
      }
    } else if (node.kind === 'choice') {
      for (const nodes of node.of) for (const match of this.sequence(nodes, starts)) matches.push(match);
    } else {
      let reached = starts;
      for (let turn = 0; turn < (node.repeats ? MOST_REPEATS : 1) && reached.length > 0; turn++) {
        reached = reached.flatMap((start) => this.extend(start, node.name));
        for (const match of reached) matches.push(match);
      }
    }
    return matches;
  }

  private extend(start: Match, name: string): Match[] {
    const matches = this.steps > MOST_STEPS ? [] : this.term(name, start.end);
    this.steps += 10 * matches.length;
    return matches.map(({ end, meaning }) => ({ end, meaning: joined(start.meaning, meaning) }));
  }
}

/** Each is the meanings of the pieces of one reading. Those with the longest pieces come first. */
export function coversOf(words: readonly Word[], grammar: Grammar, setting: Setting): Meaning[][] {
  const parser = new Parser(grammar, words, setting);
  const known = new Map<number, Meaning[][]>([[words.length, [[]]]]);
  const from = (at: number): Meaning[][] => {
    const covers =
      known.get(at) ??
      parser
        .term(PIECE, at)
        .filter(({ end }) => end > at)
        .flatMap(({ end, meaning }) => from(end).map((rest) => [meaning, ...rest]))
        .sort((one, other) => one.length - other.length)
        .slice(0, MOST_COVERS);
    known.set(at, covers);
    return covers;
  };
  const covers = from(0);
  setting.effort.left -= parser.steps + words.length * STEPS_OF_A_WORD;
  return covers;
}
