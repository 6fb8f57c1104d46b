import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { packageFile } from '../engine/package.ts';
import { PrismaClient as PostgresClient } from './generated/postgresql/client.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';
import { APPLIED, type Applied, LEDGER, missingMigrations, RECORD } from './migrations.ts';

/** Any number will do, as long as every release takes the same. */
const MIGRATION_LOCK = 0xa2b172e;
const PATIENCE = { connectionTimeoutMillis: 5000, keepAlive: true };

export async function migrate(
  url: string,
  folder: string = packageFile('prisma/postgresql/migrations'),
): Promise<void> {
  const client = new pg.Client({ connectionString: url, ...PATIENCE });
  // A lost connection also fails the query in hand.
  client.on('error', () => {});
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await client.query(LEDGER);
    for (const { name, sql, checksum } of missingMigrations(folder, (await client.query<Applied>(APPLIED)).rows)) {
      await client.query(sql);
      await client.query(`${RECORD} ($1, $2, $3, current_timestamp, 1)`, [randomUUID(), checksum, name]);
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

export async function connect(url: string): Promise<PrismaClient> {
  await migrate(url);
  const adapter = new PrismaPg({ connectionString: url, ...PATIENCE, query_timeout: 30_000 });
  // Both clients are generated from one schema.
  return new PostgresClient({ adapter }) as unknown as PrismaClient;
}
