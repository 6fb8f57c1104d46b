// Orders as they would be typed, in the reader's language.
import { action, type Decision, listChoices, type Value } from '../../engine/decision.ts';
import type { Labelled } from '../../engine/narrator.ts';
import type { Order } from '../../engine/orders.ts';
import { fold } from '../../text/names.ts';
import { LAYOUTS } from '../layouts.ts';
import { type Intention, readIntention } from '../orders/intention.ts';
import { numbersOf } from '../pieces.ts';
import { centreOf, nearest } from '../point.ts';
import { EDGES, squareOf } from '../spots.ts';
import { spellIntention, spellPlace } from './intentions.ts';
import { type Lexicon, objectOf } from './order-reader.ts';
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

/** The first piece's first choice of each offer. A place is given by its square, and the next piece gets an intention. */
export function sampleOrders(lexicon: Lexicon, { offers, reaction }: Decision): string[] {
  const { table } = lexicon.speaker.view;
  const orders = offers.flatMap(({ verb, fields }): Order[] => {
    const args: Record<string, Value> = {};
    for (const { name, choices: choicesFor, aside } of fields) {
      const choices = aside ? undefined : choicesFor(args);
      if (!choices) continue;
      const values = listChoices(choices);
      const value = (name === 'from' && verb !== 'group' && values.find((each) => each !== 'all')) || values[0];
      if (value === undefined) return [];
      args[name] = value;
    }
    if (verb === 'group') return [action(verb, args.how ? { how: args.how } : {})];
    if (verb !== 'move') return verb === 'rout' || (reaction && verb === 'done') ? [] : [action(verb, args)];
    const second = fields[0]?.choices({})?.values?.[1];
    const hasFoes = lexicon.speaker.tokens.some(
      (token) => token.onTable && token.seat !== null && token.seat !== lexicon.speaker.view.viewer,
    );
    const intended = second !== undefined && hasFoes ? [action(verb, { from: second, to: 'close to the enemy' })] : [];
    const [x, y, more] = String(args.to).split(' ').map(Number);
    const isPoint = x !== undefined && y !== undefined && x + y >= 0 && more === undefined;
    const to = isPoint && lexicon.drill.laysOut === 'pieces' ? squareOf(table, [x, y]) : args.to;
    return [action(verb, { ...args, to: to ?? '' }), ...intended];
  });
  return orders.slice(0, MOST_SAMPLES).map((order) => spellOrder(lexicon, order));
}

function intentionsFor({ speaker, drill }: Lexicon, verb: string, pieces: readonly Value[]): Intention[] {
  const { view, tokens } = speaker;
  const chosen = pieces.flatMap((tag) => speaker.token(tag) ?? []);
  const at = centreOf(chosen.map((token) => token.at));
  const objectives = drill.objectives?.(view) ?? [];
  const onto = objectives.map((number): Intention => ({ aim: 'towards', mark: { kind: 'objective', number } }));
  const edges = EDGES.map((edge): Intention => ({ aim: 'towards', mark: { kind: 'edge', edge } }));
  if (verb !== 'move' || view.viewer === 'spectator') return [{ aim: 'close' }, ...onto, ...edges];
  const seat = view.viewer;
  const foes = tokens.filter((token) => token.onTable && drill.isFoe(view, seat, token));
  const foe = nearest({ at, radius: 0 }, foes);
  const mark = foe && ({ kind: 'piece', tag: Number(foe.tag) } as const);
  const general = Object.values(drill.marches).flatMap((text) => readIntention(text, view.table) ?? []);
  const against: Intention[] = mark
    ? [
        { aim: 'close', mark },
        { aim: 'keep', mark, length: DISTANCE_KEPT },
      ]
    : [];
  return [...(foe ? general.filter((each) => !each.mark) : []), ...against, ...onto, ...edges];
}

/** What can be asked of several pieces at once. */
export function jointOrders(lexicon: Lexicon, verb: string, pieces: readonly Value[]): Labelled[] {
  const { speaker, drill } = lexicon;
  const { language } = speaker.voice;
  if (verb !== 'move' && verb !== 'deploy') return [];
  const hasFoes = speaker.tokens.some(({ onTable, seat }) => onTable && seat !== null && seat !== speaker.view.viewer);
  const intentions = intentionsFor(lexicon, verb, pieces).filter(({ aim }) => hasFoes || aim !== 'close');
  const lines = intentions.map((intention) => spellIntention(language, intention));
  const [first] = lines;
  const layouts = first && numbersOf(pieces.join()).length > 1 ? LAYOUTS.filter((each) => each !== 'along') : [];
  const laidOut = layouts.map((layout) => `${first} ${wordOf(lexicon, MANNERS[layout])}`);
  const stay = verb === 'move' && drill.spares ? [spellWhither(lexicon, '^0')] : [];
  return [...new Set([...lines, ...laidOut, ...stay])].map((value) => ({
    value,
    label: value.charAt(0).toUpperCase() + value.slice(1),
  }));
}
