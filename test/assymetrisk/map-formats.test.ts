import { readFileSync } from 'node:fs';
import { polygonContains } from 'd3-polygon';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { layOut } from '../../src/games/assymetrisk/picture/layout.ts';
import { archipelIndex, expectHonest, fixture, read } from '../support/maps.ts';
import { dbf, shp } from '../support/shapefile.ts';

const sample = (name) => readFileSync(`test/fixtures/maps/${name}`);
const namesIn = ({ content }) => content.territories.map(({ names }) => names.en);
const continentsIn = ({ content }) =>
  content.continents.map(({ names, territories }) => [names.en, territories.length]);
const bordersOf = ({ content }) => content.borders.map((pair) => pair.map((id) => id[0]).join('')).sort();
const warningsOf = ({ warnings }) => warnings.map(({ text }) => text.en).join('\n');
const refusalOf = (data) =>
  read(data).then(
    () => 'accepted',
    ({ remark }) => remark.text.en,
  );
const zip = (members) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, data]) => [name, Buffer.from(data)])));
const box = (left, bottom, width = 1, height = width) => [
  [left, bottom],
  [left, bottom + height],
  [left + width, bottom + height],
  [left + width, bottom],
  [left, bottom],
];
const readShapes = (rings, properties = (at) => ({ name: `${'ABCDEFGH'[at]}land` })) => {
  const features = rings.map((ring, at) => ({
    type: 'Feature',
    properties: properties(at),
    geometry: { type: 'Polygon', coordinates: [ring] },
  }));
  return read(JSON.stringify({ type: 'FeatureCollection', features }));
};

function expectOwnGround({ content: { territories } }) {
  const isOn = ({ rings }, point) => rings.filter((ring) => polygonContains(ring, point)).length % 2 === 1;
  for (const { id, anchor } of territories)
    expect(territories.filter((land) => isOn(land, anchor)).map((land) => land.id)).toEqual([id]);
}

test.each([
  'gadm-properties.geojson',
  'outlines.svg',
  'placemarks.kml',
  'shapefile.zip',
  'domination-with-pictures.zip',
])('%s is Ossenland, with north up', async (name) => {
  const map = await read(sample(name));
  expect(namesIn(map)).toEqual(['Ashmere', 'Brindlow', 'Corvany', 'Dunwick Fen', 'Elderholm', 'Farrowby']);
  expect(bordersOf(map).join(' ')).toBe('ab ad ae bc be ce cf de ef');
  expect(continentsIn(map).join(' ')).toBe('Upper Oss,3 Lower Oss,3');
  expect(map.warnings).toEqual([]);
  expect(map.content.territories[0].anchor[1]).toBeLessThan(map.content.territories[3].anchor[1]);
});

describe('borders between shapes that were drawn by hand', () => {
  test.each([
    ['overlap.geojson', 'ab ad bc bd be ce de'],
    ['short-border.geojson', 'ab ac ad bd cd'],
    ['label-on-enclave.geojson', 're rp'],
  ])('%s', async (name, borders) => {
    const map = await read(sample(name));
    expect([bordersOf(map).join(' '), map.figures.seaLanes]).toEqual([borders, 0]);
    expectOwnGround(map);
    expectHonest(map.content);
  });

  test.each([-0.02, -0.008, -0.001, 0.001, 0.004, 0.01, 0.03, 0.05])(
    'squares that are too large by %f meet along their sides, and never at their corners',
    async (by) => {
      const square = (at, margin) => box((at % 2) - margin, 40 + Math.floor(at / 2) - margin, 1 + 2 * margin);
      for (const grown of [[0], [0, 3], [0, 1, 2, 3]]) {
        const map = await readShapes(upTo(4).map((at) => square(at, grown.includes(at) ? by : 0)));
        expect([grown, bordersOf(map)]).toEqual([grown, ['ab', 'ac', 'bd', 'cd']]);
        expectOwnGround(map);
      }
    },
  );

  test('squares that are all set apart, as in a stylised drawing, are neighbours', async () => {
    const map = await readShapes(upTo(4).map((at) => box((at % 2) * 1.03, 40 + Math.floor(at / 2) * 1.03)));
    expect(bordersOf(map)).toEqual(['ab', 'ac', 'bd', 'cd']);
  });

  test('a thin land keeps its neighbours apart', async () => {
    const map = await readShapes([box(0, 40), box(1, 40, 0.01, 1), box(1.01, 40), box(2.01, 40)]);
    expect(bordersOf(map)).toEqual(['ab', 'bc', 'cd']);
  });

  test('an enclave in an enclave borders only the land around it', async () => {
    const map = await readShapes([box(0, 40, 5), box(1, 41, 3), box(2, 42), box(2.47, 42.47, 0.06)]);
    expect(bordersOf(map)).toEqual(['ab', 'bc', 'cd']);
    expectOwnGround(map);
  });

  test('a few small territories do not shrink the names of the large ones', async () => {
    const { content } = await readShapes([box(0, 40, 9), ...upTo(4).map((at) => box(9, 40 + at / 2, 0.5))]);
    const manned = content.territories.map((land) => ({ land, name: land.names.en, capital: false, markers: 0 }));
    const plaques = layOut(content, { manned, named: [], keepOut: [], largest: 1.8 }, (text) => text.length * 14);
    const { form, scale } = plaques.find(({ name }) => name === 'Aland');
    expect((form.nameSize * scale * 400) / content.width).toBeGreaterThan(10);
  });

  test('a copy, or the outline of the whole country, is left out with a warning', async () => {
    const map = await readShapes([box(0, 40, 2, 1), box(0, 40), box(1, 40), box(1, 40)]);
    expect(namesIn(map)).toEqual(['Bland', 'Cland']);
    expect(warningsOf(map)).toContain('2 shapes lie wholly under others, and are left out, such as Aland');
  });
});

test.each([
  ['NAME_1', 'NAME_2'],
  ['NAME_0', 'NAME_1'],
  ['COUNTRY', 'NAME_1'],
  ['NAME_2', 'NAME_3'],
  ['ADM1_FR', 'ADM2_FR'],
  ['admin1Name', 'admin2Name'],
  ['NOM_REG', 'NOM_DEPT'],
  ['STATE_NAME', 'NAME'],
])('%s gives the continents of %s', async (parent, own) => {
  const names = ['Arles', 'Brest', 'Caen', 'Dax', 'Caen'];
  const map = await readShapes(
    upTo(5).map((at) => box(at, 40)),
    (at) => ({ code: `X.${at}_1`, [parent]: ['Nord', 'Nord', 'Centre', 'Midi', 'Midi'][at], [own]: names[at] }),
  );
  expect(namesIn(map)).toEqual(['Arles', 'Brest', 'Caen (Centre)', 'Dax', 'Caen (Midi)']);
  expect(continentsIn(map).join(' ')).toBe('Nord,2 Centre,1 Midi,2');
});

describe('a .map that is cut short', () => {
  const upToText = (text, end) => text.slice(0, text.lastIndexOf(end) + end.length);
  test.each([
    [sample('truncated-conquest.map')],
    [upToText(fixture('vallee.map'), 'Source Claire,Gué\n')],
    [upToText(fixture('vallee.map'), 'Aval,Mou')],
    [upToText(fixture('vallee.map'), '110,Av')],
    [upToText(fixture('vallee.map'), 'Écluse,19')],
    [upToText(fixture('archipel.map'), '3 2 6\n')],
    [upToText(fixture('archipel.map'), '5 4 6\n')],
  ])('is refused as such (%#)', async (data) => {
    expect(await refusalOf(data)).toContain('This map is cut short');
  });

  test('between two names of its last line is said to be in doubt', async () => {
    const conquest = '[Continents]\nAll=1\n[Territories]\nAsh,1,1,All,Elm,Oak\nElm,9,1,All,Ash,Oak\nOak,5,9,All,Ash';
    expect(warningsOf(await read(conquest))).toContain(
      'may be cut short: its last line, that of Oak, does not list Elm',
    );
    expect(warningsOf(await read(`${conquest}\n`))).not.toContain('cut short');
    const domination =
      '[continents]\nAll 1 red\n[countries]\n1 Ash 1 1 1\n2 Elm 1 9 1\n3 Oak 1 5 9\n[borders]\n1 2 3\n2 1 3\n3 1';
    expect(warningsOf(await read(domination))).toContain('may be cut short');
  });

  test('is not what one stray neighbour, or a dead end, makes it', async () => {
    expect(warningsOf(await read(fixture('vallee.map').replace('Aval,Gué,', 'Aval,Atlantis,Gué,')))).toContain(
      'Atlantis',
    );
    expect(warningsOf(await read(upToText(fixture('archipel.map'), '5 4 6\n6')))).toContain('no way out');
  });
});

describe('SVG', () => {
  const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">${body}</svg>`;

  test('as Inkscape saves it: layers, labels, transforms, curves, and things that are no territory', async () => {
    const map = await read(sample('inkscape.svg'));
    expect(namesIn(map)).toEqual(['Anse Bleue', 'Bois d’Été', 'Causse', 'Dunes']);
    expect(bordersOf(map)).toEqual(['ab', 'ac', 'bd', 'cd']);
    expect(continentsIn(map).join(' ')).toBe('Nord,2 Sud,2');
    expect(warningsOf(map)).toMatch(/left out as its background.\n1 shape has no name/);
    expectOwnGround(map);
  });

  test('as Illustrator saves it: entities, escaped ids, classes, and a territory in two parts', async () => {
    const map = await read(sample('illustrator.svg'));
    expect(namesIn(map)).toEqual(["Abbot's Way", 'Black Isles', 'Crag']);
    expect([bordersOf(map), map.content.territories[1].rings.length]).toEqual([['ab', 'ac'], 2]);
  });

  test('clones are placed, and shapes with no name take the text that is written on them', async () => {
    const tiles = ['Alder', 'Birch', 'Cedar'].map(
      (name, at) =>
        `<use href="#path1" x="${at * 100}"/><text x="${at * 100 + 20}" y="50"><tspan>${name}</tspan></text>`,
    );
    const map = await read(svg(`<defs><path id="path1" d="M0 0h100v100H0z"/></defs><g id="Map">${tiles.join('')}</g>`));
    expect([namesIn(map), bordersOf(map)]).toEqual([
      ['Alder', 'Birch', 'Cedar'],
      ['ab', 'bc'],
    ]);
  });

  test('two shapes of one name stay two if their ids differ', async () => {
    const rects = ['fr', 'nl'].map((id, at) => `<rect id="${id}" name="Martin" x="${at * 9}" width="9" height="9"/>`);
    expect(namesIn(await read(svg(rects.join(''))))).toEqual(['Martin (1)', 'Martin (2)']);
  });

  const doubling = upTo(30).map((at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`);
  test.each([
    [
      upTo(2)
        .map(
          (at) =>
            `<path id="Knot${at}" d="M${upTo(400).map((step) => [(step * step * 7 + at) % 397, (step ** 3 + at) % 293])}z"/>`,
        )
        .join(''),
      'lie over each other too much',
    ],
    ['<image href="map.png"/>', 'no closed shapes'],
    ['<path id="Moor" d="M0 0L5 x"/>', 'cannot read the outline of Moor'],
    ['<g id="loop"><use href="#loop"/></g>', 'nested more than 100 levels'],
    [`<defs><g id="g0"/>${doubling.join('')}</defs><use href="#g30"/>`, 'more than 200,000 elements'],
    ['<g><path d="M0 0', 'broken or cut short'],
  ])('what cannot be used is refused with its cause (%#)', async (body, cause) => {
    expect(await refusalOf(svg(body))).toContain(cause);
  });
});

describe('KML', () => {
  const placemark = (name, ring) =>
    `<Placemark><name>${name}</name><description>About ${name}</description><MultiGeometry>
      <Point><coordinates>${ring[0]}</coordinates></Point>
      <Polygon><outerBoundaryIs><LinearRing><coordinates>
        ${ring.map((point) => point.join(', ')).join('\n')}
      </coordinates></LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark>`;
  const folder = (name, ...placemarks) => `<Folder><name>${name}</name>${placemarks.join('')}</Folder>`;
  const overlay =
    '<GroundOverlay><LatLonBox><north>50</north><south>30</south><east>9</east><west>0</west></LatLonBox></GroundOverlay>';

  test('in a KMZ, with folders for continents', async () => {
    const west = folder('Ouest', placemark('Anjou', box(0, 45)), placemark('<![CDATA[Béarn]]>', box(0, 44)));
    const east = folder('Est', placemark('Comtat', box(1, 45)), placemark('Dombes', box(1, 44)));
    const kml = `<kml><Document xsi:schemaLocation="none"><name>Provinces.kmz</name>${overlay}${west}${east}</Document></kml>`;
    const map = await read(zip({ 'doc.kml': kml, 'files/icon.svg': '<svg/>' }));
    expect([map.name, ...namesIn(map)]).toEqual(['Provinces', 'Anjou', 'Béarn', 'Comtat', 'Dombes']);
    expect([continentsIn(map).join(' '), bordersOf(map).length]).toEqual(['Ouest,2 Est,2', 4]);
  });

  test('a link is not followed', async () => {
    expect(await refusalOf('<kml><NetworkLink><Link><href>more.kml</href></Link></NetworkLink></kml>')).toContain(
      'do not fetch',
    );
  });
});

describe('zips', () => {
  const names = ['Cœur', 'Écluse', 'Gué'];
  const shapes = shp(upTo(3).map((at) => box(at, 45)));

  test.each([
    ['utf-8', 'UTF-8', names],
    ['utf-8', undefined, names],
    ['cp1252', undefined, names],
    ['cp1252', 'ANSI 1252\r\n', names],
    ['iso-8859-15', '885915', names],
    ['cp1251', '1251', ['Тверь', 'Псков', 'Тула']],
  ])('a shapefile’s names are read in %s, with %j for a .cpg', async (encoding, stated, written) => {
    const members = {
      'data/Pays.SHP': shapes,
      'data/Pays.DBF': dbf(written, encoding),
      '__MACOSX/data/._Pays.SHP': 'x',
    };
    expect(namesIn(await read(zip({ ...members, ...(stated && { 'data/Pays.cpg': stated }) })))).toEqual(written);
  });

  test('a shapefile’s .prj undoes its projection', async () => {
    const mercator =
      'PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Mercator_Auxiliary_Sphere"],PARAMETER["False_Easting",0.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",0.0],PARAMETER["Standard_Parallel_1",0.0],PARAMETER["Auxiliary_Sphere_Type",0.0],UNIT["Meter",1.0]]';
    const tall = shp(upTo(3).map((at) => box(0, 4e6 + at * 3e6, 3e6)));
    const { content } = await read(zip({ 'a.shp': tall, 'a.dbf': dbf(names), 'a.prj': mercator }));
    const [south, middle, north] = content.territories.map(({ anchor }) => anchor[1]);
    expect([content.borders.length, (middle - north) / (south - middle) < 0.8]).toEqual([2, true]);
  });

  test('of several layers, the finest that fits a board is read, and said to be', async () => {
    const layer = (name, count) => ({
      [`${name}.shp`]: shp(upTo(count).map((at) => box(at / 100, 45, 0.01))),
      [`${name}.dbf`]: dbf(upTo(count).map((at) => `Land ${at}`)),
    });
    const map = await read(zip({ ...layer('level0', 1), ...layer('level1', 4), ...layer('level2', 1001) }));
    expect([map.figures.territories, warningsOf(map)]).toEqual([4, expect.stringContaining('I read “level1.shp”')]);
    expect(await refusalOf(zip(layer('level2', 1001)))).toContain('more than 1,000 territories');
  });

  test('a shapefile that lacks a part says which', async () => {
    const table = dbf(names);
    expect(await refusalOf(zip({ 'a.shp': shapes.subarray(0, -20), 'a.dbf': table }))).toContain('“a.shp” is damaged');
    expect(await refusalOf(zip({ 'a.shp': shapes, 'a.dbf': table.subarray(0, -20) }))).toContain('“a.dbf” is damaged');
    expect(warningsOf(await read(zip({ 'a.shp': shapes })))).toContain('no “a.dbf”');
    expect(await refusalOf(shapes)).toContain('zip it with its .dbf');
  });

  test('a .map finds its index picture in any folder, or says that it is missing', async () => {
    const text = fixture('archipel.map');
    const zipped = await read(zip({ 'maps/archipel.map': text, 'pictures/ARCHIPEL.GIF': archipelIndex() }));
    expect(zipped).toEqual(await read(text, archipelIndex()));
    expect(warningsOf(await read(zip({ 'archipel.map': text })))).toContain('no GIF or PNG named “archipel.gif”');
    expect((await read(zip({ 'vallee.map': fixture('vallee.map'), 'vallee.bmp': 'BM' }))).figures.territories).toBe(5);
  });
});
