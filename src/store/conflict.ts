import { isDriverAdapterError } from '@prisma/driver-adapter-utils';
import { Prisma, type PrismaClient } from './generated/sqlite/client.ts';

/** Someone else wrote first, and nothing of this transaction was kept. */
export class Conflict extends Error {}

/** As the client and its driver adapter name them. */
const CODES = ['P2002', 'P2003', 'P2025', 'P2034'];
const KINDS = ['UniqueConstraintViolation', 'ForeignKeyConstraintViolation', 'TransactionWriteConflict'];

export function asConflict(error: unknown): unknown {
  const raced =
    error instanceof Prisma.PrismaClientKnownRequestError
      ? CODES.includes(error.code)
      : error instanceof Error && isDriverAdapterError(error) && KINDS.includes(error.cause.kind);
  return raced ? new Conflict('It changed meanwhile', { cause: error }) : error;
}

/** All or none. Throws `Conflict` if someone else wrote first. */
export async function writeAll(prisma: PrismaClient, writes: Prisma.PrismaPromise<unknown>[]): Promise<void> {
  await prisma.$transaction(writes).catch((error: unknown) => Promise.reject(asConflict(error)));
}
