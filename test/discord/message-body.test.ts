import { expect, onTestFinished, test } from 'vitest';
import { button } from '../../src/discord/components.ts';
import { bodyOf } from '../../src/discord/message-body.ts';
import { moduleOf } from '../../src/games/index.ts';
import { HOUR } from '../../src/host/clocks/clock.ts';
import { checked, messageBody } from '../../src/local/stand-in/limits.ts';
import { BOT_ID } from '../../src/local/stand-in/world.ts';
import { failure } from '../support/faults.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

function withCloseUps() {
  const module = moduleOf('assymetrisk');
  const { lenses } = module;
  onTestFinished(() => void Object.assign(module, { lenses }));
  module.lenses = () => [{}, { highlight: 0 }, { highlight: 1 }];
}

test('a turn’s close-ups go in its message, which pings, has alt texts, and is sent once', async () => {
  withCloseUps();
  const server = await openServer();
  server.guild.nonceLife = 0;
  const [alice, bruno] = await server.seat(2);
  server.garble = ({ method, files }) => method === 'POST' && files.length === 3 && failure(400);
  await alice.type('game start');
  server.garble = undefined;
  await server.pass(HOUR);
  server.takeErrors();
  const boards = server.posts().filter(({ isLaidOut }) => isLaidOut);
  expect(boards).toHaveLength(1);
  expect(await server.bot.host.store.outbox.waitingIn(`channel:${server.channel.id}`)).toEqual([]);
  const [board] = boards;
  const galleries = board.components.filter(({ items }) => items).map(({ items }) => items);
  expect(galleries.map((items) => items.length)).toEqual([1, 2]);
  for (const { description } of galleries.flat()) expect(description).toContain('The board of ASSYMETRISK');
  expect(board.pinged).toContain(bruno.id);
  expect((await bruno.tap(board, 'Whole board')).attachments).toHaveLength(1);
  expect((await bruno.tap(board, 'Play')).isLaidOut).toBeUndefined();

  await server.restart(5 * HOUR);
  await server.pass(0);
  expect(plain(server.lastPost())).toContain('have given you that time back');
});

test('a table’s turn stays classic, with the whole table one tap away', async () => {
  const server = await openServer();
  const [, bruno] = await server.begin(2, { game: 'fleet' });
  expect(server.lastBoard().isLaidOut).toBeUndefined();
  expect(await bruno.tap(server.lastBoard(), 'Whole table')).toMatchObject({ onlyFor: bruno.id, attachments: [{}] });
});

test('each waiting game has its button beside it, which opens a classic panel and leaves the list', async () => {
  const server = await openServer();
  const [alice] = await server.begin(2);
  await server.begin(2, {}, server.guild.addChannel({ kind: 'text', name: 'elsewhere' }));
  const list = await alice.type('me');
  expect(list.components[0].components.map(({ accessory }) => accessory?.label)).toEqual([
    undefined,
    'Play',
    'Play',
    undefined,
  ]);
  const panel = await alice.tap(list, 'Play');
  expect([panel.id === list.id, panel.isLaidOut]).toEqual([false, undefined]);
  expect(await alice.tap(list, 'Allow DMs')).toMatchObject({ id: list.id, isLaidOut: true });
});

test('a form changes several settings at once, and leaves the others to follow', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2);
  const settings = await alice.tap(server.lastPost(), 'More settings');
  const form = await alice.tap(settings, /^✏️/);
  const after = await alice.submit(form, { preset: 'balanced' });
  expect(after.id).toBe(settings.id);
  await alice.submit(await alice.tap(after, /^⏱/), { pace: 'Relaxed' });
  expect(await server.match()).toMatchObject({ options: { preset: 'balanced' }, pace: 72 * HOUR });
  expect(Object.keys((await server.match()).options)).toEqual(['preset']);

  expect(plain(await bruno.taps(server.lastPost(), 'More settings', /^✏️/))).toContain('Only the game’s creator');
});

test('the stand-in holds the newer components to Discord’s limits', async () => {
  const { guild, channel } = await openServer();
  const sent = (body) => ({ body: checked(messageBody, body), files: [] });
  const post = (body) => guild.post(channel, BOT_ID, sent(body));
  const listOf = (count, text = 'x') => {
    const items = Array.from({ length: count }, (_, at) => ({ text, button: button('Go', ['go', at]) }));
    return bodyOf({ lines: [text], list: { items, footer: [text] } });
  };
  const text = { type: 10, content: 'x'.repeat(2001) };
  const gallery = { type: 12, items: [{ media: { url: 'attachment://none.png' } }] };
  const list = post(listOf(10, 'x'.repeat(5000)));
  expect(labelsOf(list)).toHaveLength(10);
  expect(() => post(listOf(13))).toThrow('40 components');
  expect(() => post({ ...listOf(1), content: 'x' })).toThrow('content cannot');
  expect(() => post({ ...listOf(1), flags: 0 })).toThrow('only action rows');
  expect(() => post({ ...listOf(1), components: [text, text] })).toThrow('4000 characters');
  expect(() => post({ ...listOf(1), components: [gallery] })).toThrow('names no upload');
  expect(() => guild.edit(list, sent(bodyOf({ lines: ['classic again'] })))).toThrow('content cannot');
});
