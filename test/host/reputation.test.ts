import { expect, test } from 'vitest';
import { conductOf } from '../../src/host/diplomacy/reputation.ts';

const pact = (more) => ({
  signatories: [0, 1],
  members: [0, 1],
  status: 'lapsed',
  betrayedBy: [],
  endedAt: 10,
  ...more,
});
const betrayed = (more) => pact({ status: 'betrayed', betrayedBy: [0], breaches: [{ seat: 0, logged: 10, ...more }] });

test.each([
  [
    'a pact that ran its course is kept, and a proposal is nothing',
    [pact(), pact({ status: 'declined' })],
    0,
    [1, 1, 0, 0],
  ],
  ['one that was left is not kept', [pact({ status: 'left', members: [1] })], 0, [1, 0, 0, 1]],
  ['a secret breach counts', [pact({ breaches: [{ seat: 0, logged: 5, isUnseen: true }] })], 0, [1, 0, 1, 0]],
  ['a stand-in’s breach does not', [betrayed({ isByStandIn: true }), betrayed()], 0, [1, 0, 1, 0]],
  ['nor does one from before a substitute came', [betrayed(), pact({ status: 'active' })], 20, [1, 1, 0, 0]],
])('%s', (_, pacts, since, [signed, kept, broken, left]) => {
  expect(conductOf({ pacts }, { seat: 0, since })).toEqual({ signed, kept, broken, left });
});
