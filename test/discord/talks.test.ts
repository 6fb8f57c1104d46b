import { expect, test } from 'vitest';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const heard = (member, words) => member.inbox.some(({ content }) => content.includes(words));

test('consent to DMs is asked privately on joining, once', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  await alice.type('game new', { game: 'assymetrisk' });
  const welcome = await bruno.type('game join');
  expect([welcome.onlyFor, labelsOf(welcome)]).toEqual([bruno.id, ['Allow DMs', 'No DMs']]);
  expect(plain(await bruno.tap(welcome, 'Allow DMs'))).toContain('Direct messages: allowed');
  await bruno.tap(server.lastPost(), 'Leave');
  expect(labelsOf(await bruno.type('game join'))).toEqual([]);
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
  expect(plain(await server.moderator.tap(server.lastPost(thread), 'Propose a pact'))).toContain('no such talk');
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
