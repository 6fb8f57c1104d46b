import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** Runs the built command in a folder of its own, with no setting but those given. */
export function arbitre(cwd, args, settings = {}) {
  const child = spawn(process.execPath, [resolve('dist/src/cli/main.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, ...settings },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (data) => {
      output[stream] += data;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  return {
    exited,
    stop,
    async printed(pattern) {
      while (!pattern.test(output.stdout)) {
        const ended = await Promise.race([once(child.stdout, 'data').then(() => null), exited]);
        if (ended && !pattern.test(output.stdout)) throw new Error(`Exited first: ${ended.stderr}`);
      }
      return pattern.exec(output.stdout)[0];
    },
  };
}
