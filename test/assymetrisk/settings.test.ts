import { expect, test } from 'vitest';
import { resolveOptions } from '../../src/engine/settings.ts';
import { tunedLevy, tunedSecession } from '../../src/games/assymetrisk/balance.ts';
import { assymetrisk } from '../../src/games/assymetrisk/index.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { rowBoard } from './rules/table.ts';

const { rules: game, cover, orders } = assymetrisk;
const setup = (options) => game.setup(options, 4).state;

test('AS-1, AS-6, AS-28: France is the default, with Corsica isolated and contested, and 3 regions to secede', () => {
  const { board, rules } = setup({});
  expect([board.territories.length, board.islands]).toEqual([22, ['corsica']]);
  expect(rules).toMatchObject({
    contestedIslands: true,
    placement: 'random',
    secession: { unit: 'territories', count: 3, proclaimed: false },
  });
  expect(setup({ islands: 'linked' })).toMatchObject({
    board: { islands: [], exits: { corsica: ['provence'] } },
    rules: { contestedIslands: false },
  });
});

test('AS-28: the world is linked by sea, and a continent secedes', () => {
  const { board, rules } = setup({ board: 'world' });
  expect([board.territories.length, Object.values(board.exits).flat().length / 2, board.islands]).toEqual([42, 83, []]);
  expect(rules.secession).toMatchObject({ unit: 'continents', count: 1 });
});

test('AS-36: in the balanced preset a secession is proclaimed', () => {
  expect(setup({ preset: 'balanced' }).rules.secession.proclaimed).toBe(true);
});

test('AS-31, AS-36, AS-38: the lobby preselects balanced, and original has none of its additions', () => {
  const common = { cardBonus: true, confidenceLimit: true };
  const none = { levy: { deployed: 0, eachTurn: 0 }, weariness: null };
  expect(setup({}).rules).toMatchObject({ ...common, ...none, graceRounds: 0, orderWithinReach: false });
  const { rules } = game.setup(assymetrisk.preselected, 2).state;
  expect(rules).toMatchObject({
    ...common,
    graceRounds: 2,
    minimumReinforcement: 2,
    orderWithinReach: true,
    weariness: { percent: 5 },
  });
  expect(rules.levy.deployed).toBeGreaterThan(0);
  const off = { 'card-bonus': 'off', 'confidence-limit': 'off', levy: 'off', weariness: 'off' };
  expect(setup({ preset: 'balanced', ...off }).rules).toMatchObject({
    ...none,
    cardBonus: false,
    confidenceLimit: false,
  });
});

test('AS-36: the preset follows from a board’s figures, whatever its name', () => {
  const tuned = (board, seats) => [tunedSecession(board, seats), tunedLevy(board, seats)];
  const { board } = setup({ board: 'world' });
  expect(tuned({ ...board, id: 'mine' }, 2)).toEqual([13, { deployed: 21, eachTurn: 3 }]);
  expect(tuned({ ...board, id: 'mine' }, 6)).toEqual([5, { deployed: 4, eachTurn: 2 }]);
  expect(tuned(rowBoard(2), 6)).toEqual([2, { deployed: 0, eachTurn: 0 }]);
});

test('a choice that another board does not allow gives way to its default', () => {
  const options = resolveOptions(game.settings, { secession: 'continents-2', 'continent-bonus': 'on' });
  expect([options.secession, options['continent-bonus']]).toEqual(['territories-3', undefined]);
});

test.each(LANGUAGES)('every setting and standing order is worded in %s', (language) => {
  const { setting, settingValue } = cover(language);
  const onTheWorld = resolveOptions(game.settings, {
    preset: 'balanced',
    board: 'world',
    islands: 'isolated',
    secession: 'territories-3',
  });
  for (const { id, values } of [
    ...game.settings.map(({ id, values }) => ({ id, values: values(onTheWorld, []) })),
    ...orders,
  ]) {
    expect(setting(id)).not.toBe(id);
    for (const value of values.filter((each) => !/^\d+$/.test(each)))
      expect(settingValue(id, value).label).not.toBe(value);
  }
});

test.each([
  ['france', [0, 0, 0]],
  ['europe', [0, 1, 2]],
  ['usa', [0, 1, 2]],
  ['departments', [0, 1, 3]],
])('on %s, the levy follows the insurgents beyond three, and the size only of a vast board', (board, levies) => {
  const rulesFor = (seats) => game.setup({ board, preset: 'balanced' }, seats).state.rules;
  expect([4, 5, 6].map((seats) => rulesFor(seats).levy.eachTurn)).toEqual(levies);
  expect([2, 3].map((seats) => rulesFor(seats).weariness.percent)).toEqual([board === 'departments' ? 6 : 5, 5]);
});
