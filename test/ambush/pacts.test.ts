import { expect, test } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { Word } from '../../src/games/pacts.ts';
import { scene } from './scene.ts';

/** What is played for a seat in place of `action`, under one term. */
function kept({ state }, duty, action) {
  const decision = ambush.rules.decisions(state).find(({ seat }) => seat === duty.seat);
  const word = new Word(ambush.pacts, ambush.rules.view(state, duty.seat), [{ args: {}, places: [], ...duty }]);
  return word.kept(decision, action ?? decision.fallback);
}

test('a band that has promised to shield its ally intercepts for it, and not for itself', () => {
  const models = [{ at: [10, 10] }, { at: [17, 10], seat: 1 }, { at: [13, 12], seat: 2 }];
  const bench = scene(models, { seats: 3, bare: true }).phase('charges').act(0, 'charge', { from: 1, to: 2 });
  if (bench.asked.startsWith('charges')) bench.act(0, 'done');
  expect(bench.asked).toBe('intercept 2');
  expect(kept(bench, { kind: 'shield', seat: 2, creditors: [1] })).toEqual({ verb: 'intercept', args: { from: 3 } });
  expect(kept(bench, { kind: 'shield', seat: 2, creditors: [3] }).verb).toBe('done');
});

test('a volley that could hit an enemy left to the others gives way to shots that cannot', () => {
  const models = [
    { at: [10, 10], gear: ['bow'] },
    { at: [20, 10], seat: 1 },
    { at: [10, 40], gear: ['bow'] },
    { at: [20, 40], seat: 1 },
  ];
  const bench = scene(models, { bare: true }).phase('shooting');
  const leaving = (...places) => kept(bench, { kind: 'quarry', seat: 0, creditors: [2], places });
  expect(leaving('2')).toMatchObject({ verb: 'fire', args: { from: 3, to: 4 } });
  expect(leaving('2', '4').verb).toBe('done');
  expect(leaving('99').verb).toBe('volley');
});

test('a band that has promised to stay does not run for an edge', () => {
  const bench = scene([{ at: [10, 10] }, { at: [30, 30], seat: 1 }], { bare: true }).phase('movement');
  const march = (how) =>
    kept(bench, { kind: 'hold', seat: 0, creditors: [2] }, { verb: 'group', args: { from: 'all', how } });
  expect(['escape', 'north', 'cover'].map((how) => march(how).verb)).toEqual(['done', 'done', 'group']);
});
