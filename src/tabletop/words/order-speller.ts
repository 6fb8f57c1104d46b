// Orders as they would be typed, in the reader's language.
import { type Action, action, type Decision, listChoices, type Offer, type Value } from '../../engine/decision.ts';
import type { Labelled } from '../../engine/narrator.ts';
import type { Order } from '../../engine/orders.ts';
import { fold } from '../../text/names.ts';
import { FORMATIONS } from '../formations.ts';
import { readDestination, readPosts } from '../notation.ts';
import { pointMeant } from '../offers.ts';
import { type Intention, readIntention } from '../orders/intention.ts';
import { centreOf, nearest } from '../point.ts';
import type { Token } from '../sketch.ts';
import { EDGES, squareOf } from '../spots.ts';
import { spellIntention, spellPlace } from './intentions.ts';
import { type Lexicon, objectOf } from './lexicon.ts';
import { orderPhrases } from './order-phrases.ts';
import { EVERYONE, MANNERS, MARCH_WORDS, MARKERS, THE_REST, VERB_WORDS, type Words } from './order-words.ts';

const MOST_SAMPLES = 4;
const DISTANCE_KEPT = 12;

function wordOf({ speaker }: Lexicon, words: Words | undefined, otherwise: Value = ''): string {
  return words?.[speaker.voice.language][0] ?? String(otherwise);
}

/** By its name, unless that could be taken for another's or for the words of an order. */
function spellValue(lexicon: Lexicon, field: string, value: Value): string {
  const { speaker } = lexicon;
  if (typeof value === 'number' || /^[\d+]+$/.test(value)) return String(value).replaceAll('+', ',');
  const terms = lexicon.terms(field);
  const names = terms.find((term) => term.value === value)?.names ?? [];
  const name = (speaker.voice.language === 'fr' && names.length === 2 ? names[1] : names[0]) ?? value;
  const isShared = terms.some((term) => term.value !== value && term.names.some((other) => fold(other) === fold(name)));
  return speaker.voice.literal(isShared || /[;:,]|\d$/.test(name) ? value : name);
}

function spellSubject(lexicon: Lexicon, from: Value | undefined): string {
  if (from === undefined) return wordOf(lexicon, THE_REST);
  return from === 'all' ? wordOf(lexicon, EVERYONE) : spellValue(lexicon, 'from', from);
}

function spellWhither({ speaker }: Lexicon, to: Value): string {
  const { view, voice } = speaker;
  const text = String(to);
  if (/^\d+$/.test(text)) return `${voice.language === 'fr' ? 'sur' : 'to'} ${text}`;
  if (readPosts(text)) return orderPhrases.in(voice.language)('to', { place: text });
  const place = spellPlace(voice.language, view.table, text);
  const intention = place === undefined ? readIntention(text, view.table) : undefined;
  return place ?? (intention ? spellIntention(voice.language, intention) : voice.literal(text));
}

export function spellOrder(lexicon: Lexicon, { verb, args }: Order): string {
  const { drill, placing, speaker } = lexicon;
  const { view } = speaker;
  const { from, how } = args;
  if (verb === 'group' && how === undefined) return spellOrder(lexicon, action('deploy'));
  if (verb === 'group') return `${spellSubject(lexicon, from)} ${wordOf(lexicon, MARCH_WORDS[String(how)], how)}`;
  const fields = drill.verbs[verb] ?? [];
  const object = objectOf(verb, fields);
  const isPlaced = placing.includes(verb);
  const seat = view.viewer === 'spectator' ? 0 : view.viewer;
  const isImplied = verb === 'move' && drill.placingFor(view, seat, Number(from) || undefined) === verb;
  const hasSubject =
    from !== undefined || (fields.includes('from') && ['move', 'deploy', 'fire', 'advance'].includes(verb));

  function spellArgument(field: string): string {
    const value = args[field];
    if (value === undefined || field === 'from') return '';
    if (field === 'to' && isPlaced) return spellWhither(lexicon, value);
    if (field === 'how' && isPlaced) return wordOf(lexicon, MANNERS[String(value)]);
    if (field === 'with' && (value === 'all' || value === 'best')) return '';
    if (field === 'count' && field !== object)
      return isPlaced ? `${wordOf(lexicon, VERB_WORDS.speed)} ${value}` : `x${value}`;
    const spelt = value === 'nearest' && field === 'to' ? '' : spellValue(lexicon, field, value);
    const isBare = field === object && (field !== 'to' || !['fire', 'split', 'artillery'].includes(verb));
    return isBare ? spelt : `${wordOf(lexicon, MARKERS[field])} ${spelt}`;
  }

  const inOrder = new Set([object ?? '', 'to', ...fields]);
  const words = [
    hasSubject ? spellSubject(lexicon, from) : '',
    isImplied ? '' : wordOf(lexicon, VERB_WORDS[verb], verb),
    ...[...inOrder].map(spellArgument),
  ];
  return words.filter(Boolean).join(' ');
}

/** An offer's first choices, for one piece; undefined if it has none. */
function firstAction({ verb, fields }: Offer): Action | undefined {
  const args: Record<string, Value> = {};
  for (const { name, choices: choicesFor, aside } of fields) {
    const choices = aside ? undefined : choicesFor(args);
    if (!choices) continue;
    const values = listChoices(choices);
    const value = values.find((each) => name !== 'from' || each !== 'all');
    if (value !== undefined) args[name] = value;
    else if (verb !== 'group') return undefined;
  }
  return action(verb, verb === 'group' && args.how ? { how: args.how } : args);
}

/** Its square, if the middle of that is legal too. Not every rule looks for another spot in it. */
function roughly({ speaker, leeway }: Lexicon, { verb, args }: Action): Action {
  const { table } = speaker.view;
  const open = leeway(verb, args);
  const { point } = readDestination(String(args.to), table) ?? {};
  const square = point && squareOf(table, point);
  const spot = square && open && pointMeant(table, square, undefined);
  const isEasy = open?.basesAt === undefined && open?.start?.heading === undefined;
  return isEasy && square && spot && open.fits(spot) ? action(verb, { ...args, to: square }) : action(verb, args);
}

function foesOf({ speaker: { view, tokens }, drill }: Lexicon): Token[] {
  const seat = view.viewer;
  return tokens.filter((token) => seat !== 'spectator' && token.onTable && drill.isFoe(view, seat, token));
}

function isNameable(from: Value | undefined): boolean {
  return typeof from !== 'string' || /^(all$|group-|class-|[\d+]+$)/.test(from);
}

/** One for each offer, and for a move's second piece, an intention. */
export function sampleOrders(lexicon: Lexicon, { offers, reaction }: Decision): string[] {
  const orders = offers.flatMap((offer): Order[] => {
    const isBare = offer.verb === 'group' && offer.fields.length === 0;
    const isUnwanted = offer.verb === 'rout' || isBare || (reaction && ['done', 'volley'].includes(offer.verb));
    const first = isUnwanted ? undefined : firstAction(offer);
    // A line can name pieces and groups, but not a band's members between battles.
    if (first && !isNameable(first.args.from)) return [];
    if (first?.verb !== 'move') return first ? [first] : [];
    const second = offer.fields[0]?.choices({})?.values?.[1];
    const hasAim = second !== undefined && foesOf(lexicon).length > 0;
    return [roughly(lexicon, first), ...(hasAim ? [action('move', { from: second, to: 'close to the enemy' })] : [])];
  });
  return orders.slice(0, MOST_SAMPLES).map((order) => spellOrder(lexicon, order));
}

function intentionsFor(lexicon: Lexicon, verb: string, pieces: readonly Value[]): Intention[] {
  const { speaker, drill } = lexicon;
  const { view } = speaker;
  const objectives = drill.objectives?.(view) ?? [];
  const landmarks = [
    ...objectives.map((number): Intention => ({ aim: 'towards', mark: { kind: 'objective', number } })),
    ...EDGES.map((edge): Intention => ({ aim: 'towards', mark: { kind: 'edge', edge } })),
  ];
  const at = centreOf(pieces.flatMap((tag) => speaker.token(tag) ?? []).map((token) => token.at));
  const foe = nearest({ at, radius: 0 }, foesOf(lexicon));
  if (!foe) return landmarks;
  if (verb !== 'move') return [{ aim: 'close' }, ...landmarks];
  const mark = { kind: 'piece', tag: Number(foe.tag) } as const;
  const general = Object.values(drill.marches).flatMap((text) => readIntention(text, view.table) ?? []);
  return [
    { aim: 'close', mark },
    ...general.filter((each) => !each.mark),
    { aim: 'keep', mark, length: DISTANCE_KEPT },
    ...landmarks,
  ];
}

/** What can be asked of several pieces at once. The first can be done in ranks too. */
export function jointOrders(lexicon: Lexicon, verb: string, pieces: readonly Value[]): Labelled[] {
  if (verb !== 'move' && verb !== 'deploy') return [];
  const { language } = lexicon.speaker.voice;
  const lines = intentionsFor(lexicon, verb, pieces).map((intention) => spellIntention(language, intention));
  const formations = pieces.length > 1 ? FORMATIONS.filter((each) => each !== 'along') : [];
  const laidOut = formations.map((formation) => `${lines[0]} ${wordOf(lexicon, MANNERS[formation])}`);
  const stay = verb === 'move' && lexicon.drill.spares ? [spellWhither(lexicon, '^0')] : [];
  return [...new Set([...lines, ...laidOut, ...stay])].map((value) => ({
    value,
    label: value.charAt(0).toUpperCase() + value.slice(1),
  }));
}
