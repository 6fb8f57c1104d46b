import { createHash } from 'node:crypto';

/** A short name for a value, which a button can carry, and which is the same after a restart. */
export function markOf(value: unknown, length = 10): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, length);
}
