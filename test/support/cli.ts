import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { StandIn } from '../../src/local/stand-in/stand-in.ts';
import { Visitor } from '../../src/local/stand-in/visitor.ts';
import { newWorld } from '../../src/local/table.ts';
import { asUrl, scratchFolder } from './database.ts';
import { controlsOf } from './member.ts';

/** Runs the built command in a folder of its own, with no setting but those given. */
export function arbitre(cwd, args, settings = {}, main = resolve('dist/src/cli/main.js')) {
  const child = spawn(process.execPath, [main, ...args], {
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

/** What points the real command at a stand-in and, if one is given, at a database. */
export const settingsFor = (standIn, address) => ({
  DISCORD_TOKEN: standIn.token,
  DISCORD_API_URL: standIn.api,
  ...(address && { DATABASE_URL: asUrl(address) }),
});

/** Another copy of Arbitre, running against a stand-in, and one person in its channel. */
export async function hostedBy(main, settings = {}) {
  const standIn = new StandIn(newWorld());
  await standIn.listen(0);
  onTestFinished(() => standIn.close());
  const bot = arbitre(scratchFolder(), ['start'], { ...settingsFor(standIn), ...settings }, main);
  await bot.printed(/online/);
  const { world, files } = standIn.guild;
  const visitor = new Visitor(standIn, world.users[0]);
  const answer = async (interaction) => {
    const { message } = await interaction;
    // A slow machine defers.
    await expect.poll(() => message.content).toBeTruthy();
    return message;
  };
  const posted = () =>
    world.messages.flatMap(({ onlyFor, attachments }) => (onlyFor ? [] : attachments.map(({ filename }) => filename)));
  return {
    bot,
    files,
    type: (path, options) => answer(visitor.command(world.channels[0], path, options)),
    press: (message, wanted) =>
      answer(visitor.press(message, controlsOf(message).find(({ label }) => wanted.test(label)).custom_id)),
    /** Waits for the report, and returns the names of the last pictures. */
    async ending() {
      await expect.poll(() => posted().at(-1)).toBe('replay.gif');
      return posted().slice(-3);
    },
  };
}
