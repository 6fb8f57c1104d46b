import { expect, test, vi } from 'vitest';
import { seededDice } from '../../src/engine/chance.ts';
import { action } from '../../src/engine/decision.ts';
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
