import { expect, test } from 'vitest';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { checkUnits } from '../support/breakthrough.ts';
import { gamesOr, randomBattle } from '../support/random-battles.ts';

test.each(['five-objectives', 'one-by-one'])(
  'random generals finish their games of %s, with no overlap or dead end',
  (variant) => {
    let rounds = 0;
    for (let seed = 0; seed < gamesOr(8); seed++) {
      const size = seed % 10 === 1 ? 2000 : 1000;
      const fixed = { variant, 'attacking-army': `column-${size}`, 'defending-army': `levy-${size}` };
      rounds = Math.max(rounds, randomBattle(breakthrough, seed, { fixed, check: checkUnits }).table.round);
    }
    expect(rounds).toBe(7);
  },
  900_000,
);
