import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/host/clock.ts';
import { workshop } from '../../src/workshop/workshop.ts';
import { seededDice } from '../support/chance.ts';
import { controlsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { isAsking, siege } from '../support/siege.ts';

const posting =
  (channel) =>
  ({ method, path }) =>
    method === 'POST' && path.endsWith(`/channels/${channel.id}/messages`);
const boards = (server, channel) =>
  server.posts(channel).filter(({ attachments }) => attachments[0]?.filename === 'board.png');
const failure = (status, body = {}, headers = {}) => Response.json(body, { status, headers });
const elsewhere = (server) => server.guild.addChannel({ kind: 'text', name: 'elsewhere' });

async function firstToAct(players, channel) {
  for (const player of players) {
    const panel = await player.type('game play', {}, channel);
    if (isAsking(panel)) return [player, panel];
  }
}

describe.each(GAMES.map(({ rules }) => rules.id))('%s', (game) => {
  test('a board arrives once through a 429, errors and a time-out, and through answers lost for longer than a nonce lasts', async () => {
    const server = await openServer(1, { timeout: 1000 });
    const players = await server.seat(2, { game });
    const faults = [
      () => failure(429, { retry_after: 0.05, global: false }, { 'retry-after': '0.05' }),
      ...[500, 502, 503, 504].map((status) => () => failure(status)),
      () => sleep(1100).then(() => failure(504)),
    ];
    server.sabotage = (call) => posting(server.channel)(call) && faults.shift()?.();
    server.garble = (call) => (posting(server.channel)(call) ? failure(502) : undefined);
    await players[0].type('game start');
    expect(boards(server)).toHaveLength(0);
    await server.pass(MINUTE);
    expect([faults.length, boards(server).length, await server.bot.host.store.outbox.size()]).toEqual([0, 1, 1]);
    server.garble = undefined;
    await server.restart(HOUR);
    expect([boards(server).length, await server.bot.host.store.outbox.size()]).toEqual([1, 0]);
  });

  test('a lost permission is named in the panel, holds up no other channel, and the story catches up in order', async () => {
    const server = await openServer();
    const players = await server.seat(2, { game });
    server.channel.denied = ['SendMessages'];
    expect(plain(await players[0].type('game start'))).toContain('which a moderator can grant: Send Messages');
    await players[0].type('game pause');
    const other = elsewhere(server);
    await server.begin(2, { game }, other);
    expect([boards(server).length, boards(server, other).length]).toEqual([0, 1]);
    server.channel.denied = [];
    await players[0].type('game resume');
    expect(server.posts().slice(-3).map(plain)).toEqual(
      [/^###/, /stopped/, /running again/].map((text) => expect.stringMatching(text)),
    );
  });

  test('a game outlives its channel, and is resumed in another', async () => {
    const server = await openServer();
    const [alice, bruno] = await server.begin(2, { game });
    const [other, before] = [elsewhere(server), await server.match()];
    await bruno.type('me', { dms: true });
    server.guild.deleteChannel(server.channel.id);
    await server.settle();
    await server.pass(9 * DAY);
    expect(plain(bruno.inbox.at(-1))).toContain('Nothing is lost');
    expect(plain(await alice.type('me', {}, other))).toContain('Nothing is lost');
    await bruno.type('game resume', {}, other);
    expect(await server.match(other)).toMatchObject({ id: before.id, state: before.state, pausedAt: null });
    expect(boards(server, other)).toHaveLength(1);
    expect(await firstToAct([alice, bruno], other)).toBeDefined();
  });

  test('forged buttons, selects and option values are refused, and change nothing', async () => {
    const server = await openServer();
    const players = await server.begin(2, { game });
    const [player, panel] = await firstToAct(players);
    const before = await server.match();
    const { serial } = before.players.find(({ userId }) => userId === player.id);
    const verb = controlsOf(panel)[0].custom_id.split('|')[3];
    const junk = [
      '',
      '-1',
      '1e9',
      'NaN',
      '__proto__',
      'constructor',
      "'; DROP TABLE Match; --",
      '@everyone',
      '~9-1',
      '💥',
    ];
    const forge = (member, type, data) =>
      member.answerTo(
        server.standIn.interactions.open({
          type,
          user: member.user,
          channel: server.channel,
          source: server.lastPost(),
          data,
        }),
      );
    const press = (member, ...parts) => forge(member, 3, { custom_id: parts.join('|'), component_type: 2 });
    const outsider = server.members[4];
    const replies = [];
    const routes =
      'do go pick finish undo order always join start computer leave set adjust end play-on talk pact send here';
    const whim = seededDice(1);
    const some = () => junk[whim.roll(junk.length) - 1];
    for (const route of [...routes.split(' '), ...junk]) {
      replies.push(
        await press(player, route, some(), some()),
        await press(player, route, before.id, some(), some(), some()),
      );
      replies.push(await press(outsider, route, before.id, serial, verb, 0));
    }
    for (const { custom_id } of controlsOf(panel).filter(({ custom_id }) => /^(do|go|pick|finish)/.test(custom_id)))
      replies.push(await press(outsider, custom_id));
    for (const value of junk) {
      replies.push(await press(player, 'go', before.id, serial, value, value));
      const options = ['from', 'to', 'territory', 'player'].map((name) => ({ name, type: 3, value: `${value}?` }));
      for (const name of [verb, 'attack', value])
        replies.push(await forge(player, 2, { id: '1', type: 1, name, options }));
    }
    expect(replies.filter(({ onlyFor, pinged }) => !onlyFor || pinged.length > 0)).toEqual([]);
    expect(await server.match()).toEqual(before);
  });
});

test('a message that Discord never takes is given up after a day', async () => {
  const server = await openServer();
  server.channel.denied = ['SendMessages'];
  await server.seat(1);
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

test('what is sent while the gateway is down is played when it resumes, and a repeat is not', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  const { gateway } = server.standIn;
  const dispatch = gateway.dispatch.bind(gateway);
  gateway.dispatch = (...event) => [dispatch(...event), dispatch(...event)];
  gateway.drop();
  alice.visitor.write(alice.dmChannel, 'still there?');
  await expect.poll(() => bruno.inbox.at(-1).content).toContain('still there?');
  await alice.type('attack', { from: 'Centre', to: 'Auvergne', until: 'once' });
  expect(bruno.inbox.filter(({ content }) => content.includes('still there?'))).toHaveLength(1);
  const match = await server.match();
  const log = await server.bot.host.store.matches.entries(match.id, 0, match.logged);
  expect(log.filter(({ action }) => action.verb === 'attack')).toHaveLength(1);
});

test('an action whose token has died stands, is not answered again, and leaves no secret in the log', async () => {
  const server = await openServer();
  const [alice] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  const before = server.calls.length;
  server.sabotage = ({ path }) =>
    failure(
      ...(path.includes('/interactions/')
        ? [404, { code: 10062, message: 'Unknown interaction' }]
        : [403, { code: 50013, message: 'No' }]),
    );
  await alice.dm('a secret plan');
  await alice.visitor.command(server.channel, 'game pause');
  await server.settle();
  const answers = server.calls.slice(before).filter(({ path }) => path.includes('/interactions/'));
  expect([answers.length, (await server.match()).pausedAt]).toEqual([1, server.time]);
  const log = server.logs.join('');
  expect(log).toMatch(/50013[\s\S]*10062|10062[\s\S]*50013/);
  for (const secret of ['secret', server.standIn.token, answers[0].path.split('/').at(-2)])
    expect(log).not.toContain(secret);
});

test('a flood from one person is refused, while others are served', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2);
  const before = await server.match();
  const signal = new EventEmitter();
  const held = once(signal, 'refused');
  server.sabotage = ({ json }) => (json?.data?.content?.includes('Too much') ? signal.emit('refused') : held);
  const flood = Array.from({ length: 40 }, () => alice.visitor.command(server.channel, 'game status'));
  const [other, ...replies] = await Promise.all([bruno.visitor.command(server.channel, 'game status'), ...flood]);
  const refused = replies.filter(({ message }) => message.content.includes('Too much at once'));
  expect(refused.length).toBeGreaterThan(0);
  expect(other.message.content).toContain('ASSYMETRISK');
  await server.settle();
  expect(plain(await alice.type('game status'))).toContain('ASSYMETRISK');
  expect(await server.match()).toEqual(before);
});

test('a quick player is no flood, however many of their pictures are still on the way', async () => {
  const server = await openServer();
  const [player] = await firstToAct(await server.begin(2, { game: 'fleet' }));
  const signal = new EventEmitter().setMaxListeners(0);
  onTestFinished(() => signal.emit('release'));
  server.sabotage = ({ method }) => method === 'PATCH' && signal.emit('held') && once(signal, 'release').then(() => {});
  // A panel does not wait for its picture while another is being drawn.
  vi.spyOn(workshop, 'isDrawing').mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());
  for (let tap = 0; tap < 12; tap++) {
    const held = once(signal, 'held');
    const { message } = await player.visitor.command(server.channel, 'game play');
    expect(message.content).not.toContain('Too much at once');
    await held;
  }
});

test('chatter that Discord cannot keep up with is refused, and a move is not', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  server.channel.denied = ['SendMessages'];
  for (let times = 0; times < 15; times++) for (const path of ['game pause', 'game resume']) await alice.type(path);
  const before = await server.match();
  expect(plain(await alice.type('game pause'))).toContain('still waiting to go');
  expect(await server.match()).toEqual(before);
  await alice.type('attack', { from: 'Centre', to: 'Auvergne', until: 'once' });
  expect((await server.match()).logged).toBeGreaterThan(before.logged);
});

test('a notice that is sent again is not taken for the same one a moment before', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await alice.type('game pause');
  await alice.type('game resume');
  server.sabotage = (call) => posting(server.channel)(call) && failure(500);
  await alice.type('game pause');
  server.sabotage = undefined;
  await server.pass(MINUTE);
  expect(plain(server.lastPost())).toContain('stopped');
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

test.each([
  [
    'off',
    (server, meanwhile) =>
      server
        .stopBot()
        .then(meanwhile)
        .then(() => server.startBot()),
  ],
  ['cut off', (server, meanwhile) => server.loseSession(meanwhile)],
])('a DM typed while the bot was %s is offered back to its author, and goes once', async (_, outage) => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.dm('heard');
  const [hers, his] = [alice.inbox.length, bruno.inbox.length];
  await outage(server, () => alice.visitor.write(alice.dmChannel, 'unheard'));
  await server.restart();
  expect(alice.inbox.slice(hers).map(plain)).toEqual([expect.stringContaining('I was away')]);
  expect(bruno.inbox).toHaveLength(his);
  const question = structuredClone(alice.inbox.at(-1));
  for (const _ of [1, 2]) await alice.tap(question, 'Bruno');
  expect(bruno.inbox.slice(his).map(plain)).toEqual([expect.stringContaining('unheard')]);
});
