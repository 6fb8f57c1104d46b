// Short names for things that a button must carry, and that must be found again after a restart.
import { createHash } from 'node:crypto';
import type { SpecialRule } from '../../games/effects.ts';

export function markOf(value: unknown, length = 10): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, length);
}

/** A rule is known by its name and its text, whatever their case and spacing. */
export function keyOf({ name, text, source }: SpecialRule): string {
  return markOf([source, name, text].map((part) => part.toLowerCase().replace(/\s+/g, ' ').trim()));
}
