// Reads a line of orders. Names may hold spaces, figures and the grammar's own words, so every reading is tried.
import { type ClauseReader, readSentence, spellSentence } from '../../../engine/conditions.ts';
import { type Args, action } from '../../../engine/decision.ts';
import type { Result } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import type { Order } from '../../../engine/orders.ts';
import { clip } from '../../../text/escape.ts';
import { alternativesOf } from '../../../text/language.ts';
import { identify } from '../../../text/names.ts';
import { labelChoice } from './choices.ts';
import { aboutOrders, readCondition, spellCondition, unreadCondition } from './conditions.ts';
import { ATTACKS, FORMS, type Form, JOINERS, ONWARD, type Part, PLAYS_NEXT, type Verb } from './grammar.ts';
import { type Fault, LENIENCIES, type Leniency, Line, NEAR_COST } from './line.ts';
import { orderPhrases } from './order-phrases.ts';
import type { Speaker } from './speaker.ts';
import { spell } from './spell-orders.ts';

const MOST_WORDS = 48;
const MOST_CANDIDATES = 5;
const LONGEST_QUOTE = 60;
const SHORTEST_VERB = 3;

/** Stands for an attack's origin until the orders before it are known. */
const LAST_TARGET = '';

const VERBS = Object.keys(FORMS) as Verb[];
const VERB_TERMS = VERBS.map((value) => ({ value, names: FORMS[value].words.filter((word) => !word.includes(' ')) }));

/** An order read as far as the word `end`. */
interface Clause {
  readonly args: Args;
  readonly end: number;
  readonly cost: number;
  readonly fault?: Fault;
}

interface Reading {
  readonly orders: readonly Order[];
  readonly cost: number;
  readonly fault?: Fault;
}

/** The cheapest. Two that differ are enough to show a doubt. */
function likeliest(readings: readonly Reading[]): Reading[] {
  const meaning = ({ orders }: Reading): string =>
    JSON.stringify(orders.map(({ verb, args }) => [verb, Object.entries(args).sort()]));
  const cheapest = best(readings, ({ cost }) => -cost);
  return [...new Map(cheapest.map((reading) => [meaning(reading), reading])).values()].slice(0, 2);
}

class Parser {
  private readonly tails = new Map<string, Reading[]>();

  constructor(
    private readonly line: Line,
    private readonly leniency: Leniency,
    /** What an order with no verb does. */
    private readonly placing: Verb,
  ) {}

  /** The readings of the line from a word on. */
  from(at: number, needsVerb = false): Reading[] {
    const key = `${at} ${needsVerb}`;
    const readings = this.tails.get(key) ?? likeliest(this.orders(at, needsVerb));
    this.tails.set(key, readings);
    return readings;
  }

  verbs(at: number): { verb: Verb; end: number; cost: number }[] {
    const exact = VERBS.flatMap((verb) => [
      ...this.line.after(FORMS[verb].words, at).map((end) => ({ verb, end, cost: 0 })),
      ...this.line.after(FORMS[verb].borrowed, at).map((end) => ({ verb, end, cost: 1 })),
    ]);
    const word = this.line.words[at] ?? '';
    if (exact.length > 0 || this.leniency === 'exact' || word.length < SHORTEST_VERB) return exact;
    // Centre is one letter from “entre”.
    if (this.line.values('to', at, 'exact').length > 0) return [];
    const found = identify(word, VERB_TERMS);
    return found.kind === 'sure' ? [{ verb: found.value, end: at + 1, cost: NEAR_COST }] : [];
  }

  private orders(at: number, needsVerb: boolean): Reading[] {
    const onward = this.line
      .after(ONWARD, at)
      .flatMap((end) => this.extended(FORMS.attack, ['to'], { args: { from: LAST_TARGET }, end, cost: 0 }))
      .filter(({ args }) => 'to' in args)
      .flatMap((clause) => this.continued('attack', clause));
    if (onward.length > 0) return onward;
    const withVerb = this.verbs(at).flatMap(({ verb, end, cost }) => {
      const meant = verb === 'place' || verb === 'reinforce' ? this.placing : verb;
      return this.clauses(FORMS[verb], end, cost).flatMap((clause) => this.continued(meant, clause));
    });
    // With a verb at its head, a wrong line is not blamed on a territory of that name.
    if (needsVerb || (this.leniency === 'wrong' && this.verbs(at).length > 0)) return withVerb;
    const counted = this.clauses({ ...FORMS.place, needs: ['count', 'to'] }, at, 1);
    return [
      ...withVerb,
      ...counted.flatMap((clause) => this.continued(this.placing, clause)),
      ...this.attacksFrom(at),
      ...this.playsNext(at),
    ];
  }

  /** The start of an order whose subject, a value of `field`, comes before its verb. */
  private subjects(field: string, verbs: readonly string[], at: number): Clause[] {
    const { words } = this.line;
    if (!words.some((_, index) => index > at && this.line.after(verbs, index).length > 0)) return [];
    return this.line
      .values(field, at, this.leniency)
      .filter(({ fault }) => !fault || fault.candidates.length > 0)
      .flatMap(({ value, end, cost, fault }) =>
        this.line.after(verbs, end).map((next) => ({ args: { [field]: value }, end: next, cost: cost + 1, fault })),
      );
  }

  /** “Chloé plays next”. */
  private playsNext(at: number): Reading[] {
    return this.subjects('player', PLAYS_NEXT, at).flatMap((clause) => this.continued('next', clause));
  }

  /** “Centre attacks Auvergne”. */
  private attacksFrom(at: number): Reading[] {
    return this.subjects('from', ATTACKS, at)
      .flatMap((clause) => this.extended(FORMS.attack, ['to'], clause))
      .filter(({ args }) => 'to' in args)
      .flatMap((clause) => this.continued('attack', clause));
  }

  private continued(verb: Verb, { args, end, cost, fault }: Clause): Reading[] {
    const order = action(verb, { ...FORMS[verb].usual, ...args });
    if (end === this.line.words.length) return [{ orders: [order], cost, fault }];
    const tails = [...this.line.after(JOINERS, end).flatMap((next) => this.from(next)), ...this.from(end, true)];
    // Each further order costs a little, so that “et” within a name does not start one.
    return tails.map((tail) => ({
      orders: [order, ...tail.orders],
      cost: cost + tail.cost + 3,
      fault: fault ?? tail.fault,
    }));
  }

  private clauses(form: Form, end: number, cost: number): Clause[] {
    return (form.bare ?? [[]])
      .flatMap((bare, rank) => this.extended(form, bare, { args: {}, end, cost: cost + rank }))
      .filter(({ args }) => (form.needs ?? []).every((field) => field in args));
  }

  /** The clause as it is, and with every further part that could follow. */
  private extended(form: Form, bare: readonly string[], clause: Clause): Clause[] {
    const isFree = (fields: readonly string[]): boolean => fields.every((field) => !(field in clause.args));
    const starts = [clause.end, ...(Object.keys(clause.args).length > 0 ? this.line.after([','], clause.end) : [])];
    const idioms = (form.idioms ?? [])
      .filter(([, args]) => isFree(Object.keys(args)))
      .flatMap(([words, args]) =>
        starts
          .flatMap((start) => this.line.after(words, start))
          .flatMap((end) => this.extended(form, bare, { ...clause, args: { ...clause.args, ...args }, end })),
      );
    // A word that is also a name, as IN is Indiana, is rather the name.
    const dearer = { ...clause, cost: clause.cost + 1 };
    const parts = (form.parts ?? [])
      .filter(({ field, fills = [field] }) => isFree(fills))
      .flatMap((part) => {
        const place = part.fills ? -1 : bare.indexOf(part.field);
        const announced = starts.flatMap((start) => this.line.after(part.before, start));
        const unannounced = place >= 0 || part.after ? this.taken(part, clause, clause.end, place < 0) : [];
        const later = bare.slice(place + 1);
        return [
          ...announced
            .flatMap((at) => this.taken(part, dearer, at, false))
            .flatMap((next) => this.extended(form, bare, next)),
          ...unannounced.flatMap((next) => this.extended(form, later, next)),
        ];
      });
    return [clause, ...idioms, ...parts];
  }

  private taken({ field, fills = [field], after }: Part, clause: Clause, at: number, needsAfter: boolean): Clause[] {
    return this.line.values(field, at, this.leniency).flatMap(({ value, end, cost, fault }) => {
      const args = { ...clause.args, ...Object.fromEntries(fills.map((name) => [name, value])) };
      const ends = [...(needsAfter ? [] : [end]), ...this.line.after(after, end)];
      return ends.map((last) => ({ args, end: last, cost: clause.cost + cost, fault: clause.fault ?? fault }));
    });
  }
}

function blame(speaker: Speaker, { field, text, candidates }: Fault): string {
  const { voice } = speaker;
  const say = orderPhrases.in(voice.language);
  const typed = voice.literal(clip(text, LONGEST_QUOTE));
  if (candidates.length === 0) return say('unknown', { field, text: typed });
  const labels = candidates.map((value) => labelChoice(speaker, { verb: 'look', field, given: {} }, value).label);
  const names =
    labels.length > MOST_CANDIDATES
      ? `${labels.slice(0, MOST_CANDIDATES).join(', ')}…`
      : alternativesOf(voice.language, labels);
  return say('doubt', { text: typed, names });
}

function withOrigins(speaker: Speaker, orders: readonly Order[], earlier: readonly Order[]): Result<Order[], string> {
  const known = [...earlier];
  for (const { verb, args } of orders) {
    const from = args.from === LAST_TARGET ? known.findLast((each) => each.verb === 'attack')?.args.to : args.from;
    if (args.from === LAST_TARGET && from === undefined)
      return { ok: false, error: orderPhrases.in(speaker.voice.language)('no-attack') };
    known.push(action(verb, from === undefined ? args : { ...args, from }));
  }
  return { ok: true, value: known.slice(earlier.length) };
}

function readPlain(speaker: Speaker, text: string, earlier: readonly Order[] = []): Result<Order[], string> {
  const { view, voice } = speaker;
  const say = orderPhrases.in(voice.language);
  const line = new Line(speaker, text);
  const placing = view.round === 0 ? 'place' : 'reinforce';
  if (line.words.length > MOST_WORDS) return { ok: false, error: say('too-long', { count: MOST_WORDS }) };
  for (const leniency of LENIENCIES) {
    const [reading, other] = new Parser(line, leniency, placing).from(0);
    if (!reading) continue;
    if (reading.fault) return { ok: false, error: blame(speaker, reading.fault) };
    if (!other) return withOrigins(speaker, reading.orders, earlier);
    const spelt = ({ orders }: Reading): string => orders.map((order) => spell(speaker, order, true)).join(', ');
    return { ok: false, error: say('two-readings', { one: spelt(reading), other: spelt(other) }) };
  }
  const [begun] = new Parser(line, 'near', placing).verbs(0);
  if (begun)
    return {
      ok: false,
      error: say('usage', { verb: begun.verb, word: FORMS[begun.verb].words[voice.language === 'fr' ? 1 : 0] }),
    };
  return { ok: false, error: say('no-verb', { text: voice.literal(clip(text.trim(), LONGEST_QUOTE)) }) };
}

export function readOrders(speaker: Speaker, text: string, earlier?: readonly Order[]): Result<Order[], string> {
  const reader: ClauseReader = {
    language: speaker.voice.language,
    orders: (clause, known) => readPlain(speaker, clause, known),
    condition: (clause, known, own) => readCondition(speaker, clause, known, own),
    about: (condition, governed) => aboutOrders(speaker, condition, governed),
    unread: (clause) => unreadCondition(speaker, clause),
  };
  return readSentence(reader, text, earlier);
}

/** Plainly, unless a name would then be misread. */
function spellPlain(speaker: Speaker, order: Order): string {
  const plain = spell(speaker, order, false);
  const read = readPlain(speaker, plain);
  const meant = spell(speaker, action(order.verb, { ...FORMS[order.verb as Verb].usual, ...order.args }), true);
  const isFaithful = read.ok && read.value.map((each) => spell(speaker, each, true)).join() === meant;
  return isFaithful ? plain : spell(speaker, order, true);
}

export function spellOrder(speaker: Speaker, order: Order): string {
  const condition = order.when && spellCondition(speaker, order.when);
  return spellSentence(speaker.voice.language, condition, spellPlain(speaker, order));
}
