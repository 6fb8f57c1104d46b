import { expect, test } from 'vitest';
import { replayHistory } from '../../src/engine/replay.ts';
import { ambush } from '../../src/games/ambush/index.ts';
import { editionsOf } from '../../src/games/versions.ts';
import { pick, randomAction, seededDice } from '../support/chance.ts';
import { goldenGames } from '../support/recording.ts';

const { rules, versions } = ambush;
const STRIDE = process.env.ARBITRE_CI ? 3 : 60;

/** A few random actions, and then the defaults. */
function playOut(first, seed) {
  const dice = seededDice(seed);
  let state = first;
  for (let open = rules.decisions(state), count = 0; open.length > 0; open = rules.decisions(state), count++) {
    const decision = pick(dice, open);
    const action = (count < 6 && randomAction(dice, decision)) || decision.fallback;
    state = rules.apply(state, decision.seat, action, dice).value.state;
  }
  return state;
}

test('every state of a released game is upgraded to a sound one, which plays on to an end', () => {
  const moments = goldenGames('ambush', 1).flatMap(({ log }) => [...replayHistory(editionsOf('ambush'), log)]);
  for (const [at, moment] of moments.entries()) {
    const { state } = versions.upgrade(1, moment.state);
    expect(versions.isSound(2, state)).toBe(true);
    if (at % STRIDE > 0 && state.table.agenda[0]?.name !== 'intercept') continue;
    const last = playOut(state, at);
    expect([versions.isSound(2, last), last.table.outcome !== null]).toEqual([true, true]);
  }
});

test('the events of a released game are still told, and its cards show its aftermath', () => {
  for (const { log, state } of goldenGames('ambush', 1)) {
    const view = rules.view(versions.upgrade(1, state).state, 'spectator');
    const events = log.flatMap((entry) => entry.events.map(({ event }) => event));
    const narrator = ambush.narrator(view, { language: 'en', player: String, emblem: () => '', literal: String });
    expect([...narrator.story(events, true), ...narrator.story(events, false)].join()).not.toMatch(/undefined|NaN/);
    const { warband, after } = view.table.bands[1];
    const model = view.table.models.find(
      ({ seat, warrior }) => seat === 1 && after.warriors.some(({ name }) => name === warband.warriors[warrior].name),
    );
    const { xp } = after.warriors.find(({ name }) => name === warband.warriors[model.warrior].name);
    expect(narrator.card(model.tag).join()).toContain(`${xp} experience`);
  }
});
