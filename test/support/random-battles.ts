import { expect } from 'vitest';
import { RandomGame } from '../../bench/soak/random-game.ts';
import { diceOf } from '../../bench/soak/step.ts';

/** More with ARBITRE_GAMES, as in `ARBITRE_GAMES=500 npm test -- random`. */
export const gamesOr = (usual) => Number(process.env.ARBITRE_GAMES ?? usual);

/** For a game that must replay its log without them. */
export const NO_HEURISTICS = new Proxy({}, { get: (_, name) => expect.fail(`The heuristic ${String(name)} ran`) });

/**
 * Plays one game as `npm run soak` does, with all its checks, and returns its last state.
 * A `replayer` is other rules, which must make the same of each action from its dice and its moves.
 */
export function randomBattle(module, seed, { seats = 2, fixed, library = [], watch, replayer }) {
  const game = new RandomGame(module, seed, { seats, fixed, library });
  for (const step of game.play()) {
    watch?.(step);
    if (!replayer) continue;
    const { before, seat, action, state, events, moves } = step;
    const again = replayer.apply(before, seat, action, diceOf(step), JSON.parse(JSON.stringify(moves))).value;
    const played = { state, events, moves };
    if (JSON.stringify(again) !== JSON.stringify(played)) expect(again, `seed ${seed}`).toEqual(played);
  }
  return game.state;
}
