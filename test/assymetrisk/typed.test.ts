import { expect, test } from 'vitest';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

test('/ally and /engage take short names or all, and /next asks before it gives the game away', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  const state = async () => (await server.match()).state;
  await alice.type('attack', { from: 'le centre', to: 'la Bourgonge' });
  await bruno.type('ally', { with: 'all' });
  expect((await state()).phase.wishes[1]).toEqual([2]);
  await chloe.type('ally', { with: 'non' });
  expect(plain(await alice.type('engage', { against: 'bru' }))).toContain('🎲');

  await server.arrange(({ rules, ...rest }) => ({
    ...rest,
    rules: { ...rules, secession: { ...rules.secession, count: 1, proclaimed: true } },
    proclaimed: [1],
    phase: { name: 'politics', mayResign: false },
  }));
  const warning = await alice.type('next', { player: 'bru' });
  expect(plain(warning)).toMatch(/Bruno, they win at once/);
  expect((await state()).phase.name).toBe('politics');
  await alice.tap(warning, /^Confirm/);
  expect((await state()).phase.outcome).toEqual({ winners: [1], reason: 'secession' });
});
