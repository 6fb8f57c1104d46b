// What a second front end needs of the host, with no word of Discord.
import { expect, test } from 'vitest';
import { action } from '../../src/engine/decision.ts';
import { Host } from '../../src/host/host.ts';
import { requireAccess } from '../../src/host/match/access.ts';
import { afterChoice } from '../../src/host/match/choosing.ts';
import { perform } from '../../src/host/match/play.ts';
import { preview } from '../../src/host/match/preview.ts';
import { decisionsOf } from '../../src/host/match/queries.ts';
import { Store } from '../../src/store/store.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const REINFORCING = { state: { phase: { name: 'reinforcement', reserve: 3 } } };

test('a preview shows what an action would do, and stores nothing', async () => {
  const server = await openServer();
  await siege(server, REINFORCING);
  const match = await server.match();
  const { kind, view, events } = preview(match, 0, action('reinforce', { to: 'centre', count: 2 }));
  expect([kind, view.regiments.centre[0], events.length > 0]).toEqual(['certain', 42, true]);
  expect(preview(match, 0, action('reinforce', { to: 'centre', count: 9 }))).toMatchObject({ kind: 'refused' });
  expect(await server.match()).toEqual(match);
});

test('a preview foretells no roll and no secret', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await alice.type('vote', { player: 'Alice' });
  expect(preview(await server.match(), 1, action('vote', { player: 0 }))).toEqual({ kind: 'uncertain' });

  const table = server.guild.addChannel({ kind: 'text', name: 'table' });
  await server.begin(2, { game: 'fleet' }, table);
  const { id } = await server.match(table);
  let hasRolled = false;
  while (!hasRolled) {
    await server.bot.host.change(id, null, (draft) => {
      const [{ seat, fallback }] = decisionsOf(draft.match);
      const { kind } = preview(draft.match, seat, fallback);
      perform(draft, seat, fallback, 'player');
      if (draft.entries[0].dice.length === 0) return;
      expect(kind).toBe('uncertain');
      hasRolled = true;
    });
  }
});

test('choices lead to the next question, then to an action, and go out of date', async () => {
  const server = await openServer();
  await siege(server, REINFORCING);
  const match = await server.match();
  const { serial } = match.players[0];
  const after = (args, at = serial) =>
    afterChoice(match, 0, { serial: at, verb: 'reinforce', args: () => args, isConfirmed: false });
  expect(after({ to: 'centre' })).toEqual({ kind: 'ask', begun: action('reinforce', { to: 'centre' }) });
  expect(after({ to: 'centre', count: '2' })).toEqual({
    kind: 'act',
    action: action('reinforce', { to: 'centre', count: 2 }),
    serial,
  });
  expect(after({ to: 'centre', count: '2' }, serial - 1)).toBeUndefined();
});

test('a game is reached from its club, and from outside by its players alone', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  const match = await server.match();
  const from = (clubId, personId) => () => requireAccess(match, { clubId, personId, placeId: '' });
  for (const allowed of [from(match.clubId, 'anyone'), from(null, alice.id), from('another', alice.id)])
    expect(allowed()).toBe(match);
  for (const refused of [from('another', 'anyone'), from(null, 'anyone')]) expect(refused).toThrow('not-seated');
  const elsewhere = { clubId: 'another', personId: alice.id, placeId: '' };
  expect(() => requireAccess({ ...match, status: 'lobby' }, elsewhere)).toThrow('not-seated');
});

const subscriber = (viewer, tell) => ({ viewerIn: () => viewer, standingIn: ({ version }) => version, tell });

test('a subscriber is told of each change that they may know of, and of no other', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await server.begin(3);
  const { id } = await server.match();
  const told = { 0: [], 1: [], spectator: [] };
  const { subscriptions } = server.bot.host;
  const [stop] = [0, 1, 'spectator'].map((viewer) =>
    subscriptions.add(
      id,
      subscriber(viewer, (news) => told[viewer].push(news)),
    ),
  );
  const counts = () => Object.values(told).map((updates) => updates.length);
  await server.settle();
  expect(counts()).toEqual([1, 1, 1]);

  await alice.tap(await alice.type('orders'), 'Never');
  await alice.type('alliance talk', { with: 'Chloé' });
  expect(counts()).toEqual([1, 1, 1]);

  await alice.type('vote', { player: 'Chloé' });
  expect(told[0].at(-1).events).not.toEqual(told[1].at(-1).events);
  expect(told[1].at(-1).events).toEqual(told.spectator.at(-1).events);
  stop();
  for (const player of [bruno, chloe]) await player.type('vote', { player: 'Chloé' });
  expect([told[0].length, told.spectator.at(-1).view.government]).toEqual([2, 2]);
});

test('a subscriber hears of what another process has changed', async () => {
  const server = await openServer();
  await siege(server, REINFORCING);
  const { id } = await server.match();
  const versions = [];
  server.bot.host.subscriptions.add(
    id,
    subscriber('spectator', ({ standing }) => versions.push(standing)),
  );
  await server.settle();
  const other = new Host(await Store.open(server.address), server.bot.host.clock);
  await other.change(id, null, (draft) => perform(draft, 0, action('reinforce', { to: 'centre', count: 1 }), 'player'));
  await other.store.close();
  await server.pass(0);
  expect(versions).toEqual([versions[0], versions[0] + 1]);
});
