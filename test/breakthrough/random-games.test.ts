import { expect, test } from 'vitest';
import { ruledForce } from '../../bench/soak/deal.ts';
import { gameWith } from '../../src/games/breakthrough/game.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { seededDice } from '../support/chance.ts';
import { gamesOr, NO_HEURISTICS, randomBattle } from '../support/random-battles.ts';

const replayer = gameWith(NO_HEURISTICS);
const GAMES = gamesOr(process.env.ARBITRE_CI ? 8 : 3);

test.each(['five-objectives', 'one-by-one'])(
  'random generals finish their games of %s, with no overlap or dead end',
  (variant) => {
    let rounds = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const size = seed % 10 === 1 ? 2000 : 1000;
      const fixed = { variant, 'attacking-army': `column-${size}`, 'defending-army': `levy-${size}` };
      rounds = Math.max(rounds, randomBattle(breakthrough, seed, { fixed, replayer }).table.round);
    }
    expect(rounds).toBe(7);
  },
  GAMES * 20_000,
);

const RULED_GAMES = gamesOr(process.env.ARBITRE_CI ? 8 : 1);

test(
  'armies with special rules of every kind play to the end, and their logs replay',
  () => {
    let changed = 0;
    let rounds = 0;
    const watch = (step) => {
      changed += step.events.filter(({ event }) => event.type === 'ruled').length;
    };
    for (let seed = 2; seed < 2 + RULED_GAMES; seed++) {
      const dice = seededDice(seed);
      const library = ['column-1000', 'levy-1000'].map((id) => ruledForce(breakthrough, id, dice));
      const fixed = { variant: 'five-objectives', 'attacking-army': library[0].id, 'defending-army': library[1].id };
      const last = randomBattle(breakthrough, seed, { fixed, library, watch, replayer });
      rounds = Math.max(rounds, last.table.round);
    }
    expect(rounds).toBe(7);
    expect(changed).toBeGreaterThan(10);
  },
  RULED_GAMES * 30_000,
);
