// The conditions of written orders on a table: read in either language, spelt, and proposed.
import type { Args, Value } from '../../engine/decision.ts';
import type { Result } from '../../engine/game.ts';
import type { Condition, Order } from '../../engine/orders.ts';
import { clip } from '../../text/escape.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import type { Drill } from '../orders/drill.ts';
import type { Test } from '../orders/foresight.ts';
import { gap } from '../point.ts';
import type { Speaker } from './speaker.ts';

const words = new Phrasebook({
  en: {
    range: '{to} is {not, select, true {out of} other {in}} range{from, select, any {} other { of {from}}}',
    reach: '{to} is {not, select, true {out of} other {in}} reach{from, select, any {} other { of {from}}}',
    within: '{to} is {not, select, true {not } other {}}within {length}{from, select, any {} other { of {from}}}',
    falls: '{to} {not, select, true {survives} other {falls}}',
    unread:
      'I cannot read “{text}” as a condition. Try: `7 is in range`, `7 is out of reach of 3`, `7 is within 12 of 3`, `7 falls`, `7 survives`.',
    sample: 'if 7 is in range, 3 fire at 7, otherwise 3 close to 7',
    nobody: 'Say which piece “{text}” is: no order before it has a target.',
    'no-charges': 'Nothing charges in this game: say `in range`.',
  },
  fr: {
    range: '{to} est {not, select, true {hors de} other {à}} portée{from, select, any {} other { de {from}}}',
    reach: '{to} est {not, select, true {hors de} other {à}} portée de charge{from, select, any {} other { de {from}}}',
    within: '{to} est à {not, select, true {plus} other {moins}} de {length}{from, select, any {} other { de {from}}}',
    falls: '{to} {not, select, true {survit} other {tombe}}',
    unread:
      'Je ne comprends pas la condition « {text} ». Essayez : `7 est à portée`, `7 est hors de portée de charge de 3`, `7 est à moins de 12 de 3`, `7 tombe`, `7 survit`.',
    sample: 'si 7 est à portée, 3 tire sur 7, sinon 3 au plus près de 7',
    nobody: 'Dites quelle pièce est « {text} » : aucun ordre n’a de cible avant.',
    'no-charges': 'Rien ne charge dans ce jeu : dites `à portée`.',
  },
});

const LONGEST_QUOTE = 60;
const PROPOSED_FOES = 3;
/** The last target. */
const IT = /^(?:it|he|she|they|il|elle|ils|elles)$/i;

const TO = '(?<to>.+?)';
const IS = '(?:is|are|comes?|est|sont|arrive)(?: still| encore| toujours)?';
const IS_NOT = "(?:is not|isn't|are not|aren't|n'est (?:pas|plus)|ne sont (?:pas|plus))";
const OF = '(?: (?:of|from|de|du) (?<from>.+))?';
const LENGTH = `(?<length>\\d{1,3}(?:[.,]\\d+)?) ?(?:cm|in|inches|pouces|"|′′)?`;
const IN_REACH = '(?:(?:in|within) (?:reach|charge range)|à portée de charge)';
const IN_RANGE = '(?:(?:in|within) range|à portée(?: de tir)?)';
const NEAR = '(?:within|closer than|à moins de)';

/** The first that fits is meant. */
const SHAPES: readonly [test: Test, isNegated: boolean, pattern: string][] = [
  [
    'reach',
    true,
    `${TO} (?:${IS_NOT} ${IN_REACH}|${IS} (?:out of (?:reach|charge range)|hors de portée de charge))${OF}`,
  ],
  ['reach', false, `${TO} (?:${IS} )?${IN_REACH}${OF}`],
  ['reach', false, `(?<from>.+?) (?:can charge|peut charger) ${TO}`],
  ['range', true, `${TO} (?:${IS_NOT} ${IN_RANGE}|(?:${IS} )?(?:out of range|hors de portée(?: de tir)?))${OF}`],
  ['range', false, `${TO} (?:${IS} )?${IN_RANGE}${OF}`],
  ['range', false, `(?<from>.+?) (?:can (?:shoot|fire)(?: at)?|peut tirer sur) ${TO}`],
  ['within', true, `${TO} (?:${IS_NOT} ${NEAR}|${IS} (?:farther than|further than|beyond|à plus de)) ${LENGTH}${OF}`],
  ['within', false, `${TO} ${IS} ${NEAR} ${LENGTH}${OF}`],
  ['falls', true, `${TO} (?:survives?|still stands|${IS} (?:alive|there|standing|là|en vie|debout)|survit|tient)`],
  [
    'falls',
    false,
    `${TO} (?:falls?|has fallen|dies|tombe|meurt|${IS} (?:destroyed|dead|lost|out|détruite?|morte?|perdue?))`,
  ],
];

const PATTERNS = SHAPES.map(([test, isNegated, pattern]) => ({
  test,
  isNegated,
  pattern: RegExp(`^${pattern.replaceAll('à', '[àa]').replaceAll('é', '[ée]')}$`, 'i'),
}));

/** `pieceIn` gives the number of the piece that some words name. */
export function readCondition(
  { voice }: Speaker,
  text: string,
  earlier: readonly Order[],
  pieceIn: (name: string) => Result<number, string>,
): Result<Condition, string> | undefined {
  const plain = text.normalize('NFKC').replaceAll('’', "'");
  const shape = PATTERNS.find(({ pattern }) => pattern.test(plain));
  if (!shape) return undefined;
  const { to = '', from, length } = shape.pattern.exec(plain)?.groups ?? {};
  const last = earlier.findLast(({ args }) => typeof args.to === 'number')?.args.to;
  if (IT.test(to) && last === undefined) return { ok: false, error: words.in(voice.language)('nobody', { text: to }) };
  const target = pieceIn(IT.test(to) ? String(last) : to);
  if (!target.ok) return target;
  const piece = from === undefined ? undefined : pieceIn(from);
  if (piece?.ok === false) return piece;
  const args: Args = {
    to: target.value,
    ...(piece && { from: piece.value }),
    ...(length !== undefined && { length: Number(length.replace(',', '.')) }),
  };
  return { ok: true, value: { test: shape.test, args, isNegated: shape.isNegated } };
}

/** Each piece measures for itself unless another is named, and the range of a charge is its reach. */
export function aboutOrders(
  { voice }: Speaker,
  drill: Drill,
  condition: Condition,
  governed: readonly Order[],
): Result<Condition[], string> {
  if (condition.test === 'reach' && !drill.whyMissed)
    return { ok: false, error: words.in(voice.language)('no-charges') };
  const about = ({ verb, args: { from } }: Order): Condition => {
    const isOwn = typeof from === 'number' && from !== condition.args.to && condition.test !== 'falls';
    const test = condition.test === 'range' && verb === 'charge' ? 'reach' : condition.test;
    return { ...condition, test, args: { ...(isOwn && { from }), ...condition.args } };
  };
  return { ok: true, value: governed.map(about) };
}

export function unreadCondition({ voice }: Speaker, text: string): string {
  return words.in(voice.language)('unread', { text: voice.literal(clip(text, LONGEST_QUOTE)) });
}

export function spellCondition({ voice }: Speaker, { test, args, isNegated = false }: Condition): string {
  const facts = { to: String(args.to), from: String(args.from ?? 'any'), length: String(args.length), not: isNegated };
  return words.in(voice.language)(test as Test, facts);
}

export function sampleCondition({ voice }: Speaker): string {
  return words.in(voice.language)('sample');
}

function nearestFoes(speaker: Speaker, drill: Drill, from: Value | undefined): Value[] {
  const { view, tokens } = speaker;
  const own = speaker.token(from) ?? tokens.find(({ seat, onTable }) => seat === view.viewer && onTable);
  const foes = tokens.filter((token) => token.onTable && drill.isFoe(view, Number(view.viewer), token));
  const nearestFirst = own ? foes.toSorted((a, b) => gap(own, a) - gap(own, b)) : foes;
  return nearestFirst.slice(0, PROPOSED_FOES).map(({ tag }) => tag);
}

/** The last order under each condition about its target, the target before it, or the enemies nearest to its piece. */
export function refinements(speaker: Speaker, drill: Drill, orders: readonly Order[]): Order[][] {
  const last = orders.at(-1);
  if (!last || last.verb === 'done') return [];
  const { verb, args } = last;
  const targets = orders.flatMap((order) => (typeof order.args.to === 'number' ? order.args.to : [])).slice(-2);
  const foes = new Set([...targets.toReversed(), ...nearestFoes(speaker, drill, args.from)]);
  const tests: Test[] = [verb === 'charge' ? 'reach' : 'range', 'falls'];
  const under = (test: Test, to: Value, isNegated: boolean): Order[] => {
    const own = typeof args.from === 'number' && test !== 'falls' && { from: args.from };
    return [{ verb, args, when: { test, args: { ...own, to }, isNegated, fork: orders.length - 1 } }];
  };
  return [...foes].flatMap((to) =>
    tests.flatMap((test) => {
      // Nothing can be done to a piece that has fallen, or is out of range.
      const cases = to === args.to ? [test === 'falls'] : [false, true];
      return cases.map((isNegated) => under(test, to, isNegated));
    }),
  );
}
