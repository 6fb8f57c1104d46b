// Prisma's client and our own statements, on one driver.
import type { SqlDriverAdapterFactory } from '@prisma/driver-adapter-utils';
import type { PrismaClient } from './generated/sqlite/client.ts';
import { Statements } from './statements.ts';

const OPTIONS = {
  // In milliseconds. Prisma's own 2 s and 5 s would refuse a change that waits behind a large write, or meets a slow
  // disk, although its deferred answer can wait for 15 minutes.
  transactionOptions: { maxWait: 30_000, timeout: 120_000 },
  // Any other format captures a stack for every query.
  errorFormat: 'minimal',
} as const;

type Client = new (options: typeof OPTIONS & { adapter: SqlDriverAdapterFactory }) => unknown;

export interface Connection {
  readonly prisma: PrismaClient;
  readonly sql: Statements;
}

export async function connectWith(
  Client: Client,
  factory: SqlDriverAdapterFactory,
  schema?: string,
): Promise<Connection> {
  const { provider, adapterName } = factory;
  const driver = await factory.connect();
  // Both databases' clients are generated from one schema.
  const prisma = new Client({
    adapter: { provider, adapterName, connect: async () => driver },
    ...OPTIONS,
  }) as PrismaClient;
  // Or disconnecting would leave the driver open.
  await prisma.$connect();
  return { prisma, sql: new Statements(driver, schema) };
}
