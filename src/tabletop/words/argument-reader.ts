import type { Args, Value } from '../../engine/decision.ts';
import { must } from '../../engine/lists.ts';
import { clip } from '../../text/escape.ts';
import { fold, type Term } from '../../text/names.ts';
import { plain, readDestination, readPosts, spellPosts } from '../notation.ts';
import { type Intention, piecesIn, readIntention } from '../orders/intention.ts';
import { spellIntention } from './intentions.ts';
import { type Lexicon, objectOf } from './lexicon.ts';
import { misread, misreadPiece } from './misread.ts';
import { isOneOf, MARKERS, STAYING } from './order-words.ts';
import type { PieceReader } from './piece-reader.ts';
import { spellTypedPath, spellTypedPoint } from './places.ts';
import type { Speaker } from './speaker.ts';

const LONGEST_NAME = 60;
const COUNT = /\s[x×]\s?(\d+)\b/i;
export const GOING = /^(?:to|at|in|on|à|a|au|en|sur|dans|jusqu.en)\s+/i;
/** A place is read as far as its heading, and whatever came after that would be lost. */
const HEADING = /(?:@|\b(?:facing|face|heading|cap)\b)(.*)$/;
const ONE_HEADING = /^ ?(?:(?:to|au|a|en|vers|le) )*(?:\d+(?:[.,]\d+)? ?(?:°|deg[a-z]*)?|(?:l['’])?[a-z]+)$/;

export class ArgumentReader {
  private readonly speaker: Speaker;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly pieces: PieceReader,
  ) {
    this.speaker = lexicon.speaker;
  }

  intention(text: string): Intention | undefined {
    const { table } = this.speaker.view;
    if (readDestination(text, table)?.legs) return undefined;
    const intention = readIntention(text, table, (name) => this.pieces.pieceNamed(name));
    for (const tag of intention ? piecesIn(intention) : []) {
      if (this.pieces.isLost(this.pieces.known(tag))) misreadPiece(this.speaker, 'misread.absent', tag);
    }
    if (intention?.foe !== undefined && !this.pieces.isFoe(intention.foe))
      misreadPiece(this.speaker, 'misread.friend', intention.foe);
    return intention;
  }

  /** As an order's `to`; undefined if the text is no place. */
  place(verb: string, text: string): string | undefined {
    const { table } = this.speaker.view;
    const bare = isOneOf(STAYING, text) ? 'stay' : text.replace(GOING, '');
    const tag = /^#?(\d+)$/.exec(bare)?.[1];
    if (tag && bare !== text && this.lexicon.isAimable(verb, tag)) return tag;
    const posts = readPosts(bare);
    if (posts) return spellPosts(posts);
    const intention = this.intention(text);
    if (intention) return spellIntention('en', intention);
    const heading = HEADING.exec(plain(text))?.[1];
    if (heading !== undefined && !ONE_HEADING.test(heading)) return undefined;
    const place = [bare, text].find((each) => readDestination(each, table));
    return place && (spellTypedPoint(table, place) ?? spellTypedPath(table, place));
  }

  /** Where a place starts, after a name or a number. It needs no marker: it is whatever can be read as one. */
  private placeAmong(verb: string, words: readonly string[], object: string | undefined): number {
    if (!this.lexicon.placing.includes(verb)) return -1;
    const [first = ''] = words;
    // In `build barricade at K12` the barricade is what is built, and no landmark.
    const isNamed = ({ names }: Term<Value>): boolean => names.some((name) => fold(name) === fold(first));
    const isObject = /^\d+$/.test(first) || (object === 'name' && this.lexicon.terms(object).some(isNamed));
    const least = isObject && object !== 'to' ? 1 : 0;
    return words.findIndex((_, at) => at >= least && this.place(verb, words.slice(at).join(' ')) !== undefined);
  }

  /** Each argument's text: the verb's object, then those that follow their markers, in any order. */
  private parts(verb: string, text: string): Map<string, string> {
    const fields = must(this.lexicon.drill.verbs[verb], verb);
    const object = objectOf(verb, fields);
    const count = fields.includes('count') ? COUNT.exec(` ${text}`) : null;
    const words = ` ${text}`.replace(count?.[0] ?? '', '').match(/\S+/g) ?? [];
    const parts = new Map<string, string>(count ? [['count', must(count[1], 'count')]] : []);
    const placeAt = this.placeAmong(verb, words, object);
    if (placeAt >= 0) parts.set('to', words.splice(placeAt).join(' '));

    const markedAt = (at: number): string | undefined =>
      fields.find((field) => !parts.has(field) && MARKERS[field] && isOneOf(MARKERS[field], words[at] ?? ''));
    // An object that comes unmarked may have a marker in its name, as a Man at Arms does.
    const unmarked = markedAt(0) ? undefined : object;
    for (let at = words.length - 2; at >= 0; at--) {
      const field = at < words.length - 1 ? markedAt(at) : undefined;
      if (field && field !== unmarked) parts.set(field, words.splice(at).slice(1).join(' '));
    }
    // `cast bolt 9`.
    const lacksTarget = fields.includes('to') && object === 'name' && !parts.has('to') && words.length > 1;
    if (lacksTarget && /^\d+$/.test(words.at(-1) ?? '')) parts.set('to', must(words.pop(), 'target'));
    if (words.length === 0) return parts;
    if (!object || parts.has(object)) misread(this.speaker, 'misread.extra', words.join(' '));
    return parts.set(object, words.join(' '));
  }

  read(verb: string, text: string): Args {
    const parts = this.parts(verb, text);
    const fields = must(this.lexicon.drill.verbs[verb], verb).filter((field) => parts.has(field));
    return Object.fromEntries(fields.map((field) => [field, this.value(verb, field, parts.get(field) ?? '')]));
  }

  /** A name that is not known yet is kept, for the clerk to match with what is offered when its time comes. */
  private value(verb: string, field: string, text: string): Value {
    if (field === 'to' && this.lexicon.placing.includes(verb))
      return this.place(verb, text) ?? misread(this.speaker, 'misread.place', text);
    if (field === 'count') return /^\d+$/.test(text) ? Number(text) : misread(this.speaker, 'misread.extra', text);
    const isPiece = field === 'to' || (verb === 'launch' && field === 'with');
    if (!isPiece && /^\d+$/.test(text)) return Number(text);
    if (isPiece) return this.pieces.target(verb, text);
    const terms = this.lexicon.terms(field);
    const folded = fold(text);
    const [same, another] = terms.filter(
      ({ value, names }) => value === text || names.some((name) => fold(name) === folded),
    );
    return same && !another ? same.value : clip(text.replace(/[|~]/g, ' '), LONGEST_NAME);
  }
}
