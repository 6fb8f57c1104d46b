import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { Crowd, gapToAny } from '../../src/games/breakthrough/rules/crowd.ts';
import { gap, leastGap, within } from '../../src/tabletop/point.ts';
import { pick, seededDice } from '../support/chance.ts';

/** On a half-inch lattice, so that many gaps fall just on a range. */
function someBases(dice) {
  const x = dice.roll(12);
  const y = dice.roll(12);
  return upTo(dice.roll(8) - 1).map(() => ({
    at: [x + dice.roll(10) / 2, y + dice.roll(10) / 2],
    radius: pick(dice, [0.5, 0.65, 2.5]),
  }));
}

test('a crowd’s box never changes what measuring every base gives', () => {
  const dice = seededDice(1);
  for (const _ of upTo(500)) {
    const some = someBases(dice);
    const others = someBases(dice);
    const crowd = new Crowd(others);
    const range = pick(dice, [0, 1, 3, 6]);
    const base = { at: [dice.roll(30) / 2, dice.roll(30) / 2], radius: 0.5 };
    const apart = Math.min(...some.map((each) => leastGap(each, others)));
    expect({
      apart: new Crowd(some).apart(crowd),
      isWithin: new Crowd(some).isWithin(crowd, range),
      toAny: gapToAny(base, [new Crowd(some), crowd]),
      first: crowd.firstGap(base, range, () => true),
    }).toEqual({
      apart,
      isWithin: within(apart, range),
      toAny: leastGap(base, [...some, ...others]),
      first: others.map((other) => gap(base, other)).find((each) => within(each, range)),
    });
  }
});
