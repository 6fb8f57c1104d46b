// Turns facts into words: tags into pieces, seats into players, lengths and places into the table's terms.
import type { Args, Value } from '../../engine/decision.ts';
import { decimalText, LANGUAGES, listOf } from '../../text/language.ts';
import type { Phrasebook, Values } from '../../text/phrasebook.ts';
import type { Voice } from '../../text/voice.ts';
import { numbersOf } from '../pieces.ts';
import type { Token } from '../sketch.ts';
import { squareOf } from '../spots.ts';
import type { View } from '../table.ts';

const PIECES = ['piece', 'target', 'other'];
const LENGTHS = ['length', 'by', 'most', 'least'];

export class Speaker<Seen extends View = View, Key extends string = string> {
  constructor(
    readonly view: Seen,
    readonly voice: Voice,
    readonly phrases: Phrasebook<Key>,
    readonly tokens: readonly Token[],
    private readonly unit: 'cm' | 'in',
  ) {}

  /** Values go in as they are. */
  readonly say = (key: Key, values?: Values): string => this.phrases.in(this.voice.language)(key, values);

  word(value: Value): string {
    const key = `value.${value}`;
    return this.phrases.has(key) ? this.say(key) : this.name(String(value));
  }

  /** Our ready-made forces are stored under English names, and shown in the reader's language. */
  name(stored: string): string {
    const key = `name.${stored}`;
    return this.phrases.has(key) ? this.say(key) : this.voice.literal(stored);
  }

  /** A stored name in every language, as it may be typed. */
  spellings(stored: string): string[] {
    const key = `name.${stored}`;
    return this.phrases.has(key) ? LANGUAGES.map((language) => this.phrases.in(language)(key)) : [stored];
  }

  list(items: readonly string[]): string {
    return listOf(this.voice.language, items);
  }

  number(value: number, digits = 1): string {
    return decimalText(this.voice.language, value, digits);
  }

  /** A shortfall is never rounded to nothing. */
  length(value: number): string {
    return this.number(value, Math.abs(value) < 0.1 ? 2 : 1) + (this.unit === 'cm' ? '\u00a0cm' : '″');
  }

  token(tag: Value | undefined): Token | undefined {
    if (tag === undefined) return undefined;
    return (
      this.tokens.find((token) => token.tag === tag) ?? this.tokens.find((token) => String(token.tag) === String(tag))
    );
  }

  piece(tag: Value): string {
    const token = this.token(tag);
    if (!token) return this.word(tag);
    const emblem = token.seat === null ? '' : this.voice.emblem(token.seat);
    return `${emblem}${token.tag}\u00a0${this.name(token.name)}`;
  }

  /**
   * Says a phrase about facts, which may hold users' text. `word` is a value to translate, and `id` is the same for a
   * phrase to select by. `many` says whether the piece has a plural name, such as Sappers, and `all` whether it is everyone.
   */
  tell(key: Key, facts: Args = {}): string {
    const shown = Object.entries(facts).map(([name, fact]): [string, Value] => {
      if (PIECES.includes(name)) return [name, this.piece(fact)];
      if (LENGTHS.includes(name)) return [name, this.length(Number(fact))];
      if (name === 'pieces') return [name, this.list(numbersOf(fact).map((tag) => this.piece(tag)))];
      if (name === 'numbers') return [name, this.list(numbersOf(fact).map(String))];
      if (name === 'seat') return [name, this.voice.player(Number(fact))];
      if (name === 'players') return [name, this.list(numbersOf(fact).map((seat) => this.voice.player(seat)))];
      if (name === 'word') return [name, this.word(fact)];
      return [name, typeof fact === 'string' ? this.voice.literal(fact) : fact];
    });
    const square = squareOf(this.view.table, [Number(facts.x ?? 0), Number(facts.y ?? 0)]);
    const many = /[^isu]s$/.test(this.name(this.token(facts.piece)?.name ?? ''));
    return this.say(key, {
      square,
      many,
      all: facts.piece === 'all',
      id: facts.word ?? '',
      ...Object.fromEntries(shown),
    });
  }
}
