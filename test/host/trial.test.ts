import { expect, test, vi } from 'vitest';
import { seededDice } from '../../src/engine/chance.ts';
import { action } from '../../src/engine/decision.ts';
import { moduleOf } from '../../src/games/index.ts';
import { thinkAhead } from '../../src/games/thought.ts';
import { playAction, tryAction } from '../../src/host/match/trial.ts';

function rulesThatRoll() {
  const apply = vi.fn((_state, seat, { verb }, dice) => ({
    ok: true,
    value: { state: { seat, verb, face: verb === 'fire' ? dice.roll(6) : 0 }, events: [] },
  }));
  return { apply };
}

test('an action that was tried without dice is played from its trial, once', () => {
  const rules = rulesThatRoll();
  const state = {};
  const tried = tryAction(rules, state, 0, action('move'), seededDice(0));
  expect(playAction(rules, state, 0, action('move'), seededDice(1))).toBe(tried);
  expect(playAction(rules, state, 0, action('move'), seededDice(1))).not.toBe(tried);
});

test('a trial’s made-up dice never become real ones', () => {
  const rules = rulesThatRoll();
  const state = {};
  tryAction(rules, state, 0, action('fire'), { roll: () => 6 });
  expect(playAction(rules, state, 0, action('fire'), { roll: () => 1 }).value.state.face).toBe(1);
});

test('a trial serves no other seat or action', () => {
  const rules = rulesThatRoll();
  const state = {};
  tryAction(rules, state, 0, action('move'), seededDice(0));
  expect(tryAction(rules, state, 1, action('move'), seededDice(0)).value.state.seat).toBe(1);
  expect(playAction(rules, state, 1, action('done'), seededDice(0)).value.state.verb).toBe('done');
});

test('a thought brings the moves that the rules would choose, unless dice have a say', () => {
  const fleet = moduleOf('fleet');
  let { state } = fleet.rules.setup({}, 2, seededDice(1));
  const dice = seededDice(2);
  let brought = 0;
  while (fleet.rules.progress(state).round < 2) {
    const [{ seat }] = fleet.rules.decisions(state);
    for (const { moves, ...thought } of thinkAhead(fleet, { state, seat, level: 'normal', seed: 3 })) {
      const { value } = fleet.rules.apply(state, seat, thought, dice);
      if (moves)
        expect(fleet.rules.apply(state, seat, thought, { roll: () => expect.fail() }, moves).value).toEqual(value);
      brought += moves?.length ?? 0;
      state = value.state;
    }
  }
  expect(brought).toBeGreaterThan(10);
});
