// Checks that the fuzzer and the random games share.
import type { Voice } from '../src/text/voice.ts';
import { processTime } from '../src/workers/threads.ts';

/** What a missing fact or phrase leaves in a sentence. The XML library does speak of an undefined entity. */
const GAP = /undefined(?! entity)|NaN|Infinity|\[object|[{}]/;

export function cpuSeconds(): number {
  return processTime() / 1000;
}

export function ensure(holds: unknown, flaw: string): asserts holds {
  if (!holds) throw new Error(flaw);
}

export function plainVoice(language: Voice['language']): Voice {
  return { language, player: (seat) => `P${seat}`, emblem: () => '', literal: (text) => text };
}

/** A sentence may repeat whatever was `typed`. */
export function ensureWorded(lines: readonly string[], typed = ''): void {
  const broken = lines.map(String).find((line) => GAP.test(line));
  ensure(broken === undefined || GAP.test(typed), `Badly worded: ${broken}`);
}

/** It would come back the same from the database. */
export function ensurePlain(value: unknown, key = ''): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  if (Array.isArray(value)) {
    for (const item of value) ensurePlain(item, key);
    return;
  }
  if (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype)
    throw new Error(`Not plain JSON: ${typeof value === 'number' ? value : typeof value} in ${key}`);
  for (const [name, item] of Object.entries(value)) if (item !== undefined) ensurePlain(item, name);
}

export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
