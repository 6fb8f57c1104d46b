import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { PNG } from 'pngjs';
import { topology } from 'topojson-server';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { remarkText } from '../../src/files/remarks.ts';
import { areaOf } from '../../src/games/assymetrisk/maps/outlines.ts';
import { boundsOf, sizeOf } from '../../src/picture/plane.ts';
import { archipelIndex, expectHonest, fixture, playOut, read } from '../support/maps.ts';

const [archipel, vallee] = [fixture('archipel.map'), fixture('vallee.map')];
const namesIn = ({ content }) => content.territories.map(({ names }) => names.en);
const warningsOf = ({ warnings }) => warnings.map((warning) => remarkText(warning, 'en'));
const refusalOf = (data, picture) =>
  read(data, picture).then(
    () => 'accepted',
    ({ remark }) => remarkText(remark, 'en'),
  );

describe('.map files', () => {
  test('Domination: names, continents, borders, and a one-way border that is kept and drawn', async () => {
    const map = await read(archipel);
    expect(map).toMatchObject({
      name: 'Archipel des Fées',
      figures: { territories: 6, continents: 2, borders: 6, oneWay: 1 },
    });
    expect(namesIn(map)).toEqual(['Cap Glacé', 'Forêt', 'Cœur', 'Marais', 'Désert', 'Phare']);
    const { exits } = playOut(map).board;
    expect([exits['coeur.3'].includes('phare.6'), exits['phare.6']]).toEqual([true, ['desert.5']]);
    expectHonest(map.content);
  });

  test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['UTF-16', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['UTF-16, big end first and unmarked', (text) => iconv.encode(text, 'utf-16be')],
    ['Windows-1252', (text) => iconv.encode(text, 'windows-1252')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['headings in capitals', (text) => text.replace(/\[\w+\]/g, (heading) => heading.toUpperCase())],
    ['loose spacing', (text) => text.replaceAll(' ', ' \t\u00a0').replace(/[,=]/g, ' $& ').replaceAll('\n', ' \n\n  ')],
  ])('%s makes no difference', async (_, save) => {
    for (const text of [archipel, vallee]) expect(await read(save(text))).toEqual(await read(text));
  });

  test('with no line break at the end, a map is the same, but a one-way border there may be a cut', async () => {
    expect(await read(vallee.trim())).toEqual(await read(vallee));
    const unended = await read(archipel.trim());
    expect(unended.content).toEqual((await read(archipel)).content);
    expect(warningsOf(unended)[0]).toContain('may be cut short');
  });

  test('Conquest: a neighbour may be written in another case, or without its accent', async () => {
    const loose = vallee.replace('Aval,Gué,Écluse', 'AVAL,gue,ÉCLUSE,');
    expect(await read(loose)).toEqual(await read(vallee));
  });

  test('a misspelt neighbour is a warning with its line and a suggestion', async () => {
    const map = await read(vallee.replace('Aval,Moulin', 'Aval,Moulni'));
    expect(warningsOf(map)[0]).toBe(
      'Line 15: Écluse has an unknown neighbour, “Moulni”, which is left out. Did you mean “Moulin”?',
    );
    expect(map.figures).toMatchObject({ borders: 5, oneWay: 1 });
  });

  test('territories that share a name are told apart', async () => {
    const map = await read(archipel.replace('Marais', 'Forêt').replace('Cap_Glacé', 'Forêt'));
    expect(namesIn(map).filter((name) => name.startsWith('Forêt'))).toEqual([
      'Forêt (Île du Nord) (1)',
      'Forêt (Île du Nord) (2)',
      'Forêt (Île du Sud)',
    ]);
  });

  test('a map with no coordinates is laid out with its neighbours side by side', async () => {
    const beside = (at) =>
      [at % 6 > 0 && at, at % 6 < 5 && at + 2, at >= 6 && at - 5, at < 30 && at + 7].filter(Boolean);
    const rows = (line) => upTo(36).map(line).join('\n');
    const map = await read(
      `[continents]\nA 1\n[countries]\n${rows((at) => `${at + 1} T${at} 1`)}\n[borders]\n${rows((at) => [at + 1, ...beside(at)].join(' '))}`,
    );
    expect([map.figures.borders, map.content.crossings]).toEqual([60, []]);
    expectHonest(map.content);
  });

  test('a map in two pieces says so, and can be played', async () => {
    const map = await read(vallee.replace(',Moulin\n', '\n').replace('Aval,Gué,', 'Aval,'));
    expect(warningsOf(map)).toEqual(['2 territories are cut off from the rest, such as Moulin.']);
    expect(playOut(map, 6).phase.name).toBe('over');
  });

  test('the index picture gives the shapes, with a strait between those that are not neighbours', async () => {
    const { content, warnings } = await read(archipel, archipelIndex());
    for (const { rings } of content.territories) {
      const [width, height] = sizeOf(boundsOf(rings[0]));
      expect(areaOf(rings[0]) / (width * height)).toBeGreaterThan(0.95);
    }
    expect(warnings).toHaveLength(1);
    expectHonest(content);
  });

  test('a picture that is not the index is said to be so', async () => {
    const blank = PNG.sync.write(new PNG({ width: 120, height: 80 }));
    expect(warningsOf(await read(archipel, blank))[0]).toContain('does not give each country its shape');
    expect(await refusalOf(archipel, Buffer.from('no picture'))).toContain('must be a GIF or a PNG');
    expect(await refusalOf(archipel, blank.subarray(0, 40))).toContain('damaged');
    blank.writeUInt32BE(900_000, 16);
    expect(await refusalOf(archipel, blank)).toContain('more than 16 million pixels');
  });
});

describe('GeoJSON and TopoJSON', () => {
  const module = (x, y, size = 1) => [
    [x, y],
    [x + size, y],
    [x + size, y + size],
    [x, y + size],
    [x, y],
  ];
  const land = (nom, ...coordinates) => ({
    type: 'Feature',
    properties: { code: `0${nom.length}`, nom },
    geometry: { type: 'Polygon', coordinates },
  });
  const collection = (...features) => ({ type: 'FeatureCollection', features });
  const squares = [
    land('Anjou', module(0, 45)),
    land('Berry', module(1, 45)),
    land('Comtat', module(0, 46)),
    land('Dombes', module(1, 46)),
  ];
  const bordersOf = ({ content }) => content.borders.map((pair) => pair.map((id) => id[0]).join('')).sort();
  const readJson = (json) => read(JSON.stringify(json));

  test('borders come from the shapes: not at a corner, but along part of an edge and round an enclave', async () => {
    const ring = land('Enclos', module(2, 45.5, 2), module(2.5, 46, 1));
    const geography = collection(
      ...squares,
      ring,
      land('Forez', module(2.5, 46, 1).reverse()),
      land('Groix', module(-1, 45, 0.5)),
    );
    const map = await readJson(geography);
    expect(bordersOf(map)).toEqual(['ab', 'ac', 'bd', 'be', 'cd', 'de', 'ef']);
    expect(map.content.seaLanes).toEqual([['anjou.1', 'groix.7']]);
    expectHonest(map.content);
    expect(playOut(map).phase.name).toBe('over');
    expect(bordersOf(await readJson(topology({ provinces: geography }, 1e5)))).toEqual(bordersOf(map));
  });

  test('shapes that were simplified one by one still meet', async () => {
    const jittered = squares.map(({ properties, geometry }, at) =>
      land(
        properties.nom,
        geometry.coordinates[0].map(([x, y]) => [
          x + Math.sin(at + x * 9 + y) / 300,
          y + Math.cos(at * 2 + y * 7 + x) / 300,
        ]),
      ),
    );
    expect(bordersOf(await readJson(collection(...jittered)))).toEqual(['ab', 'ac', 'bd', 'cd']);
  });

  test.each([
    ['in metres', ([x, y]) => [600_000 + x * 1e5, 2e6 + y * 1e5]],
    ['across the date line', ([x, y]) => [((x + 179.5 + 180) % 360) - 180, y]],
  ])('a map %s keeps north up and west left', async (_, move) => {
    const moved = squares.map(({ properties, geometry }) => land(properties.nom, geometry.coordinates[0].map(move)));
    const map = await readJson(collection(...moved));
    const [anjou, berry, comtat] = map.content.territories.map(({ anchor }) => anchor);
    expect([bordersOf(map).length, anjou[0] < berry[0], comtat[1] < anjou[1]]).toEqual([4, true, true]);
  });

  test('land on the other side of the world is brought near, in a frame', async () => {
    const { content } = await readJson(collection(...squares, land('Réunion', module(55, -21, 0.5))));
    expect(content.overseas).toHaveLength(1);
    expect(areaOf(content.territories[0].rings[0])).toBeGreaterThan(100_000);
  });

  test('points alone get shapes, and the nearest as neighbours', async () => {
    const towns = [
      [0, 45],
      [1, 45],
      [2, 45.1],
      [1, 46],
    ].map((coordinates, at) => ({ ...squares[at], geometry: { type: 'Point', coordinates } }));
    expect(bordersOf(await readJson(collection(...towns)))).toEqual(expect.arrayContaining(['ab', 'bc', 'bd']));
  });

  test('past a limit, the refusal names it', async () => {
    const many = upTo(1001).map((at) => land(`L${at}`, module(at / 100, 45, 0.01)));
    expect(await refusalOf(JSON.stringify(collection(...many)))).toContain('more than 1,000 territories');
    const arcs = [upTo(2000).map((at) => [at, at % 7])];
    const geometries = upTo(600).map(() => ({ type: 'Polygon', arcs: [[0]] }));
    const bomb = { type: 'Topology', arcs, objects: { all: { type: 'GeometryCollection', geometries } } };
    expect(await refusalOf(JSON.stringify(bomb))).toContain('more than 1,000,000 vertices');
    expect(await refusalOf(Buffer.alloc(26 * 2 ** 20))).toContain('larger than 25 MB');
  });
});

test.each([
  ['', 'The file is empty'],
  [archipelIndex(), 'a picture (GIF)'],
  [gzipSync(archipel), 'an archive (GZ)'],
  ['<!DOCTYPE html>\n<html><body>[Map]</body></html>', 'a web page'],
  ['<?xml version="1.0"?><luxboard></luxboard>', 'XML (<luxboard>)'],
  ['[cards]\nInfantry 1\n', 'a Domination cards file'],
  ['{"version": 3, "sources": []}', 'JSON of another kind'],
  ['Dear diary', 'plain text'],
  ['{"type": "FeatureCollection",\n"features": [{"type": ', 'Line 2: This JSON is broken'],
  [archipel.slice(0, archipel.indexOf('[borders]')), 'no [borders] section'],
  [archipel.replace('2 Forêt 1 60 20', '2 Forêt'), 'Line 13: I cannot read “2 Forêt” as a country'],
  [archipel.replace('2 Forêt', '1 Forêt'), 'Line 13: Country number 1 is used twice'],
  [vallee.replace('Aval=1', 'Aval'), 'Line 7: I cannot read “Aval” as a continent'],
])('file %# is refused with what it seems to be, or what is wrong and where', async (data, cause) => {
  expect(await refusalOf(data)).toContain(cause);
});
