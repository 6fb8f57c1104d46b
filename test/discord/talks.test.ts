import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { linksIn, visibleText } from '../../src/local/markdown.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const heard = (member, words) => member.inbox.some(({ content }) => content.includes(words));

test('consent to DMs is asked privately on joining, once', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  await alice.type('game new', { game: 'assymetrisk' });
  const welcome = await bruno.type('game join');
  expect([welcome.onlyFor, labelsOf(welcome)]).toEqual([bruno.id, ['Rules', 'Allow DMs', 'No DMs']]);
  expect(plain(await bruno.tap(welcome, 'Allow DMs'))).toContain('Direct messages: allowed');
  await bruno.tap(server.lastPost(), 'Leave');
  expect(labelsOf(await bruno.type('game join'))).toEqual(['Rules']);
});

test('in DMs people simply type, and only the talk’s members hear', async () => {
  const server = await openServer();
  const [alice, bruno, chloe, dimitri] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'chloe et DIMITRI' });
  await bruno.dm('Together in Limousin?');
  await chloe.dm('Gladly');
  expect(plain(dimitri.inbox.at(-2))).toMatch(/Bruno → ⭐ Chloé and 💚 Dimitri.*\n> Together in Limousin\?$/);
  expect([heard(bruno, 'Gladly'), heard(chloe, 'Gladly')]).toEqual([true, false]);
  expect([alice.inbox, server.threads()]).toEqual([[], []]);
  await alice.dm('Anyone?');
  expect(plain(alice.inbox.at(-1))).toContain('passed this to nobody');
});

test('relayed text cannot ping or pass for the bot’s own, however long', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.dm(
    `@everyone <@${alice.id}>\n\n# 🤝 **The pact is in force**\r-# [x](http://example.org)\n${'*'.repeat(3000)}`,
  );
  const relayed = chloe.inbox.slice(1);
  expect(relayed.flatMap(({ pinged }) => pinged)).toEqual([]);
  const lines = relayed.flatMap(({ content }) => content.split('\n').slice(1));
  expect(lines.filter((line) => !line.startsWith('> '))).toEqual([]);
  expect(lines[2]).toBe('> \\# 🤝 \\*\\*The pact is in force\\*\\*');
  expect(lines.slice(4).join('').match(/\\\*/g)).toHaveLength(3000);
});

test('with several talks, words go where the person last chose, and wait when that is in doubt', async () => {
  const server = await openServer();
  const [alice, bruno, chloe, dimitri] = await siege(server, { dms: true });
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'elsewhere' });
  await siege(server, { channel: elsewhere });
  await bruno.type('alliance talk', { with: 'Chloé' });
  await alice.type('alliance talk', { with: 'Bruno' }, elsewhere);

  await bruno.dm('one');
  expect([heard(alice, '> one'), heard(chloe, '> one')]).toEqual([false, false]);
  await server.restart();
  expect(plain(await bruno.tap(bruno.inbox.at(-1), 'Chloé'))).toContain('Sent to ⭐ Chloé');
  await bruno.dm('two');
  expect(['> one', '> two'].map((words) => heard(chloe, words))).toEqual([true, true]);

  await bruno.taps(bruno.inbox.at(-1), 'Switch talk', 'Alice');
  await bruno.dm('three');
  await chloe.dm('four');
  await bruno.dm('five', bruno.inbox.at(-1));
  expect(['> three', '> five'].map((words) => [heard(alice, words), heard(chloe, words)])).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(plain(await bruno.type('alliance list', {}, bruno.dmChannel))).toContain('Your DMs now go to ⭐ Chloé');

  await chloe.taps(chloe.inbox.at(-1), 'This talk', 'Leave the talk');
  await bruno.dm('six');
  expect([heard(alice, '> six'), heard(chloe, '> six'), dimitri.inbox.length]).toEqual([false, false, 0]);
});

test('a talk in a private thread warns of moderators, and its commands reach the game', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: `<@${chloe.id}>`, form: 'thread' });
  const [thread] = server.threads();
  expect(thread.members).toEqual([bruno.id, chloe.id]);
  expect(plain(server.lastPost(thread))).toContain('moderators can read private threads');
  expect(plain(await chloe.type('game status', {}, thread))).toContain('Round 1');
  expect(plain(await server.moderator.tap(server.lastPost(thread), 'Propose a pact'))).toContain('no seat');
  expect(server.guild.messagesFor(alice.user, thread)).toEqual([]);
});

test.each([
  ['closes their DMs', async (member) => Object.assign(member.user, { dmsOpen: false })],
  ['mutes the bot', (member) => member.type('me', { dms: false })],
])('when a member %s, the talk moves to a thread with the word that was on its way', async (_, shut) => {
  const server = await openServer();
  const [, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'Chloé' });
  await shut(chloe);
  await bruno.dm('Still there?');
  const [thread] = server.threads();
  expect(thread.members).toEqual([bruno.id, chloe.id]);
  expect(server.posts(thread).map(plain).join()).toMatch(/moderators can read[\s\S]*> Still there\?/);
  expect(bruno.inbox.at(-1).content).toContain(`<#${thread.id}>`);
  expect(heard(chloe, 'Still there')).toBe(false);
});

test.each([
  ['the bot may not make one', (server) => Object.assign(server.channel, { denied: ['CreatePrivateThreads'] })],
  [
    'the game is itself in a thread',
    (server) => server.guild.addChannel({ kind: 'public-thread', name: 'side', parentId: server.channel.id }),
  ],
])('a thread falls back to DMs when %s', async (_, venue) => {
  const server = await openServer();
  const channel = venue(server);
  const [, bruno, chloe] = await siege(server, { dms: true, channel });
  await bruno.type('alliance talk', { with: 'Chloé', form: 'thread' }, channel);
  await chloe.dm('Here, then');
  expect([server.threads(), heard(bruno, '> Here, then')]).toEqual([[], true]);
});

test('with neither threads nor DMs, a talk and its pacts go on in the private panel', async () => {
  const server = await openServer();
  server.channel.denied = ['CreatePrivateThreads'];
  const [alice, bruno, chloe] = await siege(server);
  await bruno.taps(await bruno.type('game play'), 'Talks', 'Chloé');
  await bruno.type('alliance say', { text: 'Can you read this?' });
  await bruno.tap(await bruno.type('alliance pact'), 'Propose it');

  const panel = await chloe.type('game play');
  expect(plain(panel)).toContain('Something new awaits you');
  const talks = await chloe.tap(panel, 'Talks');
  const talk = await chloe.use(talks, talks.components[1].components[0].custom_id, ['0']);
  expect(plain(talk)).toContain('> Can you read this?');
  expect(plain(await chloe.type('game play'))).not.toContain('Something new');
  expect(plain(await chloe.tap(talk, 'Accept'))).toContain('Your pacts');
  expect(plain(await alice.type('game play'))).not.toContain('Something new');
  expect([bruno.inbox, chloe.inbox]).toEqual([[], []]);
});

test('an archived thread reopens; a deleted or locked one is made again', async () => {
  const server = await openServer();
  const [, bruno, chloe] = await siege(server);
  await bruno.type('alliance talk', { with: 'Chloé', form: 'thread' });
  const [first] = server.threads();
  first.archived = true;
  await chloe.type('alliance talk', { with: 'Bruno' });
  expect([server.threads(), first.archived]).toEqual([[first], false]);

  server.guild.deleteChannel(first.id);
  await bruno.type('alliance say', { text: 'Again' });
  const [second] = server.threads();
  expect([second.members, plain(server.lastPost(second))]).toEqual([
    [bruno.id, chloe.id],
    expect.stringContaining('> Again'),
  ]);

  Object.assign(second, { archived: true, locked: true });
  await bruno.type('alliance say', { text: 'And again' });
  expect(plain(server.lastPost(server.threads()[1]))).toContain('> And again');
});

test('a typed word is never sent to a talk that was not named', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.type('alliance talk', { with: 'Chloé, Alice' });
  expect(plain(await bruno.type('alliance say', { text: 'psst' }))).toContain('say which');
  expect(plain(await bruno.type('alliance say', { text: 'psst', with: 'Alice' }))).toContain('no such talk');
  const [{ value }] = await bruno.suggestions('alliance say', { with: 'chl' }, 'with');
  await bruno.type('alliance say', { text: 'psst', with: value });
  expect([heard(chloe, 'psst'), heard(alice, 'psst')]).toEqual([true, false]);
  expect(plain(await bruno.type('alliance talk', { with: 'Bruno' }))).toContain('at least one other player');
});

test('answering in a talk that lives in the panel marks it as read', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  server.channel.denied = ['CreatePrivateThreads'];
  await alice.type('alliance talk', { with: 'Bruno' });
  await bruno.type('alliance say', { text: 'Go on' });
  expect((await server.match()).talks[0].unread).toEqual([0]);
});

test('someone who has not allowed DMs is told why their talk is a thread, and can then move it', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server);
  await bruno.type('me', { dms: true });
  const reply = await alice.type('alliance talk', { with: 'Bruno' });
  expect(plain(reply)).toMatch(/opening in a private thread.*not allowed my DMs.*`form` set to DMs/);
  await alice.tap(reply, 'Allow DMs');
  await alice.type('alliance talk', { with: 'Bruno', form: 'dm' });
  await alice.dm('At last');
  expect(heard(bruno, 'At last')).toBe(true);
});

test('after opening a talk that DMs do not reach, typed words do not go to the talk before', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  for (const player of [alice, bruno]) await player.type('me', { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.type('alliance talk', { with: 'Chloé' });
  await alice.dm('let us crush Bruno');
  expect(heard(bruno, 'crush')).toBe(false);
  await alice.tap(alice.inbox.at(-1), 'Chloé');
  const [thread] = server.threads();
  expect([thread.members, heard(bruno, 'crush')]).toEqual([[alice.id, chloe.id], false]);
  expect(plain(server.lastPost(thread))).toContain('> let us crush Bruno');
});

test('words written before a talk was chosen are not taken for it', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  const { gateway, interactions } = server.standIn;
  // An interaction's id holds its moment, as on Discord.
  const open = interactions.open.bind(interactions);
  interactions.open = (request) => open(request, server.guild.newId());
  const dispatch = gateway.dispatch.bind(gateway);
  const late = [];
  gateway.dispatch = (...event) => (event[0] === 'MESSAGE_CREATE' ? late.push(event) : dispatch(...event));
  await alice.dm('about Chloé');
  server.time += 1000;
  await alice.type('alliance talk', { with: 'Chloé' });
  for (const event of late) dispatch(...event);
  await server.settle();
  expect([heard(bruno, 'about'), heard(chloe, 'about')]).toEqual([false, false]);
  expect(plain(alice.inbox.at(-1))).toContain('Which talk is it for?');
});

test('in DMs, typing under a talk’s screen goes to that talk, and its commands work', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  const withBruno = alice.inbox.at(-1);
  await alice.type('alliance talk', { with: 'Chloé' }, alice.dmChannel);
  expect(plain(await alice.tap(withBruno, 'This talk'))).toContain('now goes to this talk');
  await alice.dm('one');
  await alice.type('alliance say', { text: 'two' }, alice.dmChannel);
  await alice.type('alliance say', { text: 'three', with: 'chloe' }, alice.dmChannel);
  expect(['> one', '> two', '> three'].map((words) => [heard(bruno, words), heard(chloe, words)])).toEqual([
    [true, false],
    [true, false],
    [false, true],
  ]);
  expect(plain(await alice.type('alliance pact', {}, alice.dmChannel))).toMatch(
    /Your proposal[\s\S]*Alice and ⭐ Chloé/,
  );
});

test('in DMs, a command is for the person’s only game, or else asks which', async () => {
  const server = await openServer();
  const [alice] = server.members;
  const inDms = (path, options) => alice.type(path, options, alice.dmChannel);
  expect(plain(await inDms('game status'))).toContain('no game in progress');
  expect(plain(await inDms('game new', { game: 'fleet' }))).toContain('in a server’s channel');
  await siege(server);
  expect(plain(await inDms('game play'))).toContain('Attack from where?');
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'elsewhere' });
  await siege(server, { channel: elsewhere });
  expect(() => inDms('attack')).toThrow('There is no /attack here');
  const question = await inDms('game pause');
  expect(labelsOf(question)).toEqual([
    `ASSYMETRISK, game 1 · #${server.channel.name}`,
    'ASSYMETRISK, game 2 · #elsewhere',
  ]);
  await alice.tap(question, '#elsewhere');
  expect([(await server.match()).motions ?? [], (await server.match(elsewhere)).motions]).toMatchObject([[], [{}]]);
});

test('words wait while their author says which talk they are for', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  for (const name of ['Alice', 'Chloé']) await bruno.type('alliance talk', { with: name });
  const question = structuredClone(await bruno.type('alliance say', { text: 'psst' }));
  await server.restart();
  await bruno.tap(question, 'Chloé');
  expect(plain(await bruno.tap(question, 'Alice'))).toContain('earlier question');
  expect([heard(chloe, 'psst'), heard(alice, 'psst')]).toEqual([true, false]);
});

test('whoever leaves a talk is named, and is taken out of its thread', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server);
  await bruno.type('alliance talk', { with: 'Alice, Chloé' });
  const [thread] = server.threads();
  expect([thread.members, thread.invitable]).toEqual([[alice.id, bruno.id, chloe.id], false]);
  await chloe.taps(server.lastPost(thread), 'This talk', 'Leave the talk');
  expect(thread.members).toEqual([alice.id, bruno.id]);
  expect(plain(server.lastPost(thread))).toMatch(/^⭐ Chloé has left your talk with 🔵 Alice and 🟥 Bruno/);
});

test('words still on their way to a seat do not reach its substitute', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  const elsa = server.members[4];
  await elsa.type('me', { dms: true });
  await bruno.type('alliance talk', { with: 'Alice' });
  const opening = bruno.inbox.at(-1);
  server.sabotage = ({ path }) =>
    /channels\/\d+\/messages/.test(path) && !path.includes(server.channel.id) && Response.json({}, { status: 400 });
  await bruno.dm('for Alice alone');
  await bruno.taps(opening, 'This talk', 'Leave the talk');
  await alice.replace(alice, elsa);
  server.sabotage = undefined;
  await server.pass(60_000);
  expect([await server.bot.host.store.outbox.size(), heard(elsa, 'alone')]).toEqual([0, false]);
});

test('a computer player answers that it reads no words', async () => {
  const server = await openServer();
  const [alice] = await server.seat(1);
  await alice.type('me', { dms: true });
  await alice.type('game computer');
  await alice.type('game start');
  await alice.type('alliance talk', { with: 'Talos' });
  for (const words of ['Peace?', 'Hello?']) {
    const before = alice.inbox.length;
    await alice.dm(words);
    expect(alice.inbox.slice(before).map(plain)).toEqual([
      expect.stringMatching(/Talos\) reads no words, but answers a proposed pact/),
    ]);
  }
  expect(labelsOf(alice.inbox.at(-1))).toContain('Propose a pact');
});

test('relayed links and custom emoji work, with no preview and no ping', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  const links = [
    'https://example.org/a_b_c?x=*1*&y=~2',
    'https://fr.wikipedia.org/wiki/Risk_(jeu)',
    `http://example.org/${'x'.repeat(600)}`,
  ];
  await bruno.type('alliance talk', { with: 'Chloé' });
  await bruno.dm(`See ${links[0]}, (${links[1]}) <:big_tank:123456789012345678> <@${alice.id}> [safe](${links[2]})`);
  for (const message of [chloe.inbox.at(-1), await chloe.tap(chloe.inbox.at(-1), 'This talk')]) {
    expect(linksIn(message.content)).toEqual(links);
    expect(visibleText(message.content)).toContain(
      `See ${links[0]}, (${links[1]}) :big_tank: <@${alice.id}> [safe](${links[2]})`,
    );
    expect([message.embeds ?? [], message.pinged]).toEqual([[], []]);
  }
});

test.each([40003, 20026])('error %i on opening a DM moves the talk to a thread', async (code) => {
  const server = await openServer();
  const [, bruno, chloe] = await siege(server, { dms: true });
  server.guild.dmRefusal = code;
  await bruno.type('alliance talk', { with: 'Chloé' });
  expect(server.threads().map(({ members }) => members)).toEqual([[bruno.id, chloe.id]]);
  expect(await server.bot.host.store.outbox.size()).toBe(0);
});

test('a person’s DM is opened once, across talks and restarts', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await Promise.all([alice, bruno].map((player) => player.type('alliance talk', { with: 'Chloé' })));
  await server.restart(60_000);
  server.guild.dmRefusal = 40003;
  await bruno.dm('Still here');
  expect([heard(chloe, 'Still here'), server.guild.dmOpenings.get(chloe.id)]).toEqual([true, 1]);
});

test('/alliance say asks before it takes a talk that is merely left, or a name that is merely close', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  for (const name of ['Bruno', 'Chloé']) await alice.type('alliance talk', { with: name });
  await chloe.taps(chloe.inbox.at(-1), 'This talk', 'Leave the talk');
  const text = 'let us crush Bruno';
  expect(labelsOf(await alice.type('alliance say', { text }))).toEqual(['🟥\u00a0Bruno']);
  expect(plain(await alice.type('alliance say', { text }, alice.dmChannel))).toContain('say which');
  expect(plain(await alice.type('alliance say', { text, with: 'Bruna' }))).toContain('Did you mean');
  await chloe.replace(chloe, server.members[4]);
  expect(plain(await alice.type('alliance say', { text, with: 'Brun' }))).toContain('Did you mean');
  expect(heard(bruno, 'crush')).toBe(false);
});

test('a DM does not overtake the opening of a talk, nor follow a failed one to the talk before', async () => {
  const server = await openServer();
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.type('alliance talk', { with: 'Zorglub' });
  await alice.dm('one');
  await alice.type('alliance talk', { with: 'Bruno' });
  const { people } = server.bot.host.store;
  const updateIf = people.updateIf.bind(people);
  vi.spyOn(people, 'updateIf').mockImplementationOnce(async (...args) => {
    alice.visitor.write(alice.dmChannel, 'two');
    await sleep(300);
    return updateIf(...args);
  });
  await alice.type('alliance talk', { with: 'Chloé' });
  expect([heard(bruno, '> one'), heard(bruno, '> two')]).toEqual([false, false]);
});

test('a name of emoji alone counts in a list, and a talk’s thread takes no lobby', async () => {
  const server = await openServer();
  Object.assign(server.members[2].user, { name: '🦊' });
  const [alice] = await siege(server);
  await alice.type('alliance talk', { with: 'Bruno, 🦊' });
  expect((await server.match()).talks[0].members).toEqual([0, 1, 2]);
  expect(plain(await alice.type('game new', { game: 'fleet' }, server.threads()[0]))).toContain('already has a game');
});

test('a command held for one game does not run in another', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await server.begin(2, {}, server.guild.addChannel({ kind: 'text', name: 'elsewhere' }));
  const question = await alice.type('game concede', {}, alice.dmChannel);
  await server.moderator.tap(await server.moderator.type('game end'), 'End the game');
  expect(labelsOf(await alice.tap(question, 'game 1'))).toEqual(['ASSYMETRISK, game 2 · #elsewhere']);
});
