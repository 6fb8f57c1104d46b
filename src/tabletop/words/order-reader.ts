// A line of orders, in either language: who, then what.
import { type ClauseReader, readSentence } from '../../engine/conditions.ts';
import type { Seat } from '../../engine/decision.ts';
import type { Result } from '../../engine/game.ts';
import type { Order } from '../../engine/orders.ts';
import { plainText } from '../../text/escape.ts';
import type { Drill } from '../orders/drill.ts';
import type { Intention } from '../orders/intention.ts';
import { ArgumentReader } from './argument-reader.ts';
import { aboutOrders, readCondition, unreadCondition } from './conditions.ts';
import type { Lexicon } from './lexicon.ts';
import { firstReading, Misread, misread, resultOf } from './misread.ts';
import { cutsOf, VERB_WORDS } from './order-words.ts';
import { PieceReader, type Subject } from './piece-reader.ts';
import { PredicateReader } from './predicate-reader.ts';
import type { Speaker } from './speaker.ts';

const LONGEST_LINE = 200;
const MOST_JOINERS = 3;
const BULLET = /^(?:[•·▪◦‣*>–—-]+\s*|\d{1,2}[.)]\s+(?=\d+\b.*\p{L}))/u;
const ATTACKING = /^(?:attacks?|attaqu(?:e|ent|er|ez)) (.+)$/i;
/** What may part two orders of one line. */
const JOINER = /(?:[,.] (?:and |et )?(?:then |puis )?| (?:and then|et puis|then|puis|and|et) )(?=.*\p{L})/giu;

function tidied(line: string): string {
  return plainText(line.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(BULLET, '')
    .replace(/[\s.!]+$/, '')
    .replace(/\s*(?:->|=>|→)\s*/g, ' to ')
    .replace(/\s*:\s*/g, ' ');
}

export class OrderReader {
  private readonly speaker: Speaker;
  private readonly drill: Drill;
  private readonly pieces: PieceReader;
  private readonly argumentReader: ArgumentReader;
  private readonly predicates: PredicateReader;

  constructor(lexicon: Lexicon, seat: Seat) {
    this.speaker = lexicon.speaker;
    this.drill = lexicon.drill;
    this.pieces = new PieceReader(lexicon, seat);
    this.argumentReader = new ArgumentReader(lexicon, this.pieces);
    this.predicates = new PredicateReader(lexicon, seat, this.pieces, this.argumentReader);
  }

  read(line: string, earlier?: readonly Order[]): Result<Order[], string> {
    const { speaker, drill } = this;
    const reader: ClauseReader = {
      language: speaker.voice.language,
      orders: (text, known, isSequel) => resultOf(() => this.readLine(text, isSequel ? known : [])),
      condition: (text, known, own) =>
        readCondition(speaker, text, [...known, ...own], (name) => resultOf(() => this.pieces.anyPiece(name))),
      about: (condition, governed) => aboutOrders(speaker, drill, condition, governed),
      unread: (text) => unreadCondition(speaker, text),
    };
    return readSentence(reader, line, earlier);
  }

  /** The intention in a command's `to`, if that is no plain place. */
  intentionIn(text: string): Intention | undefined {
    const read = resultOf(() => this.argumentReader.intention(text));
    return read.ok ? read.value : undefined;
  }

  /** With no subject of its own, it is for the pieces of the last condition in `earlier`. */
  private readLine(line: string, earlier: readonly Order[]): Order[] {
    if (line.length > LONGEST_LINE) misread(this.speaker, 'misread.long', '', { count: LONGEST_LINE });
    const branch = earlier.filter(({ when }) => when && when.fork === earlier.at(-1)?.when?.fork);
    return this.readSeveral(tidied(line), branch.length > 0 ? this.subjectOf(branch) : undefined);
  }

  /** One order if it can be read so; or else the first, and those that follow it. */
  private readSeveral(text: string, previous?: Subject): Order[] {
    const whole = this.attempt(text, previous);
    if (!(whole instanceof Misread)) return whole;
    // Those within a list of pieces part nothing, and an order has few of its own.
    const joiners = [...text.matchAll(JOINER)].filter(({ index }) => !this.pieces.subject(text.slice(0, index)));
    for (const joiner of joiners.slice(0, MOST_JOINERS)) {
      const head = text.slice(0, joiner.index);
      const first = this.attempt(head, previous);
      if (first instanceof Misread) continue;
      const tail = text.slice(joiner.index + joiner[0].length);
      return [...first, ...this.readSeveral(tail, this.subjectOf(first) ?? previous)];
    }
    throw whole;
  }

  /** Whom some orders are for. */
  private subjectOf(orders: readonly Order[]): Subject | undefined {
    const [{ verb, args }] = orders as [Order];
    if (verb !== 'group' && !this.drill.verbs[verb]?.includes('from')) return undefined;
    const tags = orders.flatMap((order) => this.pieces.numbers(String(order.args.from)) ?? []);
    return tags.length > 0 ? { tags: [...new Set(tags)] } : { group: args.from?.toString() };
  }

  /** An order that names nobody is for the same pieces as the one before it. */
  private attempt(text: string, previous: Subject | undefined): Order[] | Misread {
    try {
      const [verb] = this.predicates.verbIn(text) ?? [];
      const isForSide = verb !== undefined && !this.drill.verbs[verb]?.includes('from');
      const carriesOn = previous && !isForSide && /^\p{L}/u.test(text);
      return (carriesOn && this.predicates.read(previous, text)) || this.readOne(text);
    } catch (thrown) {
      if (thrown instanceof Misread) return thrown;
      throw thrown;
    }
  }

  private readOne(text: string): Order[] {
    const lacksSubject =
      /^\p{L}/u.test(text) && !this.predicates.verbIn(text) && this.argumentReader.place('move', text) !== undefined;
    if (lacksSubject) misread(this.speaker, 'misread.whom', text);
    const cuts = cutsOf(text);
    const withSubject = ([head, tail]: [string, string]): Order[] | undefined => {
      const subject = this.pieces.subject(head);
      return subject && this.predicates.read(subject, tail);
    };
    const orders = firstReading([
      () => this.predicates.byVerb(undefined, text),
      ...cuts.slice(0, -1).map((cut) => () => withSubject(cut)),
      () => this.verbFirst(text),
    ]);
    if (orders) return orders;
    const stranded = cuts.findLast(([head]) => this.pieces.subject(head));
    if (!stranded) return misread(this.speaker, 'misread.line', text);
    const [head, tail] = stranded;
    if (tail === '') misread(this.speaker, 'misread.what', head);
    const target = ATTACKING.exec(tail)?.[1];
    if (target) misread(this.speaker, 'misread.attack', target, { verbs: this.listed(['charge', 'fire']) });
    return misread(this.speaker, 'misread.order', tail, { verbs: this.listed(this.predicates.turnVerbs()) });
  }

  /** `move 3 to K12`. */
  private verbFirst(text: string): Order[] | undefined {
    const [verb, rest] = this.predicates.verbIn(text) ?? [];
    if (!verb || !rest) return undefined;
    const reading = ([head, tail]: [string, string]): Order[] | undefined => {
      const subject = this.pieces.subject(head);
      return subject && this.predicates.withVerb(subject, verb, tail);
    };
    return firstReading(cutsOf(rest).map((cut) => () => reading(cut)));
  }

  private listed(verbs: readonly string[]): string {
    const words = verbs.flatMap((verb) => (verb in this.drill.verbs && VERB_WORDS[verb]) || []);
    return words.map((each) => `\`${each[this.speaker.voice.language][0]}\``).join(', ');
  }
}
