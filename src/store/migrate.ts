// Applies the migrations that a database lacks, and records them as Prisma's own command would.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { packageFile } from '../engine/package.ts';

const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL, finished_at DATETIME, migration_name TEXT NOT NULL, logs TEXT,
  rolled_back_at DATETIME, started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

interface Migration {
  readonly name: string;
  readonly checksum: string;
}

function migrationsIn(folder: string): (Migration & { sql: string })[] {
  return readdirSync(folder)
    .sort()
    .map((name) => {
      // Git may have rewritten the line ends.
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

function applyMissing(database: Database.Database, folder: string): void {
  database.exec(LEDGER);
  const known = migrationsIn(folder);
  const applied = database
    .prepare('SELECT migration_name AS name, checksum FROM _prisma_migrations')
    .all() as Migration[];
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) throw new Error(`it comes from a newer release of Arbitre (migration ${name}); upgrade to open it`);
    if (ours.checksum !== checksum) throw new Error(`migration ${name} is not the one that was applied to it`);
  }
  const record = database.prepare(
    'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES (?, ?, ?, current_timestamp, 1)',
  );
  for (const { name, sql, checksum } of known) {
    if (applied.some((migration) => migration.name === name)) continue;
    database.exec(sql);
    record.run(randomUUID(), checksum, name);
    if (database.prepare('PRAGMA foreign_key_check').all().length > 0) throw new Error(`${name} breaks a relation`);
  }
}

export function migrate(path: string, folder: string = packageFile('prisma/sqlite/migrations')): void {
  const database = new Database(path);
  try {
    // Inside a transaction this has no effect, and rebuilding a table would then delete its children.
    database.exec('PRAGMA busy_timeout = 10000; PRAGMA foreign_keys = OFF');
    database.transaction(() => applyMissing(database, folder)).immediate();
    database.exec('PRAGMA journal_mode = WAL');
  } finally {
    database.close();
  }
}
