// A database full of games, and the real command running on it against the stand-in.
import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join as pathTo } from 'node:path';
import { seededDice } from '../src/engine/chance.ts';
import { must, upTo } from '../src/engine/lists.ts';
import { packageFile } from '../src/engine/package.ts';
import { moduleOf } from '../src/games/index.ts';
import { DAY } from '../src/host/clocks/clock.ts';
import { conclude } from '../src/host/match/conclude.ts';
import { Draft } from '../src/host/match/draft.ts';
import { addComputer, join, newMatch, start } from '../src/host/match/lobby.ts';
import { perform } from '../src/host/match/play.ts';
import { decisionsOf, viewFor } from '../src/host/match/queries.ts';
import { GUILD_ID } from '../src/local/stand-in/world.ts';
import type { Changes } from '../src/store/records.ts';

/** A game between the people `a` and `b`, and in ASSYMETRISK two computers, played by the computer for a while. */
export function gameUnderWay(game: string, seed: number, actions: number): Changes {
  const venue = { clubId: GUILD_ID, placeId: '', game, language: 'en', pace: DAY } as const;
  const match = newMatch(venue, 'a', Date.now(), String(seed));
  const creator = { personId: 'a', name: 'Alice', moderator: false, requestId: '' };
  const random = seededDice(seed);
  const entries: Draft['entries'] = [];
  const change = (work: (draft: Draft) => void): void => {
    const draft = new Draft(match, Date.now(), null);
    work(draft);
    conclude(draft);
    entries.push(...draft.entries);
  };
  change((draft) => {
    join(draft, creator);
    join(draft, { personId: 'b', name: 'Bruno' });
    for (const _ of upTo(game === 'assymetrisk' ? 2 : 0)) addComputer(draft, creator, 'normal');
    match.options = { preset: 'balanced' };
    start(draft, creator);
  });
  while (match.status === 'playing' && (match.logged < actions || match.thinking)) {
    const decision = must(decisionsOf(match)[0], 'decision');
    const { seat } = decision;
    const action = moduleOf(game).computerPlayer.choose(viewFor(match, seat), decision, 'normal', random);
    // A person would be warned before breaking a pact, or losing.
    change((draft) => perform(draft, seat, action, 'computer'));
  }
  return match.status === 'playing'
    ? { match, entries, undone: [], notes: [], snapshots: [], held: [], messages: [] }
    : gameUnderWay(game, seed, Math.floor(actions / 2));
}

/** The same game in another channel, between other people. */
export function copyOf(changes: Changes, placeId: string, [a = '', b = '']: readonly string[]): Changes {
  const players = changes.match.players.map((player) => ({
    ...player,
    personId: { a, b }[player.personId] ?? player.personId,
  }));
  return { ...changes, match: { ...changes.match, id: placeId.slice(-10), placeId, creatorId: a, players } };
}

/** The same position after a longer log, with a board for every twenty actions. */
export function lengthened(changes: Changes, logged: number): Changes {
  const { match, entries } = changes;
  const log = upTo(logged).map((number) => ({
    ...must(entries[1 + (number % (entries.length - 1))], 'entry'),
    number,
  }));
  return {
    ...changes,
    entries: log,
    match: { ...match, logged, told: logged, undo: null, turns: upTo(logged / 20).map((turn) => turn * 20) },
  };
}

export async function inScratchFolder<Result>(work: (database: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(pathTo(tmpdir(), 'arbitre-'));
  return work(pathTo(folder, 'games.db')).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** Below the ports that the system hands out, one of which could be taken again before it is used. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  const isFree = await once(probe, 'listening').then(
    () => true,
    () => false,
  );
  if (!isFree) return freePort();
  await once(probe.close(), 'close');
  return port;
}

export async function launch(
  database: string,
  { token, api }: { token: string; api: string },
  settings: object = {},
  command: string = packageFile('dist/src/cli/main.js'),
): Promise<ChildProcess> {
  const bot = spawn(process.execPath, [command, 'start'], {
    cwd: pathTo(database, '..'),
    env: { ...process.env, DISCORD_TOKEN: token, DISCORD_API_URL: api, DATABASE_URL: `file:${database}`, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // A benchmark that fails must not leave it running.
  process.once('exit', () => bot.kill());
  const exited = once(bot, 'exit').then(([code]) => Promise.reject(new Error(`The bot exited with ${code}`)));
  await Promise.race([once(bot.stdout, 'data'), exited]);
  return bot;
}

export async function stop(bot: ChildProcess): Promise<void> {
  bot.kill();
  await once(bot, 'exit');
}
