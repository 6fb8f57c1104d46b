import { expect, test } from 'vitest';
import { gameWith } from '../../src/games/fleet/game.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { gamesOr, NO_HEURISTICS, randomBattle } from '../support/random-battles.ts';

const replayer = gameWith(NO_HEURISTICS);

test('FL-14: random admirals finish their battles under varied options, with no overlap, dead end or leak, and each action replays from its moves', () => {
  const endings = new Set();
  for (let seed = 0; seed < gamesOr(process.env.ARBITRE_CI ? 60 : 12); seed++) {
    const fixed = { points: seed % 25 === 0 ? '300' : seed % 5 === 0 ? '200' : '100', 'turn-limit': '6' };
    endings.add(randomBattle(fleet, seed, { fixed, replayer }).table.outcome.reason);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['points', 'destruction']));
});
