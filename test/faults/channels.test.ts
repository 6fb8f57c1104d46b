import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/host/clock.ts';
import { boards, elsewhere } from '../support/faults.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

test('a channel deleted while the bot was off is found out at the next message', async () => {
  const server = await openServer();
  await server.begin(2);
  const { id } = await server.match();
  await server.stopBot();
  server.guild.deleteChannel(server.channel.id);
  await server.startBot();
  await server.pass(DAY + HOUR);
  expect(await server.bot.host.match(id)).toMatchObject({ status: 'playing', homeless: true });
  expect(await server.bot.host.store.outbox.size()).toBe(0);
});

test('a deleted lobby is posted again', async () => {
  const server = await openServer();
  await server.seat(1);
  server.guild.deleteMessage(server.lastPost().id);
  await server.members[1].type('game join');
  expect(server.posts().map(plain)).toEqual([expect.stringContaining('Bruno')]);
});

describe.each([
  ['a thread whose parent is deleted', (server) => server.guild.deleteChannel(server.channel.id)],
  ['a locked thread', (_, thread) => Object.assign(thread, { locked: true, archived: true })],
])('a game in %s', (_, spoil) => {
  async function stranded() {
    const server = await openServer();
    const thread = server.guild.addChannel({ kind: 'public-thread', name: 'war', parentId: server.channel.id });
    const [alice] = await siege(server, { channel: thread });
    const [other, { id, state }] = [elsewhere(server), await server.match(thread)];
    spoil(server, thread);
    return { server, alice, other, id, state };
  }

  test('can be resumed elsewhere at once', async () => {
    const { server, alice, other, id } = await stranded();
    await alice.type('game resume', {}, other);
    expect([(await server.match(other)).id, boards(server, other).length]).toEqual([id, 1]);
  });

  test('costs nobody their turn', async () => {
    const { server, alice, other, state } = await stranded();
    for (const wait of [DAY - HOUR, 2 * HOUR, 3 * DAY]) await server.pass(wait);
    await alice.type('game resume', {}, other);
    await server.pass(HOUR);
    const match = await server.match(other);
    expect([match.state, match.players[0].missed, match.pausedAt]).toEqual([state, [], null]);
  });
});

test.each([
  ['a channel that the bot may not write to', (server) => Object.assign(server.channel, { denied: ['SendMessages'] })],
  [
    'a game from a newer release',
    async (server, third) => {
      const where = { id: (await server.match(third)).id };
      await server.bot.host.store.prisma.match.update({ where, data: { format: 99 } });
      await server.restart();
    },
  ],
])('%s costs nobody the reminder of another game', async (_, spoil) => {
  const server = await openServer();
  const channels = [server.channel, elsewhere(server), elsewhere(server)];
  for (const channel of channels) await server.pass(MINUTE).then(() => siege(server, { channel }));
  await spoil(server, channels[2]);
  const before = server.posts(channels[1]).length;
  await server.pass(DAY - HOUR);
  expect(server.posts(channels[1]).slice(before)).toMatchObject([{ pinged: [server.members[0].id] }]);
  expect(await server.bot.host.store.outbox.size()).toBe(0);
  server.takeErrors();
});
