// The narrator of any table game, from its phrases and its planner.
import { spellSentence } from '../../engine/conditions.ts';
import type { Action, Args, Seat, Value } from '../../engine/decision.ts';
import { upTo } from '../../engine/lists.ts';
import type { Cover, Grid, Label, Labelled, Lens, Narrator, Slot } from '../../engine/narrator.ts';
import { clip } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { identify, type Term } from '../../text/names.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { Voice } from '../../text/voice.ts';
import { everySpot, rulingOf, spotsIn } from '../grid.ts';
import { readDestination, spellPoint } from '../notation.ts';
import { memo, type Proposal } from '../offers.ts';
import type { Drill } from '../orders/drill.ts';
import { type Base, distance, type Point } from '../point.ts';
import type { Sight } from '../sight.ts';
import type { Planner, Token } from '../sketch.ts';
import type { EventOf, Events, PhraseKey, RemarkOf, SummaryOf, TableSpec, Verb, ViewOf } from '../spec.ts';
import { squareOf } from '../spots.ts';
import { inEnglish, inFrench, translated } from '../stats.ts';
import type { Event, View } from '../table.ts';
import type { UmpireHand } from '../umpire.ts';
import { refinements, sampleCondition, spellCondition } from './conditions.ts';
import { hintOf, MOST_HINT, spellIntention } from './intentions.ts';
import type { Lexicon } from './lexicon.ts';
import { orderPhrases } from './order-phrases.ts';
import { OrderReader } from './order-reader.ts';
import { jointOrders, sampleOrders, spellOrder } from './order-speller.ts';
import { baseAt, describePlace, measure, spellTypedPath, spellTypedPoint } from './places.ts';
import { Speaker } from './speaker.ts';
import { manoeuvres, passagesOf } from './story.ts';
import { namesakes, vocabulary } from './vocabulary.ts';

/** The hint of the target that the referee would choose. Its odds are put after it. */
export const FAVOURITE = '★';
const MOST_REMARKS = 10;
/** The arguments of an attack whose choices differ in their odds. */
const AIMING = ['to', 'with', 'how'];
const MOST_RECALLED = 6;
const CIRCLED_ONE = 0x2460;

/** An attack's odds against one piece, in words. `piece` is the attacker, where there may be several. */
export interface Forecast {
  readonly piece?: Value;
  readonly target: Value;
  readonly odds: string;
}

/** A game's own part of the narration. `Key` is any of its phrases. */
export interface TableScript<S extends TableSpec, Key extends string> {
  readonly phrases: Phrasebook<Key | PhraseKey<S>>;
  readonly unit: 'cm' | 'in';
  readonly planner: Planner<ViewOf<S>, RemarkOf<S>>;
  readonly drill: Drill<ViewOf<S>>;
  readonly hand: Pick<UmpireHand, 'stats' | 'states'>;
  /** The verbs whose `to` is a place. */
  readonly placing: readonly Verb<S>[];
  /** Events told only with every roll, in the panel and the log. */
  readonly details: readonly (keyof Events<S>)[];
  /** Makes a detail's stored facts easier to read. */
  spell?(event: EventOf<S>): EventOf<S>;
  /** Tells the same in fewer events, for the channel. */
  digest?(events: readonly EventOf<S>[]): (EventOf<S> | SummaryOf<S>)[];
  /** The facts of the phrase `ending.REASON`, which follows `story.over` to name the rule and what met it. */
  ending(speaker: Speaker<ViewOf<S>, Key>, reason: S['ending'], winners: readonly Seat[]): Args;
  /** Facts for the prompts, beyond those of the task. */
  facts(speaker: Speaker<ViewOf<S>, Key>): Args;
  /** The names of a seat's special rules that the referee does not play, and that matter in this task. */
  recall?(view: ViewOf<S>, seat: Seat, task: string): string[];
  /** Undefined for the usual label. */
  choice(speaker: Speaker<ViewOf<S>, Key>, slot: Slot, value: Value): Label | undefined;
  /** Nothing for an action that is no attack, or has no target yet. Only the first few may be read. */
  forecast(speaker: Speaker<ViewOf<S>, Key>, seat: Seat, attack: Action): Iterable<Forecast>;
  /** By task, the verb that attacks with no more said. */
  readonly attacksInHand: Readonly<Record<string, string>>;
  /** What else can be typed, beyond pieces and the phrases `value.…`. */
  terms?(speaker: Speaker<ViewOf<S>, Key>): Term<Value>[];
  /** The pieces that a shared name can stand for in this argument, with only one of any that nothing tells apart. */
  candidates?(speaker: Speaker<ViewOf<S>, Key>, verb: string, field: string): readonly Value[];
  standing(speaker: Speaker<ViewOf<S>, Key>, seat: number): string;
  /** How near a seat is to each of its victories. */
  victories(table: S['table'], seat: Seat, language: Language): string;
  /** A piece's condition, in a few words. */
  status(speaker: Speaker<ViewOf<S>, Key>, token: Token): string;
  card(speaker: Speaker<ViewOf<S>, Key>, token: Token): string[];
  sight(view: ViewOf<S>, from: Base | Token, to: Base | Token): Sight;
}

/** A script as the narrator sees it, who knows no game's events or phrases. */
interface AnyScript extends Omit<TableScript<TableSpec, string>, 'placing' | 'details' | 'spell' | 'digest'> {
  readonly placing: readonly string[];
  readonly details: readonly string[];
  spell?(event: Event): Event;
  digest?(events: readonly Event[]): Event[];
}

export function headlineOf({ table }: View, phrases: Phrasebook<string>, language: Language): string {
  const key = table.outcome ? 'over' : table.round === 0 ? 'set-up' : 'round';
  return phrases.in(language)(`headline.${key}`, { round: table.round });
}

export function tableCover<Key extends string>(book: Phrasebook<Key>, language: Language): Cover {
  const phrases = book as unknown as Phrasebook<string>;
  const say = phrases.in(language);
  const lookUp = (key: string): string | undefined => (phrases.has(key) ? say(key) : undefined);
  return {
    title: say('title'),
    pitch: say('pitch'),
    primer: say('primer'),
    luck: say('report.luck'),
    objection: ({ reason, facts }) => say(`refusal.${reason}`, facts),
    setting: (id) => lookUp(`setting.${id}`) ?? id,
    settingValue: (id, value) => ({
      label: lookUp(`value.${value}`) ?? value,
      hint: lookUp(`hint.${id}.${value}`) ?? lookUp(`hint.${value}`),
    }),
  };
}

function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === most) break;
  return first;
}

function firstFew(lines: readonly string[]): string[] {
  return [...lines.slice(0, MOST_REMARKS), ...(lines.length > MOST_REMARKS ? ['…'] : [])];
}

function narrate(script: AnyScript, view: View, voice: Voice): Narrator<Event> {
  const { phrases, planner, placing, details } = script;
  const { table } = view;
  const speaker = new Speaker(view, voice, phrases, planner.tokens(view), script.unit);
  const { say } = speaker;
  const line = (token: Token): string =>
    [
      speaker.piece(token.tag),
      ...(token.onTable ? [squareOf(table, token.at)] : []),
      script.status(speaker, token),
    ].join(' · ');
  const { stats, states = [] } = script.hand;
  const tell = (prefix: string, { type, ...facts }: Event): string =>
    speaker.tell(
      `${prefix}.${type}`,
      type.startsWith('umpire') ? translated(facts, [...stats, ...states], voice.language === 'fr') : facts,
    );

  /** A proposal that comes to standing still says so. */
  function intentOf({ intent, target = '', at }: Proposal, { from }: Args): string {
    const token = speaker.token(from);
    const still = token?.onTable && distance(token.at, at) < 0.05 && phrases.has(`intent.${intent}.here`);
    return speaker.tell(`intent.${intent}${still ? '.here' : ''}`, { target });
  }

  function tellStory(event: Event): string {
    const told = tell('story', event);
    if (event.type !== 'over' || !table.outcome) return told;
    const { reason, winners } = table.outcome;
    return `${told} ${speaker.tell(`ending.${reason}`, script.ending(speaker, reason, winners))}`;
  }

  function inBrief(events: readonly Event[]): string[] {
    const chief = events.filter(({ type }) => !details.includes(type));
    const told = chief.length > 0 ? (script.digest?.(chief) ?? chief) : manoeuvres(speaker, events);
    return told.map(tellStory);
  }

  /** The headline gives the round that the table is in now, so whatever belongs to another says so. */
  function story(events: readonly Event[], everyRoll: boolean): string[] {
    if (everyRoll) return events.map((event) => tellStory(script.spell?.(event) ?? event));
    const lines: string[] = [];
    for (const [at, { opening, events: passage }] of passagesOf(events).entries()) {
      const round = Number(opening?.round);
      if (at === 1 && lines.length > 0) {
        const turn = say(round === 1 ? 'headline.set-up' : 'headline.round', { round: round - 1 });
        lines.unshift(say('story.earlier', { turn }));
      }
      const isHeadline = lines.length === 0 && round === table.round && !table.outcome;
      if (opening && !isHeadline) lines.push(tellStory(opening));
      lines.push(...inBrief(passage));
    }
    return lines;
  }

  /** Whether a piece may be named instead of a place. */
  function isAimable(verb: string, tag: Value): boolean {
    return script.candidates?.(speaker, verb, 'to').some((each) => String(each) === String(tag)) ?? false;
  }

  const terms = (field: string): Term<Value>[] => vocabulary(speaker, field, () => script.terms?.(speaker) ?? []);
  const leeway: Lexicon['leeway'] = (verb, given) => planner.leeway(view, verb, given);
  const lexicon: Lexicon = { speaker, drill: script.drill, placing, terms, isAimable, leeway };
  const reader = new OrderReader(lexicon, view.viewer === 'spectator' ? -1 : view.viewer);

  /** An intention is left for the clerk, who knows whose it is. */
  function readPlace(verb: string, text: string): Value {
    const intention = reader.intentionIn(text);
    if (intention) return spellIntention('en', intention);
    const aimable = vocabulary(speaker, 'territory', () => []).filter(({ value }) => isAimable(verb, value));
    const named = readDestination(text, table) ? undefined : identify(text, aimable);
    if (named?.kind === 'sure') return String(named.value);
    return spellTypedPoint(table, text) ?? spellTypedPath(table, text);
  }

  function hintAt({ verb, given }: Slot, to: string): string | undefined {
    const prospect = leeway(verb, given)?.prospect?.(to);
    return prospect && hintOf(voice.language, prospect);
  }

  function grid(slot: Slot): Grid | undefined {
    const open = slot.field === 'to' ? leeway(slot.verb, slot.given) : undefined;
    if (!open || rulingOf(open).xs.length === 0) return undefined;
    const spotAt = (at: Point): Labelled => {
      const [x = '', y = ''] = at.map((each) => speaker.number(each, 2));
      const value = spellPoint(at);
      const label = orderPhrases.in(voice.language)('spot', { square: squareOf(table, at), x, y });
      return { value, label, hint: hintAt(slot, value) };
    };
    const nearestTo = (at: Point): Labelled => ({
      value: spellIntention('en', { aim: 'close', mark: { kind: 'place', place: spellPoint(at) } }),
      label: at.map((each) => speaker.number(each)).join(voice.language === 'fr' ? ' ; ' : ', '),
    });
    return {
      columns: rulingOf(open).xs,
      spots: (column) => spotsIn(open, column).map(spotAt),
      all: () => everySpot(open)?.map(nearestTo),
    };
  }

  /** One more than are shown tells that there are more. */
  function forecast(attack: Action, most = MOST_REMARKS + 1): Forecast[] {
    const seat = view.viewer;
    if (seat === 'spectator' || placing.includes(attack.verb)) return [];
    return memo(table, JSON.stringify(['odds', seat, voice.language, attack, most]), () =>
      firstOf(script.forecast(speaker, seat, attack), most),
    );
  }

  /** With the odds for a hint, wherever the choice settles them. */
  function choice(slot: Slot, value: Value): Label {
    const { verb, field, given } = slot;
    const plain = plainChoice(slot, value);
    const [first] = AIMING.includes(field) ? forecast({ verb, args: { ...given, [field]: value } }, 1) : [];
    const mark = plain.hint === FAVOURITE ? `${FAVOURITE} ` : '';
    return first ? { ...plain, hint: clip(mark + first.odds, MOST_HINT) } : plain;
  }

  function oddsLine({ piece, target, odds }: Forecast): string {
    const attacker = piece === undefined ? '' : `${speaker.piece(piece)} ▸ `;
    return `🎲 ${attacker}${speaker.piece(target)} · ${odds}`;
  }

  function plainChoice(slot: Slot, value: Value): Label {
    const { verb, field, given } = slot;
    if (field === 'to' && placing.includes(verb)) {
      const proposals = planner.proposals(view, verb, given) ?? [];
      const at = proposals.findIndex((each) => each.value === value);
      const proposal = proposals[at];
      if (!proposal && isAimable(verb, value)) return { label: speaker.tell('intent.close', { target: value }) };
      if (!proposal) return { label: describePlace(speaker, String(value)) };
      const said = intentOf(proposal, given);
      const twin = proposals.some((other) => other !== proposal && intentOf(other, given) === said);
      const label = `${String.fromCodePoint(CIRCLED_ONE + at)} ${said}`;
      return { label: twin ? `${label} (${squareOf(table, proposal.at)})` : label, hint: hintAt(slot, proposal.value) };
    }
    if (field === 'player') return { label: voice.player(Number(value)) };
    const token = ['from', 'to', 'territory'].includes(field) ? speaker.token(value) : undefined;
    return (
      script.choice(speaker, slot, value) ??
      (token ? { label: speaker.piece(value), hint: script.status(speaker, token) } : { label: speaker.word(value) })
    );
  }

  function read(verb: string, field: string, text: string): Value | undefined {
    if (field === 'to' && placing.includes(verb)) return readPlace(verb, text);
    if (verb === 'measure') return readDestination(text, table)?.legs && spellTypedPath(table, text);
    if (verb === 'look') return field === 'player' ? undefined : spellTypedPoint(table, text);
    const isListOfTags = /^\s*\d+(\s*[+, ]\s*\d+)+\s*$/.test(text);
    if (isListOfTags) return text.match(/\d+/g)?.join('+');
    const candidates = script.candidates?.(speaker, verb, field) ?? [];
    const meant = namesakes(speaker, text).filter((tag) => candidates.includes(tag));
    return meant.length === 1 ? meant[0] : undefined;
  }

  function textBoard({ zoom, highlight }: Lens = {}): string[] {
    const near = ({ at }: Token): boolean =>
      zoom === undefined || distance(at, baseAt(speaker, zoom).at) < table.square * 3;
    return speaker.tokens
      .filter((token) => token.onTable && near(token) && (highlight ?? token.seat) === token.seat)
      .map(line);
  }

  function placingHelp({ verb, args }: Action): string[] {
    if (!placing.includes(verb) || args.to !== undefined) return [];
    const piece = speaker.token(args.with) ?? speaker.token(args.from);
    if (!piece) return [];
    const proposals = planner.proposals(view, verb, args);
    if (!piece.onTable && proposals?.length === 0) return [speaker.tell('remark.nowhere', { piece: piece.tag })];
    const [example] = proposals ?? [];
    // Any other verb has to be named in an order.
    if (!example || (verb !== 'move' && verb !== 'deploy')) return [];
    return [`-# ${say('typing', { verb, tag: piece.tag, square: squareOf(table, example.at) })}`];
  }

  /** An attack that takes one press has no preview, so its odds come with the question. */
  function oddsInHand(): string[] {
    const [task] = table.agenda;
    const verb = task?.seats.some((seat) => seat === view.viewer) ? script.attacksInHand[task.name] : undefined;
    const lines = verb ? forecast({ verb, args: {} }).map(oddsLine) : [];
    return verb && lines.length > 0 ? [`-# ${verbLabel(verb)}`, ...firstFew(lines)] : [];
  }

  function verbLabel(verb: string): string {
    const here = `verb.${verb}.${table.agenda[0]?.name}`;
    return say(phrases.has(here) ? here : `verb.${verb}`);
  }

  function advice(begun?: Action): string[] {
    if (!begun) return oddsInHand();
    const sketched = (planner.sketch(view, begun).remarks ?? []).map((remark) => tell('remark', remark));
    return [...firstFew([...forecast(begun).map(oddsLine), ...sketched]), ...placingHelp(begun)];
  }

  function settable(stat?: string): Term<string>[] {
    if (stat !== undefined && inEnglish(stat) !== 'state') return [];
    return (stat === undefined ? stats : states).map((name) => ({
      value: voice.language === 'fr' ? inFrench(name) : name,
      names: [name, inFrench(name)],
    }));
  }

  return {
    choice,
    vocabulary: terms,
    readOrders: (text, earlier) => reader.read(text, earlier),
    spellOrder: (order) =>
      spellSentence(voice.language, order.when && spellCondition(speaker, order.when), spellOrder(lexicon, order)),
    refinements: (orders) => refinements(speaker, script.drill, orders),
    sampleOrders: (decision) => sampleOrders(lexicon, decision),
    sampleCondition: () => sampleCondition(speaker),
    jointOrders: (verb, pieces) => jointOrders(lexicon, verb, pieces),
    grid,
    read,
    measure: (from, to) => measure(speaker, from, to, (start, end) => script.sight(view, start, end)),
    settable,
    textBoard,
    advice,
    story,
    headline: () => headlineOf(view, phrases, voice.language),
    roundName: (round) => say('headline.round', { round }),
    call: (kind, players) => say(`call.${kind}`, { players }),
    prompt({ kind, seat }) {
      const prompt = speaker.tell(`prompt.${kind}`, { ...script.facts(speaker), ...table.agenda[0]?.facts });
      const names = script.recall?.(view, seat, kind) ?? [];
      if (names.length === 0) return prompt;
      const rules = names.slice(0, MOST_RECALLED).join(', ');
      return `${prompt}\n${speaker.tell('recall', { rules, more: Math.max(0, names.length - MOST_RECALLED) })}`;
    },
    verb: verbLabel,
    question: ({ verb, field }) =>
      say(phrases.has(`question.${verb}.${field}`) ? `question.${verb}.${field}` : `question.${field}`),
    card(piece) {
      const token = speaker.token(piece);
      return token ? [line(token), ...script.card(speaker, token)] : [];
    },
    refusal: ({ reason, facts }) => tell('refusal', { ...facts, type: reason }),
    victories: () =>
      table.playing.map((seat) => `${voice.player(seat)} · ${script.victories(table, seat, voice.language)}`),
    standings: (withVictories) =>
      upTo(table.seats).map((seat) => {
        const isRacing = withVictories && table.round > 0 && !table.outcome;
        const race = isRacing ? [script.victories(table, seat, voice.language)] : [];
        return [voice.player(seat), script.standing(speaker, seat), ...race].join(' · ');
      }),
  };
}

/** The script has been checked against its game's declaration, which the narrator then has no need of. */
export function tableNarrator<S extends TableSpec, Key extends string>(
  script: TableScript<S, Key>,
  view: ViewOf<S>,
  voice: Voice,
): Narrator<Event> {
  return narrate(script as unknown as AnyScript, view, voice);
}
