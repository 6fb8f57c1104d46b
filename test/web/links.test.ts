import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { readSettings } from '../../src/cli/settings.ts';
import { action } from '../../src/engine/decision.ts';
import { GAMES } from '../../src/games/index.ts';
import { DAY } from '../../src/host/clocks/clock.ts';
import { erase } from '../../src/host/club/privacy.ts';
import { LINK_LIFE } from '../../src/host/match/links.ts';
import { CLOSED } from '../../src/web/protocol.ts';
import { Line, linkIn, openBoard, openSite } from '../support/board.ts';
import { openServer } from '../support/server.ts';

const statusOf = async (url) => (await fetch(`${url}/library`)).status;

test('without PUBLIC_URL there is no site and no link', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await alice.type('game play');
  expect([server.bot.site, server.history.filter(linkIn)]).toEqual([undefined, []]);
});

test.each(GAMES.map(({ rules }) => rules.id))(
  'in %s, a seat’s link is shown to its player alone, and never logged',
  async (game) => {
    const { server, players, urls, spectatorUrl } = await openBoard(game);
    expect(new Set([...urls, spectatorUrl]).size).toBe(3);
    for (const [seat, url] of urls.entries()) {
      expect(url.startsWith(`${server.publicUrl}/`)).toBe(true);
      expect((await Line.to(url)).now.viewer).toBe(seat);
      const token = url.split('/').at(-1);
      const readers = server.history.filter((message) => JSON.stringify(message).includes(token));
      expect(new Set(readers.map(({ onlyFor }) => onlyFor))).toEqual(new Set([players[seat].id]));
      expect(JSON.stringify([server.logs, await server.match(), await players[seat].export()])).not.toContain(
        token.split('.').at(-1),
      );
    }
    expect(linkIn(await server.moderator.type('game play'))).toBe(spectatorUrl);
  },
);

test('a wrong link gets a 404 that says, in both languages, how to get another', async () => {
  const { server, urls, spectatorUrl } = await openBoard('assymetrisk');
  const [url] = urls;
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'other' });
  await server.begin(2, {}, elsewhere);
  await server.members[0].type('game play', {}, elsewhere);
  const wrong = [
    url.slice(0, -1),
    url.slice(0, -1) + (url.endsWith('A') ? 'B' : 'A'),
    url.replace(/\.0\.(?=[\w-]+$)/, '.1.'),
    url.replace(/\.0\.(?=[\w-]+$)/, '.00.'),
    url.replace((await server.match()).id, (await server.match(elsewhere)).id),
    spectatorUrl.replace('.all.', '.0.'),
    `${server.publicUrl}/play/%00%ff`,
    `${server.publicUrl}/assets/..%2F..%2Fpackage.json`,
    server.publicUrl,
  ];
  for (const each of wrong) {
    const response = await fetch(each, { headers: { 'accept-language': 'fr-FR,fr' } });
    expect(response.status).toBe(404);
    expect(await response.text()).toMatch(
      /<html lang="fr">.*\/partie jouer.*Ouvrir le plateau.*\/game play.*Open the board/s,
    );
    await expect(Line.to(each)).rejects.toThrow('404');
  }
});

test('the panel keeps its link, until a new one revokes it and closes its boards', async () => {
  const { players, urls } = await openBoard('assymetrisk');
  const line = await Line.to(urls[0]);
  const panel = await players[0].type('game play');
  expect(linkIn(panel)).toBe(urls[0]);
  const renewed = linkIn(await players[0].tap(panel, 'New link'));
  expect(await line.closed).toBe(CLOSED.revoked);
  expect(await Promise.all([...urls, renewed].map(statusOf))).toEqual([404, 200, 200]);
});

test('the status has New link when the panel is full, and a page that was offline learns that its link is gone', async () => {
  const { server, players, urls } = await openBoard('ambush');
  const status = await players[0].type('game status');
  expect([status.onlyFor, linkIn(status)]).toEqual([players[0].id, urls[0]]);
  await players[0].tap(status, 'New link');
  const socket = new WebSocket(`${urls[0].replace(/^http/, 'ws')}/socket`, { origin: server.publicUrl });
  const heard = [];
  socket.on('message', (data) => heard.push(data));
  const [code] = await once(socket, 'close');
  expect([code, heard]).toEqual([CLOSED.revoked, []]);
});

test('a link expires, also on a board left open, and the panel then has another', async () => {
  const server = await openSite();
  const [alice] = await server.begin(2, { pace: 'none' });
  const url = linkIn(await alice.type('game play'));
  const line = await Line.to(url);
  await server.pass(LINK_LIFE - DAY);
  expect(await statusOf(url)).toBe(200);
  await server.pass(DAY);
  const { logged } = await server.match();
  void line.ask({ kind: 'act', action: action('vote', { player: 0 }) });
  expect([await line.closed, await statusOf(url), (await server.match()).logged]).toEqual([
    CLOSED.revoked,
    404,
    logged,
  ]);
  expect(await statusOf(linkIn(await alice.type('game play')))).toBe(200);
});

test('a substitution revokes the link, for good, and so does erasing one’s data', async () => {
  const { server, players, urls } = await openBoard('assymetrisk', { people: 3 });
  const line = await Line.to(urls[0]);
  const substitute = server.members[3];
  await server.moderator.replace(players[0], substitute);
  expect(await line.closed).toBe(CLOSED.revoked);
  expect((await Line.to(linkIn(await substitute.type('game play')))).now.viewer).toBe(0);
  await server.moderator.replace(substitute, players[0]);
  await erase(server.bot.host, players[1].id);
  expect(await Promise.all(urls.map(statusOf))).toEqual([404, 404, 200]);
  expect((await server.match()).players[1].link).toBeUndefined();
});

test('PUBLIC_URL is a plain address, and brings PORT into use', () => {
  const read = (PUBLIC_URL, PORT) => readSettings({ DISCORD_TOKEN: 'x', PUBLIC_URL, PORT });
  expect(read('HTTPS://Example.org/games//', '81')).toMatchObject({
    port: 81,
    board: { url: 'https://example.org/games', host: '127.0.0.1' },
  });
  expect(read(undefined, 'a pipe').board).toBeUndefined();
  for (const url of [
    'example.org',
    'ftp://example.org',
    'https://a:b@example.org',
    'https://example.org/?a',
    'https://example.org/#',
  ])
    expect(() => read(url)).toThrow('PUBLIC_URL');
});
