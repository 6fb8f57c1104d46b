// Workers for all that would hold up the event loop. Drawing, thinking and reading never wait for each other.
import type { Action } from '../engine/decision.ts';
import { Unreadable } from '../files/remarks.ts';
import { files } from '../files/words.ts';
import type { LongJob, Made } from './long-jobs.ts';
import { ASIDE_WORKER, type Done, type Job, type Terms, TooSlow, WorkerPool } from './pool.ts';
import type { Recognised } from './read.ts';
import type { Client } from './rota.ts';
import { Thinking } from './thinking.ts';

const READING_TIME = 60;

const { DISCORD_TOKEN: _token, DATABASE_URL: _database, ...harmless } = process.env;
/** glibc would keep a pool of freed memory for each thread. */
const env = { MALLOC_ARENA_MAX: '1', ...(harmless as Record<string, string>) };
/** node-canvas takes its whole process down when a thread that uses it ends, so whatever draws has a process. */
const APART = { runtime: 'child_process', serialization: 'advanced', env } as const;
/** The collector's own threads would not share the worker's low priority. */
const THRIFTY = ['--max-semi-space-size=2', '--heap-growing-percent=30', '--single-threaded-gc'];
/** A canvas counts as the heap's growth, and would start a full collection every few pictures. */
const ROOM_FOR_CANVAS = '--heap-growing-percent=45';

/** With one picture in hand, it would stand idle until the event loop had time to give it the next. */
const drawing = new WorkerPool(500, { ...APART, concurrentTasksPerWorker: 3, execArgv: [...THRIFTY, ROOM_FOR_CANVAS] });
const MINDS = { resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 } };
const threads = {
  quick: new WorkerPool(1000, MINDS),
  long: new WorkerPool(1000, { ...MINDS, idleTimeout: 20_000 }),
};
const large = new WorkerPool(1000, { ...MINDS, filename: ASIDE_WORKER, idleTimeout: 60_000 });
const thinking = new Thinking();
const reading = new WorkerPool(8, { ...APART, idleTimeout: 5000, execArgv: [...THRIFTY, '--max-old-space-size=1536'] });

/** A person waits for it, so it does not queue behind every computer player's turn. */
const AWAITED: Terms = { limit: 30, wanted: () => true };

export const workers = {
  draw: (job: Job<'draw'>, wanted?: Terms['wanted']): Done<'draw'> => drawing.run('draw', job, { wanted }),
  drawSeason: (job: Job<'drawSeason'>): Done<'drawSeason'> => drawing.run('drawSeason', job),
  pair: (job: Job<'pair'>): Done<'pair'> => threads.long.run('pair', job, { limit: 60 }),
  drawLayout: (job: Job<'drawLayout'>, wanted?: Terms['wanted']): Done<'drawLayout'> =>
    drawing.run('drawLayout', job, { wanted }),
  drawCity: (job: Job<'drawCity'>): Done<'drawCity'> => drawing.run('drawCity', job),
  drawListed: (job: Job<'drawListed'>): Done<'drawListed'> => drawing.run('drawListed', job),
  preview: (job: Job<'preview'>): Done<'preview'> => reading.run('preview', job),
  think: (job: Job<'think'>, client: Client): Promise<Action[]> =>
    thinking.run(client, job.level === 'hard', (thread) => threads[thread].run('think', job, { limit: 30 })),
  advise: (job: Job<'advise'>): Done<'advise'> => threads.long.run('advise', job, AWAITED),
  prepareLesson: (job: Job<'prepareLesson'>): Done<'prepareLesson'> => threads.quick.run('prepareLesson', job, AWAITED),
  attemptLesson: (job: Job<'attemptLesson'>): Done<'attemptLesson'> => threads.quick.run('attemptLesson', job, AWAITED),
  call: (job: Job<'call'>): Done<'call'> => large.run('call', job),
  lookBack: (job: LongJob<'lookBack'>['job']): Promise<Made<'lookBack'>> =>
    drawing.runInStages({ name: 'lookBack', job }, true),
  recall: (job: LongJob<'recall'>['job']): Promise<Made<'recall'>> =>
    drawing.runInStages({ name: 'recall', job }, true),
  report: (job: LongJob<'report'>['job']): Promise<Made<'report'>> => drawing.runInStages({ name: 'report', job }),
  async read(job: Job<'read'>): Promise<Recognised> {
    const result = await reading.run('read', job, { limit: READING_TIME }).catch((error: Error) => {
      if (error instanceof TooSlow) files.refuse('too-slow', { seconds: READING_TIME });
      // A process exits when it runs out of memory.
      if (error.message.includes('exited unexpectedly')) files.refuse('out-of-memory');
      throw error;
    });
    if ('refusal' in result) throw new Unreadable(result.refusal);
    return result;
  },
};
