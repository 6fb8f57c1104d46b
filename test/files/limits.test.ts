import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { checkItem } from '../../src/files/item.ts';
import { remarkText, Unreadable } from '../../src/files/remarks.ts';
import { checkStoredArmy } from '../../src/games/breakthrough/files/assemble.ts';
import { fleet } from '../../src/games/fleet/index.ts';
import { forceFinder } from '../../src/games/forces.ts';
import { readUpload } from '../../src/workers/read.ts';
import { seededDice } from '../support/chance.ts';
import {
  ARMY,
  collection,
  FIRST_ROWS,
  FLEET,
  fixture,
  OVERSIZE,
  sheetRow,
  ship,
  square,
  unit,
  WARBAND,
  workbook,
} from './oversize.ts';

const read = (data, picture) => readUpload({ name: 'ours', data: Buffer.from(data) }, picture);
const said = ({ warnings }) => warnings.map((warning) => remarkText(warning, 'en'));

test.each(OVERSIZE.map(([name, reason, file, picture]) => ({ name, reason, file, picture })))(
  '$name: refused, with the reason',
  async ({ reason, file, picture }) => {
    const error = await read(file(), picture?.()).catch((error) => error);
    expect(error).toBeInstanceOf(Unreadable);
    expect(remarkText(error.remark, 'en')).toMatch(reason);
  },
);

test.each([
  ['60 ships', FLEET + ship('A', 30) + ship('B', 30), 2],
  ['a station of 12 weapons', `${FLEET}A,2,1,1,6,9,ion +1/1,,\nFort,1,,,,,,,${'A;'.repeat(12)}`, 2],
  ['500 rows', FLEET + ship('A', 0).repeat(500), 500],
  ['a million empty rows at the end', FLEET + ship('A') + ',,,\n'.repeat(1e6), 1],
  ['40 warriors', WARBAND + 'A,hero,1,4,3,3,3,3,1,3,1,7,,\n'.repeat(40), 40],
  ['60 units', ARMY + unit(1, '', 20).repeat(3), 60],
  ['400 models', ARMY + unit(50, '', 8), 8],
])('%s: accepted', async (_, data, units) => {
  expect((await read(data)).figures.units).toBe(units);
});

test('a workbook is read without its far cells, and says so if one holds something', async () => {
  const stray = await read(fixture('stray-cell.xlsx'));
  expect(stray.content.cards.map(({ name }) => name)).toEqual(['S1']);
  expect(said(stray)).toEqual([expect.stringContaining('The cell Z1048576 lies far')]);

  const farColumn = sheetRow(3, ship('B')).replace('</row>', '<c r="XFD3"><v>1</v></c></row>');
  const wide = await read(workbook(FIRST_ROWS + farColumn + sheetRow(4, ship('C'))));
  expect([wide.figures.units, said(wide)]).toEqual([3, [expect.stringContaining('XFD3')]]);

  const onlyFormatted = '<row r="9"><c r="XFD9" s="1"/></row><row r="1048576"><c r="A1048576" s="1"/></row>';
  const formatted = await read(workbook(onlyFormatted, FIRST_ROWS + onlyFormatted));
  expect([formatted.figures.units, said(formatted)]).toEqual([1, []]);
});

test('a cell that is cut, and warnings that are left out, are told', async () => {
  const long = await read(`${FLEET}A,2,1,1,6,9,,${'x'.repeat(1001)},`);
  expect(said(long)[0]).toBe('Line 2: “abilities” is cut to its first 1,000 characters.');
  const wordy = await read(FLEET + Array.from({ length: 400 }, (_, at) => `A${at},2,1,0,6,9,,x;y;z,\n`).join(''));
  expect(said(wordy).slice(1000)).toEqual(['200 more warnings are not listed.']);
});

test('whatever a reader makes is checked for its size, its names and its figures', () => {
  const tenfold = (part) => Array(10).fill(part);
  const shared = upTo(30).reduce(tenfold, 'a');
  expect(() => checkItem('force', 'Ours', shared)).toThrow('“Ours” takes more than 1 MB');
  expect(() => checkItem('map', 'Ours', shared)).toThrow('“Ours” takes more than 5 MB');
  expect(() => checkItem('map', 'Ours', [{ names: { fr: 'a'.repeat(121) } }])).toThrow('longer than 120');
  expect(() => checkItem('force', 'Ours', { points: Infinity })).toThrow('too large');
});

test('a name that no font has is warned of, with what pictures show instead', async () => {
  const named = ['Київ', 'Oss\u0378'].map((name, at) => ({ ...square(at, 0), properties: { name } }));
  expect(said(await read(collection(named)))).toEqual([
    expect.stringContaining('“Oss\u0378”, so pictures show “Oss?”'),
  ]);
});

test('a stored force past today’s limits still plays, unless it would hold up the bot', async () => {
  const [card] = (await read(FLEET + ship('A'))).content.cards;
  const start = (weapons) => {
    const armed = { ...card, full: { ...card.full, weapons: Array(weapons).fill(card.full.weapons[0]) } };
    const item = { id: 'own', name: 'Old', summary: null, content: { cards: [armed], fleets: [[99]] } };
    return fleet.rules.setup({ south: 'own' }, 2, seededDice(1), [item]).state;
  };
  expect(start(30).table.cards[0].full.weapons).toHaveLength(30);
  expect(() => start(1e6)).toThrow('“Old” has a piece with 1,000,000 weapons');
});

test('a stored army is refused if one unit could roll tens of thousands of dice', async () => {
  const [pikes] = (await read(ARMY + unit(50, 'Gun (24, Assault 1, 3, 0, 1)'))).content.units;
  const field = (guns) => {
    const weapons = Array(guns).fill({ ...pikes.kinds[0].weapons[0], shots: '99' });
    const content = { units: [{ ...pikes, kinds: [{ ...pikes.kinds[0], weapons }] }] };
    return forceFinder(undefined, checkStoredArmy)('own', [{ id: 'own', name: 'Old', content }]);
  };
  expect(field(2).units).toHaveLength(1);
  expect(() => field(20)).toThrow('Pikes could roll more than 3,000 attacks');
});
