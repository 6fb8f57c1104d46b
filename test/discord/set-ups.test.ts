import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUpText } from '../../src/files/set-up.ts';
import { GAMES, moduleOf } from '../../src/games/index.ts';
import { contentOfSetUp, exportSetUp, saveSetUp, trySetUp } from '../../src/host/club/set-ups.ts';
import { addItem } from '../../src/host/club/uploads.ts';
import { configure } from '../../src/host/match/lobby.ts';
import { movePiece, tableChoiceOf } from '../../src/host/match/terrain.ts';
import { GUILD_ID } from '../../src/local/stand-in/world.ts';
import { readUpload } from '../../src/workers/read.ts';
import { plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

const itemsOf = (server) => server.bot.host.store.library.list(GUILD_ID);

async function saved(server, member, name) {
  const choice = await member.taps(server.posts()[0], 'More settings', 'Set-ups');
  return member.submit(await member.tap(choice, 'Save this one'), { name });
}

async function exported(server, member, screen) {
  const [{ id, filename }] = (await member.tap(screen, 'Export')).attachments;
  return { name: filename, data: server.guild.files.get(id) };
}

test('a set-up goes to another server with its map, and opens the same lobby there', async () => {
  const home = await openServer();
  const [alice] = home.members;
  await alice.type('library add', { file: { name: 'vallee.map', data: readFileSync('test/fixtures/vallee.map') } });
  await alice.type('game new', { game: 'assymetrisk', pace: '36h' });
  await alice.tap(home.posts()[0], /Vall/i);
  await alice.taps(home.posts()[0], 'More settings', /^Diplomacy/, 'Diplomacy: None');
  const file = await exported(home, alice, await saved(home, alice, 'Club night'));

  const away = await openServer();
  const [, bruno] = away.members;
  await away.moderator.type('club setup', { language: 'fr' });
  const added = await bruno.type('library add', { file });
  expect(plain(added)).toMatch(/Board: Vall.*12 hours.*Diplomacy: None/i);
  await bruno.type('library add', { file, name: 'Again' });
  const items = await itemsOf(away);
  expect(items.map(({ kind }) => kind)).toEqual(['set-up', 'set-up', 'map']);
  await bruno.tap(added, 'Open a lobby');
  const { options } = await home.match();
  expect(await away.match()).toMatchObject({
    options: { ...options, board: items[2].id },
    pace: 36 * 3_600_000,
    diplomacy: 'none',
    language: 'fr',
  });
  await bruno.type('game computer', { level: 'easy' });
  await bruno.type('game start');
  expect((await away.match()).state.board.territories).toHaveLength(items[2].figures.territories);
});

test('a set-up replaces the lobby’s choices, for whoever is in charge, and names a force that has gone', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  await alice.tap(await alice.type('library build', { game: 'fleet' }), /Umbra/);
  await alice.type('game new', { game: 'fleet' });
  await bruno.type('game join');
  await alice.taps(server.posts()[0], 'More settings', /^First player/, /copy/);
  const screen = await saved(server, alice, 'Duel');
  expect(plain(await saved(server, bruno, 'duel'))).toMatch(/already/);
  await alice.tap(server.posts()[0], /400/);
  const use = (member) => member.taps(server.posts()[0], 'More settings', 'Set-ups', 'Duel');
  await use(bruno);
  expect((await server.match()).options.points).toBe('400');

  await alice.tap(await alice.type('library remove', { name: 'umbral' }), 'Remove');
  expect(plain(await use(alice))).toMatch(/Dominion, copy is no longer in the library/);
  expect((await server.match()).options).not.toHaveProperty('points');
  expect(plain(await alice.tap(screen, 'Export'))).toMatch(/Dominion, copy” is no longer/);
});

test('a layout travels as its players moved it, with every other choice of the lobby', async () => {
  const server = await openServer();
  const { host } = server.bot;
  const actor = { personId: 'owner', name: 'Owner', moderator: false, requestId: 'open' };
  const data = Buffer.from('game: fleet\nname: Moons\nterrain:\n- moon: 30 60\n- moon: 90 60');
  const [layout] = await addItem(host, GUILD_ID, actor, { file: { name: 'moons.yaml', data } });
  const venue = { clubId: GUILD_ID, placeId: server.channel.id, game: 'fleet', language: 'en', pace: null };
  const { id } = await host.open(venue, actor);
  const choices = { terrain: layout.id, advice: 'forbidden', names: 'anonymous', bank: '3', weekends: 'rest' };
  await host.change(id, null, (draft) => {
    for (const [setting, value] of Object.entries(choices)) configure(draft, actor, setting, value);
  });
  const { match } = await host.change(id, null, (draft) =>
    movePiece(draft, actor, tableChoiceOf(draft.match, draft.chosen).key, { index: 0, at: [40, 60], angle: 0 }),
  );
  await server.settle();
  const text = await exportSetUp(host, GUILD_ID, await saveSetUp(host, match, actor, 'Night'));

  const [arrived] = await addItem(host, 'away', actor, { file: { name: 'night.json', data: Buffer.from(text) } });
  const tried = await trySetUp(host, { ...venue, clubId: 'away' }, await contentOfSetUp(host, arrived));
  expect(tried).toMatchObject({
    missed: [],
    match: { pace: null, advice: 'forbidden', anonymous: true, timing: { bank: '3', weekends: 'rest' } },
  });
  const { terrain } = tableChoiceOf(tried.match, await host.store.library.whole(tried.match.library)).table().layout;
  expect(terrain.map(({ at }) => at.join())).toEqual(['40,60', '90,60']);
});

const fileWith = (game, content, edit = (text) => text) => {
  const text = setUpText({
    game,
    name: 'Night',
    settings: {},
    items: [{ id: 'a', kind: 'force', name: 'Own', content }],
  });
  return readUpload({ name: 'night.json', data: Buffer.from(edit(text)) });
};

test('every force of ours travels whole', async () => {
  for (const { rules, builder, editor } of GAMES) {
    for (const content of builder?.ours.map((id) => editor.find(id, [])) ?? [])
      expect((await fileWith(rules.id, content)).bundled[0].content).toEqual(content);
  }
});

test.each([
  ['"format":1', '"format":2', /newer Arbitre/],
  ['"game":"fleet"', '"game":"chess"', /“chess”, a game that I do not know/],
  ['"hull":13', '"hull":-1', /“Own” is damaged.*cards\.0\.full\.hull/],
  ['"Zenith"', '"Zen\\nith"', /damaged.*“Zen ith”/],
  ['"kind":"force"', '"kind":"map"', /items\.0\.kind/],
])('a set-up whose %s has become %s is refused with its cause', async (from, to, cause) => {
  const content = moduleOf('fleet').editor.find('meridian', []);
  await expect(fileWith('fleet', content, (text) => text.replace(from, to))).rejects.toThrow(cause);
});
