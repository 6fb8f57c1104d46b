// A line of orders as words, and what a run of them can name.
import type { Value } from '../../../engine/decision.ts';
import { upTo } from '../../../engine/lists.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { fold, identify, type Term } from '../../../text/names.ts';
import { AMOUNTS } from './grammar.ts';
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

/** A value, and the word after it. */
export interface Named {
  readonly value: Value;
  readonly end: number;
  readonly cost: number;
  readonly fault?: Fault;
}

export const NEAR_COST = 10;
const DOUBT_COST = 1000;
const UNKNOWN_COST = 10_000;
/** Of a name that is not spelt in full. */
const MOST_NEAR_WORDS = 5;
const FIGURES = ['count', 'dice', 'until'];

const BULLET = /^\s*(?:[-*•–—]|\d+[.)])\s+/;
const WORD = /"[^"]+"|“[^”]+”|«[^»]+»|[,+&→]|[^\s,+&→]+/g;
const QUOTED = /^["“«](.+)["”»]$/;

export class Line {
  readonly words: readonly string[];
  private readonly folded: readonly string[];
  private readonly terms = new Map<string, Term<Value>[]>();
  private readonly spellings = new Map<string, Map<string, Term<Value>[]>>();
  private readonly found = new Map<string, Named[]>();

  constructor(
    private readonly speaker: Speaker,
    text: string,
  ) {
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
      .map((phrase) => phrase.split(' ').map(fold))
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
    if (field !== 'count') return [];
    return Object.entries(AMOUNTS).flatMap(([value, words]) =>
      this.after(words, at).map((end) => ({ value, end, cost: 0 })),
    );
  }

  private names(field: string, at: number, leniency: Leniency): Named[] {
    return upTo(this.words.length - at).flatMap((more) => {
      const words = this.words.slice(at, at + more + 1);
      const quoted = QUOTED.exec(words[0] ?? '')?.[1]?.trim();
      if (more > 0 && words.some((word) => QUOTED.test(word))) return [];
      const text = quoted ?? words.join(' ').replaceAll(' ,', ',');
      const end = at + words.length;
      const exact = this.spelt(field).get(fold(text)) ?? [];
      const isLoose = [words[0], words.at(-1)].some((word) => /^[,+&→]$/.test(word ?? ''));
      if (isLoose || (exact.length === 0 && (leniency === 'exact' || more >= MOST_NEAR_WORDS))) return [];
      const named = this.name(field, text, exact);
      if (named.fault && leniency !== 'wrong') return [];
      return [{ ...named, end, cost: named.cost + (named.fault ? more * NEAR_COST * 2 : 0) }];
    });
  }

  private name(field: string, text: string, exact: readonly Term<Value>[]): Omit<Named, 'end'> {
    const side = exact.length > 0 ? undefined : readSide(this.speaker, field, text);
    if (side !== undefined) return { value: side, cost: NEAR_COST };
    const found = identify(text, exact.length > 0 ? exact : this.termsOf(field));
    if (found.kind === 'sure') return { value: found.value, cost: exact.length > 0 ? 0 : NEAR_COST };
    const candidates = found.kind === 'doubt' ? found.candidates : [];
    return { value: text, cost: candidates.length > 0 ? DOUBT_COST : UNKNOWN_COST, fault: { field, text, candidates } };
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
