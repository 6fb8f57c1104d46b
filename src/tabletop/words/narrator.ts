import { spellSentence } from '../../engine/conditions.ts';
import type { Value } from '../../engine/decision.ts';
import { upTo } from '../../engine/lists.ts';
import type { Lens, Narrator } from '../../engine/narrator.ts';
import type { Term } from '../../text/names.ts';
import type { Voice } from '../../text/voice.ts';
import { distance } from '../point.ts';
import type { Token } from '../sketch.ts';
import type { TableSpec, ViewOf } from '../spec.ts';
import { squareOf } from '../spots.ts';
import { inEnglish, inFrench } from '../stats.ts';
import type { Event, View } from '../table.ts';
import { advice } from './advice.ts';
import { choice, grid, isAimable, verbLabel } from './choices.ts';
import { refinements, sampleCondition, spellCondition } from './conditions.ts';
import { headlineOf } from './cover.ts';
import type { Lexicon } from './lexicon.ts';
import { OrderReader } from './order-reader.ts';
import { jointOrders, sampleOrders, spellOrder } from './order-speller.ts';
import { baseAt, measure } from './places.ts';
import type { AnyScript, Narration, TableScript } from './script.ts';
import { Speaker } from './speaker.ts';
import { story, tell } from './story.ts';
import { readTyped } from './typed.ts';
import { vocabulary } from './vocabulary.ts';

const MOST_RECALLED = 6;

function lineOf({ script, speaker }: Narration, token: Token): string {
  const { table } = speaker.view;
  const square = token.onTable ? [squareOf(table, token.at)] : [];
  return [speaker.piece(token.tag), ...square, script.status(speaker, token)].join(' · ');
}

function textBoard(narration: Narration, { zoom, highlight }: Lens = {}): string[] {
  const { speaker } = narration;
  const { table } = speaker.view;
  const near = ({ at }: Token): boolean =>
    zoom === undefined || distance(at, baseAt(speaker, zoom).at) < table.square * 3;
  return speaker.tokens
    .filter((token) => token.onTable && near(token) && (highlight ?? token.seat) === token.seat)
    .map((token) => lineOf(narration, token));
}

function settable({ script, speaker }: Narration, stat?: string): Term<string>[] {
  const { voice } = speaker;
  if (stat !== undefined && inEnglish(stat) !== 'state') return [];
  const { stats, states = [] } = script.hand;
  return (stat === undefined ? stats : states).map((name) => ({
    value: voice.language === 'fr' ? inFrench(name) : name,
    names: [name, inFrench(name)],
  }));
}

function narrate(script: AnyScript, view: View, voice: Voice): Narrator<Event> {
  const { phrases, planner, placing } = script;
  const { table } = view;
  const speaker = new Speaker(view, voice, phrases, planner.tokens(view), script.unit);
  const { say } = speaker;
  const narration = { script, speaker };

  const terms = (field: string): Term<Value>[] => vocabulary(speaker, field, () => script.terms?.(speaker) ?? []);
  const leeway: Lexicon['leeway'] = (verb, given) => planner.leeway(view, verb, given);
  const lexicon: Lexicon = {
    speaker,
    drill: script.drill,
    placing,
    terms,
    leeway,
    isAimable: (verb, tag) => isAimable(narration, verb, tag),
  };
  const reader = new OrderReader(lexicon, view.viewer === 'spectator' ? -1 : view.viewer);

  return {
    choice: (slot, value) => choice(narration, slot, value),
    vocabulary: terms,
    readOrders: (text, earlier) => reader.read(text, earlier),
    spellOrder: (order) =>
      spellSentence(voice.language, order.when && spellCondition(speaker, order.when), spellOrder(lexicon, order)),
    refinements: (orders) => refinements(speaker, script.drill, orders),
    sampleOrders: (decision) => sampleOrders(lexicon, decision),
    sampleCondition: () => sampleCondition(speaker),
    jointOrders: (verb, pieces) => jointOrders(lexicon, verb, pieces),
    grid: (slot) => grid(narration, slot),
    read: (verb, field, text) => readTyped(narration, reader, verb, field, text),
    measure: (from, to) => measure(speaker, from, to, (start, end) => script.sight(view, start, end)),
    settable: (stat) => settable(narration, stat),
    textBoard: (lens) => textBoard(narration, lens),
    advice: (begun) => advice(narration, begun),
    story: (events, everyRoll) => story(narration, events, everyRoll),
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
    verb: (verb) => verbLabel(narration, verb),
    question: ({ verb, field }) =>
      say(phrases.has(`question.${verb}.${field}`) ? `question.${verb}.${field}` : `question.${field}`),
    card(piece) {
      const token = speaker.token(piece);
      return token ? [lineOf(narration, token), ...script.card(speaker, token)] : [];
    },
    refusal: ({ reason, facts }) => tell(narration, 'refusal', { ...facts, type: reason }),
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
