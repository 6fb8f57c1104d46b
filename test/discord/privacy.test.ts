import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '../../src/host/audit.ts';
import { DAY, HOUR } from '../../src/host/clock.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';
import { siege } from '../support/siege.ts';

const TABLES = [
  'match',
  'player',
  'entry',
  'note',
  'letter',
  'person',
  'item',
  'holding',
  'result',
  'campaign',
  'departure',
];
const MAP = { name: 'vallee.map', data: readFileSync('test/fixtures/vallee.map') };

async function everything({ bot }) {
  const rows = await Promise.all(TABLES.map((table) => bot.host.store.prisma[table].findMany()));
  return JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? Number(value) : value));
}

async function talking(server) {
  const [alice, bruno] = await siege(server, { dms: true });
  await alice.type('alliance talk', { with: 'Bruno' });
  await alice.dm('my cunning plan');
  await bruno.dm('his answer');
  await alice.type('library add', { file: MAP });
  await alice.type('campaign start');
  return [alice, bruno];
}

test('/me exports what is theirs, and nothing of anyone else', async () => {
  const server = await openServer();
  const [alice, bruno] = await talking(server);
  const { attachments } = await alice.tap(await alice.type('me'), 'Export my data');
  const text = String(server.guild.files.get(attachments[0].id));
  expect(JSON.parse(text)).toMatchObject({
    settings: { userId: alice.id, dms: 'on' },
    games: [{ game: 'assymetrisk', name: 'Alice', created: true }],
    said: [{ text: 'my cunning plan' }],
    library: [{ kind: 'map' }],
    campaigns: [{ organiser: true }],
  });
  for (const other of ['his answer', bruno.id, (await server.match()).secret]) expect(text).not.toContain(other);
});

test('erasing leaves no trace of the person, and the others’ games whole', async () => {
  const server = await openServer();
  const [over, lobby, running] = ['over', 'lobby', 'running'].map((name) =>
    server.guild.addChannel({ kind: 'text', name }),
  );
  const [alice, bruno] = await talking(server);
  await server.begin(2, {}, over);
  await bruno.tap(await bruno.type('game concede', {}, over), /oncede/);
  await server.seat(2, {}, lobby);
  await server.begin(2, { game: 'fleet' }, running);
  const question = await alice.tap(await alice.type('me'), 'Erase my data');
  expect(await everything(server)).toContain('cunning');
  expect(plain(await alice.tap(question, 'Erase my data'))).toContain('is erased');

  const kept = await everything(server);
  for (const trace of [alice.id, 'Alice', 'cunning']) expect(kept).not.toContain(trace);
  expect(kept).toContain('his answer');
  expect(await server.match(lobby)).toMatchObject({ creatorId: bruno.id, players: [{ name: 'Bruno' }] });
  expect((await server.match()).state.turnNumber).toBeGreaterThan(2);
  await bruno.tap(await bruno.type('game concede', {}, running), /oncede/);
  for (const channel of [over, running]) audit(await bruno.export(channel));
  await bruno.tap(server.lastPost(over), 'Rematch');
  expect(await server.match(over)).toMatchObject({ status: 'lobby', players: [{ name: 'Bruno' }] });
  expect(server.posts(over).map(plain).join()).not.toContain('erased');
});

test('talks are dropped 30 days after their game ends, and not before', async () => {
  const server = await openServer();
  await talking(server);
  await server.moderator.tap(await server.moderator.type('game end'), /End/);
  await server.pass(30 * DAY - HOUR);
  expect(await everything(server)).toContain('cunning');
  await server.pass(2 * HOUR);
  expect(await everything(server)).not.toContain('cunning');
  expect((await server.match()).status).toBe('finished');
});

test('a server that removes the bot has 30 days to find its games as they were', async () => {
  const server = await openServer();
  const [alice] = await talking(server);
  const { state, guildId } = await server.match();
  server.standIn.setMember(false);
  await server.settle();
  await server.pass(29 * DAY);
  server.standIn.setMember(true);
  await server.settle();
  await server.pass(5 * DAY);
  await alice.type('game resume');
  expect(await server.match()).toMatchObject({ state, pausedAt: null });

  await server.stopBot();
  server.standIn.setMember(false);
  await server.startBot();
  await server.pass(30 * DAY - HOUR);
  expect(await everything(server)).toContain(guildId);
  await server.pass(2 * HOUR);
  expect(JSON.parse(await everything(server)).flatMap((rows, at) => (rows.length > 0 ? TABLES[at] : []))).toEqual([
    'person',
  ]);
});
