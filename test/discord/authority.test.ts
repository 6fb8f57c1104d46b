import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/host/clocks/clock.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const clocksOf = async (server) => {
  const { pausedAt, pace, players } = await server.match();
  return { pausedAt, pace, dueAt: players[0].dueAt, seats: players.map(({ personId }) => personId) };
};

async function sendAway(server, seat) {
  await server.bot.host.change((await server.match()).id, null, ({ match, now }) => {
    Object.assign(match.players[seat], { autopilot: true, longAbsentAt: now + 3 * match.pace });
  });
  await server.settle();
}

const MEASURES = [
  ['game pause', {}, 'has stopped the clocks'],
  ['game extend', { by: '30 days' }, 'has extended the deadline by 30 days'],
  ['game pace', { pace: '1 min' }, 'has changed the pace'],
];

test.each(MEASURES)(
  '/%s takes every other active player, even for a creator who is a moderator',
  async (path, options, done) => {
    const server = await openServer();
    Object.assign(server.members[0].user, { moderator: true });
    const [alice, bruno, chloe, dimitri] = await siege(server);
    await sendAway(server, 3);
    const before = await clocksOf(server);
    expect(plain(await alice.type(path, options))).toContain('agree: 🟥 Bruno and ⭐ Chloé');
    const request = server.lastPost();
    const asSent = structuredClone(request);
    expect(request.pinged).toEqual([bruno.id, chloe.id]);
    await alice.tap(request, 'Agree');
    await bruno.tap(request, 'Agree');
    expect(plain(await server.members[4].tap(request, 'Agree'))).toContain('Only a player');
    await server.restart();
    expect(await clocksOf(server)).toEqual(before);

    await chloe.type(path, options);
    expect(await clocksOf(server)).not.toEqual(before);
    expect(plain(server.lastPost())).toContain(`Alice ${done}, with consent`);
    expect(labelsOf(request)).toEqual([]);
    expect(plain(await dimitri.tap(asSent, 'Agree'))).toContain('no longer open');
  },
);

test.each(MEASURES)(
  '/%s is done at once by a moderator who is not playing, and names them',
  async (path, options, done) => {
    const server = await openServer();
    await siege(server);
    await server.moderator.type(path, options);
    expect(plain(server.lastPost())).toContain(`${server.moderator.user.name} ${done}.`);
  },
);

test('a request can be refused, cannot then be pressed again, and lapses', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2, { pace: '3 days' });
  await alice.type('game pause');
  await bruno.tap(server.lastPost(), 'Refuse');
  expect(plain(server.lastPost())).toContain('Bruno turns down the request of 🔵 Alice');
  expect(plain(await alice.type('game pause'))).toContain('turned down a short while ago');
  await server.pass(DAY);
  await alice.type('game pause');
  const request = server.lastPost();
  await server.pass(DAY);
  expect(plain(await bruno.tap(request, 'Agree'))).toContain('no longer open');
  expect((await server.match()).pausedAt).toBeNull();
});

test('alone with computers, a player needs nobody’s consent', async () => {
  const server = await openServer();
  const [alice] = await server.seat(1);
  await alice.type('game computer');
  await alice.type('game start');
  await alice.type('game pause');
  expect((await server.match()).pausedAt).toBe(server.time);
});

test('a creator who has conceded has no say', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  await alice.tap(await alice.type('game concede'), 'Concede');
  await server.moderator.type('game pause');
  const before = await clocksOf(server);
  const replacing = { player: bruno.id, with: server.members[4].id };
  for (const [path, options] of [...MEASURES, ['game resume', {}], ['game replace', replacing]]) {
    expect(plain(await alice.type(path, options)), path).toContain('Only a player who is still in the game');
  }
  expect(await clocksOf(server)).toEqual(before);
});

test('a seat is its owner’s to give, whatever the others agree', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await server.begin(3);
  const elsa = server.members[4];
  await alice.type('game replace', { player: bruno.id, with: elsa.id });
  const request = server.lastPost();
  expect(plain(await chloe.tap(request, 'Agree'))).toContain('not yours to decide');
  await chloe.type('game replace', { player: bruno.id, with: elsa.id });
  expect((await clocksOf(server)).seats[1]).toBe(bruno.id);
  await bruno.tap(request, 'Agree');
  expect(plain(server.lastPost())).toMatch(/take over from 🟥 Bruno.*\n.*Alice asked for it, with consent/);
  expect((await clocksOf(server)).seats[1]).toBe(bruno.id);
  await elsa.tap(server.lastPost(), 'Take the seat');
  expect((await clocksOf(server)).seats[1]).toBe(elsa.id);
});

test('a rival’s seat can be given away only after it has long been on autopilot', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2, { pace: '1h' });
  const replacing = { player: bruno.id, with: server.members[4].id };
  await server.moderator.type('game pause');
  await sendAway(server, 1);
  await server.pass(2 * HOUR);
  expect(plain(await alice.type('game replace', replacing))).toContain('agree: 🟥 Bruno');
  await alice.type('game pace', { pace: '1 min' });
  expect((await clocksOf(server)).seats[1]).toBe(bruno.id);
  await server.pass(HOUR);
  await alice.replace(bruno, server.members[4]);
  expect((await clocksOf(server)).seats[1]).toBe(replacing.with);
});

test('a moderator who is playing has one vote to end the game, and a seat on autopilot has none', async () => {
  const server = await openServer();
  Object.assign(server.members[0].user, { moderator: true });
  const [alice, bruno] = await server.begin(3);
  await sendAway(server, 2);
  expect(plain(await alice.tap(await alice.type('game end'), 'Agree to end'))).toContain('Still to agree: 🟥 Bruno.');
  const proposal = server.lastPost();
  await bruno.tap(proposal, 'Agree to end');
  expect([(await server.match()).ending, labelsOf(proposal)]).toEqual(['agreed', []]);
});

test('anyone can clear a lobby that has been idle for a day, and after a week it lapses', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = server.members;
  await alice.type('game new', { game: 'fleet' });
  await server.pass(20 * HOUR);
  await bruno.type('game join');
  await server.pass(20 * HOUR);
  expect(plain(await chloe.type('game end'))).toContain('Only the game’s creator');
  expect(labelsOf(await chloe.type('game new', { game: 'ambush' }))).toEqual([]);
  await server.pass(4 * HOUR);
  await chloe.tap(await chloe.type('game new', { game: 'ambush' }), 'Clear it');
  await chloe.type('game new', { game: 'ambush' });
  expect(await server.match()).toMatchObject({ game: 'ambush', status: 'lobby' });

  await server.pass(7 * DAY - HOUR);
  expect((await server.match()).status).toBe('lobby');
  await server.pass(HOUR);
  expect([(await server.match()).ending, plain(server.lastPost())]).toEqual([
    'lapsed',
    expect.stringContaining('for 7 days'),
  ]);
});

test('a moderator gains nothing by lending their seat, and loses nothing by being offered one', async () => {
  const server = await openServer();
  Object.assign(server.members[0].user, { moderator: true });
  const [alice, bruno] = await siege(server);
  await server.pass(23 * HOUR);
  const { dueAt } = await clocksOf(server);
  await alice.replace(alice, server.members[4]);
  expect(plain(await alice.type('game extend'))).toContain('Only a player');
  expect((await clocksOf(server)).dueAt).toBe(dueAt);
  await bruno.type('game replace', { player: bruno.id, with: server.moderator.id });
  await server.moderator.type('game pause');
  expect((await server.match()).pausedAt).toBe(server.time);
});

test('votes for a draw lapse', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2, { pace: 'none' });
  await alice.tap(await alice.type('game end'), 'Agree to end');
  const proposal = server.lastPost();
  await server.pass(DAY);
  expect(plain(await bruno.tap(proposal, 'Agree to end'))).toContain('Still to agree: 🔵 Alice');
  expect((await server.match()).status).toBe('playing');
});
