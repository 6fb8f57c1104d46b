import { createHash } from 'node:crypto';

export interface Target {
  seeds(): Buffer[] | Promise<Buffer[]>;
  /** Throws for a finding. */
  run(input: Buffer): void | Promise<void>;
}

export function digestOf(data: string | Uint8Array): string {
  return createHash('sha1').update(data).digest('hex');
}

/** True of one input in so many, and always of the same: for checks that cost far more than the reading. */
export function isOneIn(count: number, input: Uint8Array): boolean {
  return Number.parseInt(digestOf(input).slice(0, 6), 16) % count === 0;
}
