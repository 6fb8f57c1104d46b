// Writes a stream of bits, the lowest first.
import { packed } from './memory';

let written: u32 = 0;
/** The bits of the unfinished byte. */
let held: u64 = 0;

/** At most 56. */
export function write(value: u64, count: u32): void {
  const used = written & 7;
  const word = held | (value << used);
  store<u64>(packed + (written >> 3), word);
  held = word >> ((used + count) & ~7);
  written += count;
}

export function finishByte(): void {
  write(0, (8 - written) & 7);
}

/** Ends the stream, and returns its size in bytes. */
export function close(): i32 {
  finishByte();
  const size = written >> 3;
  written = 0;
  return size;
}
