// A PostgreSQL server that one test has to itself, and so may crash.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { freePort } from '../../bench/hall.ts';
import { POSTGRES, query } from './database.ts';

const run = promisify(execFile);

export async function ownPostgres() {
  const [{ setting: programs }] = (await query(POSTGRES, `SELECT setting FROM pg_config WHERE name = 'BINDIR'`)).rows;
  const folder = mkdtempSync(join(tmpdir(), 'arbitre-'));
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid() === 0;
  if (isRoot) await run('chown', ['postgres', folder]);
  const call = (program, ...args) => {
    const [file, ...rest] = [...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []), join(programs, program)];
    return run(file, [...rest, '-D', 'data', ...args], { cwd: folder });
  };
  const start = () => call('pg_ctl', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ''`, '-w', 'start');
  /** With no checkpoint and no word to its clients. The next start replays its log. */
  const crash = () => call('pg_ctl', '-m', 'immediate', 'stop');
  onTestFinished(async () => {
    // It may be down already.
    await crash().catch(() => {});
    rmSync(folder, { recursive: true, force: true });
  });
  await call('initdb', '-U', 'arbitre', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return { address: `postgres://arbitre@127.0.0.1:${port}/postgres`, start, crash };
}
