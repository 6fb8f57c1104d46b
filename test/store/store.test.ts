import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newMatch } from '../../src/host/match/lobby.ts';
import { Conflict } from '../../src/store/conflict.ts';
import { connect } from '../../src/store/connection.ts';
import { missingMigrations } from '../../src/store/migrations.ts';
import { migrate as migratePostgres } from '../../src/store/postgresql.ts';
import { columnsOf } from '../../src/store/rows.ts';
import { migrate } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { transfer } from '../../src/store/transfer.ts';
import { newDatabase, POSTGRES, query, scratchFolder } from '../support/database.ts';

const NOTHING = { entries: [], undone: [], notes: [], snapshots: [], held: [], messages: [] };

async function open(address) {
  const store = await Store.open(address);
  onTestFinished(() => store.close());
  return store;
}

async function storeWithMatch() {
  const address = await newDatabase();
  const store = await open(address);
  const match = newMatch(
    { clubId: '1', placeId: '18446744073709551615', game: 'assymetrisk', language: 'fr', pace: null },
    '2',
    1.9e12,
    's',
  );
  await store.matches.commit({ ...NOTHING, match });
  return { store, match, address };
}

test('a match comes back as it was stored', async () => {
  const { match, address } = await storeWithMatch();
  expect(await (await open(address)).matches.inPlace(match.placeId)).toEqual({ ...match, revision: 1 });
});

test('a match kept in memory shows another process’s write, and no reader’s unsaved change', async () => {
  const { store, match, address } = await storeWithMatch();
  (await store.matches.byId(match.id)).endVotes.push(3);
  expect((await store.matches.byId(match.id)).endVotes).toEqual([]);
  await (await open(address)).matches.commit({ ...NOTHING, match: { ...match, revision: 1, version: 7 } });
  expect((await store.matches.byId(match.id)).version).toBe(7);
});

const entryAt = (number) => ({
  number,
  seat: 0,
  by: 'player',
  action: { verb: 'done', args: {} },
  interactionId: null,
  dice: [],
  events: [],
  undone: false,
});

test('the end of a log that is kept in memory follows undoing, here or in another process', async () => {
  const { store, match, address } = await storeWithMatch();
  const other = await open(address);
  const write = async ({ matches }, count, undone = []) => {
    const stored = await matches.byId(match.id);
    const entries = Array.from({ length: count }, (_, at) => entryAt(stored.logged + at));
    await matches.commit({ ...NOTHING, match: { ...stored, logged: stored.logged + count }, entries, undone });
  };
  const standing = async (from) => {
    const { logged } = await store.matches.byId(match.id);
    return (await store.matches.entries(match.id, from, logged)).flatMap(({ number, undone }) =>
      undone ? [] : number,
    );
  };
  await write(store, 70);
  await write(store, 2);
  expect([await standing(69), (await standing(0)).length]).toEqual([[69, 70, 71], 72]);
  await write(store, 1, [71]);
  expect(await standing(69)).toEqual([69, 70, 72]);
  await write(other, 1, [70]);
  expect(await standing(69)).toEqual([69, 72, 73]);
});

test('the sweeps bring up to date a match that another process has changed', async () => {
  const { store, match, address } = await storeWithMatch();
  const other = await open(address);
  const sweeps = [() => store.matches.thinking(), () => store.matches.revisions([match.id])];
  for (const [at, sweep] of sweeps.entries()) {
    await other.matches.commit({ ...NOTHING, match: { ...match, revision: at + 1, thinking: true } });
    await sweep();
    expect((await store.matches.lastKnown(match.id)).revision).toBe(at + 2);
  }
});

test('a write to the embedded database is answered only once it is on disk, and one flush serves many', async () => {
  const address = await newDatabase('');
  const store = await open(address);
  const file = await openFile(`${address}-wal`);
  await file.close();
  const flushes = [];
  vi.spyOn(Object.getPrototypeOf(file), 'datasync').mockImplementation(() => new Promise((end) => flushes.push(end)));
  const answered = [];
  const write = (key) => store.remember(key, '').then(() => answered.push(key));
  const first = write('a');
  await expect.poll(() => flushes.length).toBe(1);
  const others = ['b', 'c', 'd'].map(write);
  await expect.poll(() => store.recall('d')).toBe('');
  expect(answered).toEqual([]);
  flushes[0]();
  await first;
  await expect.poll(() => flushes.length).toBe(2);
  expect(answered).toEqual(['a']);
  flushes[1]();
  await Promise.all(others);
  expect(flushes).toHaveLength(2);
});

test('the embedded database’s log is folded in as it grows', async () => {
  const address = await newDatabase('');
  const store = await open(address);
  const before = statSync(address).size;
  await Promise.all(Array.from({ length: 120 }, (_, at) => store.remember(String(at), 'x'.repeat(4000))));
  await expect.poll(() => statSync(address).size - before).toBeGreaterThan(300_000);
});

test('a person is found in every game that names them, among hundreds', async () => {
  const { store, match } = await storeWithMatch();
  const data = Array.from({ length: 450 }, (_, at) => ({
    ...columnsOf({ ...match, status: 'finished', creatorId: at % 2 === 0 ? 'even' : 'odd', createdAt: -at }),
    id: String(at),
    revision: 1,
    state: 'null',
    details: at === 449 ? '{"refereeId":"even"}' : '{}',
  }));
  await store.prisma.match.createMany({ data });
  const expected = data.filter((_, at) => at % 2 === 0 || at === 449).map(({ id }) => id);
  expect((await store.retention.tracesOf('even')).matchIds).toEqual(expected.reverse());
});

test('of two writes from the same revision, the second is refused whole', async () => {
  const { store, match } = await storeWithMatch();
  const write = (version) =>
    store.matches.commit({
      ...NOTHING,
      match: { ...match, revision: 1, version },
      messages: [{ lane: `lane ${version}`, contents: { kind: 'lobby' } }],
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
  // After each one, as the garbage collector would hide a leak by the end.
  for (let revision = 1; revision <= 30; revision++) {
    // With a message, as a single write would need no transaction.
    await store.matches.commit({
      ...NOTHING,
      match: { ...match, revision },
      messages: [{ lane: 'a', contents: { kind: 'lobby' } }],
    });
    expect(readdirSync('/proc/self/fd').length - before).toBeLessThan(5);
  }
});

test('the embedded database keeps its settings after a transaction', async () => {
  const { prisma } = await connect(await newDatabase(''));
  onTestFinished(() => prisma.$disconnect());
  await prisma.$transaction([prisma.memo.count(), prisma.memo.count()]);
  expect(await prisma.$queryRaw`PRAGMA secure_delete`).toEqual([{ secure_delete: 1 }]);
  expect(await prisma.$queryRaw`PRAGMA busy_timeout`).toEqual([{ timeout: 2000 }]);
});

test.runIf(POSTGRES)('a connection that comes back in mid-transaction is not used again', async () => {
  const { prisma, sql } = await connect(await newDatabase());
  onTestFinished(() => prisma.$disconnect());
  const memo = (key) => sql.insert('Memo', { key, value: '' });
  const abandoned = await sql.driver.startTransaction();
  await abandoned.executeRaw(memo('half'));
  // The adapter's own only gives the connection back, as when ROLLBACK has timed out.
  await abandoned.rollback();
  await sql.runAll([memo('whole')]);
  expect(await prisma.memo.findMany()).toEqual([{ key: 'whole', value: '' }]);
});

test('a slow transaction is not cut short, nor one that waits for it', async () => {
  const { prisma } = await connect(await newDatabase());
  onTestFinished(() => prisma.$disconnect());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const write = (client, key) => client.memo.create({ data: { key, value: '' } });
  const waiting = [];
  await prisma.$transaction(async (slow) => {
    await write(slow, 'first');
    waiting.push(prisma.$transaction([write(prisma, 'third')]));
    // On PostgreSQL it has a connection of its own, and need not wait.
    await (POSTGRES ? waiting[0] : new Promise((resolve) => setImmediate(resolve)));
    await vi.advanceTimersByTimeAsync(20_000);
    await write(slow, 'second');
  });
  await waiting[0];
  expect(await prisma.memo.count()).toBe(3);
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

test('what a file manager leaves among the migrations is ignored', () => {
  const path = join(scratchFolder(), 'db');
  const folder = migrations(FAMILY);
  for (const file of ['.DS_Store', 'Thumbs.db', 'migration_lock.toml', '._0000', '0001_notes'])
    writeFileSync(join(folder, file), 'x');
  for (const stray of ['@eaDir', '__MACOSX', '0000 copy']) mkdirSync(join(folder, stray));
  writeFileSync(join(folder, '0000 copy', 'migration.sql'), FAMILY);
  migrate(path, folder);
  expect(childrenIn(path)).toBe(1);
});

test.each(['sqlite', 'postgresql'])('none of our own %s migrations is taken for a stray', (provider) => {
  const folder = `prisma/${provider}/migrations`;
  const ours = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'migration.sql')));
  expect(missingMigrations(folder, []).map(({ name }) => name)).toEqual(ours);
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

const schemasOf = async (url) =>
  (await query(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'Match' ORDER BY 1`)).rows.map(
    ({ schemaname }) => schemaname,
  );

test.runIf(POSTGRES)('each ?schema= keeps its own games, beside another application’s tables', async () => {
  const url = await newDatabase();
  await query(url, `CREATE TABLE _prisma_migrations (id TEXT); CREATE TABLE "Memo" (theirs INT)`);
  const addresses = [`${url}?schema=Jeux%20d'hiver`, `${url}?sslmode=disable&schema=staging`];
  for (const address of addresses) await (await open(address)).remember('address', address);
  for (const address of addresses) expect(await (await open(address)).recall('address')).toBe(address);
  expect(await schemasOf(url)).toEqual(["Jeux d'hiver", 'staging']);
  await expect(Store.open(`${url}?schema=a"b`)).rejects.toThrow('no quotation mark');
});

test.runIf(POSTGRES)('a schema is new beside a bot that names none', async () => {
  const url = await newDatabase();
  await (await open(url)).remember('key', 'value');
  expect(await (await open(`${url}?schema=second`)).recall('key')).toBeUndefined();
  expect(await (await open(`${url}?schema=public`)).recall('key')).toBe('value');
});

test.runIf(POSTGRES)('games stored when ?schema= was ignored are still found', async () => {
  const url = await newDatabase();
  await (await open(url)).remember('key', 'value');
  await query(url, 'COMMENT ON TABLE _prisma_migrations IS NULL');
  for (const _ of [1, 2]) expect(await (await open(`${url}?schema=arbitre`)).recall('key')).toBe('value');
  expect(await (await open(`${url}?schema=second`)).recall('key')).toBeUndefined();
});

test.runIf(POSTGRES)('a transfer goes to the schema named, and its ids go on from there', async () => {
  const path = await newDatabase('');
  const url = `${await newDatabase()}?schema=Games`;
  const match = newMatch({ clubId: '1', placeId: '3', game: 'fleet', language: 'fr', pace: null }, '2', 1.9e12, 's');
  const messages = [{ lane: 'a', contents: { kind: 'lobby' } }];
  await (await open(path)).matches.commit({ ...NOTHING, match, messages });
  expect(await transfer(path, url)).toBe(1);
  const store = await open(url);
  await store.matches.commit({ ...NOTHING, match: { ...match, revision: 1 }, messages });
  expect([await store.outbox.size(), await schemasOf(url)]).toEqual([2, ['Games']]);
});

test('a letter is claimed once', async () => {
  const { store, match } = await storeWithMatch();
  await store.matches.commit({
    ...NOTHING,
    match: { ...match, revision: 1 },
    messages: [{ lane: 'a', contents: { kind: 'lobby' } }],
  });
  const outgoing = await store.outbox.first('a');
  const claims = await Promise.all([0, 1, 2].map((shard) => store.outbox.claim(outgoing, shard, 5, 10)));
  expect(claims.filter(Boolean)).toHaveLength(1);
  expect([await store.outbox.lanesDue(14), await store.outbox.lanesDue(15)]).toEqual([[], ['a']]);
});

test('a long run of queries lets other work in', async () => {
  const store = await open(await newDatabase());
  await store.matches.countPlaying();
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  for (let queries = 0; queries < 5000 && !hasRun; queries++) await store.matches.countPlaying();
  expect(hasRun).toBe(true);
});
