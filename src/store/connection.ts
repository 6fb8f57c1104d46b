import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';

type Client = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<Client['transaction']>>;

/**
 * libsql opens a connection for each transaction and leaves it to the garbage collector, which runs a busy bot
 * out of descriptors. Prisma's adapter holds a lock for the length of a transaction, so one connection can serve.
 */
class SingleConnection extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const rollback = async (): Promise<void> => {
      // SQLite has already rolled back after some failures, such as a full disk.
      await client.execute('ROLLBACK').catch(() => {});
    };
    const commit = async (): Promise<void> => {
      await client.execute('COMMIT').catch(async (error: unknown) => {
        await rollback();
        throw error;
      });
    };
    client.transaction = async (): Promise<Transaction> => {
      await client.execute('BEGIN IMMEDIATE');
      return { execute: client.execute.bind(client), commit, rollback } as unknown as Transaction;
    };
    return client;
  }
}

export async function connect(path: string): Promise<PrismaClient> {
  mkdirSync(dirname(path), { recursive: true });
  migrate(path);
  const prisma = new PrismaClient({ adapter: new SingleConnection({ url: pathToFileURL(path).href }) });
  // An acknowledged action must survive a power cut, and a backup may hold the file for a moment.
  await prisma.$queryRaw`PRAGMA synchronous = FULL`;
  await prisma.$queryRaw`PRAGMA busy_timeout = 2000`;
  return prisma;
}
