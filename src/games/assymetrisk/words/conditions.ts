// The conditions of written orders: read in either language, spelt, and proposed.
import { COMPARISON, readComparison } from '../../../engine/conditions.ts';
import { type Args, action } from '../../../engine/decision.ts';
import type { Result } from '../../../engine/game.ts';
import type { Alarm, Condition, Order } from '../../../engine/orders.ts';
import { clip } from '../../../text/escape.ts';
import { alternativesOf } from '../../../text/language.ts';
import { identify } from '../../../text/names.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import type { Test } from '../orders/conditions.ts';
import { QUELL } from '../orders/secession.ts';
import { rivalRegiments } from '../rules/position.ts';
import { orderPhrases } from './order-phrases.ts';
import type { Speaker } from './speaker.ts';
import { vocabulary } from './vocabulary.ts';

const words = new Phrasebook({
  en: {
    falls: '{territory} {not, select, true {holds} other {falls}}',
    mine: 'I {not, select, true {do not hold} other {hold}} {territory}',
    enemies: '{territory} has {not, select, true {fewer than} other {at least}} {least} enemies',
    regiments: 'I have {not, select, true {fewer than} other {at least}} {least} in {territory}',
    odds: 'the odds are {not, select, true {under} other {at least}} {least}%',
    unread:
      'I cannot read “{text}” as a condition. Try: it falls, Centre holds, I still hold Centre, Centre has at most 3 enemies, I have at least 5 in Centre, the odds are at least 60%.',
    sample: 'attack A B until 2 are left; if it falls, go on to C, otherwise attack D B',
    'no-odds': 'Only an attack has odds: put one under that condition.',
    government: '{player} is now the Government.',
    secession: '{player} has proclaimed a secession.',
  },
  fr: {
    falls: '{territory} {not, select, true {tient} other {tombe}}',
    mine: 'je {not, select, true {ne tiens pas} other {tiens}} {territory}',
    enemies: '{territory} a {not, select, true {moins de} other {au moins}} {least} ennemis',
    regiments: 'j’ai {not, select, true {moins de} other {au moins}} {least} en {territory}',
    odds: 'j’ai {not, select, true {moins de} other {au moins}} {least} % de chances',
    unread:
      'Je ne comprends pas la condition « {text} ». Essayez : elle tombe, Centre tient, je tiens encore Centre, Centre a au plus 3 ennemis, j’ai au moins 5 en Centre, j’ai au moins 60 % de chances.',
    sample: 'attaquer A B jusqu’à 2 ; si elle tombe, continuer vers C, sinon attaquer D B',
    'no-odds': 'Seule une attaque a des chances : mettez-en une sous cette condition.',
    government: '{player} est maintenant le Gouvernement.',
    secession: '{player} a proclamé une sécession.',
  },
});

const LONGEST_QUOTE = 60;
const MOST_CANDIDATES = 5;
const PROPOSED_ODDS = [50, 75, 90];
/** The territory of the last attack. */
const IT = /^(?:it|that|this|the attack|il|elle|ça|cela|l'attaque|la|le)$/i;

const PLACE = '(?<place>.+?)';
const COUNT = `(?<count>${COMPARISON})`;
const STILL = '(?:still |encore |toujours )?';
const TROOPS = '(?: (?:enem(?:y|ies)|defenders?|ennemis?|défenseurs?|r[ée]giments?))*';

/** The first that fits is meant. */
const SHAPES: readonly [test: Test, isNegated: boolean, pattern: string][] = [
  ['odds', false, `(?:the |my )?(?:odds|chances) (?:are|is) ${COUNT} ?%?`],
  ['odds', false, `(?:I have|j'ai) ${COUNT} ?%(?: chance| de chances?)?`],
  ['odds', false, `(?:les|mes) chances sont (?:d'|de )?${COUNT} ?%?`],
  ['regiments', false, `(?:I ${STILL}have|j'ai) ${STILL}${COUNT}${TROOPS} (?:in|on|en|à|au|dans) ${PLACE}`],
  ['enemies', false, `(?:there (?:are|is)|il y a) ${COUNT}${TROOPS} (?:in|on|en|à|au|dans) ${PLACE}`],
  ['enemies', false, `${PLACE} (?:has|a|compte) ${COUNT}${TROOPS}`],
  ['mine', true, `(?:I (?:do not|don't|no longer) hold|I have lost|je ne tiens (?:pas|plus)|j'ai perdu) ${PLACE}`],
  ['mine', false, `(?:I ${STILL}hold|je tiens) ${STILL}${PLACE}`],
  ['mine', false, `${PLACE} (?:is ${STILL}mine|est ${STILL}à moi)`],
  ['falls', true, `I (?:lose|fail)|je perds|j'échoue`],
  [
    'falls',
    true,
    `${PLACE} (?:holds(?: out)?|resists|fails|(?:does not|doesn't) fall|tient(?: bon)?|résiste|échoue|ne tombe pas)`,
  ],
  ['falls', false, `I win|I succeed|successful|je gagne|je l'emporte|je l[ea] prends`],
  ['falls', false, `(?:I (?:take|conquer|capture|get|win)|je prends) ${PLACE}`],
  [
    'falls',
    false,
    `${PLACE} (?:falls|has fallen|is taken|is empty|succeeds|works|tombe|réussit|passe|marche|est (?:prise?|tombée?|vide))(?: too| aussi)?`,
  ],
];

const PATTERNS = SHAPES.map(([test, isNegated, pattern]) => ({
  test,
  isNegated,
  pattern: RegExp(`^(?:${pattern})$`, 'i'),
}));

function territoryIn(speaker: Speaker, place: string | undefined, earlier: readonly Order[]): Result<string, string> {
  const { voice } = speaker;
  const say = orderPhrases.in(voice.language);
  if (place === undefined || IT.test(place)) {
    const last = earlier.findLast(({ verb }) => verb === 'attack')?.args.to;
    return last === undefined ? { ok: false, error: say('no-attack') } : { ok: true, value: String(last) };
  }
  const found = identify(place, vocabulary(speaker, 'territory'));
  if (found.kind === 'sure') return { ok: true, value: String(found.value) };
  const text = voice.literal(clip(place, LONGEST_QUOTE));
  if (found.kind === 'unknown') return { ok: false, error: say('unknown', { field: 'territory', text }) };
  const names = found.candidates.slice(0, MOST_CANDIDATES).map((id) => speaker.territory(String(id)));
  return { ok: false, error: say('doubt', { text, names: alternativesOf(voice.language, names) }) };
}

export function readCondition(
  speaker: Speaker,
  text: string,
  earlier: readonly Order[],
  own: readonly Order[],
): Result<Condition, string> | undefined {
  const plain = text.normalize('NFKC').replaceAll('’', "'");
  const shape = PATTERNS.find(({ pattern }) => pattern.test(plain));
  if (!shape) return undefined;
  const { test } = shape;
  const { place, count } = shape.pattern.exec(plain)?.groups ?? {};
  const comparison = count === undefined ? undefined : readComparison(count);
  const isNegated = comparison?.isNegated ?? shape.isNegated;
  const figures: Args = comparison ? { least: comparison.least } : {};
  if (test === 'odds') return { ok: true, value: { test, args: figures, isNegated } };
  // An attack cannot wait for its own target to fall.
  const territory = territoryIn(speaker, place, test === 'falls' ? earlier : [...earlier, ...own]);
  return territory.ok
    ? { ok: true, value: { test, args: { territory: territory.value, ...figures }, isNegated } }
    : territory;
}

/** The odds are those of the first attack that the condition governs. */
export function aboutOrders(
  { voice }: Speaker,
  condition: Condition,
  governed: readonly Order[],
): Result<Condition[], string> {
  const attack = condition.test === 'odds' ? governed.find(({ verb }) => verb === 'attack')?.args : {};
  if (!attack) return { ok: false, error: words.in(voice.language)('no-odds') };
  return { ok: true, value: governed.map(() => ({ ...condition, args: { ...attack, ...condition.args } })) };
}

export function unreadCondition({ voice }: Speaker, text: string): string {
  return words.in(voice.language)('unread', { text: voice.literal(clip(text, LONGEST_QUOTE)) });
}

export function spellCondition(speaker: Speaker, { test, args, isNegated = false }: Condition): string {
  const territory = args.territory === undefined ? '' : speaker.territory(String(args.territory));
  return words.in(speaker.voice.language)(test as Test, { territory, least: args.least ?? 0, not: isNegated });
}

export function sampleCondition({ voice }: Speaker): string {
  return words.in(voice.language)('sample');
}

export function tellAlarm(speaker: Speaker, { reason, seat }: Alarm): string {
  return words.in(speaker.voice.language)(reason as 'government' | 'secession', { player: speaker.player(seat) });
}

/** For the last order: what may follow an attack, and the conditions that a player is likeliest to want. */
export function refinements({ view }: Speaker, orders: readonly Order[]): Order[][] {
  const last = orders.at(-1);
  if (!last || view.viewer === 'spectator') return [];
  const { verb, args } = last;
  const fork = orders.length - 1;
  const under = (test: Test, given: Args, isNegated = false): Order[] => [
    { verb, args, when: { test, args: given, isNegated, fork } },
  ];
  const territory = orders.slice(0, -1).findLast((order) => order.verb === 'attack')?.args.to;
  const sequels = territory === undefined ? [] : [false, true].map((not) => under('falls', { territory }, not));
  const home = args.from ?? (verb === 'reinforce' ? args.to : undefined);
  const held = home === undefined ? [] : [under('mine', { territory: home })];
  const mayQuell = view.rules.secession.proclaimed && orders.every((order) => order.verb !== QUELL);
  const quelling = mayQuell ? [[action(QUELL), last]] : [];
  if (verb !== 'attack') return [...sequels, ...held, ...quelling];
  const foes = rivalRegiments(view, view.viewer, String(args.to));
  return [
    ...sequels,
    ...PROPOSED_ODDS.map((least) => under('odds', { ...args, least })),
    under('enemies', { territory: String(args.to), least: foes + 1 }, true),
    ...held,
    ...(args.from === args.to ? [] : [[last, { ...action('infiltrate'), when: last.when }]]),
    ...quelling,
  ];
}
