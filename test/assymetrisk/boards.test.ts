import { expect, test } from 'vitest';
import { atlasOf, BOARDS } from '../../src/games/assymetrisk/atlas.ts';
import { layOutBoard } from '../../src/games/assymetrisk/rules/board.ts';
import { expectHonest } from '../support/maps.ts';

test.each(BOARDS)('on %s, what looks adjacent is adjacent, and every other link is drawn', (board) => {
  expectHonest(atlasOf(board));
  expect(layOutBoard(atlasOf(board), 'linked').islands).toEqual([]);
});

test.each([
  ['france', 22, 0, ['corsica']],
  ['departments', 96, 22, ['corse-du-sud', 'haute-corse']],
  ['france-1950s', 25, 0, ['algiers', 'constantine', 'corsica', 'oran']],
  ['europe', 39, 0, ['iceland', 'ireland', 'united-kingdom']],
  ['usa', 51, 0, ['alaska', 'hawaii']],
])('%s has %i territories, %i continents, and its islands', (id, territories, continents, islands) => {
  const board = layOutBoard(atlasOf(id), 'isolated');
  expect([board.territories.length, board.continents.length, board.islands.toSorted()]).toEqual([
    territories,
    continents,
    islands,
  ]);
});

test('a corner is no border, an enclave has one, and the 1950s’ Algeria is a row', () => {
  const exits = (id, territory) => layOutBoard(atlasOf(id), 'isolated').exits[territory].toSorted();
  expect(exits('usa', 'utah')).toEqual(['arizona', 'colorado', 'idaho', 'nevada', 'wyoming']);
  expect(exits('departments', 'paris')).toEqual(['hauts-de-seine', 'seine-saint-denis', 'val-de-marne']);
  expect(exits('europe', 'luxembourg')).toEqual(['belgium', 'france', 'germany']);
  expect(exits('france-1950s', 'algiers')).toEqual(['constantine', 'oran']);
});
