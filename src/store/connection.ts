import type { PrismaClient } from './generated/sqlite/client.ts';

export function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//i.test(address);
}

export async function scrub(prisma: PrismaClient, address: string): Promise<void> {
  if (!isPostgres(address)) await (await import('./sqlite.ts')).emptyLog(prisma);
}

/** The address is a file's path or a PostgreSQL URL. Creates or migrates the database as needed. */
export async function connect(address: string): Promise<PrismaClient> {
  return (await (isPostgres(address) ? import('./postgresql.ts') : import('./sqlite.ts'))).connect(address);
}
