import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { newMatch } from '../../src/host/lobby.ts';
import { Conflict } from '../../src/store/conflict.ts';
import { migrate as migratePostgres } from '../../src/store/postgresql.ts';
import { migrate } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { newDatabase, POSTGRES, query, scratchFolder } from '../support/database.ts';

const NOTHING = { entries: [], undone: [], notes: [], held: [], letters: [] };

async function open(address) {
  const store = await Store.open(address);
  onTestFinished(() => store.close());
  return store;
}

async function storeWithMatch() {
  const address = await newDatabase();
  const store = await open(address);
  const match = newMatch(
    { guildId: '1', channelId: '18446744073709551615', game: 'assymetrisk', language: 'fr', pace: null },
    '2',
    1.9e12,
    's',
  );
  await store.matches.commit({ ...NOTHING, match });
  return { store, match, address };
}

test('a match comes back as it was stored', async () => {
  const { match, address } = await storeWithMatch();
  expect(await (await open(address)).matches.inChannel(match.channelId)).toEqual({ ...match, revision: 1 });
});

test('a match kept in memory shows another process’s write, and no reader’s unsaved change', async () => {
  const { store, match, address } = await storeWithMatch();
  (await store.matches.byId(match.id)).endVotes.push(3);
  expect((await store.matches.byId(match.id)).endVotes).toEqual([]);
  await (await open(address)).matches.commit({ ...NOTHING, match: { ...match, revision: 1, version: 7 } });
  expect((await store.matches.byId(match.id)).version).toBe(7);
});

test('of two writes from the same revision, the second is refused whole', async () => {
  const { store, match } = await storeWithMatch();
  const write = (version) =>
    store.matches.commit({
      ...NOTHING,
      match: { ...match, revision: 1, version },
      letters: [{ lane: `lane ${version}`, contents: {} }],
    });
  await write(1);
  await expect(write(2)).rejects.toThrow(Conflict);
  expect([(await store.matches.byId(match.id)).version, await store.outbox.lanesDue(0)]).toEqual([1, ['lane 1']]);
});

test('a write made during a transaction that fails is kept', async () => {
  const { store, match } = await storeWithMatch();
  const doomed = Array.from({ length: 30 }, () =>
    store.matches.commit({ ...NOTHING, match: { ...match, revision: 9 } }).catch(() => {}),
  );
  await Promise.all([...doomed, ...doomed.map((_, at) => store.remember(`key ${at}`, 'kept'))]);
  expect(await Promise.all(doomed.map((_, at) => store.recall(`key ${at}`)))).toEqual(doomed.map(() => 'kept'));
});

test.runIf(existsSync('/proc/self/fd'))('transactions leak no file descriptors', async () => {
  const { store, match } = await storeWithMatch();
  const before = readdirSync('/proc/self/fd').length;
  for (let revision = 1; revision <= 100; revision++)
    await store.matches.commit({ ...NOTHING, match: { ...match, revision } });
  expect(readdirSync('/proc/self/fd').length - before).toBeLessThan(5);
});

function migrations(...scripts) {
  const folder = scratchFolder();
  for (const [at, sql] of scripts.entries()) {
    mkdirSync(join(folder, `000${at}`));
    writeFileSync(join(folder, `000${at}`, 'migration.sql'), sql);
  }
  return folder;
}

const FAMILY = `CREATE TABLE parent (id INT PRIMARY KEY); CREATE TABLE child (id INT REFERENCES parent(id) ON DELETE CASCADE);
  INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`;
const childrenIn = (path) => new Database(path).prepare('SELECT id FROM child').all().length;

test('a migration that rebuilds a table keeps its children, and one that fails changes nothing', () => {
  const path = join(scratchFolder(), 'db');
  migrate(path, migrations(FAMILY));
  expect(() => migrate(path, migrations(FAMILY, 'DELETE FROM child; NONSENSE;'))).toThrow(/syntax/);
  const rebuild =
    'CREATE TABLE new (id INT PRIMARY KEY); INSERT INTO new SELECT * FROM parent; DROP TABLE parent; ALTER TABLE new RENAME TO parent;';
  migrate(path, migrations(FAMILY.replaceAll('\n', '\r\n'), rebuild));
  expect(childrenIn(path)).toBe(1);
});

test('a database from a newer release is refused untouched', () => {
  const path = join(scratchFolder(), 'db');
  migrate(path, migrations(FAMILY, 'CREATE TABLE later (id INT);'));
  const bytes = readFileSync(path);
  expect(() => migrate(path, migrations(FAMILY))).toThrow('newer release');
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test.runIf(POSTGRES)('on PostgreSQL, migrations take turns, fail whole, and refuse a newer release', async () => {
  const url = await newDatabase();
  const children = async () => (await query(url, 'SELECT id FROM child')).rowCount;
  await Promise.all([1, 2, 3].map(() => migratePostgres(url, migrations(FAMILY))));
  await expect(migratePostgres(url, migrations(FAMILY, 'DELETE FROM child;', 'NONSENSE;'))).rejects.toThrow(/syntax/);
  await expect(Store.open(url)).rejects.toThrow('newer release');
  expect(await children()).toBe(1);
});

test('a letter is claimed once', async () => {
  const { store, match } = await storeWithMatch();
  await store.matches.commit({ ...NOTHING, match: { ...match, revision: 1 }, letters: [{ lane: 'a', contents: {} }] });
  const letter = await store.outbox.first('a');
  const claims = await Promise.all([0, 1, 2].map((shard) => store.outbox.claim(letter, shard, 5, 10)));
  expect(claims.filter(Boolean)).toHaveLength(1);
  expect([await store.outbox.lanesDue(14), await store.outbox.lanesDue(15)]).toEqual([[], ['a']]);
});
