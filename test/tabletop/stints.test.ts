import { expect, test } from 'vitest';
import { ambush } from '../../src/games/ambush/index.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { seededDice } from '../support/chance.ts';

test.each([
  [
    'fleet',
    fleet,
    { fleets: 'built', commander: 'on', points: '100', 'turn-limit': '6' },
    2,
    ['muster', 'tactics', 'initiative'],
  ],
  ['ambush', ambush, { ally: 'from-three', 'turn-limit': '6' }, 3, ['runner', 'edge', 'trading']],
])('the computer can be left any question of the %s that is no reaction', (_id, { rules }, options, seats, among) => {
  const dice = seededDice(1);
  const asked = [];
  let { state } = rules.setup(options, seats, dice);
  for (let [next] = rules.decisions(state); next; [next] = rules.decisions(state)) {
    if (!next.reaction) asked.push(next);
    state = rules.apply(state, next.seat, next.fallback, dice).value.state;
  }
  expect(asked.map(({ kind }) => kind)).toEqual(expect.arrayContaining(among));
  expect(asked.filter(({ stint }) => stint === undefined).map(({ kind }) => kind)).toEqual([]);
});
