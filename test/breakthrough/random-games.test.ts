import { expect, test } from 'vitest';
import { armyIn } from '../../src/games/breakthrough/armies.ts';
import { gameWith } from '../../src/games/breakthrough/game.ts';
import { breakthrough } from '../../src/games/breakthrough/index.ts';
import { isPlayed } from '../../src/games/breakthrough/rules/played.ts';
import { CIRCUMSTANCES, DEEDS, FIGURES, MOMENTS, PERMITS, ROLLS } from '../../src/tabletop/effects/terms.ts';
import { EFFECT } from '../../src/tabletop/effects/vocabulary.ts';
import { checkUnits } from '../support/breakthrough.ts';
import { pick, seededDice } from '../support/chance.ts';
import { gamesOr, NO_HEURISTICS, randomBattle } from '../support/random-battles.ts';
import { rule } from '../support/rules.ts';

const replayer = gameWith(NO_HEURISTICS);
const GAMES = gamesOr(process.env.ARBITRE_CI ? 8 : 3);

test.each(['five-objectives', 'one-by-one'])(
  'random generals finish their games of %s, with no overlap or dead end',
  (variant) => {
    let rounds = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const size = seed % 10 === 1 ? 2000 : 1000;
      const fixed = { variant, 'attacking-army': `column-${size}`, 'defending-army': `levy-${size}` };
      rounds = Math.max(rounds, randomBattle(breakthrough, seed, { fixed, check: checkUnits, replayer }).table.round);
    }
    expect(rounds).toBe(7);
  },
  GAMES * 20_000,
);

/** Any effect that the schema takes and that the game says it plays, however senseless. */
function anyEffect(dice, holder) {
  const one = (...options) => pick(dice, options);
  const seldom = (value) => (dice.roll(4) === 1 ? value : undefined);
  const { shape } = one(...EFFECT.options);
  for (let tries = 0; tries < 300; tries++) {
    const fields = {
      does: shape.does.value,
      what: one(...(shape.what?.options ?? [...FIGURES, ...PERMITS, ...DEEDS])),
      roll: one(...ROLLS, 'shots', 'damage'),
      by: one(-2, -1, 1, 2, 0.5, 'D3'),
      value: one('2', '5', 'D6', 3),
      count: one(1, 2, '1', 'D3'),
      amount: one('1', 'D3', 1, 'slain'),
      which: one('ones', 'failed', 'any'),
      from: one('bearer', 'models'),
      into: one('models', 'halves'),
      at: one(...MOMENTS),
      needs: dice.roll(6),
      most: 2,
      within: 6,
      beyond: 9,
      distance: 6,
      only: seldom(true),
      instead: seldom(true),
      incoming: seldom(true),
      to: seldom({
        who: one('model', 'unit', 'friends', 'enemies'),
        within: one(12, undefined),
        one: one(true, undefined),
      }),
      when: seldom([{ is: one(...CIRCUMSTANCES), not: seldom(true) }]),
      on: seldom({ roll: one('hit', 'wound'), least: 5 }),
      use: seldom({
        phase: one('movement', 'shooting', 'charge', 'fight'),
        once: one('game', 'turn'),
        lasts: one('phase', 'turn', 'round'),
      }),
    };
    const known = Object.entries(fields).filter(([name, value]) => name in shape && value !== undefined);
    const { data } = EFFECT.safeParse(Object.fromEntries(known));
    if (data && isPlayed(data, holder)) return data;
  }
  return anyEffect(dice, holder);
}

function withAnyRules(id, dice) {
  const rules = (holder, count) =>
    Array.from({ length: count }, (_, index) => rule(`${holder} ${index} ${dice.roll(6)}`, anyEffect(dice, holder)));
  const units = armyIn(id, []).units.map((sheet) => ({
    ...sheet,
    rules: rules('unit', 4),
    kinds: sheet.kinds.map((kind) => ({
      ...kind,
      rules: rules('model', 1),
      weapons: kind.weapons.map((weapon) => ({ ...weapon, rules: rules('weapon', 1) })),
    })),
  }));
  return { id: `own-${id}`, name: id, content: { units } };
}

const RULED_GAMES = gamesOr(process.env.ARBITRE_CI ? 8 : 1);

test(
  'armies with special rules of every kind play to the end, and their logs replay',
  () => {
    let changed = 0;
    const check = (step) => {
      changed += step.events.filter(({ event }) => event.type === 'ruled').length;
      return checkUnits(step);
    };
    for (let seed = 3; seed < 3 + RULED_GAMES; seed++) {
      const dice = seededDice(seed);
      const library = ['column-1000', 'levy-1000'].map((id) => withAnyRules(id, dice));
      const fixed = { variant: 'five-objectives', 'attacking-army': library[0].id, 'defending-army': library[1].id };
      const last = randomBattle(breakthrough, seed, { fixed, library, check, replayer });
      expect(last.table.round).toBe(7);
      expect(breakthrough.versions.isSound(breakthrough.versions.latest, last)).toBe(true);
    }
    expect(changed).toBeGreaterThan(10);
  },
  RULED_GAMES * 30_000,
);
