// The lines drawn in docs/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const MAY_IMPORT = {
  engine: [],
  text: [],
  picture: ['engine'],
  files: ['engine', 'text'],
  tabletop: ['engine', 'text', 'picture', 'files'],
  games: ['engine', 'text', 'picture', 'files', 'tabletop'],
  workshop: ['engine', 'text', 'picture', 'files', 'games'],
  store: ['engine', 'text'],
  host: ['engine', 'text', 'files', 'games', 'workshop', 'store'],
  discord: ['engine', 'text', 'picture', 'files', 'games', 'workshop', 'store', 'host'],
  commands: ['engine', 'text', 'games', 'store', 'host', 'discord'],
  local: ['engine', 'text'],
};

const PACKAGE_OWNERS = [
  [/^(@prisma|libsql|pg$)/, ['store']],
  [/^(discord\.js|@discordjs)/, ['discord', 'bot.ts', 'cli']],
  [/canvas$/, ['picture']],
];

const layerOf = (path) => path.replace(/^src\//, '').split('/')[0];
const gameOf = (path) => /^src\/games\/([^/]+)\//.exec(path)?.[1];

const sources = ['src', 'commands']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll('\\', '/')}`))
  .filter((path) => /\.tsx?$/.test(path) && !path.includes('/generated/'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\(|require\()'([^']+)'/g)].map(([, name]) => {
    const own = name.startsWith('.');
    return { from: path, to: own ? posix.join(posix.dirname(path), name) : name, own };
  }),
);

test('imports run one way', () => {
  expect(imports.length).toBeGreaterThan(500);
  const allowed = (from, to) => from === to || (MAY_IMPORT[from]?.includes(to) ?? true);
  expect(imports.filter(({ from, to, own }) => own && !allowed(layerOf(from), layerOf(to)))).toEqual([]);
});

test('Prisma, discord.js and canvas each stay in their own layer', () => {
  const strays = imports.filter(({ from, to, own }) =>
    PACKAGE_OWNERS.some(([name, owners]) => !own && name.test(to) && !owners.includes(layerOf(from))),
  );
  expect(strays).toEqual([]);
});

test('only the list of games reaches into a game', () => {
  expect(
    imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from) && from !== 'src/games/index.ts'),
  ).toEqual([]);
});

test('rules import only the engine and the table’s geometry, and know neither clock nor chance', () => {
  const isRule = (path) => /^src\/(games\/[^/]+\/rules\/|tabletop\/[^/]+$)/.test(path);
  expect(
    imports.filter(
      ({ from, to }) =>
        isRule(from) && !isRule(to) && !/^(src\/engine|d3-polygon|robust-predicates|flatqueue)/.test(to),
    ),
  ).toEqual([]);
  expect(sources.filter(({ path, text }) => isRule(path) && /Math\.random|\bDate\b|performance\./.test(text))).toEqual(
    [],
  );
});
