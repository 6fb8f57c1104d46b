import { expect, test } from 'vitest';
import { controlsOf, labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

test('AS-36: the lobby seats its author, leads with the preset, and is edited in place', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2);
  expect(server.posts()).toHaveLength(1);
  const lobby = server.lastPost();
  expect(controlsOf(lobby)[0].options.map(({ value }) => value)).toEqual(['original', 'balanced']);
  expect(plain(lobby)).toMatch(/2 of 6\)\n🔵 Alice\n🟥 Bruno[\s\S]*within 3 rounds.*must hold until/);

  expect(plain(await bruno.tap(lobby, 'Balanced'))).toContain('Only the game’s creator or a moderator');
  await alice.tap(lobby, 'Balanced');
  await alice.tap(lobby, 'Relaxed');
  await alice.taps(lobby, 'More settings', 'Round limit', 'Round limit: 20');
  expect(plain(lobby)).toContain(
    'Rules: Balanced · Board: France, 22 regions · Pace: Relaxed, 3 days a turn · Round limit: 20',
  );
  expect(await bruno.export()).toMatchObject({ status: 'lobby', options: { preset: 'balanced', 'round-limit': '20' } });
});

test('only the creator or a moderator starts a game, and only with enough players', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  await server.seat(1);
  expect(plain(await alice.type('game start'))).toContain('needs 2 players, and has 1');
  await bruno.type('game join');
  expect(plain(await bruno.type('game join'))).toContain('already have a seat');
  expect(plain(await bruno.type('game start'))).toContain('Only the game’s creator');
  await server.moderator.type('game start');
  expect((await bruno.export()).status).toBe('playing');
  expect(server.posts()[0].components).toEqual([]);
  expect(plain(await server.members[2].type('game join'))).toContain('already started');
});

test('a table seats six, even when the last two come at once', async () => {
  const server = await openServer();
  await server.seat(5);
  const answers = await Promise.all(server.members.slice(5).map((member) => member.tap(server.lastPost(), 'Join')));
  expect(answers.filter(({ content }) => content.includes('table is full'))).toHaveLength(1);
  expect((await server.match()).players).toHaveLength(6);
});

test('a channel has one live game, and each of its threads its own', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const answers = await Promise.all([alice, bruno].map((member) => member.type('game new', { game: 'assymetrisk' })));
  expect(answers.filter(({ content }) => content.includes('already has a game'))).toHaveLength(1);
  const thread = server.guild.addChannel({ kind: 'public-thread', name: 'side', parentId: server.channel.id });
  expect(plain(await alice.type('game status', {}, thread))).toContain('no game here');
  await server.begin(3, {}, thread);
  expect((await alice.export(thread)).status).toBe('playing');
  expect((await alice.export()).status).toBe('lobby');
});

test('the lobby passes to the next player when its creator leaves, and closes with the last', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2);
  const lobby = structuredClone(server.lastPost());
  await alice.tap(lobby, 'Leave');
  expect(plain(server.lastPost())).toContain('🔵 Bruno plays the computer');
  await bruno.tap(lobby, 'Leave');
  expect(plain(server.lastPost())).toContain('cancelled');
  expect(plain(await alice.tap(lobby, 'Join'))).toContain('This game is over');
  expect(plain(await alice.type('game new', { game: 'assymetrisk' }))).toContain('The lobby is open');
});

test('a deleted lobby is posted again', async () => {
  const server = await openServer();
  await server.seat(1);
  server.guild.deleteMessage(server.lastPost().id);
  await server.members[1].type('game join');
  expect(plain(server.lastPost())).toContain('Bruno');
});

test('AS-35: ending asks first and takes every player; one of them can only concede', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await server.begin(3);
  expect(plain(await server.members[4].type('game end'))).toContain('no seat');
  await alice.tap(await alice.type('game end'), 'Never mind');
  expect((await server.match()).endVotes).toEqual([]);

  await alice.tap(await alice.type('game end'), 'Agree to end');
  await bruno.tap(server.lastPost(), 'Play on');
  await bruno.tap(await bruno.type('game end'), 'Agree to end');
  const proposal = server.lastPost();
  expect(plain(await chloe.tap(proposal, 'Agree to end'))).toContain('Still to agree: 🔵 Alice.');
  expect((await server.match()).status).toBe('playing');
  await alice.tap(proposal, 'Agree to end');
  expect(plain(server.lastBoard())).toContain('agree a draw');
  expect(await alice.export()).toMatchObject({ status: 'finished', ending: 'agreed', outcome: null });
});

test('a moderator ends a game alone, and a player cannot borrow that button', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  const question = await server.moderator.type('game end');
  expect(plain(await alice.tap({ ...question, onlyFor: alice.id }, 'End the game'))).toContain('nothing has changed');
  expect((await server.match()).status).toBe('playing');
  await server.moderator.tap(question, 'End the game');
  expect(plain(server.lastBoard())).toContain('A moderator has ended the game');
});

test('conceding asks first, is never on the panel, and the last player left wins', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  expect(labelsOf(await alice.type('game play')).join()).not.toMatch(/concede|end/i);
  const question = await alice.type('game concede');
  expect((await server.match()).status).toBe('playing');
  await alice.tap(question, 'Concede');
  expect(plain(server.lastBoard())).toMatch(/Alice concedes[\s\S]*Bruno wins as the last player left/);
  expect(plain(await alice.tap(question, 'Concede'))).toContain('This game is over');
});

test('a missing permission is named at once, and the board then goes as text', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  server.channel.denied = ['AttachFiles'];
  expect(plain(await alice.type('game new', { game: 'assymetrisk' }))).toContain('Attach Files');
  await bruno.type('game join');
  await alice.type('game start');
  expect(server.posts().flatMap(({ attachments }) => attachments)).toEqual([]);
  expect(server.posts().map(plain).join()).toMatch(/Brittany · Empty[\s\S]*to vote/);
});

test('a name stays text: it neither formats nor pings', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = server.members;
  alice.user.name = `@everyone <@${chloe.id}>`;
  bruno.user.name = '**_`{x}`_**';
  await server.begin(2);
  for (const player of [alice, bruno]) await player.type('vote', { player: '0' });
  expect(server.lastPost().content).toContain(`@\u200beveryone \\<@${chloe.id}>`);
  expect(server.posts()[0].content).toContain('\\*\\*\\_\\`{x}\\`\\_\\*\\*');
  expect(new Set(server.history.flatMap(({ pinged }) => pinged))).toEqual(new Set([alice.id, bruno.id]));
});

test('commands are registered when they have changed, and only then', async () => {
  const server = await openServer();
  const registrations = () =>
    server.calls.filter(({ method, path }) => method === 'PUT' && path.endsWith('/commands')).length;
  await server.restart();
  expect(registrations()).toBe(1);
  await server.bot.host.store.remember('commands', 'those of an older release');
  await server.restart();
  expect(registrations()).toBe(2);
  server.guild.world.commands = [];
  await server.restart();
  expect(registrations()).toBe(3);
});

test('a faction with no ship of class I to III within the points cannot start a fleet battle', async () => {
  const server = await openServer();
  const [alice] = await server.seat(2, { game: 'fleet' });
  const rows = ['Colossus,I,250,20,15,laser +3/2,', 'Keep,II,40,9,15,laser +3/2,station', 'Gnat,IV,5,1,14,laser +2/1,'];
  const data = Buffer.from(['name,class,cost,hull,defence,weapons,abilities', ...rows].join('\n'));
  await alice.type('library add', { file: { name: 'Titans.csv', data } });
  const lobby = () => server.posts()[0];
  await alice.taps(lobby(), 'More settings', /^Second/, 'Titans');
  const objection = /Titans cannot field a fleet of 200 points.*cheapest costs 250.*\(FL-1\)/;
  expect(plain(lobby())).toMatch(objection);
  const refused = await alice.type('game start');
  expect(plain(refused)).toMatch(objection);
  expect(plain(await alice.tap(refused, 'FL-1'))).toContain('at least one of them of class I to III');
  expect((await server.match()).status).toBe('lobby');

  const settings = await alice.taps(lobby(), 'More settings', /^Stations/);
  expect(plain(lobby())).not.toContain('cannot field');
  await alice.use(settings, controlsOf(settings).at(-1).custom_id, []);
  expect(plain(lobby())).toMatch(objection);
  await alice.tap(lobby(), 'Points: 300');
  await alice.type('game start');
  expect((await server.match()).state.table.ships.some((ship) => ship.seat === 1 && ship.class === 1)).toBe(true);
});
