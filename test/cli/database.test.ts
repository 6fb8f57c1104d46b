import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { arbitre } from '../support/cli.ts';
import { scratchFolder } from '../support/database.ts';

test.each([
  [['backup', 'games.db'], 'file:games.db', /is the database itself/],
  [['backup', '.'], 'file:games.db', /is a folder/],
  [['backup', 'copy.db'], 'file:nowhere.db', /There is no database at/],
  [['backup', 'copy.db'], 'file:notes.txt', /could not be copied.*not a database/],
  [['backup', 'copy.db'], 'postgres://arbitre:hunter2@127.0.0.1/arbitre', /^(?!.*hunter2).*pg_dump/],
  [['transfer', 'copy.db'], 'file:games.db', /must be such as postgres:/],
])('%j with %s is refused in one line, and writes nothing', async (args, DATABASE_URL, cause) => {
  const folder = scratchFolder();
  await (await Store.open(join(folder, 'games.db'))).close();
  writeFileSync(join(folder, 'notes.txt'), 'Not a database, however long one looks at it.'.repeat(20));
  const contents = () =>
    readdirSync(folder)
      .filter((name) => !/-(wal|shm)$/.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'base64')]);
  const before = contents();
  const { code, stderr } = await arbitre(folder, args, { DATABASE_URL }).exited;
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  expect(contents()).toEqual(before);
});
