import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { atlasIn } from '../../src/games/assymetrisk/boards.ts';
import { upload } from '../support/maps.ts';
import { labelsOf, plain } from '../support/member.ts';
import { openServer } from '../support/server.ts';

/** Squares named T001 and so on, in rows of this length. */
function grid(count, columns) {
  const features = upTo(count).map((at) => {
    const x = at % columns;
    const y = Math.floor(at / columns);
    const ring = [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
      [x, y],
    ];
    const properties = { name: `T${String(at + 1).padStart(3, '0')}` };
    return { type: 'Feature', properties, geometry: { type: 'Polygon', coordinates: [ring] } };
  });
  return upload('grid.geojson', JSON.stringify({ type: 'FeatureCollection', features }));
}

const choose = (member, screen, row, value) =>
  member.use(screen, screen.components[row].components[0].custom_id, [value]);
const optionsIn = (screen, row) => screen.components[row].components[0].options;

async function reach(member, screen, row, name) {
  const option = optionsIn(screen, row).find(({ label }) => {
    const [, first = label, last = label] = /^▸ (\S+) – (\S+)$/.exec(label) ?? [];
    return first <= name && name <= last;
  });
  const next = await choose(member, screen, row, option.value);
  return option.label === name ? next : reach(member, next, row, name);
}

test('its owner corrects a map from selects, and a game that has started keeps the old one', async () => {
  const server = await openServer();
  const [alice, bruno] = await server.seat(2);
  const added = await bruno.type('library add', { file: grid(6, 3) });
  expect(labelsOf(await alice.type('library preview', { name: 'grid' }))).not.toContain('Borders');
  await alice.tap(server.posts()[0], 'Board: grid');
  await alice.type('game start');
  const { host } = server.bot;
  const drawnIn = async (match) => atlasIn(match.options.board, await host.libraryOf(match)).crossings;

  const first = await reach(bruno, await bruno.tap(added, 'Borders'), 0, 'T001');
  expect(plain(first)).toContain('T001 borders T002 and T004.');
  const linked = await reach(bruno, first, 1, 'T006');
  expect(plain(linked)).toMatch(/T001 now borders T006.\n.*8 borders/);
  const walled = await reach(bruno, linked, 2, 'T002');
  expect(plain(walled)).toMatch(/T001 no longer borders T002.\n.*7 borders\nT001 borders T004 and T006/);
  expect(plain(await choose(bruno, linked, 2, 't002.2'))).toContain('have no border to remove');

  const running = await server.match();
  expect(running.state.board.exits['t001.1']).toEqual(['t002.2', 't004.4']);
  expect(await drawnIn(running)).toEqual([]);
  const library = await host.store.library.library(running.clubId, running.game);
  expect((await drawnIn({ ...running, library })).map(({ between, isWall }) => [...between, isWall])).toEqual([
    ['t001.1', 't006.6', undefined],
    ['t001.1', 't002.2', true],
  ]);
});

test('typed names are never guessed, and the map is never cut in two', async () => {
  const server = await openServer();
  const [alice] = server.members;
  const screen = await alice.tap(await alice.type('library add', { file: upload('vallee.map') }), 'Borders');
  const send = async (answers) => alice.submit(await alice.tap(screen, 'Type names'), answers);

  const refused = await send({ from: 'gue', remove: 'moulin' });
  expect(plain(refused)).toContain('is all that joins 2 territories, such as Moulin, to the rest');
  expect(plain(await send({ from: 'gue', add: 'ecluse\nAtlantis' }))).toContain(
    'no territory named “Atlantis”. Nothing was changed',
  );
  const moved = await alice.submit(await alice.tap(refused, 'Borders'), { from: 'gue', add: 'ecl', remove: 'moulin' });
  expect(plain(moved)).toMatch(/Gué now borders Écluse.\n.*Gué no longer borders Moulin.\n.*5 borders/);
});

test('selects reach any two of 255 territories', async () => {
  const server = await openServer();
  const [alice] = server.members;
  const screen = await alice.tap(await alice.type('library add', { file: grid(255, 17) }), 'Borders');
  const linked = await reach(alice, await reach(alice, screen, 0, 'T255'), 1, 'T140');
  expect(plain(linked)).toContain('T255 borders T140, T238 and T254.');
});
