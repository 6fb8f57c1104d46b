// Replies come first, so other threads give way. Only Linux gives a thread a priority and a clock of its own.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

const SCHEDULE = '/proc/thread-self/schedstat';
/** Node starts them first, after its own. Those that wait for the disk come later, and keep their priority. */
const V8_THREADS = 5;

export const KNOWS_THREADS = existsSync(SCHEDULE);

/** The caller, by default. */
export function lowerPriority(id = 0): void {
  try {
    setPriority(id, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The bot already runs lower.
  }
}

/** V8's compilers take a third of a core while a busy bot warms up. */
export function lowerV8Threads(): void {
  const ids = KNOWS_THREADS ? readdirSync('/proc/self/task').map(Number) : [];
  for (const id of ids.filter((each) => each !== process.pid).slice(0, V8_THREADS)) lowerPriority(id);
}

/** In milliseconds of CPU. A thread that gives way can take long over little work, so the time of day would mislead. */
export function threadTime(): number {
  if (!KNOWS_THREADS) return performance.now();
  // Asking for the process's time makes the kernel bring this thread's up to date.
  process.cpuUsage();
  return Number.parseInt(readFileSync(SCHEDULE, 'latin1'), 10) / 1e6;
}

/** In milliseconds of CPU, over all the process's threads. */
export function processTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
