// Whatever is done to a good file, it is read or refused with a reason: never an error of ours.
import { expect, test } from 'vitest';
import { asSetUp } from '../../bench/fuzz/uploads.ts';
import { upTo } from '../../src/engine/lists.ts';
import { Unreadable } from '../../src/files/remarks.ts';
import { decodePicture } from '../../src/games/assymetrisk/maps/pixels.ts';
import { readUpload } from '../../src/workers/read.ts';
import { pick, seededDice } from '../support/chance.ts';
import { archipelIndex } from '../support/maps.ts';
import { body, doubtsOf, entry, readUnits } from '../support/rosters.ts';
import {
  ARMY,
  collection,
  FIRST_ROWS,
  FLEET,
  fixture,
  gun,
  roster,
  ship,
  soldier,
  square,
  unit,
  WARBAND,
  warrior,
  workbook,
} from './oversize.ts';

const RUNS = Number(process.env.ARBITRE_FUZZ ?? (process.env.ARBITRE_CI ? 150 : 25));
const TOKENS = [
  ...',;"\'()[]{}<>/=\n\r\t -+*x0\u0301\u202e',
  '1e999',
  '99999999999',
  '__proto__',
  'constructor',
  '</',
  '&#0;',
  'D6',
];
const VALUES = [
  null,
  true,
  0,
  -1,
  1e308,
  0.5,
  '',
  'constructor',
  '1e999',
  [],
  [[]],
  {},
  { toString: 1, valueOf: 1 },
  { length: 1e9 },
];

function withToken(text, dice) {
  const at = dice.roll(text.length) - 1;
  const inserted = pick(dice, TOKENS).repeat(pick(dice, [0, 1, 1, 1, 300, 30_000]));
  return text.slice(0, at) + inserted + text.slice(at + dice.roll(4) - 1);
}

function withValue(text, dice) {
  let count = 0;
  const json = JSON.parse(text, (_, value) => ++count && value);
  let countdown = dice.roll(count);
  return JSON.stringify(json, (_, value) => (--countdown === 0 ? pick(dice, VALUES) : value));
}

function withByte(bytes, dice) {
  return bytes.with(dice.roll(bytes.length) - 1, pick(dice, [0, 255, dice.roll(255)]));
}

const TOPOLOGY = JSON.stringify({
  type: 'Topology',
  transform: { scale: [1, 1], translate: [0, 0] },
  arcs: JSON.parse('[[[1,0],[0,1]],[[1,1],[-1,0],[0,-1],[1,0]],[[1,0],[1,0],[0,1],[-1,0]]]'),
  objects: {
    all: {
      type: 'GeometryCollection',
      geometries: [
        [0, 1],
        [2, -1],
      ].map((ring) => ({ type: 'Polygon', arcs: [ring] })),
    },
  },
});
const SHAPES = collection(upTo(3).map((at) => ({ ...square(at, 0), properties: { name: `Land ${at}` } })));
const POINTS = collection(upTo(3).map((at) => ({ geometry: { type: 'Point', coordinates: [at, at % 2] } })));
const ARMY_ROSTER = roster(soldier({ number: 2, selections: [gun(2)], costs: [{ name: 'pts', value: 9 }] }));
const SHIPS = JSON.stringify([{ name: 'A', class: 3, cost: 9, hull: 3, defence: 15, weapons: ['ion +4/1'] }]);
const ARCHIPEL = fixture('archipel.map');
/** Growing land takes most of a second. */
const SLOW = 10;

test.each([
  ['a fleet', 1, (dice) => [withToken(`${FLEET}${ship('A')}Fort,1,,,,,,,A; A`, dice)]],
  ['a warband', 1, (dice) => [withToken(`${WARBAND}A,hero,1,4,3,3,3,3,1,3,1,7,2x axe; shield,9`, dice)]],
  ['an army', 1, (dice) => [withToken(ARMY + unit(5, '2x Gun (24, Assault D6, 3, -1, 1, melta)'), dice)]],
  ['a workbook’s XML', 1, (dice) => [workbook(withToken(FIRST_ROWS, dice))]],
  ['a workbook’s bytes', 1, (dice) => [withByte(workbook(FIRST_ROWS), dice)]],
  ['a sheet in JSON', 1, (dice) => [withValue(SHIPS, dice)]],
  ['an army’s roster', 1, (dice) => [withValue(ARMY_ROSTER, dice)]],
  ['a roster’s text', 1, (dice) => [withToken(ARMY_ROSTER, dice)]],
  ['a warband’s roster', 1, (dice) => [withValue(roster(warrior({ name: 'Axe', number: 2 })), dice)]],
  ['GeoJSON', 1, (dice) => [withValue(SHAPES, dice)]],
  ['TopoJSON', 1, (dice) => [withValue(TOPOLOGY, dice)]],
  ['points', SLOW, (dice) => [withValue(POINTS, dice)]],
  ['a Conquest map', SLOW, (dice) => [withToken(String(fixture('vallee.map')), dice)]],
  ['a Domination map', SLOW, (dice) => [withToken(String(ARCHIPEL), dice)]],
  ['an index picture', SLOW, (dice) => [ARCHIPEL, withByte(archipelIndex(), dice)]],
])('%s, altered at random', async (_, cost, alter) => {
  const failures = [];
  for (const seed of upTo(Math.ceil(RUNS / cost))) {
    const [data, picture] = alter(seededDice(seed + 1));
    await readUpload({ name: 'ours', data: Buffer.from(data) }, picture).catch((error) => {
      if (!(error instanceof Unreadable)) failures.push(`Seed ${seed + 1}: ${error.stack}`);
    });
  }
  expect(failures).toEqual([]);
});

test('a GIF with any one byte of its pixels wrong is decoded or called damaged, and never loops', () => {
  const gif = archipelIndex();
  const outcomes = new Set();
  for (let at = 47; at < gif.length; at++) {
    try {
      outcomes.add(decodePicture(Buffer.from(gif.with(at, 255))).width);
    } catch (error) {
      outcomes.add(error.message);
    }
  }
  expect(outcomes).toEqual(new Set([120, 'The index picture is damaged or cut short.']));
});

test('a unit with none of its models is refused by name', async () => {
  const read = readUnits(entry('unit', 1, 'Waders', entry('model', 0, 'Wader', body('Wader'))));
  await expect(read).rejects.toThrow('“Waders” has no model in this roster');
});

test('a move in dice that cannot be read gets one doubt, which says what was taken', async () => {
  const army = await readUnits(entry('model', 1, 'Wader', 'Infantry', body('Wader', 'D0 4+ 4+ 3 3 1 1 6 5+')));
  expect(doubtsOf(army).filter((doubt) => doubt.includes('D0'))).toEqual([expect.stringMatching(/so I take \d/)]);
});

test('a weapon that multiplies strength by ten can be shared in a set-up', async () => {
  const army = await readUpload({ name: 'ours', data: Buffer.from(ARMY + unit(5, 'Ram (Melee, x10, 0, 1)')) });
  const { bundled } = await readUpload({ name: 'shared', data: asSetUp('breakthrough', army) });
  expect(bundled[0].content.units[0].kinds[0].weapons[0].strength).toBe('x10');
});

test.each(['__proto__-sword', 'gromril-constructor'])('a set-up whose warrior carries %s is refused', async (item) => {
  const band = await readUpload({ name: 'ours', data: Buffer.from(`${WARBAND}A,hero,1,4,3,3,3,3,1,3,1,7,axe,9`) });
  const data = Buffer.from(String(asSetUp('ambush', band)).replace('"axe"', `"${item}"`));
  await expect(readUpload({ name: 'shared', data })).rejects.toThrow('at “warriors.0.gear.0”');
});

test('a map that one stray point shrinks to specks is refused', async () => {
  const lands = upTo(4).map((at) => structuredClone(square(at * 1.01, 0)));
  lands[0].geometry.coordinates[0][2][0] = -99_999_999_999;
  await expect(readUpload({ name: 'ours', data: Buffer.from(collection(lands)) })).rejects.toThrow('stray point');
});

test.each(['a: ', '- ', '? ', '[', '{a: '])('a layout nested by “%s” is refused at its line', async (opening) => {
  const data = Buffer.from(`game: fleet\nterrain:\n  - ${opening.repeat(7000)}\nname: Deep`);
  const { remark } = await readUpload({ name: 'ours', data }).catch((error) => error);
  expect(remark).toMatchObject({ line: 3, text: { en: expect.stringContaining('nested more than 100 levels') } });
});
