import { expect, test } from 'vitest';
import { gameWith } from '../../src/games/ambush/game.ts';
import { ambush } from '../../src/games/ambush/index.ts';
import { gamesOr, NO_HEURISTICS, randomBattle } from '../support/random-battles.ts';

const GAMES = gamesOr(process.env.ARBITRE_CI ? 28 : 7);

test(
  'random players finish their games of 2 to 5 bands, with no overlap or dead end, and each action replays without heuristics',
  () => {
    const replayer = gameWith(NO_HEURISTICS);
    const endings = new Set();
    for (let seed = 0; seed < GAMES; seed++) {
      const { table } = randomBattle(ambush, seed, {
        seats: [2, 3, 2, 4, 2, 5, 2][seed % 7],
        fixed: { 'turn-limit': '6' },
        replayer,
      });
      endings.add(table.outcome.reason);
    }
    expect(endings).toContain('getaway');
  },
  GAMES * 10_000,
);
