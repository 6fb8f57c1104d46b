// Files that are small, or within the size limit, and would become too much. Each is made on demand.
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { upTo } from '../../src/engine/lists.ts';

/** In bytes. */
const BIG = process.env.ARBITRE_CI ? 24e6 : 2.5e6;
const filled = (piece, bytes = BIG) => piece.repeat(bytes / Buffer.byteLength(piece));
const times = (count, make, separator = '\n') => upTo(count).map(make).join(separator);
export const fixture = (name) => readFileSync(`test/fixtures/${name}`);

export const FLEET = 'name,class,cost,count,hull,defence,weapons,abilities,built from\n';
export const ship = (name, count = 1) => `${name},II,10,${count},7/6,16,laser +3/2,,\n`;
export const WARBAND = 'name,type,count,M,WS,BS,S,T,W,I,A,Ld,equipment,gold\n';
export const ARMY = 'unit,count,M,WS,BS,S,T,W,A,Ld,Sv,weapons,copies\n';
export const unit = (count, weapons = '', copies = 1) => `Pikes,${count},6,3+,4+,3,3,1,1,6,5+,"${weapons}",${copies}\n`;

const cell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
export const sheetRow = (number, line) => {
  const cells = line.trim().split(',');
  return `<row r="${number}">${cells.map((text, at) => cell(String.fromCharCode(65 + at) + number, text)).join('')}</row>`;
};
export const FIRST_ROWS = sheetRow(1, FLEET) + sheetRow(2, ship('A'));

export function workbook(...sheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const listed = times(sheets.length, (at) => `<sheet name="S${at}" r:id="r${at}"/>`);
  const links = times(sheets.length, (at) => `<Relationship Id="r${at}" Type="${type}" Target="s${at}.xml"/>`);
  const members = {
    'xl/workbook.xml': `<workbook><sheets>${listed}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
  };
  for (const [at, rows] of sheets.entries())
    members[`xl/s${at}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  const entries = Object.entries(members).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

/** Its directory says that 30 MB are 100 bytes. */
function lyingArchive() {
  const archive = Buffer.from(zipSync({ 'a.ros': new Uint8Array(30e6) }, { level: 1 }));
  archive.writeUInt32LE(100, 22);
  archive.writeUInt32LE(100, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

const profile = (typeName, name, figures) => ({
  name,
  typeName,
  characteristics: Object.entries(figures).map(([name, $text]) => ({ name, $text })),
});
const STATS = { M: '6', WS: '3', BS: '3', S: '3', T: '3', W: '1', A: '1', Ld: '7' };
const SOLDIER = profile('Unit', 'Soldier', { ...STATS, Save: '5+' });
const WARRIOR = profile('Model', 'Warrior', { ...STATS, I: '3' });
const GUN = profile('Weapon', 'Gun', { Range: '24', Type: 'Assault 1', S: '3', AP: '0', D: '1' });
export const soldier = (more = {}) => ({ name: 'Soldier', type: 'model', profiles: [SOLDIER], ...more });
export const gun = (number) => ({ name: 'Gun', number, profiles: [GUN] });
export const warrior = (...selections) => ({ name: 'Warrior', profiles: [WARRIOR], selections });
export const roster = (...selections) => JSON.stringify({ roster: { name: 'Ours', forces: [{ selections }] } });
const nested = (depth) => (depth === 0 ? soldier() : { name: 'Box', selections: [nested(depth - 1)] });

const polygon = (ring) => ({ type: 'Feature', geometry: { type: 'Polygon', coordinates: [ring] } });
export const square = (x, y, side = 1) =>
  polygon([
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ]);
export const collection = (features) => JSON.stringify({ type: 'FeatureCollection', features });
const topology = (arcs, used) => {
  const geometries = upTo(2).map(() => ({ type: 'Polygon', arcs: [used] }));
  return JSON.stringify({ type: 'Topology', arcs, objects: { all: { type: 'GeometryCollection', geometries } } });
};
const scribble = (land) => polygon(upTo(20_000).map((at) => [(crc32(`x${at}`) % 997) + land, crc32(`y${at}`) % 991]));
const conquest = (count, neighbours, bonus = 1) =>
  `[Continents]\nAll=${bonus}\n[Territories]\n${times(count, (at) => `T${at},${at},${at % 7},All,${neighbours(at)}`)}`;
const ARCHIPEL = String(fixture('archipel.map'));

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

function pngHeader(width, height, { depth = 8, interlace = 0 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, 0, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return pngChunk('IHDR', header);
}

function png(headers, pixels = Buffer.alloc(10)) {
  const data = pngChunk('IDAT', deflateSync(pixels, { level: 1 }));
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...headers, data, pngChunk('IEND', Buffer.alloc(0))]);
}

/** Each pixel is of another of six countries. A row begins with its filter, 0. */
const speckles = () =>
  png(
    [pngHeader(499, 499)],
    Buffer.alloc(500 * 499).map((_, at) => (at % 500 === 0 ? 0 : 1 + (crc32(String(at)) % 6))),
  );
/** One pixel large, with a frame of 65,535 a side. */
const HUGE_FRAME = Buffer.from('47494638396101000100800000000000ffffff2c00000000ffffffff0002024401003b', 'hex');

/** What it is, the reason that it is given, the file, and its index picture if it has one. */
export const OVERSIZE = [
  ['stations built from stations', /^Line 4: S2 has more than 12 weapons/, () => fixture('nested-stations.csv')],
  ['a station of many hulls', /Fort has a hull of more than 99/, () => `${FLEET}A,2,1,1,60,9,,,\nFort,1,,,,,,,A; A`],
  ['a station of many hangars', /Fort has an ability/, () => `${FLEET}A,2,1,1,6,9,,launch 11,\nFort,1,,,,,,,A; A`],
  ['a station of dear cards', /Fort costs more than 1,000/, () => `${FLEET}A,2,501,1,6,9,,,\nFort,1,,,,,,,A; A`],
  ['13 weapons', /A has more than 12 weapons/, () => `${FLEET}A,2,1,1,6,9,9x ion +1/1; 4x ion +1/1,,`],
  ['a launch of 21', /A has an ability/, () => `${FLEET}A,2,1,1,6,9,,launch 21,`],
  ['61 of a ship', /at most 60 ships/, () => FLEET + ship('A', 61)],
  ['61 ships in a second fleet', /at most 60 ships/, () => FLEET + ship('A', '1/30') + ship('B', 31)],
  ['61 cards with no count', /at most 60 ships/, () => FLEET + times(61, (at) => ship(`S${at}`, ''))],
  ['101 abilities', /more than 100 special rules/, () => `${FLEET}A,2,1,1,6,9,,${times(101, (at) => `x${at}`, ';')},`],
  ['501 rows', /at most 500 rows/, () => FLEET + ship('A', 0).repeat(501)],
  ['a CSV of megabytes', /at most 500 rows/, () => FLEET + filled(ship('A'))],
  ['a CSV of megabytes, from Windows', /at most 500 rows/, () => FLEET + filled(ship('É').replace('\n', '\r\n'))],
  ['a CSV of comments', /at most 2,000 lines/, () => FLEET + ship('A') + filled('# note\n')],
  ['a row of commas', /2,000,000 characters/, () => `${FLEET}${filled(',')}x`],
  ['a cell of spaces', /2,000,000 characters/, () => `${FLEET}A${filled(' ')}B`],
  ['201 columns', /at most 200 columns/, () => `${FLEET}${','.repeat(200)}x`],
  ['a heading of brackets', /plain text/, () => filled('(')],
  ['carriage returns', /plain text/, () => `a${filled('\r')}b`],
  ['piled accents', /plain text/, () => `a${filled('\u0301\u0323')}`],
  ['two rows of commas', /plain text/, () => `${','.repeat(1500)}\n${','.repeat(1500)}\nend`],
  ['41 warriors', /at most 40 models/, () => WARBAND + 'A,hero,1,4,3,3,3,3,1,3,1,7,,\n'.repeat(41)],
  ['gold in several rows', /at most 99,999 gold/, () => WARBAND + 'A,hero,1,4,3,3,3,3,1,3,1,7,,60000\n'.repeat(2)],
  ['102 axes', /100 pieces of equipment/, () => `${WARBAND}A,hero,1,4,3,3,3,3,1,3,1,7,${'2x axe;'.repeat(51)},`],
  ['a roster’s experience', /999 points of experience/, () => roster(warrior({ name: 'Experience', number: 1e300 }))],
  ['61 units', /at most 60 units/, () => ARMY + unit(1, '', 20).repeat(3) + unit(1)],
  ['401 models', /at most 400 models/, () => ARMY + unit(50, '', 8) + unit(1)],
  ['45 guns on a model', /more than 40 weapons/, () => ARMY + unit(1, '9x Gun (24, Assault 1, 3, 0, 1);'.repeat(5))],
  ['4,950 shots', /more than 3,000 attacks/, () => ARMY + unit(50, 'Gun (24, Assault 99, 3, 0, 1)')],
  ['a roster’s number of models', /50 models in a unit/, () => roster(soldier({ number: 1e9 }))],
  ['a roster’s number of guns', /more than 40 weapons/, () => roster(soldier({ selections: [gun(1e9)] }))],
  ['a roster’s cost', /9,999 points/, () => roster(soldier({ costs: [{ name: 'pts', value: '1e999' }] }))],
  ['nested entries', /nested in more than 20 others/, () => roster(nested(25))],
  ['6,000 entries', /at most 5,000 entries/, () => roster(...upTo(6000).map(() => ({})))],
  ['deep JSON', /nested more than 100 levels/, () => filled('[')],
  ['deep JSON that is whole', /nested more than 100 levels/, () => `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`],
  ['deep JSON behind a comment', /nested more than 100 levels/, () => `{ // "\n"a": ${'['.repeat(50_000)}`],
  ['JSON of empty lists', /1,500,000 lists/, () => `[${filled('[],', Math.max(BIG, 4.6e6))}[]]`],
  ['JSON of keys', /500,000 properties/, () => `{${filled('"":1,', Math.max(BIG, 2.6e6))}"":1}`],
  ['JSON of errors', /JSON is broken/, () => `{${filled('x ')}`],
  ['a comment of spaces', /plain text/, () => `//${filled(' ')}x`],
  ['deep XML', /nested more than 100 levels/, () => `<roster>${filled('<a>')}`],
  ['wide XML', /200,000 elements/, () => `<roster>${filled('<a/>')}</roster>`],
  ['XML of attributes', /100 attributes/, () => `<roster ${times(BIG / 12, (at) => `a${at}=""`, ' ')}/>`],
  [
    '2,001 small files',
    /more than 2,000 files/,
    () => zipSync(Object.fromEntries(upTo(2001).map((at) => [`${at}.txt`, strToU8('a')]))),
  ],
  ['an archive that lies', /unpacks to more than 25 MB/, lyingArchive],
  ['a long tag', /50,000 characters/, () => workbook(`${FIRST_ROWS}<row a="${filled('a')}"/>`)],
  ['31 sheets', /at most 30 sheets/, () => workbook(...upTo(31).map(() => FIRST_ROWS))],
  [
    'a long workbook',
    /at most 500 rows/,
    () => workbook(FIRST_ROWS + times(BIG / 600, (at) => sheetRow(at + 3, ship('A')))),
  ],
  ['1,001 shapes', /1,000 territories/, () => collection(upTo(1001).map((at) => square(at, 0)))],
  ['shapes of megabytes', /1,000 territories/, () => collection(upTo(BIG / 130).map((at) => square(at % 99, 0)))],
  ['stacked shapes', /lie over each other/, () => collection(upTo(1000).map(() => square(0, 0)))],
  ['scribbles', /lie over each other/, () => collection(upTo(2).map(scribble))],
  [
    'scattered islands',
    /50 far-off lands/,
    () => collection(upTo(300).map((at) => square(at < 240 ? at % 16 : at * 1000, at >> 4))),
  ],
  ['an arc used often', /1,000,000 vertices/, () => topology([Array(1000).fill([0, 0])], Array(1000).fill(0))],
  ['an arc named by text', /TopoJSON is broken/, () => topology([Array(9000).fill([0, 0])], Array(9000).fill('0'))],
  ['a point of many axes', /TopoJSON is broken/, () => topology([[Array(1e5).fill(0)]], Array(1e5).fill(0))],
  [
    '10,100 one-way borders',
    /10,000 borders/,
    () => conquest(202, (at) => times(50, (step) => `T${(at + step + 1) % 202}`, ',')),
  ],
  ['a bonus of a billion', /^Line 2: The bonus of All/, () => conquest(2, (at) => `T${1 - at}`, 1e9)],
  ['a continent of signs', /as a continent/, () => ARCHIPEL.replace('[continents]', `$&\n${'='.repeat(40_000)}`)],
  ['a map of lines', /50,000 lines/, () => `[territories]\n${filled('a\n')}`],
  ['a map of one line', /^Line 2: .* 50,000 characters/, () => `[territories]\n${filled('a,')}`],
  ['a map of blank lines', /2,000,000 characters/, () => `[territories]${filled('\n')}a`],
  ['a GIF with a huge frame', /16 million pixels/, () => ARCHIPEL, () => HUGE_FRAME],
  ['a PNG like a thread', /10,000 pixels wide or high/, () => ARCHIPEL, () => png([pngHeader(1, 15e6)])],
  ['a PNG with two headers', /damaged/, () => ARCHIPEL, () => png([pngHeader(1, 1), pngHeader(3e4, 3e4)])],
  ['a PNG of 16 bits', /16 bits/, () => ARCHIPEL, () => png([pngHeader(4000, 4000, { depth: 16 })])],
  [
    'an interlaced PNG that unpacks to more',
    /damaged/,
    () => ARCHIPEL,
    () => png([pngHeader(9, 9, { interlace: 1 })], Buffer.alloc(BIG * 10)),
  ],
  ['an index picture of speckles', /250,000 points/, () => ARCHIPEL.replace(/( \d) \d+ \d+$/gm, '$1'), speckles],
];
