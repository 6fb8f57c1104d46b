// Threads for all that would hold up the event loop. Each kind of work has its own, so none waits for another.
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packageFile } from '../engine/package.ts';
import { Unreadable } from '../files/remarks.ts';
import { files } from '../files/words.ts';
import type * as jobs from './jobs.ts';
import type { Recognised } from './read.ts';

type Jobs = typeof jobs;
type Job<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Done<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const JOBS = pathToFileURL(packageFile('dist/src/workshop/jobs.js')).href;
const READING_TIME = 60;

/** A bench's queue is full. */
export class Overworked extends Error {}

class Bench {
  private pool: Piscina | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly longestQueue: number,
    private readonly options: ConstructorParameters<typeof Piscina>[0] = {},
  ) {}

  /** The time limit, in seconds, runs from when the job's turn comes. */
  run<Name extends keyof Jobs>(name: Name, job: Job<Name>, limit = 120): Done<Name> {
    if (this.waiting >= this.longestQueue) return Promise.reject(new Overworked(`Too many jobs wait to ${name}`));
    this.pool ??= new Piscina({
      filename: JOBS,
      ...{ minThreads: 0, maxThreads: 1, idleTimeout: 600_000, recordTiming: false },
      ...this.options,
    });
    const { pool } = this;
    this.waiting += 1;
    const done = this.last.then(() => pool.run(job, { name, signal: AbortSignal.timeout(limit * 1000) }));
    this.last = done.catch(() => {}).then(() => this.waiting--);
    return done;
  }
}

const drawing = new Bench(500);
// It holds at most one job for each game.
const thinking = new Bench(100_000);
// node-canvas keeps its fonts in globals that two threads must not share, so this bench has the other canvas.
const chores = new Bench(8, {
  idleTimeout: 20_000,
  env: { ARBITRE_CANVAS: '@napi-rs/canvas' },
  resourceLimits: { maxOldGenerationSizeMb: 1536 },
});

export const workshop = {
  draw: (job: Job<'draw'>): Done<'draw'> => drawing.run('draw', job),
  preview: (job: Job<'preview'>): Done<'preview'> => chores.run('preview', job),
  think: (job: Job<'think'>): Done<'think'> => thinking.run('think', job, 30),
  lookBack: (job: Job<'lookBack'>): Done<'lookBack'> => chores.run('lookBack', job),
  report: (job: Job<'report'>): Done<'report'> => chores.run('report', job),
  async read(job: Job<'read'>): Promise<Recognised> {
    const result = await chores.run('read', job, READING_TIME).catch((error: NodeJS.ErrnoException) => {
      const gaveUp = error.name === 'AbortError' || error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      return gaveUp ? files.refuse('too-slow', { seconds: READING_TIME }) : Promise.reject(error);
    });
    if ('refusal' in result) throw new Unreadable(result.refusal);
    return result;
  },
};
