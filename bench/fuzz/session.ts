// One process of Jazzer.js on one target.
import { spawn } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { createInterface } from 'node:readline';
import { must } from '../../src/engine/lists.ts';
import { packageFile } from '../../src/engine/package.ts';
import { installed } from '../installed.ts';
import { dictionaryOf } from './dictionary.ts';
import type { Shelf } from './shelf.ts';
import { digestOf } from './target.ts';
import { TARGETS, UNINSTRUMENTED } from './targets.ts';

/** By the clock, so it leaves room for a busy machine. Lesser slowness is judged in CPU time. */
const HANG_SECONDS = 300;

async function argumentsFor(shelf: Shelf): Promise<string[]> {
  const { code, mostBytes, load } = must(TARGETS[shelf.target], 'target');
  if (readdirSync(shelf.corpus).length === 0) {
    const seeds = await (await load()).target.seeds();
    for (const seed of seeds.filter(({ length }) => length <= mostBytes))
      writeFileSync(join(shelf.corpus, digestOf(seed)), seed);
  }
  const dictionary = join(shelf.folder, 'dictionary');
  writeFileSync(dictionary, dictionaryOf(code));
  return [
    join(installed('jazzer'), 'node_modules/@jazzer.js/core/dist/cli.js'),
    packageFile('dist/bench/fuzz/entry.js'),
    shelf.corpus,
    ...code.map((part) => `--includes=${normalize(`dist/src/${part}`)}`),
    ...UNINSTRUMENTED.map((part) => `--excludes=${normalize(`dist/src/${part}`)}`),
    '--disableBugDetectors=.*',
    `--timeout=${HANG_SECONDS * 1000}`,
    '--',
    `-dict=${dictionary}`,
    `-max_len=${mostBytes}`,
    `-artifact_prefix=${join(shelf.findings, '/')}`,
    `-report_slow_units=${HANG_SECONDS}`,
    '-entropic_scale_per_exec_time=1',
  ];
}

/** Returns the CPU seconds spent, which are fewer if an input killed the process. The ledger is kept up as it goes. */
export async function runSession(shelf: Shelf, seconds: number, signal: AbortSignal): Promise<number> {
  const env = { ...process.env, FUZZ_CORPUS: dirname(shelf.folder), FUZZ_TARGET: shelf.target };
  const child = spawn('node', await argumentsFor(shelf), { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const stop = (): boolean => child.kill('SIGKILL');
  signal.addEventListener('abort', stop);
  const log = join(shelf.folder, 'log');
  writeFileSync(log, '');
  let edges: number | undefined;
  let spent = 0;
  for await (const line of createInterface(child.stderr)) {
    appendFileSync(log, `${line}\n`);
    const covered = /^#\d+\s+(?:INITED|NEW|REDUCE)\s+cov: (\d+)/.exec(line)?.[1];
    if (covered) edges = Number(covered);
    const [, more, executions] = /SPENT (\S+) (\d+)/.exec(line) ?? [];
    if (!more || edges === undefined) continue;
    const { ledger } = shelf;
    shelf.ledger = {
      seconds: ledger.seconds + Number(more),
      executions: ledger.executions + Number(executions),
      edges,
    };
    spent += Number(more);
    if (spent >= seconds || signal.aborted) stop();
  }
  signal.removeEventListener('abort', stop);
  if (edges === undefined && !signal.aborted) throw new Error(`Jazzer.js did not start:\n${readFileSync(log)}`);
  return spent;
}
