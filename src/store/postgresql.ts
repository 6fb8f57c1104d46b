import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { packageFile } from '../engine/package.ts';
import { type Connection, connectWith } from './client.ts';
import { PrismaClient as PostgresClient } from './generated/postgresql/client.ts';
import { APPLIED, type Applied, type Inspection, LEDGER, missingMigrations, RECORD } from './migrations.ts';
import { hasLedger, markLedger, schemaExists, schemaOf, useSchema } from './postgresql-schema.ts';

const MIGRATIONS = packageFile('prisma/postgresql/migrations');
/** Any number will do, as long as every release takes the same. */
const MIGRATION_LOCK = 0xa2b172e;
const IDLE = 'I';
const PATIENCE = { connectionTimeoutMillis: 5000, keepAlive: true };

/** What is not committed by the end is rolled back. */
async function inTransaction<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({ connectionString: url, ...PATIENCE });
  // A lost connection also fails the query in hand.
  client.on('error', () => {});
  await client.connect();
  try {
    await client.query('BEGIN');
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Returns the schema that holds the tables. */
export function migrate(url: string, folder: string = MIGRATIONS): Promise<string> {
  return inTransaction(url, async (client) => {
    await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const schema = await schemaOf(client, url);
    // IF NOT EXISTS would need the right to create one even when it is there.
    if (!(await schemaExists(client, schema))) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
    await useSchema(client, schema);
    await client.query(LEDGER);
    for (const { name, sql, checksum } of missingMigrations(folder, (await client.query<Applied>(APPLIED)).rows)) {
      await client.query(sql);
      await client.query(`${RECORD} ($1, $2, $3, current_timestamp, 1)`, [randomUUID(), checksum, name]);
    }
    await markLedger(client, url);
    await client.query('COMMIT');
    return schema;
  });
}

async function requireWritable(client: pg.Client, schema: string): Promise<void> {
  const ask = async (question: string, ...values: string[]): Promise<boolean> =>
    (await client.query(`SELECT ${question} AS answer`, values)).rows[0].answer;
  if (await ask(`current_setting('transaction_read_only') = 'on'`)) throw new Error('it is read-only');
  const mayCreate = (await schemaExists(client, schema))
    ? await ask(`has_schema_privilege($1, 'CREATE')`, schema)
    : await ask(`has_database_privilege(current_database(), 'CREATE')`);
  if (!mayCreate) throw new Error(`its user has no permission to create tables in the schema ${schema}`);
}

export function inspect(url: string): Promise<Inspection> {
  return inTransaction(url, async (client) => {
    const schema = await schemaOf(client, url);
    await requireWritable(client, schema);
    await useSchema(client, schema);
    const applied = (await hasLedger(client, schema)) ? (await client.query<Applied>(APPLIED)).rows : [];
    return { schema, applied: applied.length, missing: missingMigrations(MIGRATIONS, applied).length };
  });
}

export async function connect(url: string): Promise<Connection> {
  const schema = await migrate(url);
  const pool = new pg.Pool({ connectionString: url, ...PATIENCE, query_timeout: 30_000 });
  // After a ROLLBACK that timed out, the connection's next COMMIT would keep half a change.
  pool.on('release', (_, client) => {
    if (client.getTransactionStatus() !== IDLE) void client.end();
  });
  const adapter = new PrismaPg(pool, { schema, disposeExternalPool: true });
  return connectWith(PostgresClient, adapter, schema);
}
