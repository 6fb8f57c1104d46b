import { pathToFileURL } from 'node:url';
import { type Options, Tinypool } from 'tinypool';
import { packageFile } from '../engine/package.ts';
import type { call } from './aside-worker.ts';
import type * as jobs from './jobs.ts';
import type { LongJob, LongJobs, Made } from './long-jobs.ts';

type Jobs = typeof jobs & { call: typeof call };
export type Job<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
export type Done<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const WORKER = pathToFileURL(packageFile('dist/src/workers/worker.js')).href;
export const ASIDE_WORKER = pathToFileURL(packageFile('dist/src/workers/aside-worker.js')).href;

const MOST_LONG_JOBS = 8;
const MOST_BEGINNINGS = 3;
/** Routine jobs are never dropped, so once this many wait, wishes get only one turn in so many milliseconds. */
const BACKLOG = 4;
const WISH_INTERVAL = 1000;
/** In seconds. */
const USUAL_LIMIT = 120;

/** A bench's queue is full. */
export class QueueFull extends Error {}

/** Its worker has been ended, with any other job that it held. */
export class TooSlow extends Error {}

export interface Terms {
  /** In seconds, from when the worker is given it. */
  readonly limit?: number;
  /** Someone is waiting for it. It is dropped once they have moved on. */
  readonly wanted?: () => boolean;
}

type Turn = () => Promise<void>;

interface Wish {
  readonly turn: Turn;
  wanted(): boolean;
  drop(): void;
}

function requireRoom(queue: readonly unknown[], longest: number, name: string): void {
  if (queue.length >= longest) throw new QueueFull(`Too many jobs wait to ${name}`);
}

/**
 * One worker, and three queues that take turns so that none starves: jobs that someone waits for, latest first,
 * routine jobs, and the stages of long jobs.
 */
export class WorkerPool {
  private pool: Tinypool | undefined;
  private wishes: Wish[] = [];
  private readonly routine: Turn[] = [];
  private readonly long: Turn[] = [];
  /** Of the long job in hand. The worker holds one at a time. */
  private nextStage: Turn | undefined;
  private isInStage = false;
  private inHand = 0;
  private wishedAt = 0;
  /** The queues, in the order of their turns. */
  private readonly rota = [
    () => this.nextWish(),
    () => this.routine.shift(),
    () => this.routine.shift(),
    () => this.nextLongTurn(),
  ];
  private turns = 0;

  constructor(
    private readonly longestQueue: number,
    private readonly options: Options = {},
  ) {}

  get isBusy(): boolean {
    return this.inHand > 0;
  }

  run<Name extends keyof Jobs>(name: Name, job: Job<Name>, { limit, wanted }: Terms = {}): Done<Name> {
    return new Promise((resolve, reject) => {
      this.dropUnwanted();
      requireRoom(wanted ? this.wishes : this.routine, this.longestQueue, name);
      const turn = (): Promise<void> => this.call(name, job, limit).then(resolve, reject);
      if (wanted) this.wishes.push({ turn, wanted, drop: () => reject(new QueueFull('Nobody waits for it any more')) });
      else this.routine.push(turn);
      this.work();
    });
  }

  runInStages<Name extends keyof LongJobs>(long: LongJob<Name>, urgent = false): Promise<Made<Name>> {
    return new Promise((resolve, reject) => {
      requireRoom(this.long, MOST_LONG_JOBS, long.name);
      let beginnings = 0;
      const stage = (fresh?: LongJob): Promise<void> =>
        this.call('advance', { fresh }).then((step) => {
          if (step?.done) resolve(step.value as Made<Name>);
          else if (step) this.nextStage = stage;
          else if (++beginnings < MOST_BEGINNINGS) this.nextStage = () => stage(long);
          else reject(new Error('Other jobs keep ending the worker'));
        }, reject);
      this.long[urgent ? 'unshift' : 'push'](() => stage(long));
      this.work();
    });
  }

  private async call<Name extends keyof Jobs>(name: Name, job: Job<Name>, limit: number = USUAL_LIMIT): Done<Name> {
    const pool =
      this.pool ??
      new Tinypool({
        filename: WORKER,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: 600_000,
        execArgv: [],
        ...this.options,
      });
    this.pool = pool;
    // Tinypool would give a job that has a signal only to an idle worker.
    let timer: NodeJS.Timeout | undefined;
    const overdue = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new TooSlow(`It took over ${limit} s to ${name}`));
        if (this.pool === pool) this.pool = undefined;
        void pool.destroy();
      }, limit * 1000);
    });
    return Promise.race([pool.run(job, { name }), overdue]).finally(() => clearTimeout(timer));
  }

  /** On a busy bench, those at the bottom would otherwise stay there, with all that they hold. */
  private dropUnwanted(): void {
    this.wishes = this.wishes.filter((wish) => {
      const wanted = wish.wanted();
      if (!wanted) wish.drop();
      return wanted;
    });
  }

  private nextWish(): Turn | undefined {
    const now = performance.now();
    if (this.routine.length >= BACKLOG && now - this.wishedAt < WISH_INTERVAL) return undefined;
    this.wishedAt = now;
    this.dropUnwanted();
    return this.wishes.pop()?.turn;
  }

  private nextLongTurn(): Turn | undefined {
    const stage = this.isInStage ? undefined : (this.nextStage ?? this.long.shift());
    if (!stage) return undefined;
    this.nextStage = undefined;
    this.isInStage = true;
    return async () => {
      await stage();
      this.isInStage = false;
    };
  }

  private next(): Turn | undefined {
    for (const _ of this.rota) {
      const turn = this.rota[this.turns++ % this.rota.length]?.();
      if (turn) return turn;
    }
    return undefined;
  }

  private work(): void {
    while (this.inHand < (this.options.concurrentTasksPerWorker ?? 1)) {
      const turn = this.next();
      if (!turn) return;
      this.inHand += 1;
      void turn().then(() => {
        this.inHand -= 1;
        this.work();
      });
    }
  }
}
