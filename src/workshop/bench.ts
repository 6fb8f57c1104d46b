import { pathToFileURL } from 'node:url';
import { type Options, Tinypool } from 'tinypool';
import { packageFile } from '../engine/package.ts';
import type * as jobs from './jobs.ts';

type Jobs = typeof jobs;
export type Job<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
export type Done<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const WORKER = pathToFileURL(packageFile('dist/src/workshop/worker.js')).href;

/** A bench's queue is full. */
export class Overworked extends Error {}

export interface Terms {
  /** In seconds, from when the job's turn comes. */
  readonly limit?: number;
  /** Someone is waiting for it. It is skipped if they have moved on by its turn. */
  readonly wanted?: () => boolean;
}

/** One worker. Jobs that someone waits for, latest first, take turns with the others, so that neither kind starves. */
export class Bench {
  private pool: Tinypool | undefined;
  private readonly awaited: (() => Promise<void>)[] = [];
  private readonly routine: (() => Promise<void>)[] = [];
  private working = false;

  constructor(
    private readonly longestQueue: number,
    private readonly options: Options = {},
  ) {}

  get isBusy(): boolean {
    return this.working;
  }

  run<Name extends keyof Jobs>(name: Name, job: Job<Name>, { limit = 120, wanted }: Terms = {}): Done<Name> {
    const queue = wanted ? this.awaited : this.routine;
    if (queue.length >= this.longestQueue) return Promise.reject(new Overworked(`Too many jobs wait to ${name}`));
    this.pool ??= new Tinypool({
      filename: WORKER,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 600_000,
      execArgv: [],
      ...this.options,
    });
    const { pool } = this;
    return new Promise((resolve, reject) => {
      queue.push(async () => {
        if (wanted?.() === false) reject(new Overworked('Nobody waits for it any more'));
        else await pool.run(job, { name, signal: AbortSignal.timeout(limit * 1000) }).then(resolve, reject);
      });
      void this.work();
    });
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    while (this.awaited.length + this.routine.length > 0) {
      await this.awaited.pop()?.();
      await this.routine.shift()?.();
    }
    this.working = false;
  }
}
