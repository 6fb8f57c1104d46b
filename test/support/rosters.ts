// Invented rosters, in the shape of the JSON export.
import { readFileSync } from 'node:fs';
import { readUpload } from '../../src/workers/read.ts';

const traits = (names, values) => names.map((name, at) => ({ name, $text: String(values[at] ?? '-') }));

export const body = (name, figures = '6 4+ 4+ 3 3 1 1 6 5+') => ({
  name,
  typeName: 'Unit',
  characteristics: traits('M WS BS S T W A Ld Save'.split(' '), figures.split(' ')),
});
export const weapon = (name, figures = '24,Rapid Fire 1,3,0,1', text = '-') => ({
  name,
  typeName: 'Weapon',
  characteristics: traits('Range Type S AP D Abilities'.split(' '), [...figures.split(','), text]),
});
export const ability = (name, text, typeName = 'Abilities') => ({
  name,
  typeName,
  characteristics: traits(['Description'], [text]),
});

/** Among its parts, a number is its points, a string a keyword, and an object a profile or an entry. */
export const entry = (type, number, name, ...parts) => ({
  type,
  number,
  name,
  costs: parts.filter((part) => typeof part === 'number').map((value) => ({ name: 'pts', value })),
  categories: parts.filter((part) => typeof part === 'string').map((name) => ({ name })),
  profiles: parts.filter((part) => part.typeName),
  selections: parts.filter((part) => part.type),
});
export const gun = (number, name, ...parts) => entry('upgrade', number, name, weapon(name), ...parts);

export const rosterFile = (forces, gameSystemName = 'Warhammer 40,000 8th Edition', name = 'Fen Host') => ({
  name: 'host.json',
  data: Buffer.from(JSON.stringify({ roster: { name, gameSystemName, forces } })),
});
export const rosterFixture = (name) => ({
  name: `${name}.ros`,
  data: readFileSync(`test/fixtures/rosters/${name}.ros`),
});

export const readUnits = (...selections) => readUpload(rosterFile([{ selections }]));
export const doubtsOf = ({ warnings }) => warnings.filter((each) => !each.isAboutRule).map(({ text }) => text.en);
