import { expect, test } from 'vitest';
import { turningPoint } from '../../src/games/turning-point.ts';

test.each([
  [
    'the last time that the winner took the lead',
    [
      [5, 9, 4, 8, 20],
      [7, 6, 7, 7, 2],
    ],
    [0],
    { round: 3, how: 'lead' },
  ],
  [
    'the greatest gain of a winner who always led',
    [
      [9, 10, 16, 17],
      [7, 7, 5, 5],
    ],
    [0],
    { round: 2, how: 'swing' },
  ],
  [
    'that of a winner who never led',
    [
      [2, 2, 5],
      [9, 9, 8],
    ],
    [0],
    { round: 2, seats: [0], how: 'swing' },
  ],
  [
    'a side’s, against the other side',
    [
      [9, 8, 5],
      [4, 4, 4],
      [4, 3, 3],
    ],
    [1, 2],
    { round: 2, seats: [1, 2], how: 'lead' },
  ],
  [
    'anyone’s greatest gain, in a draw',
    [
      [5, 6, 2],
      [5, 5, 9],
    ],
    [],
    { round: 2, seats: [1], how: 'swing' },
  ],
])('the turning point is %s', (_, series, winners, expected) => {
  expect(turningPoint(series, winners)).toMatchObject(expected);
});

test('a game in which nothing changed has none', () => {
  expect([
    turningPoint(
      [
        [5, 5],
        [3, 3],
      ],
      [0],
    ),
    turningPoint([[], []], []),
  ]).toEqual([undefined, undefined]);
});
