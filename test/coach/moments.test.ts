import { expect, test } from 'vitest';
import { loadedDice } from '../../src/engine/chance.ts';
import { upTo } from '../../src/engine/lists.ts';
import { setupAction } from '../../src/engine/replay.ts';
import { moduleOf } from '../../src/games/index.ts';
import { courseOf } from '../../src/games/moments.ts';
import { finish, positionOf } from '../support/lessons.ts';
import { goldenGames, Recording } from '../support/recording.ts';

/** From a prepared position, with dice that fall as they are given. */
function recorded(state, cues, faces = []) {
  const { rules, versions } = moduleOf('assymetrisk');
  const recording = new Recording('assymetrisk', 'secret').add(
    null,
    setupAction(versions.latest, state),
    { state, events: [] },
    [],
  );
  for (const [seat, verb, args = {}] of cues) {
    const rolls = [];
    const dice = loadedDice((sides) => rolls[rolls.push({ sides, value: faces.shift() ?? 1 }) - 1].value);
    recording.add(seat, { verb, args }, rules.apply(recording.state, seat, { verb, args }, dice).value, rolls);
  }
  return recording;
}

test('a long shot that comes off is luck, and the gift of the turn is its giver’s choice', () => {
  const start = positionOf('assymetrisk', 'secede');
  const regiments = { ...start.regiments, brittany: [0, 2, 0, 0], 'lower-normandy': [2, 0, 0, 0] };
  const shot = [
    [1, 'attack', { from: 'brittany', to: 'lower-normandy', dice: 1, until: 1 }],
    [0, 'defend', { dice: 2 }],
    [0, 'defend', { dice: 1 }],
    [1, 'advance', { count: 1 }],
    [1, 'done'],
    [1, 'next', { player: 2 }],
  ];
  const [lucky] = finish(courseOf(recorded({ ...start, regiments }, shot, [6, 1, 1, 6, 1]), 4, [1])).moments;
  expect(lucky.causes.luck).toBeGreaterThan(0);
  expect(lucky.causes.climax.events.length).toBeGreaterThan(0);
  const [gift] = finish(
    courseOf(recorded(positionOf('assymetrisk', 'next'), [[0, 'next', { player: 1 }]]), 4, [1]),
  ).moments;
  expect(gift).toMatchObject({ seat: 1, after: 1, causes: { luck: 0, chooser: 0 } });
});

test.each([
  ['assymetrisk', 1],
  ['assymetrisk', 2],
  ['fleet', 1],
  ['fleet', 2],
  ['ambush', 1],
  ['breakthrough', 1],
])('a game of %s under version %i of its rules has its chart and its moments', (game, version) => {
  const [{ log, outcome, view }] = goldenGames(game, version).sort((a, b) => a.log.length - b.log.length);
  const players = upTo(view.seats ?? view.table.seats);
  const { landmarks, moments } = finish(courseOf({ game, log }, players.length, outcome.winners));
  expect(landmarks.at(-1).chances).toEqual(players.map((_, seat) => Number(outcome.winners.includes(seat))));
  expect(landmarks.map(({ time }) => time)).toEqual(landmarks.map(({ time }) => time).sort((a, b) => a - b));
  expect([1, 2, 3]).toContain(moments.length);
  for (const { before, after, causes } of moments) expect(causes.luck + causes.choice).toBeCloseTo(after - before);
  const quoted = moments.flatMap(({ causes }) => causes.climax?.events ?? []).map(({ type }) => type);
  expect(quoted.length).toBeGreaterThan(0);
  expect(quoted.filter((type) => ['drew', 'ended', 'turn', 'round', 'income'].includes(type))).toEqual([]);
});
