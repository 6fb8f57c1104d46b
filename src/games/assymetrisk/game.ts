// The lobby's settings, and how they become a board and its rules (AS-1, AS-36).
import type { Game } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { type Options, resolveOptions, type Setting } from '../../engine/settings.ts';
import { type Atlas, atlasOf, BOARDS } from './atlas.ts';
import { type Board, layOutBoard } from './rules/board.ts';
import type { Event } from './rules/events.ts';
import { apply, decisions, newGame, progress } from './rules/referee.ts';
import type { Rules, State } from './rules/state.ts';
import { type View, viewOf } from './rules/view.ts';

function atlasFor(options: Options): Atlas {
  return atlasOf(options.board ?? BOARDS[0]);
}

function boardFor(options: Options): Board {
  return layOutBoard(atlasFor(options), options.islands === 'linked' ? 'linked' : 'isolated');
}

function usualFirst(usual: string, values: readonly string[]): string[] {
  return [usual, ...values.filter((value) => value !== usual)];
}

function secessions(atlas: Atlas): string[] {
  const territories = upTo(7).map((index) => `territories-${index + 2}`);
  const continents = upTo(Math.min(3, atlas.continents.length - 1)).map((index) => `continents-${index + 1}`);
  return usualFirst(`${atlas.secession.unit}-${atlas.secession.count}`, [...continents, ...territories]);
}

const SETTINGS: readonly Setting[] = [
  { id: 'preset', values: () => ['original', 'balanced'] },
  { id: 'board', values: () => BOARDS },
  { id: 'islands', values: (earlier) => usualFirst(atlasFor(earlier).islands, ['isolated', 'linked']) },
  { id: 'placement', values: () => ['random', 'choice'] },
  { id: 'contested-islands', values: (earlier) => (boardFor(earlier).islands.length > 0 ? ['on', 'off'] : []) },
  { id: 'minimum-reinforcement', values: () => ['0', '1', '2', '3'] },
  { id: 'continent-bonus', values: (earlier) => (atlasFor(earlier).continents.length > 0 ? ['off', 'on'] : []) },
  { id: 'cards', values: () => ['fixed', 'rising'] },
  { id: 'secession', values: (earlier) => secessions(atlasFor(earlier)) },
  { id: 'touching', values: ({ secession }) => (secession?.startsWith('territories') ? ['off', 'on'] : []) },
  { id: 'round-limit', values: () => ['none', '10', '20', '30', '50'] },
];

function rulesFor(options: Options): Rules {
  const [unit, count] = String(options.secession).split('-');
  return {
    placement: options.placement === 'choice' ? 'choice' : 'random',
    contestedIslands: options['contested-islands'] === 'on',
    minimumReinforcement: Number(options['minimum-reinforcement']),
    continentBonus: options['continent-bonus'] === 'on',
    cards: options.cards === 'rising' ? 'rising' : 'fixed',
    secession: {
      unit: unit === 'continents' ? 'continents' : 'territories',
      count: Number(count),
      touching: options.touching === 'on',
      proclaimed: options.preset === 'balanced',
    },
    roundLimit: options['round-limit'] === 'none' ? null : Number(options['round-limit']),
  };
}

export const game: Game<State, View, Event> = {
  id: 'assymetrisk',
  format: 1,
  seats: { min: 2, max: 6 },
  settings: SETTINGS,
  setup(chosen, seats) {
    const options = resolveOptions(SETTINGS, chosen);
    return { state: newGame(boardFor(options), rulesFor(options), seats), events: [] };
  },
  decisions,
  apply,
  view: viewOf,
  progress,
};
