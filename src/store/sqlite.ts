// The embedded database.
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { packageFile } from '../engine/package.ts';
import { PrismaClient } from './generated/sqlite/client.ts';
import { APPLIED, type Applied, LEDGER, missingMigrations, RECORD } from './migrations.ts';
import { SingleConnection } from './single-connection.ts';

function applyMissing(database: Database.Database, folder: string): void {
  database.exec(LEDGER);
  const record = database.prepare(`${RECORD} (?, ?, ?, current_timestamp, 1)`);
  for (const { name, sql, checksum } of missingMigrations(folder, database.prepare(APPLIED).all() as Applied[])) {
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

/** Copies one moment of a database that may be in use. The copy appears whole or not at all. */
export function snapshot(path: string, copy: string): void {
  const partial = `${copy}.${randomUUID()}.part`;
  const database = new Database(path);
  try {
    database.exec('PRAGMA busy_timeout = 10000');
    database.prepare(APPLIED).all();
    mkdirSync(dirname(copy), { recursive: true });
    const file = openSync(partial, 'wx', 0o600);
    try {
      database.prepare('VACUUM INTO ?').run(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, copy);
  } finally {
    rmSync(partial, { force: true });
    database.close();
  }
}

/** The log holds pages as they were. During a backup it is left for the next time, as waiting would stop the bot. */
export async function emptyLog(prisma: PrismaClient): Promise<void> {
  await prisma.$queryRaw`PRAGMA busy_timeout = 0`;
  await prisma.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.finally(() => prisma.$queryRaw`PRAGMA busy_timeout = 2000`);
}

export async function connect(path: string): Promise<PrismaClient> {
  mkdirSync(dirname(path), { recursive: true });
  // It holds the dice's secrets and people's talks. SQLite gives its log the same mode.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  migrate(path);
  const prisma = new PrismaClient({ adapter: new SingleConnection({ url: pathToFileURL(path).href }) });
  // An acknowledged action must survive a power cut, and a backup may hold the file for a moment.
  await prisma.$queryRaw`PRAGMA synchronous = FULL`;
  await prisma.$queryRaw`PRAGMA busy_timeout = 2000`;
  // What is erased must not linger in free pages.
  await prisma.$queryRaw`PRAGMA secure_delete = ON`;
  return prisma;
}
