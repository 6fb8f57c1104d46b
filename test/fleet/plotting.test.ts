import { describe, expect, test } from 'vitest';
import { planVoyage } from '../../src/games/fleet/orders/plotting.ts';
import { isClean } from '../../src/games/fleet/rules/avoidance.ts';
import { checkCourse } from '../../src/games/fleet/rules/course.ts';
import { checkRoom } from '../../src/games/fleet/rules/room.ts';
import { chart } from '../../src/games/fleet/rules/voyage.ts';
import { distance, turnBetween } from '../../src/tabletop/point.ts';
import { pick, seededDice } from '../support/chance.ts';
import { gamesOr } from '../support/random-battles.ts';
import { battle, body, ours, theirs } from './battle.ts';

test('FL-12: a course is found that needs two turns to end on a heading', () => {
  const ship = battle([ours(2, [70, 105], { heading: 345, speed: 3 })])
    .move(1, '65 82 facing 0')
    .ship(1);
  expect(distance(ship.at, [65, 82])).toBeLessThan(0.05);
  expect(ship.heading).toBe(0);
});

/** A ship among obstacles, and a course for it, often at the very limit of its turns or of its speed. */
function randomCase(dice, size) {
  const spot = () => [29 + dice.roll(61), 29 + dice.roll(61)];
  const speed = dice.roll(4);
  const boosts = size === 1 && dice.roll(4) === 1 ? ['manoeuvre'] : [];
  const kinds = ['asteroids', 'planet', 'black-hole', 'derelict'];
  const { table } = battle(
    [
      ours(size, [60, 60], { speed, boosts, heading: dice.roll(360) - 1 }),
      theirs(2, spot(), { abilities: pick(dice, [[], ['tractor']]) }),
      theirs(4, spot()),
    ],
    {
      terrain: [0, 1, 2].map(() => body(pick(dice, kinds), spot(), 3 + dice.roll(6))),
      rules: pick(dice, [[], ['restricted']]),
    },
  );
  const limit = [45, 90][size - 1] ?? 180;
  const straight = size < 3 ? 10 : 0;
  const count = Math.min(dice.roll(3 + boosts.length) - 1, size < 3 ? speed : 3);
  const slack = speed * 10 - pick(dice, [0, 10, dice.roll(100) / 10]) - count * straight;
  const shares = Array.from({ length: count + 1 }, () => pick(dice, [0, dice.roll(10), dice.roll(10)]));
  const whole = shares.reduce((total, share) => total + share, 0) || 1;
  const course = shares.map((share, leg) => ({
    turn: leg === 0 ? 0 : pick(dice, [1, -1]) * pick(dice, [limit, dice.roll(limit), dice.roll(limit)]),
    length: (leg === 0 ? 0 : straight) + (Math.max(0, slack) * share) / whole,
  }));
  return { table, ship: table.ships[0], course };
}

describe.each([1, 2, 3, 4])('FL-10, FL-11, FL-12, FL-13: wherever a legal course takes a class %i ship', (size) => {
  test('the referee finds one to that point, to that point and heading, and to that square', () => {
    const dice = seededDice(size);
    const missed = [];
    for (let left = gamesOr(process.env.ARBITRE_CI ? 500 : 150); left > 0; ) {
      const { table, ship, course } = randomCase(dice, size);
      if (checkRoom(table, ship, ship.at, 3) || checkCourse(table, ship, course)) continue;
      const known = chart(table, ship, course);
      // A point on an enemy's base is an order to close on it (FL-43).
      const isOnFighter = distance(known.at, table.ships[2].at) < table.ships[2].radius;
      if (known.halt || !isClean(known) || isOnFighter) continue;
      left--;
      const [x, y] = known.at;
      const square = `${String.fromCharCode(65 + Math.floor(x / 10))}${Math.floor(y / 10) + 1}`;
      const isThere = ({ at }) => distance(at, known.at) <= 0.15;
      const wishes = [
        [`${x} ${y}`, isThere],
        [
          `${x} ${y} facing ${known.heading}`,
          (found) => isThere(found) && Math.abs(turnBetween(found.heading, known.heading)) < 0.25,
        ],
        [square, ({ at }) => at.every((along, axis) => Math.floor(along / 10) === Math.floor(known.at[axis] / 10))],
      ];
      // A sliver of a square is not promised.
      const isOnLine = known.at.some((along) => Math.abs(along - Math.round(along / 10) * 10) < 0.5);
      for (const [text, isMet] of wishes.slice(0, isOnLine ? 2 : 3)) {
        const found = planVoyage(table, ship, text);
        const isSound = found.course && !checkCourse(table, ship, found.course) && isClean(found);
        if (!isSound || !isMet(found)) missed.push(`${text} by ${JSON.stringify(course)}: ${found.reason ?? found.at}`);
      }
    }
    expect(missed).toEqual([]);
  });
});
