import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { GAMES, moduleOf } from '../../src/games/index.ts';
import { Sandbox } from '../../src/web/page/study/sandbox.ts';
import { randomGame, seededDice } from '../support/chance.ts';

const decisionIn = ({ rules }, { view, viewer }) =>
  rules.decisions(rules.imagine(view)).find(({ seat }) => seat === viewer);

/** The first position of a random game that is wanted. */
function reach({ rules }, isWanted) {
  for (const { state } of randomGame(rules, {}, rules.seats.min, 1))
    if (rules.progress(state).round > 0 && isWanted(rules.decisions(state), state)) return state;
}

const sandboxOn = (kit, state, viewer) =>
  new Sandbox(kit, { viewer, view: kit.rules.view(state, viewer) }, seededDice(1));

test.each(GAMES.map((kit) => [kit.rules.id, kit]))(
  'in %s, a seat that waits can move for another, skip to its own move, and take both back',
  (_, kit) => {
    const state = reach(kit, (open) => open.every(({ seat, reaction }) => seat === 1 && !reaction));
    const sandbox = sandboxOn(kit, state, 0);
    const opening = sandbox.update.view;
    expect([sandbox.update.viewer, sandbox.maySkip]).toEqual([1, true]);
    sandbox.skip();
    expect([sandbox.update.viewer, sandbox.maySkip]).toEqual([0, false]);
    expect(sandbox.play({ kind: 'act', action: action('nonsense') }).kind).toBe('refused');
    for (let tries = 0; tries < 8 && sandbox.update.own.isAsked; tries++)
      expect(sandbox.play({ kind: 'act', action: decisionIn(kit, sandbox.update).fallback }).kind).toBe('done');
    expect(sandbox.update.view).not.toEqual(opening);
    while (sandbox.depth > 0) sandbox.takeBack();
    expect(sandbox.update.view).toEqual(opening);
  },
);

test('a plan is followed in the sandbox, and a wrong one names its order and changes nothing', () => {
  const kit = moduleOf('assymetrisk');
  const state = reach(kit, (_, { phase }) => phase.name === 'reinforcement' && phase.reserve > 2);
  const { seat } = state.turn;
  const to = Object.keys(state.regiments).find((territory) => state.regiments[territory][seat] > 0);
  const sandbox = sandboxOn(kit, state, seat);
  const plan = (...counts) =>
    sandbox.play({ kind: 'plan', orders: counts.map((count) => action('reinforce', { to, count })) });
  expect([plan(1, 999), sandbox.depth]).toMatchObject([{ kind: 'refused', at: 1 }, 0]);
  expect(plan(1, 1).kind).toBe('done');
  expect(sandbox.update.view.regiments[to][seat]).toBe(state.regiments[to][seat] + 2);
});
