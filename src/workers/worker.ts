// What a worker's thread or process loads.
import { isMainThread } from 'node:worker_threads';
import { KNOWS_THREADS, lowerPriority, lowerV8Threads } from './threads.ts';

export * from './jobs.ts';

if (isMainThread || KNOWS_THREADS) lowerPriority();
if (isMainThread) lowerV8Threads();
// Ctrl-C reaches every process, and the bot still has pictures to finish. This one ends with it.
if (isMainThread) process.on('SIGINT', () => {}).on('disconnect', () => process.exit());
