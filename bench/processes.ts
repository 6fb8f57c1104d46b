// What a process and its children use of the machine. Linux only.
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sum } from '../src/engine/lists.ts';

/** Empty once its process or thread has ended. */
function proc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const children = proc(`${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return [pid, ...children.map(Number).flatMap(family)];
}

/** For each process, with shared pages counted once. The kernel takes milliseconds to add them up. */
export function megabytes(pid: number): Promise<number[]> {
  const weigh = async (each: number): Promise<number> => {
    const totals = await readFile(`/proc/${each}/smaps_rollup`, 'utf8').catch(() => '');
    return Math.round(Number(/^Pss: +(\d+)/m.exec(totals)?.[1] ?? 0) / 1000);
  };
  return Promise.all(family(pid).map(weigh));
}

/** Milliseconds of CPU. */
export interface Work {
  readonly eventLoop: number;
  /** The computer players', the collector's and the compiler's. */
  readonly otherThreads: number;
  readonly children: number;
}

/** In its own threads, ended or not, and in the children that it has waited for. The kernel counts hundredths. */
function timeOf(path: string, fields: number): number {
  const times = proc(`${path}/stat`).split(') ')[1]?.split(' ') ?? [];
  return 10 * sum(times.slice(11, 11 + fields).map(Number));
}

export function workOf(pid: number): Work {
  const eventLoop = timeOf(`${pid}/task/${pid}`, 2);
  const own = timeOf(`${pid}`, 2);
  const all = sum(family(pid).map((each) => timeOf(`${each}`, 4)));
  return { eventLoop, otherThreads: own - eventLoop, children: all - own };
}

export function difference(now: Work, before: Work): Work {
  return {
    eventLoop: now.eventLoop - before.eventLoop,
    otherThreads: now.otherThreads - before.otherThreads,
    children: now.children - before.children,
  };
}

/** Whether any of their threads is running, or waits for a core or the disk. */
export function isBusy(pid: number): boolean {
  const threads = family(pid).flatMap((each) => readdirSync(`/proc/${each}/task`).map((id) => `${each}/task/${id}`));
  return threads.some((thread) => /\) [RD] /.test(proc(`${thread}/stat`)));
}
