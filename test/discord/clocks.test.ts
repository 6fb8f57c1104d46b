import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/host/clocks/clock.ts';
import { seededDice } from '../support/chance.ts';
import { controlsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { isAsking, siege, tapAtRandom } from '../support/siege.ts';

const dueAt = async (server, seat = 0) => (await server.match()).players[seat].dueAt;
const turnOf = async (server) => (await server.match()).state.turn.seat;
const said = (server) => server.posts().map(plain).join('\n');

test('a typed pace sets the deadline, which is shown as a Discord timestamp', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2, { pace: '2 jours' });
  expect(server.lastPost().content).toContain(`<t:${(server.time + 2 * DAY) / 1000}:f>`);
  expect(plain(await alice.type('game pace', { pace: 'soon' }))).toContain('cannot read “soon”');
  await alice.type('game pace', { pace: '36h' });
  await bruno.tap(server.lastPost(), 'Agree');
  expect([await dueAt(server), plain(server.lastPost())]).toEqual([
    server.time + 36 * HOUR,
    expect.stringContaining('1 day, 12 hours a turn'),
  ]);
  await server.moderator.type('game pace', { pace: 'none' });
  await server.pass(90 * DAY);
  expect([await dueAt(server), (await server.match()).logged]).toEqual([null, 1]);
});

test('a pace typed in the lobby raises its version, as one chosen from its menu does', async () => {
  const server = await openServer();
  const [alice] = server.members;
  await alice.type('game new', { game: 'assymetrisk' });
  const { version } = await server.match();
  await alice.type('game pace', { pace: '36h' });
  expect(await server.match()).toMatchObject({ pace: 36 * HOUR, version: version + 1 });
});

test('a missed deadline takes the safe default for the whole turn, and not a moment early', async () => {
  const server = await openServer();
  const [alice] = await siege(server, { state: { phase: { name: 'reinforcement', reserve: 3 } } });
  await server.pass(20 * HOUR);
  await alice.type('reinforce', { to: 'centre', count: 1 });
  await server.pass(4 * HOUR - 1);
  expect(await turnOf(server)).toBe(0);
  await server.pass(1);
  expect([await turnOf(server), await dueAt(server, 1)]).toEqual([1, server.time + DAY]);
  expect(said(server)).toContain('ran out of time, so I made the safe choice');
  expect((await alice.export()).events.filter(({ type }) => type === 'roll')).toEqual([]);
});

test('the attacker’s clock stops for the defenders, who stand alone if they do not answer', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  await server.pass(10 * HOUR);
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  await server.pass(4 * HOUR);
  const { state, players } = await server.match();
  expect([state.turn.battle.sides, server.lastPost().pinged]).toEqual([[[1], [2]], [alice.id]]);
  expect([players[0].dueAt, players[1].missed]).toEqual([server.time + 14 * HOUR, []]);
});

test('an outage across a deadline is given back, as is a machine’s sleep', async () => {
  const server = await openServer();
  await siege(server);
  await server.pass(23 * HOUR);
  await server.restart(3 * DAY);
  expect([await turnOf(server), await dueAt(server)]).toEqual([0, server.time + HOUR]);
  await server.pass(8 * HOUR, 8 * HOUR);
  expect([await turnOf(server), await dueAt(server)]).toEqual([0, server.time + HOUR]);
  await server.pass(HOUR);
  expect(await turnOf(server)).toBe(1);
});

test('a game in which three of four players vanish still ends', async () => {
  const server = await openServer();
  const [alice] = await server.begin(4);
  const random = seededDice(1);
  for (let day = 0; day < 60 && (await server.match()).status === 'playing'; day++) {
    for (let panel = await alice.type('game play'); isAsking(panel); ) panel = await tapAtRandom(alice, panel, random);
    await server.pass(DAY);
  }
  const { outcome, log } = await alice.export();
  expect(outcome.winners).toHaveLength(1);
  expect(new Set(log.filter(({ by }) => by === 'player').map(({ seat }) => seat))).toEqual(new Set([0]));
  expect(log.some(({ by }) => by === 'autopilot')).toBe(true);
  expect(said(server)).toContain('is on autopilot');
});

test('a table where everyone is absent pauses itself, until one of them returns', async () => {
  const server = await openServer();
  const [, bruno] = await server.begin(2);
  for (let day = 0; day < 3; day++) await server.pass(DAY);
  const notice = server.posts().findLast(({ content }) => content.includes('paused itself'));
  const { logged } = await server.match();
  await server.pass(100 * DAY);
  expect((await server.match()).logged).toBe(logged);

  await bruno.tap(notice, 'Play');
  expect(said(server)).toMatch(/Bruno is back[\s\S]*running again/);
  expect((await server.match()).players.map(({ autopilot }) => autopilot)).toEqual([true, false]);
  expect(await dueAt(server, 1)).toBe(server.time + DAY);
});

test('pausing stops the clocks, any player resumes, and extending adds time', async () => {
  const server = await openServer();
  const [, bruno] = await siege(server);
  await server.pass(20 * HOUR);
  await server.moderator.type('game pause');
  await server.pass(10 * DAY);
  await server.restart(DAY);
  expect(plain(await server.members[5].type('game resume'))).toContain('Only a player');
  await bruno.type('game resume');
  expect(await dueAt(server)).toBe(server.time + 4 * HOUR);
  await server.moderator.type('game extend', { by: '1h30' });
  expect(await dueAt(server)).toBe(server.time + 5.5 * HOUR);
  expect(server.lastPost().content).toContain(`<t:${(await dueAt(server)) / 1000}:R>`);
});

test('a substitute takes a seat and its cards, but not its talks', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true, state: { hands: [[{ arm: 'joker' }], [], [], []] } });
  const elsa = server.members[4];
  await alice.type('alliance talk', { with: 'Bruno' });
  const oldPanel = await alice.type('game play');
  expect(plain(await alice.type('game replace', { player: alice.id, with: bruno.id }))).toContain('has no seat');
  await server.moderator.type('game replace', { player: alice.id, with: elsa.id });
  expect(server.lastPost().pinged).toEqual([elsa.id]);
  expect(plain(await elsa.type('game play'))).not.toContain('joker');
  expect(plain(await elsa.tap(server.lastPost(), 'Take the seat'))).toContain('Your cards: joker');
  expect(plain(await elsa.type('alliance list'))).toContain('None yet');
  expect(plain(await alice.tap(oldPanel, 'End my turn'))).toContain('no seat');
  expect(plain(bruno.inbox.at(-1))).toMatch(/^🔵 Alice has left your talk \(.*this talk is closed/);
});

test('one reminder covers all of a player’s games, and /me lists them', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await server.pass(2 * HOUR);
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'elsewhere' });
  await siege(server, { channel: elsewhere });
  expect(plain(await alice.type('me', {}, alice.dmChannel))).toContain('2 games are waiting');
  expect(plain(await bruno.type('me'))).toContain('No game is waiting');
  await server.pass(15 * HOUR);
  expect(alice.inbox).toEqual([]);
  for (let hour = 0; hour < 6; hour++) await server.pass(HOUR);
  expect(alice.inbox).toHaveLength(1);
  expect(alice.inbox[0].content).toMatch(new RegExp(`<#${server.channel.id}>[^]*<#${elsewhere.id}>`));
  expect(plain(await alice.tap(alice.inbox[0], '2. Play'))).toContain('Attack from where?');
});

test.each([
  // The deadline is at 13:00 in Paris, and its reminder would be at 07:00.
  ['after', '23h à 9h', '2030-03-05T08:00:00.000Z'],
  ['before', '1am to 2pm', '2030-03-04T23:30:00.000Z'],
])('a reminder due in quiet hours comes %s them', async (_, quiet, expected) => {
  const server = await openServer();
  const [alice] = await siege(server, { dms: true, timing: { quiet: '0' } });
  expect(plain(await alice.type('me', { quiet }))).toContain('need your time zone');
  await alice.type('me', { zone: 'paris', quiet });
  for (let step = 0; step < 47 && alice.inbox.length === 0; step++) await server.pass(30 * MINUTE);
  expect(new Date(server.time).toISOString()).toBe(expected);
});

test('without consent to DMs, the reminder is a ping in the channel', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const posts = server.posts().length;
  for (let hour = 0; hour < 23; hour++) await server.pass(HOUR);
  expect([
    server
      .posts()
      .slice(posts)
      .map(({ pinged }) => pinged),
    alice.inbox,
  ]).toEqual([[[alice.id]], []]);
});

test('the channel speaks the game’s language, and private replies the player’s', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  bruno.user.locale = 'fr';
  await server.begin(2, { language: 'fr' });
  expect(plain(server.lastPost())).toMatch(/Élection[\s\S]*de voter/);
  expect(server.lastPost().attachments[0].description).toContain('Bretagne');
  expect(plain(await alice.type('game play'))).toContain('Who should be the Government?');
  expect(plain(await bruno.type('game play'))).toContain('Qui doit gouverner ?');
});

test('resuming a game fetches whoever must play', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  await server.moderator.type('game pause');
  await bruno.type('game resume');
  expect(server.lastPost().pinged).toEqual([alice.id]);
});

test.each(['1 min', '90 s'])('at a pace of %s, the reminder comes before the deadline', async (pace) => {
  const server = await openServer();
  const [alice] = await siege(server, { dms: true, pace });
  const due = await dueAt(server);
  while (server.time + 5 * SECOND < due) await server.pass(5 * SECOND);
  expect([alice.inbox.length, await turnOf(server)]).toEqual([1, 0]);
});

test('of many waiting games, the soonest comes first, and all can be reached', async () => {
  const server = await openServer();
  const [alice] = server.members;
  server.channel.denied = ['AttachFiles'];
  await alice.type('me', { dms: true });
  const channels = upTo(12).map((at) => server.guild.addChannel({ kind: 'text', name: `game-${at}` }));
  for (const [at, channel] of channels.entries()) await server.begin(2, { pace: at === 11 ? '20h' : '24h' }, channel);
  const mentioned = (message) => [...plain(message).matchAll(/<#(\d+)>/g)].map(([, id]) => id);
  await server.pass(15 * HOUR);
  const ids = [channels[11], ...channels.slice(0, 11)].map(({ id }) => id);
  for (const first of [await alice.type('me'), alice.inbox[0]]) {
    const second = await alice.tap(first, '2 ▶');
    expect([...mentioned(first), ...mentioned(second)]).toEqual(ids);
    expect(controlsOf(second)[3]).toMatchObject({
      label: 'Play',
      custom_id: `play|${(await server.match(channels[10])).id}`,
    });
  }
});

test('after an outage, the channel’s last deadline is the true one', async () => {
  const server = await openServer();
  await siege(server);
  const shown = () => server.posts().findLast(({ content }) => content.includes('<t:'));
  const posts = server.posts().length;
  await server.restart(3 * HOUR);
  expect(shown().content).toContain(`<t:${(server.time + DAY) / 1000}:f> (<t:${(server.time + DAY) / 1000}:R>)`);
  expect([server.posts().length, shown().attachments.length, shown().components.length]).toEqual([posts, 1, 1]);

  // Discord caps the edits of old messages.
  server.sabotage = ({ method }) =>
    method === 'PATCH' ? Response.json({ code: 30046, message: '' }, { status: 400 }) : undefined;
  await server.restart(HOUR);
  expect(plain(server.lastPost())).toMatch(
    new RegExp(`given you that time back[^]*<t:${(await dueAt(server)) / 1000}:f>`),
  );

  // A restart is not worth a request to every channel.
  const calls = server.calls.length;
  await server.restart(MINUTE / 2);
  expect(server.calls.slice(calls).filter(({ path }) => path.includes('/channels/'))).toEqual([]);
});

test('/me echoes the local time, asks which zone is meant, and clears one', async () => {
  const server = await openServer();
  const [alice] = server.members;
  expect(plain(await alice.type('me', { zone: 'Montréal', quiet: '22-8' }))).toContain(
    'America/Toronto, where it is Monday 07:00',
  );
  expect(plain(await alice.type('me', { zone: 'UTC+99' }))).toContain('they run from');
  const answer = await alice.tap(await alice.type('me', { zone: 'IST', dms: true }), 'Asia/Kolkata');
  expect(plain(answer)).toMatch(/allowed\n.*Asia\/Kolkata, where it is Monday 17:30\n.*22:00 to 8:00/);
  expect(plain(await alice.type('me', { zone: 'aucun' }))).toMatch(/not set\nQuiet hours: none/);
});

test('each turn counts once as met or missed, and a defender’s question not at all', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  const { clubId } = await server.match();
  const counts = () => server.bot.host.store.participants.punctuality(clubId, 'assymetrisk');
  await alice.type('attack', { from: 'centre', to: 'burgundy' });
  await server.pass(4 * HOUR);
  expect(await counts()).toEqual(new Map([[alice.id, { met: 1, missed: 0 }]]));
  while ((await turnOf(server)) === 0) await server.pass(DAY);
  expect(await counts()).toEqual(new Map([[alice.id, { met: 0, missed: 1 }]]));
  for (let panel = await bruno.type('game play'), dice = seededDice(1); isAsking(panel); )
    panel = await tapAtRandom(bruno, panel, dice);
  expect((await counts()).get(bruno.id)).toEqual({ met: 1, missed: 0 });
});
