import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/host/clocks/clock.ts';
import { newDatabase, POSTGRES } from '../support/database.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

/** A wire to the test's own PostgreSQL, which can be cut. */
async function wireTo(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  const wire = { whole: true };
  const proxy = createServer((near) => {
    if (!wire.whole) return near.destroy();
    const far = connect(port, hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close());
  return Object.assign(wire, {
    address: Object.assign(new URL(url), { port: proxy.address().port }).href,
    cut() {
      wire.whole = false;
      for (const socket of sockets) socket.destroy();
    },
  });
}

describe.each(GAMES.map(({ rules }) => rules.id))('%s', (game) => {
  test.runIf(POSTGRES)(
    'while the database is away players are told, and afterwards nobody has lost any time',
    async () => {
      const wire = await wireTo(await newDatabase());
      const server = await openServer(1, { address: wire.address });
      await server.begin(2, { game });
      const before = await server.match();
      wire.cut();
      expect(plain(await server.moderator.type('game pause'))).toContain('went wrong on my side');
      await server.pass(2 * DAY);
      expect([server.bot.isHealthy(), server.takeErrors()]).toEqual([
        false,
        expect.stringContaining('A clock could not be kept'),
      ]);
      wire.whole = true;
      await server.pass(0);
      const players = before.players.map(({ dueAt }) => ({ dueAt: dueAt && dueAt + 2 * DAY }));
      expect(await server.match()).toMatchObject({ state: before.state, pausedAt: null, players });
      expect(server.bot.isHealthy()).toBe(true);
    },
  );

  test.skipIf(POSTGRES)(
    'on a full disk an action is refused whole, the host is told, and it works once there is room',
    async () => {
      const server = await openServer();
      const [alice] = await server.seat(2, { game });
      const before = await server.match();
      const { prisma } = server.bot.host.store;
      await prisma.$queryRawUnsafe('PRAGMA max_page_count = 1');
      expect(plain(await alice.type('game start'))).toContain('went wrong on my side');
      expect(server.takeErrors()).toContain('disk is full');
      expect(await server.match()).toEqual(before);
      await prisma.$queryRawUnsafe('PRAGMA max_page_count = 1000000');
      await alice.type('game start');
      expect(server.lastBoard()).toBeDefined();
    },
  );
});

test.each([
  ['that is no JSON', { state: '{"secret plans' }, 'cannot read this game'],
  ['from a newer release', { format: 99 }, 'cannot read this game'],
  ['of the wrong shape', { state: '{}' }, 'cannot read this game'],
  ['whose record lacks a part', { details: '{"secret":"s"}' }, 'cannot read this game'],
])('a game %s is left as it is, holds up no other, and is not tried for ever', async (_, data, reply) => {
  const server = await openServer();
  const other = server.guild.addChannel({ kind: 'text', name: 'other' });
  const [alice] = await server.begin(2);
  await server.begin(2, {}, other);
  const { match } = server.bot.host.store.prisma;
  const where = { id: (await server.match()).id };
  await match.update({ where, data });
  await server.restart();
  expect(plain(await alice.type('game play'))).toContain(reply);
  expect(plain(await alice.type('me'))).toContain(`<#${other.id}>`);
  await server.pass(DAY + MINUTE);
  expect(server.posts(other).map(plain).join()).toMatch(/ran out of time/);
  for (let hour = 0; hour < 40; hour++) await server.pass(HOUR);
  const log = server.takeErrors();
  expect([log.includes(where.id), log.includes('secret')]).toEqual([true, false]);
  await server.pass(DAY);
  expect(await server.bot.host.store.prisma.match.findUnique({ where })).toMatchObject(data);
});

test('a commit whose acknowledgement is lost is found to have been made, and is not made again', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const { matches } = server.bot.host.store;
  const commit = matches.commit.bind(matches);
  vi.spyOn(matches, 'commit').mockImplementationOnce((changes) =>
    commit(changes).then(() => Promise.reject(new Error('Connection lost'))),
  );
  expect(plain(await alice.type('attack', { from: 'Centre', to: 'Auvergne', until: 'once' }))).not.toContain(
    'went wrong',
  );
  const { id, logged } = await server.match();
  expect((await matches.entries(id, 0, logged)).filter(({ action }) => action.verb === 'attack')).toHaveLength(1);
});

test('a message that the database failed to strike off holds up its channel only until the next tick', async () => {
  const server = await openServer();
  await siege(server);
  server.guild.nonceLife = 0;
  const { outbox } = server.bot.host.store;
  const before = server.posts().length;
  vi.spyOn(outbox, 'remove').mockRejectedValueOnce(new Error('Connection lost'));
  await server.moderator.type('game pause');
  expect(server.takeErrors()).toContain('The outbox cannot be kept');
  await server.pass(0);
  expect([await outbox.size(), server.posts().length]).toEqual([0, before + 1]);
});

test('a clock that leaps a year and back costs no time, and erases nothing', async () => {
  const server = await openServer();
  await siege(server);
  const { dueAt } = (await server.match()).players[0];
  const leap = (years) => server.pass(years * 365 * DAY, years * 365 * DAY);
  await leap(1);
  await leap(-1);
  await server.restart(3 * HOUR);
  expect((await server.match()).players[0].dueAt).toBe(dueAt + 3 * HOUR);
  server.standIn.setMember(false);
  await server.settle();
  await leap(1);
  await server.restart(MINUTE);
  expect((await server.match()).status).toBe('playing');
});

test('a computer that fails to answer takes the safe default, and the log says so', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const { id, logged } = await server.match();
  await server.bot.host.change(id, null, ({ match }) => {
    for (const player of match.players.slice(1)) player.computer = 'normal';
  });
  const choose = vi.spyOn(GAMES[0].computerPlayer.character, 'choose').mockImplementation(() => {
    throw new TypeError('A bug');
  });
  onTestFinished(() => choose.mockRestore());
  await alice.type('attack', { from: 'Centre', to: 'Burgundy', until: 'once' });
  expect((await server.match()).logged).toBeGreaterThan(logged);
  expect(server.takeErrors()).toContain('A bug');
});
