// Orders with conditions: the sentence around them, in either language, and what is left once one is judged.
import type { Language } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import type { Result } from './game.ts';
import { must } from './lists.ts';
import type { Condition, Order } from './orders.ts';

type Read<Meaning> = Result<Meaning, string>;

/** A game's own words. `earlier` are the orders written before, which a word such as “it” refers to. */
export interface ClauseReader {
  readonly language: Language;
  /** With `isSequel`, the text follows an “otherwise”. */
  orders(text: string, earlier: readonly Order[], isSequel?: boolean): Read<Order[]>;
  /** Undefined if the text has the form of no condition. `own` are the orders that it follows, and governs. */
  condition(text: string, earlier: readonly Order[], own: readonly Order[]): Read<Condition> | undefined;
  /** For each order that it governs, with what it leaves to them, such as whose range is meant. */
  about(condition: Condition, governed: readonly Order[]): Read<Condition[]>;
  /** Says that a condition cannot be read, and gives some that can. */
  unread(text: string): string;
}

const words = new Phrasebook({
  en: {
    if: 'if {condition}, {order}',
    'no-if': '“Otherwise” must follow an order with an “if”.',
    'no-order': 'Say what to do in that case, after a comma.',
    nested: 'A line takes one condition. Put the next on a line of its own.',
  },
  fr: {
    if: 'si {condition}, {order}',
    'no-if': '« Sinon » doit suivre un ordre avec un « si ».',
    'no-order': 'Dites que faire dans ce cas, après une virgule.',
    nested: 'Une ligne ne prend qu’une condition. Mettez la suivante sur sa propre ligne.',
  },
});

const IF =
  /(?:^|[\s,])(?:(unless\s|sauf\s+(?:si\s|s['’]))|(?:only\s+|seulement\s+)?(?:(?:if|si|when|quand)\s|s['’](?=ils?\s)))|^once\s/i;
const OTHERWISE = /(?:^|[\s,])(?:otherwise|or else|else|if not|sinon|autrement)(?=[\s,:]|$)/i;
const EVERYONE_ELSE = /\bevery(?:one|body)$/i;
const LOOSE_START = /^[\s,:•*–—-]*(?:(?:then|alors)\s+)?/i;
const OPENER = /^(?:(?:and|then|first|finally|lastly|after that|et|puis|ensuite|enfin|d['’]abord)[\s,]+)+/i;
const LOOSE_END = /(?:[\s,:.]|\s(?:and|then|but|et|puis|mais)\b)+$/i;
/** Of a condition. */
const MOST_WORDS = 16;
const LONGEST_LINE = 400;

const COMPARISONS: readonly [words: string, extra: number, isNegated: boolean][] = [
  ['at least|au moins', 0, false],
  ['more than|over|above|plus de', 1, false],
  ['at most|no more than|au plus', 1, true],
  ['fewer than|less than|under|below|moins de', 0, true],
];

/** A pattern for “at least 3” and the like, with no group of its own. */
export const COMPARISON = `(?:${COMPARISONS.map(([each]) => each).join('|')}) \\d{1,6}`;

/** Any comparison is “at least”, or its negation. */
export function readComparison(text: string): { least: number; isNegated: boolean } {
  const [, extra = 0, isNegated = false] = COMPARISONS.find(([each]) => RegExp(`^(?:${each})`, 'i').test(text)) ?? [];
  return { least: Number(/\d+/.exec(text)?.[0]) + extra, isNegated };
}

function negated<Given extends Condition>(condition: Given): Given {
  return { ...condition, isNegated: !condition.isNegated };
}

function trimmed(text: string): string {
  return text.replace(LOOSE_START, '').replace(LOOSE_END, '');
}

function misread(error: string): Read<never> {
  return { ok: false, error };
}

function governed(reader: ClauseReader, text: string, condition: Condition, earlier: readonly Order[]): Read<Order[]> {
  if (IF.test(text)) return misread(words.in(reader.language)('nested'));
  const read = reader.orders(text, earlier);
  if (!read.ok) return read;
  const conditions = reader.about(condition, read.value);
  if (!conditions.ok) return conditions;
  const under = (order: Order, at: number): Order => ({
    ...order,
    when: { ...must(conditions.value[at], 'condition'), fork: earlier.length },
  });
  return { ok: true, value: read.value.map(under) };
}

/** “ORDERS if CONDITION”, or “[ORDERS,] if CONDITION, ORDERS”, where the last comma may be left out. */
function readIf(reader: ClauseReader, text: string, earlier: readonly Order[]): Read<Order[]> {
  const marker = IF.exec(text);
  if (!marker) return reader.orders(text, earlier);
  const head = trimmed(text.slice(0, marker.index));
  const tail = text.slice(marker.index + marker[0].length).trim();
  const before: Read<Order[]> = head === '' ? { ok: true, value: [] } : reader.orders(head, earlier);
  const known = [...earlier, ...(before.ok ? before.value : [])];
  const parts = tail.split(/\s+|(?<=[,:])(?=\p{L})/u);
  let complaint = before.ok ? undefined : before.error;
  for (let count = Math.min(MOST_WORDS, parts.length); before.ok && count > 0; count--) {
    const clause = parts.slice(0, count).join(' ');
    const [others, own] = count === parts.length ? [earlier, before.value] : [known, []];
    const read = /[,:]\s/.test(clause) ? undefined : reader.condition(trimmed(clause), others, own);
    if (!read) continue;
    if (!read.ok) {
      complaint = read.error;
      continue;
    }
    const condition = marker[1] ? negated(read.value) : read.value;
    const body = trimmed(parts.slice(count).join(' '));
    if (body === '' && head === '') return misread(words.in(reader.language)('no-order'));
    if (body === '') return governed(reader, head, condition, earlier);
    const after = governed(reader, body, condition, known);
    if (after.ok) return { ok: true, value: [...before.value, ...after.value] };
    complaint = after.error;
    if (/[,:]$/.test(clause)) break;
  }
  // The word may be part of a name.
  const plain = head === '' ? undefined : reader.orders(text, earlier);
  return plain?.ok ? plain : misread(complaint ?? reader.unread(tail.split(/[,:]\s/)[0] ?? tail));
}

/** Each order takes the opposite of the condition that its own piece was given, or else of the first. */
function readOtherwise(reader: ClauseReader, text: string, earlier: readonly Order[]): Read<Order[]> {
  const say = words.in(reader.language);
  const fork = earlier.at(-1)?.when?.fork;
  const branch = earlier.flatMap(({ args, when }) => (when && when.fork === fork ? [{ from: args.from, when }] : []));
  const [first] = branch;
  if (!first) return misread(say('no-if'));
  if (text === '') return misread(say('no-order'));
  if (IF.test(text)) return misread(say('nested'));
  const read = reader.orders(text, earlier, true);
  if (!read.ok) return read;
  const opposite = (order: Order): Order => ({
    ...order,
    when: negated((branch.find(({ from }) => from === order.args.from) ?? first).when),
  });
  return { ok: true, value: read.value.map(opposite) };
}

function readBranches(reader: ClauseReader, text: string, earlier: readonly Order[]): Read<Order[]> {
  if (text.length > LONGEST_LINE) return reader.orders(text, earlier);
  const marker = OTHERWISE.exec(text);
  const head = text.slice(0, marker?.index);
  if (!marker || EVERYONE_ELSE.test(head)) return readIf(reader, text, earlier);
  const first: Read<Order[]> = trimmed(head) === '' ? { ok: true, value: [] } : readIf(reader, trimmed(head), earlier);
  if (!first.ok) return first;
  const second = readOtherwise(reader, trimmed(text.slice(marker.index + marker[0].length)), [
    ...earlier,
    ...first.value,
  ]);
  return second.ok ? { ok: true, value: [...first.value, ...second.value] } : second;
}

/** One line of orders, with or without a condition. A “then” or a “first” at its head may also begin a name. */
export function readSentence(reader: ClauseReader, text: string, earlier: readonly Order[] = []): Read<Order[]> {
  const whole = readBranches(reader, text, earlier);
  return whole.ok || !OPENER.test(text) ? whole : readBranches(reader, text.replace(OPENER, ''), earlier);
}

export function spellSentence(language: Language, condition: string | undefined, order: string): string {
  return condition === undefined ? order : words.in(language)('if', { condition, order });
}

/** An order once the condition of `judged` is known: as it was, free of its condition, or undefined if it is void. */
export function afterJudging(order: Order, judged: Order, holds: boolean): Order | undefined {
  const { when, ...free } = order;
  const key = ({ when: each }: Order): string => JSON.stringify([each?.fork, each?.test, each?.args]);
  if (!when || key(order) !== key(judged)) return order;
  return holds === !when.isNegated ? free : undefined;
}
