// The embedded database.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { packageFile } from '../engine/package.ts';
import { type Connection, connectWith } from './client.ts';
import { PrismaClient } from './generated/sqlite/client.ts';
import { APPLIED, type Applied, type Inspection, LEDGER, missingMigrations, RECORD } from './migrations.ts';
import { SingleConnection } from './single-connection.ts';

const MIGRATIONS = packageFile('prisma/sqlite/migrations');
const EMPTYING_ATTEMPTS = 3;

function applyMissing(database: Database.Database, folder: string): void {
  database.exec(LEDGER);
  const record = database.prepare(`${RECORD} (?, ?, ?, current_timestamp, 1)`);
  for (const { name, sql, checksum } of missingMigrations(folder, database.prepare(APPLIED).all() as Applied[])) {
    database.exec(sql);
    record.run(randomUUID(), checksum, name);
    if (database.prepare('PRAGMA foreign_key_check').all().length > 0) throw new Error(`${name} breaks a relation`);
  }
}

export function migrate(path: string, folder: string = MIGRATIONS): void {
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

function appliedTo(path: string): Applied[] {
  if (statSync(path).isDirectory()) throw new Error('it is a folder');
  accessSync(path, constants.R_OK | constants.W_OK);
  const database = new Database(path);
  try {
    database.exec('PRAGMA busy_timeout = 10000; PRAGMA query_only = ON');
    const [check] = database.prepare('PRAGMA quick_check(1)').all() as { quick_check: string }[];
    if (check?.quick_check !== 'ok') throw new Error('it is damaged');
    const ledgers = database.prepare(`SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'`).all();
    return ledgers.length > 0 ? (database.prepare(APPLIED).all() as Applied[]) : [];
  } finally {
    database.close();
  }
}

export function inspect(path: string): Inspection {
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  // The file's log is made beside it. The last slash refuses what is no folder.
  accessSync(`${folder}/`, constants.W_OK);
  const applied = existsSync(path) ? appliedTo(path) : [];
  return { applied: applied.length, missing: missingMigrations(MIGRATIONS, applied).length };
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
  try {
    // One of our own checkpoints may have just begun, and the next try waits for it.
    for (let attempt = 0; attempt < EMPTYING_ATTEMPTS; attempt++) {
      const [outcome] = await prisma.$queryRaw<{ busy: number }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
      if (Number(outcome?.busy) === 0) return;
    }
  } finally {
    await prisma.$queryRaw`PRAGMA busy_timeout = 2000`;
  }
}

export async function connect(path: string): Promise<Connection> {
  mkdirSync(dirname(path), { recursive: true });
  // It holds the dice's secrets and people's talks. SQLite gives its log the same mode.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  migrate(path);
  const connection = await connectWith(PrismaClient, new SingleConnection(path));
  const { prisma } = connection;
  // `WriteAheadLog` flushes each commit, and makes all checkpoints but those of a log that has grown this long.
  await prisma.$queryRaw`PRAGMA synchronous = NORMAL`;
  await prisma.$queryRaw`PRAGMA wal_autocheckpoint = 8000`;
  // A backup may hold the file for a moment.
  await prisma.$queryRaw`PRAGMA busy_timeout = 2000`;
  // What is erased must not linger in free pages.
  await prisma.$queryRaw`PRAGMA secure_delete = ON`;
  return connection;
}
