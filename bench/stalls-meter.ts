// The longest turn of the event loop, in the main thread's own CPU time. Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import { threadTime } from '../src/workers/threads.ts';
import type { Figure } from './figures.ts';

/** A timer is due at every turn that follows a millisecond's work, so no task is longer than the gap between two. */
export async function longestTask<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  await sleep(0);
  let longest = 0;
  let last = threadTime();
  const look = (): void => {
    const now = threadTime();
    longest = Math.max(longest, now - last);
    last = now;
  };
  const timer = setInterval(look, 1);
  const result = await work().finally(() => clearInterval(timer));
  look();
  return [longest, result];
}

export type Kind = 'panel' | 'tap' | 'autocomplete' | 'typed order' | 'deadline';

export interface Stall {
  readonly kind: Kind;
  readonly name: string;
  readonly time: number;
}

export class Meter {
  readonly stalls: Stall[] = [];
  /** What a case measures besides. */
  readonly figures: Figure[] = [];

  async measure<Result>(kind: Kind, name: string, work: () => Promise<Result>): Promise<Result> {
    const [time, result] = await longestTask(work);
    this.stalls.push({ kind, name, time });
    return result;
  }
}
