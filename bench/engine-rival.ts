// The same ASSYMETRISK games through our reducer, and through boardgame.io's with the same rules as its one move.
import { deepStrictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { seededDice } from '../src/engine/chance.ts';
import type { Action, Seat } from '../src/engine/decision.ts';
import type { Dice } from '../src/engine/dice.ts';
import { must, sum, upTo } from '../src/engine/lists.ts';
import { packageFile } from '../src/engine/package.ts';
import { moduleOf } from '../src/games/index.ts';
import { atLeast, type Figure, median, timed, times } from './figures.ts';
import { type Move, movesOf } from './games.ts';
import { installed } from './installed.ts';

const GAMES = 40;
const PASSES = 7;
const SEATS = 4;
const module = moduleOf('assymetrisk');

interface Rival {
  InitializeGame(given: { game: object; numPlayers: number }): { G: unknown };
  CreateGameReducer(given: { game: object }): (state: { G: unknown }, action: object) => { G: unknown };
}

function loadRival(): Rival {
  const cwd = installed('rival');
  // Otherwise it checks that every state can be serialised, which a real server would not.
  process.env.NODE_ENV = 'production';
  return createRequire(`${cwd}/`)('boardgame.io/internal');
}

function apply(state: unknown, seat: Seat, action: Action, dice: Dice): unknown {
  const result = module.rules.apply(state, seat, action, dice);
  return result.ok ? result.value.state : must(undefined, 'legal action');
}

function ours(moves: readonly Move[], dice: Dice): unknown {
  return moves.reduce((state, { seat, action }) => apply(state, seat, action, dice), moves[0]?.before);
}

/** With `drafts` off the move unwraps immer's draft, which is boardgame.io at its fastest. */
function theirs(rival: Rival, drafts: boolean): typeof ours {
  const { original } = createRequire(packageFile('bench/rival/package.json'))('immer');
  return (moves, dice) => {
    const act = ({ G }: { G: unknown }, seat: Seat, action: Action): unknown =>
      apply(drafts ? G : original(G), seat, action, dice);
    const game = { setup: () => structuredClone(moves[0]?.before), moves: { act }, disableUndo: true };
    const reduce = rival.CreateGameReducer({ game });
    return moves.reduce(
      (state, { seat, action }) =>
        reduce(state, { type: 'MAKE_MOVE', payload: { type: 'act', args: [seat, action], playerID: '0' } }),
      rival.InitializeGame({ game, numPlayers: SEATS }),
    ).G;
  };
}

export function againstRival(): Figure[] {
  const rival = loadRival();
  const games = upTo(GAMES).map((seed) => [
    ...movesOf(module, { options: { preset: 'balanced' }, seats: SEATS, seed, level: 'normal' }),
  ]);
  const actions = sum(games.map(({ length }) => length));
  const reducers = Object.entries({
    Arbitre: ours,
    'boardgame.io at its best, bypassing immer': theirs(rival, false),
    'boardgame.io as it is usually written': theirs(rival, true),
  });
  const passes = upTo(PASSES).map(() =>
    reducers.map(([, play]) => {
      const [time, ends] = timed(() => games.map((moves, seed) => play(moves, seededDice(seed))));
      deepStrictEqual(
        ends,
        games.map((moves) => moves.at(-1)?.state),
      );
      return time;
    }),
  );
  const medians = reducers.map((_, at) => median(passes.map((pass) => must(pass[at], 'time'))));
  console.log(`${actions} actions of ${GAMES} games, to the same final states`);
  for (const [at, [name]] of reducers.entries()) {
    const time = must(medians[at], 'time');
    console.log(
      `${name}: ${Math.round((actions / time) * 1000)} actions a second (${times(time / must(medians[0], 'time'))} the time)`,
    );
  }
  const [own = 0, atItsBest = 0, asUsual = 0] = medians;
  return [
    atLeast('engine: times boardgame.io at its best', atItsBest / own, 5),
    atLeast('engine: times boardgame.io as it is usually written', asUsual / own, 10),
  ];
}
