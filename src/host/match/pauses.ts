// Work that plays many actions pauses after each, so that other games can have their turn meanwhile.
import { setImmediate as breathe } from 'node:timers/promises';

export type Pausable = Iterable<void>;

/** In milliseconds. */
const LONGEST_RUN = 2;

export function runAtOnce(work: Pausable): void {
  for (const _ of work);
}

/** `charge` is told each stretch of the work's own time, even if it fails. */
export async function runByTurns(work: Pausable, charge: (milliseconds: number) => void): Promise<void> {
  const remaining = work[Symbol.iterator]();
  for (let isDone = false; !isDone; ) {
    const began = performance.now();
    const isLong = (): boolean => performance.now() - began > LONGEST_RUN;
    try {
      while (!isDone && !isLong()) isDone = remaining.next().done === true;
    } finally {
      charge(performance.now() - began);
    }
    // After the last step too, or storing the result would be the same task.
    if (isLong()) await breathe();
  }
}
