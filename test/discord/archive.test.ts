import { expect, test } from 'vitest';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

const fileIn = (server, { attachments }) => JSON.parse(server.guild.files.get(attachments[0].id));

test('after a rematch, the finished game’s export, log and boards are reached by its number', async () => {
  const server = await openServer();
  const [alice, bruno, chloe] = server.members;
  await server.begin(2);
  await bruno.tap(await bruno.type('game concede'), 'Concede');
  const report = server.lastPost();
  expect(plain(report)).toContain('This was game 1');
  await alice.tap(report, 'Rematch');

  const lobby = await chloe.type('game export');
  expect(fileIn(server, lobby).status).toBe('lobby');
  expect(fileIn(server, await chloe.tap(lobby, 'Export game 1')).status).toBe('finished');
  expect(plain(await chloe.type('game log'))).toContain('Bruno concedes');
  await bruno.type('game join');
  await alice.type('game start');

  expect(fileIn(server, await chloe.tap(report, '^Export')).outcome.winners).toEqual([0]);
  expect(fileIn(server, await chloe.type('game export', { number: 1 })).status).toBe('finished');
  expect(plain(await chloe.type('game log', { number: 1 }))).toContain('Bruno concedes');
  expect(plain(await chloe.type('game log'))).not.toContain('concedes');
  for (const [path, options] of [
    ['game board', {}],
    ['game log', { turn: 1 }],
  ]) {
    expect((await chloe.type(path, { ...options, number: 1 })).attachments).toHaveLength(1);
  }
  expect((await chloe.suggestions('game export', { number: '' }, 'number')).map(({ value }) => value)).toEqual([2, 1]);

  // That channel may be a private one.
  const elsewhere = server.guild.addChannel({ kind: 'text', name: 'elsewhere' });
  expect(plain(await chloe.type('game export', { number: 1 }, elsewhere))).toContain('No game numbered 1');
  expect(fileIn(server, await bruno.type('game export', { number: 1 }, elsewhere)).status).toBe('finished');
  expect(fileIn(server, await bruno.type('game export', { number: 1 }, bruno.dmChannel)).status).toBe('finished');
  expect(plain(await chloe.type('game export', { number: 1 }, chloe.dmChannel))).toContain('No game numbered 1');
  expect(plain(await bruno.type('game status', { number: 2 ** 40 }))).toContain('No game numbered');
});

test('a cancelled lobby does not hide the channel’s last game', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.begin(2);
  await bruno.tap(await bruno.type('game concede'), 'Concede');
  await alice.type('game new', { game: 'fleet' });
  await alice.tap(server.lastPost(), 'Leave');
  expect(await alice.export()).toMatchObject({ game: 'assymetrisk', status: 'finished' });
});
