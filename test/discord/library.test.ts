import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isTrusted } from '../../src/discord/download.ts';
import { upTo } from '../../src/engine/lists.ts';
import { seededDice } from '../support/chance.ts';
import { archipelIndex, fixture, upload } from '../support/maps.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { isAsking, siege, tapAtRandom } from '../support/siege.ts';

const file = upload('archipel.map');

test('a map is added, listed, chosen, removed, and still played to the end after a restart', async () => {
  const server = await openServer();
  const players = await server.seat(3);
  const [alice, bruno] = players;
  const added = await bruno.type('library add', { file, picture: upload('archipel.gif', archipelIndex()) });
  expect(plain(added)).toMatch(
    /Archipel des Fées is in the library.*\n.*6 territories, 2 continents, 6 borders\n⚠️ 1 border runs one way/,
  );
  expect(added.attachments).toHaveLength(1);
  expect((await alice.tap(await alice.type('library list'), 'Archipel')).attachments).toHaveLength(1);
  expect((await alice.type('library preview', { name: 'archipel des fees' })).attachments).toHaveLength(1);

  await alice.tap(server.posts()[0], 'Board: Archipel');
  await alice.type('game start');
  expect(plain(await alice.type('library remove', { name: 'arch' }))).toContain('Only whoever added it');
  await bruno.tap(await bruno.type('library remove', { name: 'arch' }), 'Remove');
  expect(plain(await alice.type('library list'))).toContain('Nothing yet');
  await server.restart();

  expect((await alice.type('game board', { zoom: 'coeur' })).attachments[0].description).toContain('Phare');
  const random = seededDice(3);
  while ((await server.match()).status === 'playing') {
    for (const player of players) {
      for (let panel = await player.type('game play'); isAsking(panel); )
        panel = await tapAtRandom(player, panel, random);
    }
  }
  expect(server.posts().findLast(({ content }) => content.includes('Game over')).attachments).toHaveLength(1);
});

test('a lobby lets go of a map that is removed, and shows it', async () => {
  const server = await openServer();
  const [alice] = await server.seat(2);
  await alice.type('library add', { file, name: '@everyone **Fées**' });
  await alice.tap(server.posts()[0], 'Board: @everyone');
  expect(server.posts()[0].content).toContain('@\u200beveryone \\*\\*Fées\\*\\*');
  const question = await server.moderator.type('library remove', { name: 'everyone' });
  expect(plain(question)).toContain('A lobby has chosen it');
  const removed = await server.moderator.tap(question, 'Remove');
  expect(server.posts()[0].content).toContain('Board: France');
  expect([plain(server.lastPost()), server.lastPost().pinged]).toEqual([
    expect.stringMatching(/Fées.* is no longer available/),
    [alice.id],
  ]);
  await server.moderator.tap(removed, 'Undo a removal');
  expect(server.posts()[0].content).toContain('Board: @\u200beveryone');
});

test('every warning of an import can be read in Discord, then and later', async () => {
  const server = await openServer();
  const [alice] = server.members;
  const [heading, ...rows] = readFileSync('forces/ambush-wardens.csv', 'utf8').trim().split('\n');
  const columns = upTo(56).map((at) => `A column that nobody reads, number ${at}`);
  const added = await alice.type('library add', {
    file: upload('band.csv', Buffer.from([`${heading},${columns.map((name) => `"${name}"`)}`, ...rows].join('\n'))),
  });
  for (const start of [added, await alice.type('library preview', { name: 'band' })]) {
    let page = start;
    let read = page.content;
    while (labelsOf(page).some((label) => label.endsWith('▶'))) {
      page = await alice.tap(page, '▶');
      read += page.content;
    }
    expect(read.match(/A column[^”]*/g)).toEqual(columns);
  }
});

test('refusals name their cause, in the reader’s language, and add nothing', async () => {
  const server = await openServer();
  const [alice] = server.members;
  await alice.type('library add', { file });
  expect(plain(await alice.type('library add', { file }))).toContain('already has “Archipel des Fées”');
  const elsewhere = { ...file, url: `${server.standIn.origin.replace('127.0.0.1', 'localhost')}/attachments/1/a.map` };
  expect(plain(await alice.type('library add', { file: elsewhere }))).toContain('not on Discord’s own servers');
  const gone = { ...file, url: `${server.standIn.origin}/attachments/1/a.map` };
  expect(plain(await alice.type('library add', { file: gone }))).toContain('could not fetch');
  alice.user.locale = 'fr';
  const broken = upload('v.map', fixture('vallee.map').replace('Aval=1', '<@1>'));
  expect(plain(await alice.type('library add', { file: broken }))).toContain(
    'Ligne 7 : Je ne peux pas lire « \\<@1> »',
  );
  expect(plain(await alice.type('library list'))).toContain('(1 sur 100)');
});

test('a full library says so, and all of it can be chosen in a lobby', async () => {
  const server = await openServer();
  const [alice] = server.members;
  await alice.type('library add', { file });
  await server.seat(2);
  const { library } = server.bot.host.store;
  const { clubId } = await server.match();
  const [item] = await library.whole(await library.list(clubId));
  for (const at of upTo(99)) await library.add(clubId, { ...item, id: `map-${at}`, name: `Zone ${100 + at}` });
  expect(plain(await alice.type('library add', { file, name: 'One more' }))).toContain('100 items at most');
  const settings = await alice.taps(server.posts()[0], 'More settings', 'Board');
  await alice.taps(settings, '– Board: Zone 198', 'Zone 198');
  expect(server.posts()[0].content).toContain('Board: Zone 198');
  expect(labelsOf(await alice.type('library list'))).toContain('2 ▶');
});

test.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.map?ex=1', true],
  ['https://media.discordapp.net/attachments/1/2/a.map', true],
  ['http://127.0.0.1:8080/attachments/a.map', true],
  ['http://127.0.0.1:8081/attachments/a.map', false],
  ['http://cdn.discordapp.com/a.map', false],
  ['https://cdn.discordapp.com.example/a.map', false],
  ['https://cdn.discordapp.com@example.test/a.map', false],
  ['file:///a.map', false],
])('%s may be downloaded: %s', (url, trusted) => {
  expect(isTrusted(url, 'http://127.0.0.1:8080/api')).toBe(trusted);
});

test('the board zooms, picks out a player and answers in words; the attack panel shows the close-up', async () => {
  const server = await openServer();
  const [alice] = await siege(server);
  const words = plain(await alice.type('game board', { zoom: 'bourgogne', highlight: 'alice', text: true }));
  expect(words.split('\n\n')[1]).toBe('Centre (capital) · 🔵40');
  expect((await alice.suggestions('game board', { zoom: 'bre' }, 'zoom'))[0].value).toBe('brittany');
  expect(plain(await alice.type('game board', { zoom: 'Atlantis' }))).toContain('I do not know “Atlantis”');
  const pictureIn = ({ attachments }) => server.guild.files.get(attachments[0].id);
  const whole = pictureIn(await alice.type('game board'));
  expect(pictureIn(await alice.type('game board', { highlight: 'Bruno' })).equals(whole)).toBe(false);

  const panel = await alice.type('game play');
  expect(panel.attachments).toEqual([]);
  const aimed = await alice.taps(panel, 'Centre', 'Auvergne');
  expect([pictureIn(aimed).readUInt32BE(16), aimed.attachments[0].description]).toEqual([
    720,
    expect.stringContaining('Rhône-Alpes'),
  ]);
});
