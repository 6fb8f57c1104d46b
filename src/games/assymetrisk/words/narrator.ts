import type { Seat } from '../../../engine/decision.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Lens, Narrator } from '../../../engine/narrator.ts';
import type { Language } from '../../../text/language.ts';
import type { Values } from '../../../text/phrasebook.ts';
import type { Voice } from '../../../text/voice.ts';
import { neighboursOf } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import { isPresent, occupants, regimentsOf, strength } from '../rules/position.ts';
import type { Verb } from '../rules/referee.ts';
import type { Reason } from '../rules/refusals.ts';
import { goalsOf, isSeceding } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { labelChoice } from './choices.ts';
import { refinements, sampleCondition, tellAlarm } from './conditions.ts';
import { phrases } from './phrases.ts';
import { advice, call, prompt } from './prompts.ts';
import { readOrders, spellOrder } from './read-orders.ts';
import { samples } from './sample-orders.ts';
import { shortcuts } from './shortcuts.ts';
import { Speaker } from './speaker.ts';
import { tellStory } from './story.ts';
import { readSide, vocabulary } from './vocabulary.ts';

export function headline({ phase, round, rules }: View, language: Language): string {
  const say = phrases.in(language);
  if (phase.name === 'over' || phase.name === 'election') return say(`headline.${phase.name}`);
  return round === 0 ? say('headline.set-up') : say('headline.round', { round, limit: rules.roundLimit ?? 0 });
}

function goals({ view, say }: Speaker, seat: Seat): string[] {
  const hasProclaimed = view.phase.name !== 'over' && view.proclaimed.includes(seat);
  return [
    ...(view.round > 0 ? goalsOf(view, seat) : []).map(
      ({ victory, has, needs }) => `${say(`goal.${victory}`)} ${has}/${needs}`,
    ),
    ...(hasProclaimed ? [say(isSeceding(view, seat) ? 'proclaimed' : 'broken')] : []),
  ];
}

function standing(speaker: Speaker, seat: Seat): string {
  const { view, say } = speaker;
  if (!view.playing.includes(seat)) return `${speaker.player(seat)} · ${say('out')}`;
  return [
    speaker.player(seat),
    ...(seat === view.government ? [say('government')] : []),
    say('forces', { regiments: strength(view, seat), cards: view.handSizes[seat] ?? 0 }),
    ...goals(speaker, seat),
  ].join(' · ');
}

function textBoard(speaker: Speaker, { zoom, highlight }: Lens): string[] {
  const { view, voice } = speaker;
  const near = zoom === undefined ? view.board.territories : [String(zoom), ...neighboursOf(view.board, String(zoom))];
  const lines = near
    .filter((id) => highlight === undefined || isPresent(view, highlight, id))
    .map((id) => {
      const strongestFirst = occupants(view, id).sort((a, b) => regimentsOf(view, b, id) - regimentsOf(view, a, id));
      const capital = id === view.capital ? ` (${speaker.say('capital')})` : '';
      return `${speaker.territory(id)}${capital} · ${speaker.garrison(id, strongestFirst)}`;
    });
  return lines.sort((a, b) => a.localeCompare(b, voice.language));
}

export function narrator(view: View, voice: Voice): Narrator<Event> {
  const speaker = new Speaker(view, voice);
  const { say } = speaker;
  const named = (facts: Values): Values =>
    Object.fromEntries(
      Object.entries(facts).map(([key, fact]) => [key, typeof fact === 'string' ? speaker.territory(fact) : fact]),
    );
  return {
    headline: () => headline(view, voice.language),
    story: (events, everyRoll) => tellStory(speaker, events, everyRoll),
    call: (kind, players) => call(speaker, kind, players),
    prompt: (decision, begun) => prompt(speaker, decision, begun),
    advice: (begun) => advice(speaker, begun),
    verb(verb) {
      const inPhase = `verb.${verb}.${view.phase.name}`;
      return say(phrases.has(inPhase) ? inPhase : `verb.${verb as Verb}`);
    },
    question({ verb, field }) {
      const key = `question.${field}`;
      return phrases.has(key) ? say(key, { verb }) : field;
    },
    choice: (slot, value) => labelChoice(speaker, slot, value),
    vocabulary: (field) => vocabulary(speaker, field),
    read: (_verb, field, text) => readSide(speaker, field, text),
    readOrders: (line, earlier) => readOrders(speaker, line, earlier),
    refinements: (orders) => refinements(speaker, orders),
    alarm: (alarm) => tellAlarm(speaker, alarm),
    spellOrder: (order) => spellOrder(speaker, order),
    sampleOrders: (decision) => samples(view, decision).map((order) => spellOrder(speaker, order)),
    sampleCondition: () => sampleCondition(speaker),
    shortcuts: (decision, begun) => shortcuts(speaker, decision, begun),
    refusal: ({ reason, facts }) => say(`refusal.${reason as Reason}`, named(facts)),
    standings: () => upTo(view.seats).map((seat) => standing(speaker, seat)),
    victories: () => view.playing.map((seat) => [speaker.player(seat), ...goals(speaker, seat)].join(' · ')),
    textBoard: (lens = {}) => textBoard(speaker, lens),
  };
}
