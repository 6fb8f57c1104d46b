// The values of each field: how they are labelled, and what they may be typed as.
import type { Seat, Value } from '../../../engine/decision.ts';
import { subsets, upTo } from '../../../engine/lists.ts';
import { LANGUAGES } from '../../../text/language.ts';
import type { Term } from '../../../text/names.ts';
import type { Label, Slot } from '../../box.ts';
import { CONTINENT } from '../pacts.ts';
import type { Territory } from '../rules/board.ts';
import { setValue } from '../rules/cards.ts';
import { isCoupDePoing } from '../rules/combat.ts';
import { sideFrom, sideValue } from '../rules/position.ts';
import { roomIn } from '../rules/reinforcement.ts';
import { SETS } from '../rules/state.ts';
import { type Phrase, phrases } from './phrases.ts';
import type { Speaker } from './speaker.ts';

function remarkOn({ view, say }: Speaker, { verb, field, given }: Slot, territory: Territory): string | undefined {
  if (view.viewer === 'spectator') return undefined;
  if (verb === 'reinforce') {
    const count = roomIn(view, view.viewer, territory);
    return count < Infinity ? say('choice.room', { count }) : undefined;
  }
  if (verb !== 'attack' || field !== 'to' || given.from === undefined) return undefined;
  if (given.from === territory) return say('choice.inside');
  return isCoupDePoing(view, view.viewer, { from: String(given.from), to: territory }) ? say('choice.coup') : undefined;
}

function labelPlace(speaker: Speaker, slot: Slot, id: string): Label {
  const { view, voice } = speaker;
  const continent = view.board.continents.find((candidate) => CONTINENT + candidate.id === id);
  if (continent) return { label: voice.literal(continent.names[voice.language]) };
  const capital = id === view.capital ? speaker.say('capital') : undefined;
  const hint = [speaker.garrison(id), capital, remarkOn(speaker, slot, id)].filter(Boolean).join(' · ');
  return { label: speaker.territory(id), hint };
}

const KEYWORDS = [
  'once',
  'nobody',
  'all',
  'accept',
  'refuse',
  'everywhere',
  'anyone',
  'forever',
  'turns',
  'stronger',
] as const;

export function labelChoice(speaker: Speaker, slot: Slot, value: Value): Label {
  const { say, view } = speaker;
  const keyword = KEYWORDS.find((word) => word === value);
  if (keyword) return { label: say(`choice.${keyword}`) };
  switch (slot.field) {
    case 'from':
    case 'to':
    case 'territory':
    case 'where':
      return labelPlace(speaker, slot, String(value));
    case 'player':
    case 'losses':
      return { label: speaker.player(Number(value)) };
    case 'with':
      return { label: say('choice.with', { players: speaker.players(sideFrom(String(value))) }) };
    case 'against':
      return { label: speaker.players(sideFrom(String(value))) };
    case 'dice':
    case 'until':
    case 'rounds':
      return { label: say(`choice.${slot.field}`, { count: value }) };
    default: {
      const set = SETS.find((candidate) => candidate === value);
      return { label: set ? say('choice.set', { set: say(`set.${set}`), count: setValue(view, set) }) : String(value) };
    }
  }
}

function keyword(value: Value, phrase: Phrase, ...others: string[]): Term<Value> {
  const said = LANGUAGES.map((language) => phrases.in(language)(phrase, { count: 1 }));
  return { value, names: [String(value), ...said, ...others] };
}

/** A side is typed as its members' names, in any order. */
function orderings(speaker: Speaker, side: readonly Seat[]): string[][] {
  if (side.length === 0) return [[]];
  return side.flatMap((first) => {
    const rest = side.filter((seat) => seat !== first);
    return orderings(speaker, rest).map((names) => [speaker.player(first), ...names]);
  });
}

function sides(speaker: Speaker): Term<Value>[] {
  return subsets(upTo(speaker.view.seats))
    .filter((side) => side.length > 0 && side.length < speaker.view.seats)
    .reverse()
    .map((side) => ({
      value: sideValue(side),
      names: orderings(speaker, side).flatMap((names) => [' ', ' and ', ' et '].map((glue) => names.join(glue))),
    }));
}

export function vocabulary(speaker: Speaker, field: string): Term<Value>[] {
  const { board, seats } = speaker.view;
  switch (field) {
    case 'from':
    case 'to':
    case 'territory':
      return Object.entries(board.names).map(([value, { en, fr, aliases = [] }]) => ({
        value,
        names: [en, fr, ...aliases],
      }));
    case 'player':
      return upTo(seats).map((seat) => ({ value: seat, names: [speaker.player(seat)] }));
    case 'with':
      return [keyword('nobody', 'choice.nobody', 'personne', 'no', 'non'), ...sides(speaker)];
    case 'against':
      return [keyword('all', 'choice.all'), ...sides(speaker)];
    case 'set':
      return SETS.map((set) => keyword(set, `set.${set}`));
    case 'until':
      return [keyword('once', 'choice.once', 'une fois'), keyword(1, 'choice.until', 'blitz')];
    case 'answer':
      return [keyword('accept', 'choice.accept', 'yes', 'oui'), keyword('refuse', 'choice.refuse', 'no', 'non')];
    default:
      return [];
  }
}
