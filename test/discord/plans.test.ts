import { expect, test } from 'vitest';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const logged = async (server) => (await server.match()).logged;
const TWO_ATTACKS =
  'attack Centre Auvergne until 2; attack centre bourgogne until 20; attack Centre Limousin until 17; done';

test('every wrong line is marked with its reason, and nothing is played until all are right', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const before = await logged(server);
  const preview = await alice.type('order', { text: 'attack Centre Auvergne; attack Centre Corse; **hi** @everyone' });
  const lines = plain(preview).split('\n');
  expect(lines.find((line) => line.includes('Auvergne'))).toMatch(/^✅ .*39 against 6/);
  expect(lines.find((line) => line.includes('Corsica'))).toMatch(/^❌ .*No border .*\(AS-13\)/);
  expect(preview.content).toContain('❌ **\\*\\*hi\\*\\* @\u200beveryone**');
  expect(labelsOf(preview)).not.toContain('Confirm');

  const form = await alice.tap(preview, 'Edit as text');
  expect(JSON.stringify(form)).toContain('attack Centre Corse');
  const mended = await alice.submit(form, { text: 'attaquer Centre Auvergne\n' });
  expect(await logged(server)).toBe(before);
  expect(plain(await alice.tap(mended, 'Confirm'))).toContain('attacks Auvergne');
});

test('a plan waits for the defenders, outlives a restart, goes on after their answer, and is shown to nobody', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  const waiting = await alice.tap(await alice.type('order', { text: TWO_ATTACKS }), 'Confirm');
  expect(plain(waiting)).toContain('3 of your orders are still to be played');
  await server.restart();
  const question = await bruno.type('game play');
  expect(JSON.stringify([question, await bruno.export(), server.posts()])).not.toMatch(/until\W+17\b|"plan"/);
  await bruno.tap(question, 'Stand alone');
  for (const _battle of ['Burgundy', 'Limousin']) await server.pass(5 * 3_600_000);
  const { state, players } = await server.match();
  expect(players[0].plan).toBeUndefined();
  expect(state.regiments.burgundy[1] + state.regiments.burgundy[2]).toBeLessThan(40);
  expect(state.phase.name).not.toBe('combat');
});

test('orders that are waiting can be stopped', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  await alice.taps(await alice.type('order', { text: TWO_ATTACKS }), 'Confirm', 'Stop my orders');
  await server.pass(5 * 3_600_000);
  const { state } = await server.match();
  expect(state.regiments.burgundy).toEqual([0, 20, 20, 0]);
  expect(state.turn.seat).toBe(0);
});

test('Confirm plays only the orders that it was shown with, and only once', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const first = await alice.type('order', { text: 'done' });
  const second = await alice.type('order', { text: 'attack Centre Auvergne until 38' });
  const before = await logged(server);
  expect(plain(await alice.tap(first, 'Confirm'))).toContain('earlier question');
  expect(await logged(server)).toBe(before);
  await alice.tap(second, 'Confirm');
  const after = await logged(server);
  expect(after).toBeGreaterThan(before);
  await alice.tap(second, 'Confirm');
  expect(await logged(server)).toBe(after);
});

test('orders are refused, with the cause, with no turn left, from a spectator, when empty and when too many', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  await server.arrange((state) => ({ ...state, played: [0, 1], rules: { ...state.rules, roundLimit: 1 } }));
  expect(plain(await bruno.type('order', { text: 'done' }))).toContain('no turn that can be planned');
  expect(plain(await server.members[5].type('order', { text: 'done' }))).toContain('no seat');
  expect(plain(await alice.type('order', { text: ' ; ; ' }))).toMatch(/no order in that text. For example: \w/);
  expect(plain(await alice.type('order', { text: 'done;'.repeat(101) }))).toContain('at most 100 lines');
  const long = await alice.type('order', { text: 'attack nowhere at all;'.repeat(100) });
  expect(plain(long)).toMatch(/the 100 lines marked[\s\S]*… and \d+ more orders/);
});

test('a substitute does not inherit a plan', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  await alice.type('order', { text: TWO_ATTACKS });
  await server.moderator.replace(alice, server.members[4]);
  expect((await server.match()).players[0]).toMatchObject({ name: 'Elsa' });
  expect(plain(await server.members[4].type('game play'))).not.toContain('Your orders');
});
