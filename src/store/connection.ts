import type { Connection } from './client.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';
import type { Inspection } from './migrations.ts';

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//i.test(address);
}

export async function scrub(prisma: PrismaClient, address: string): Promise<void> {
  if (!isPostgres(address)) await (await import('./sqlite.ts')).emptyLog(prisma);
}

/** Changes nothing, and throws what would keep the database from being opened or written. */
export async function inspect(address: string): Promise<Inspection> {
  return (await (isPostgres(address) ? import('./postgresql.ts') : import('./sqlite.ts'))).inspect(address);
}

/** The address is a file's path or a PostgreSQL URL. Creates or migrates the database as needed. */
export async function connect(address: string): Promise<Connection> {
  return (await (isPostgres(address) ? import('./postgresql.ts') : import('./sqlite.ts'))).connect(address);
}
