// A line of orders as words, and what a run of them can name.

import type { Value } from '../../../engine/decision.ts';
import { remembered } from '../../../engine/remembered.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { fold, identify, type Term } from '../../../text/names.ts';
import { AMOUNTS, NUMBERS } from './grammar.ts';
import type { Speaker } from './speaker.ts';
import { readSide, vocabulary } from './vocabulary.ts';

/** How far words may be from a name. A line is read as strictly as it can be; `wrong` only finds what to blame. */
export const LENIENCIES = ['exact', 'near', 'wrong'] as const;
export type Leniency = (typeof LENIENCIES)[number];

export interface Fault {
  readonly field: string;
  readonly text: string;
  readonly candidates: readonly Value[];
}

interface Meaning {
  readonly value: Value;
  /** How unlikely a reading it is. */
  readonly cost: number;
  readonly fault?: Fault;
}

interface Named extends Meaning {
  /** The word after it. */
  readonly end: number;
}

export const NEAR_COST = 10;
const DOUBT_COST = 1000;
const UNKNOWN_COST = 10_000;
/** Of a name that is not spelt in full. */
const MOST_NEAR_WORDS = 5;
const SIDES = ['with', 'against'];
const FIGURES = ['count', 'dice', 'until'];

const BULLET = /^\s*(?:[-*•–—]|\d+[.)])\s+/;
const WORD = /"[^"]+"|“[^”]+”|«[^»]+»|[,+&→]|[^\s,+&→]+/g;
const QUOTED = /^["“«](.+)["”»]$/;

function faulty(field: string, text: string, candidates: readonly Value[]): Meaning {
  return { value: text, cost: candidates.length > 0 ? DOUBT_COST : UNKNOWN_COST, fault: { field, text, candidates } };
}

const FOLDED_PHRASES = new Map<string, string[]>();

/** The grammar's phrases are few, and each is tried at every word of a line. */
function foldedWords(phrase: string): string[] {
  const words = FOLDED_PHRASES.get(phrase) ?? phrase.split(' ').map(fold);
  FOLDED_PHRASES.set(phrase, words);
  return words;
}

/** By field. */
interface Lexicon {
  readonly terms: Map<string, Term<Value>[]>;
  readonly spellings: Map<string, Map<string, Term<Value>[]>>;
}

/** The lines of one plan share their names. */
const lexiconOf = remembered((_speaker: Speaker): Lexicon => ({ terms: new Map(), spellings: new Map() }));

export class Line {
  readonly words: readonly string[];
  private readonly folded: readonly string[];
  private readonly terms: Lexicon['terms'];
  private readonly spellings: Lexicon['spellings'];
  private readonly meanings = new Map<string, Meaning>();
  private readonly found = new Map<string, Named[]>();

  constructor(
    private readonly speaker: Speaker,
    text: string,
  ) {
    const lexicon = lexiconOf(speaker);
    this.terms = lexicon.terms;
    this.spellings = lexicon.spellings;
    const plain = text
      .normalize('NFKC')
      .replace(BULLET, '')
      .replace(/^\s*\+(?=\d)|[\s,.]+$/g, '')
      .replace(/[-=]?>/g, '→');
    this.words = plain.match(WORD) ?? [];
    this.folded = this.words.map((word) => (QUOTED.test(word) ? word : fold(word)));
  }

  /** Where each of these phrases ends, if it starts at `at`. */
  after(phrases: readonly string[] = [], at: number): number[] {
    const ends = phrases
      .map(foldedWords)
      .filter((words) => words.every((word, index) => this.folded[at + index] === word))
      .map((words) => at + words.length);
    return [...new Set(ends)];
  }

  /** Every value of a field that can start at `at`. */
  values(field: string, at: number, leniency: Leniency): Named[] {
    const key = `${field} ${at} ${leniency}`;
    const values =
      this.found.get(key) ?? (FIGURES.includes(field) ? this.figures(field, at) : this.names(field, at, leniency));
    this.found.set(key, values);
    return values;
  }

  private figures(field: string, at: number): Named[] {
    const digits = /^[x×]?(\d{1,6})[x×]?$/i.exec(this.words[at] ?? '')?.[1];
    if (digits !== undefined) return [{ value: Number(digits), end: at + 1, cost: 0 }];
    const spelt = NUMBERS.findIndex((words) => this.after(words, at).length > 0) + 1;
    // It may rather begin a name, such as Deux-Sèvres.
    if (spelt > 0) return [{ value: spelt, end: at + 1, cost: 1 }];
    if (field !== 'count') return [];
    return Object.entries(AMOUNTS).flatMap(([value, words]) =>
      this.after(words, at).map((end) => ({ value, end, cost: 0 })),
    );
  }

  private names(field: string, at: number, leniency: Leniency): Named[] {
    const found: Named[] = [];
    let unknowns = 0;
    for (let end = at + 1; end <= this.words.length; end++) {
      const words = this.words.slice(at, end);
      const isPunctuated = (word = ''): boolean => /^[,+&→]$/.test(word);
      if (isPunctuated(words[0]) || (words.length > 1 && words.some((word) => QUOTED.test(word)))) break;
      if (isPunctuated(words.at(-1))) continue;
      const text = QUOTED.exec(words[0] ?? '')?.[1]?.trim() ?? words.join(' ').replaceAll(' ,', ',');
      const isExact = this.spelt(field).has(fold(text));
      const mayBeNear = words.length <= MOST_NEAR_WORDS && (SIDES.includes(field) || !words.some(isPunctuated));
      if (!isExact && (leniency === 'exact' || !mayBeNear)) continue;
      // Looking a name up is slow on a big board, and more words seldom mend those that name nothing.
      const isHopeless = !isExact && unknowns >= 2 && !SIDES.includes(field);
      const named = isHopeless ? faulty(field, text, []) : this.name(field, text);
      if (named.cost === UNKNOWN_COST) unknowns++;
      if (!named.fault) found.push({ ...named, end });
      else if (leniency === 'wrong') found.push({ ...named, end, cost: named.cost + words.length * NEAR_COST * 2 });
    }
    return found;
  }

  private name(field: string, text: string): Meaning {
    const meaning = this.meanings.get(`${field} ${text}`) ?? this.lookUp(field, text);
    this.meanings.set(`${field} ${text}`, meaning);
    return meaning;
  }

  private lookUp(field: string, text: string): Meaning {
    const exact = this.spelt(field).get(fold(text));
    const side = exact ? undefined : readSide(this.speaker, field, text);
    if (side !== undefined) return { value: side, cost: NEAR_COST };
    const found = identify(text, exact ?? this.termsOf(field));
    if (found.kind === 'sure') return { value: found.value, cost: exact ? 0 : NEAR_COST };
    return faulty(field, text, found.kind === 'doubt' ? found.candidates : []);
  }

  private termsOf(field: string): Term<Value>[] {
    // An emblem tells namesakes apart.
    const withEmblem = (term: Term<Value>): Term<Value> =>
      field === 'player' ? { ...term, names: [...term.names, emblemOf(Number(term.value)).emoji] } : term;
    const terms = this.terms.get(field) ?? vocabulary(this.speaker, field).map(withEmblem);
    this.terms.set(field, terms);
    return terms;
  }

  /** The terms under each spelling of their names. */
  private spelt(field: string): Map<string, Term<Value>[]> {
    const known = this.spellings.get(field);
    if (known) return known;
    const spellings = new Map<string, Term<Value>[]>();
    for (const term of this.termsOf(field)) {
      for (const name of new Set(term.names.map(fold))) spellings.set(name, [...(spellings.get(name) ?? []), term]);
    }
    this.spellings.set(field, spellings);
    return spellings;
  }
}
