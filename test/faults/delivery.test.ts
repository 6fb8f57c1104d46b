import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/host/clocks/clock.ts';
import { QueueFull } from '../../src/workers/pool.ts';
import { workers } from '../../src/workers/workers.ts';
import { boards, failure, posting } from '../support/faults.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

test('a message that Discord never takes is given up after a day', async () => {
  const server = await openServer();
  server.sabotage = (call) =>
    posting(server.channel)(call) ? failure(403, { code: 50013, message: 'Missing Permissions' }) : undefined;
  await server.members[0].type('game new', { game: 'assymetrisk' });
  for (let hour = 0; hour < 60; hour++) await server.pass(HOUR);
  expect(server.calls.filter(posting(server.channel))).toHaveLength(35);
  expect(await server.bot.host.store.outbox.size()).toBe(0);
  expect(server.logs.at(-1)).toContain('given up');
});

test('a word that Discord’s filters block does not hold up the next', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  server.sabotage = ({ json }) =>
    json?.content?.includes('harmful') && Response.json({ code: 240000, message: 'Blocked' }, { status: 400 });
  await alice.dm('a harmful link');
  await alice.dm('sorry');
  expect(bruno.inbox.at(-1).content).toContain('sorry');
});

test('the same word said twice is not taken for a message already sent', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.dm('yes');
  server.sabotage = (call) => posting(bruno.dmChannel)(call) && failure(500);
  await alice.dm('yes');
  server.sabotage = undefined;
  await server.pass(10 * MINUTE);
  expect(bruno.inbox.filter(({ content }) => content.endsWith('yes'))).toHaveLength(2);
});

test('a board that follows its text version on a second try is not taken for it', async () => {
  const server = await openServer();
  const [alice] = await server.seat(2);
  server.channel.denied = ['AttachFiles'];
  server.sabotage = (call) =>
    posting(server.channel)(call) &&
    call.json.attachments.length === 0 &&
    call.json.components.length > 0 &&
    failure(500);
  await alice.type('game start');
  Object.assign(server, { sabotage: undefined }).channel.denied = [];
  await server.pass(MINUTE);
  expect(boards(server)).toHaveLength(1);
});

test('a notice that is sent again is not taken for the same one a moment before', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await server.moderator.type('game pause');
  await alice.type('game resume');
  server.sabotage = (call) => posting(server.channel)(call) && failure(500);
  await server.moderator.type('game pause');
  server.sabotage = undefined;
  await server.pass(MINUTE);
  expect(plain(server.lastPost())).toContain('stopped');
});

test('a thread whose members could not be added is filled later, not made again', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  server.sabotage = ({ path }) => path.endsWith(`thread-members/${bruno.id}`) && failure(500);
  await alice.type('alliance talk', { with: 'Bruno' });
  await server.pass(MINUTE);
  server.sabotage = undefined;
  await server.pass(MINUTE);
  expect(server.threads().map((thread) => [thread.members, server.posts(thread).length])).toEqual([
    [[alice.id, bruno.id], 1],
  ]);
});

test('a board that finds the workshop full goes soon after, however often that happens', async () => {
  const server = await openServer();
  const [alice] = await server.seat(2);
  const draw = vi.spyOn(workers, 'draw').mockRejectedValue(new QueueFull('Full'));
  onTestFinished(() => draw.mockRestore());
  await alice.type('game start');
  for (let minute = 0; minute < 12; minute++) await server.pass(MINUTE);
  expect(boards(server)).toHaveLength(0);
  draw.mockRestore();
  await server.pass(MINUTE);
  expect(boards(server)).toHaveLength(1);
});

test('the same word said twice to a thread goes twice', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  await alice.type('alliance talk', { with: 'Bruno' });
  const [thread] = server.threads();
  await alice.type('alliance say', { text: 'yes' });
  server.sabotage = (call) => posting(thread)(call) && failure(500);
  await alice.type('alliance say', { text: 'yes' });
  server.sabotage = undefined;
  await server.pass(MINUTE);
  expect(server.posts(thread).filter(({ content }) => content.endsWith('yes'))).toHaveLength(2);
});

/** Discord takes the next message, and the bot never learns of it. Its nonce is forgotten before the next try. */
async function loseAnswer(server, send, meanwhile) {
  server.guild.nonceLife = 0;
  server.garble = (call) => {
    if (!posting(server.channel)(call)) return undefined;
    server.sabotage = ({ path }) => path.includes(`/channels/${server.channel.id}/messages`) && failure(403);
    return failure(403);
  };
  await send();
  await meanwhile();
  Object.assign(server, { garble: undefined, sabotage: undefined });
  await server.restart();
  await server.pass(HOUR);
  const nonces = server.posts().map(({ nonce }) => nonce);
  expect(nonces).toEqual([...new Set(nonces)]);
  expect(await server.bot.host.store.outbox.size()).toBe(0);
}

test('a lobby that is sent again once it has lost its buttons is still known', async () => {
  const server = await openServer();
  const [alice] = server.members;
  await loseAnswer(
    server,
    () => server.seat(2),
    () => alice.type('game start'),
  );
  expect(plain(server.posts()[0])).toContain('has started');
});

test('a message without buttons that is sent again in other words is still known', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2);
  server.guild.world.messages.length = 0;
  await loseAnswer(
    server,
    () => alice.type('game start'),
    () => {
      bruno.user.name = 'Bernard';
      return bruno.type('vote', { player: 'Alice' });
    },
  );
  expect(plain(server.posts()[0])).toContain('has started');
});
