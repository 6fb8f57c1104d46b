// The real bot and a real database, against the stand-in, with a clock and dice that the test controls.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { StandIn } from '../../src/local/stand-in/stand-in.ts';
import { newWorld } from '../../src/local/table.ts';
import { Store } from '../../src/store/store.ts';
import { Member } from './member.ts';

/** Refusals that only a bug in the bot can earn. */
const MISUSE = [50035, 50006, 40060, 10062, 50109];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arbitre-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

class Server {
  time = Date.parse('2030-03-04T12:00:00Z');
  ticks = new Set();
  errors = [];
  /** Every version of every message, as it was when written. */
  history = [];
  calls = [];

  constructor(seed) {
    let next = 10n ** 18n;
    this.seed = seed;
    this.path = join(scratchFolder(), 'games.db');
    this.standIn = new StandIn(newWorld(), new Map(), () => String(next++));
    this.guild = this.standIn.guild;
    this.channel = this.guild.world.channels[0];
    this.members = this.guild.world.users.map((user) => new Member(this, user));
    this.moderator = this.members.at(-1);
    this.guild.on('message', (message) => this.history.push(structuredClone(message)));
    this.standIn.hooks.refused = ({ code, message }, path) =>
      MISUSE.includes(code) && this.errors.push(`${path}: ${message}`);
    this.standIn.hooks.before = (call) => {
      this.calls.push(call);
      return this.sabotage?.(call);
    };
  }

  async startBot() {
    const every = (_interval, task) => {
      this.ticks.add(task);
      return () => this.ticks.delete(task);
    };
    this.bot = await startBot({
      token: this.standIn.token,
      api: this.standIn.api,
      store: await Store.open(this.path),
      log: pino({ level: 'error' }, { write: (line) => this.errors.push(line) }),
      clock: { now: () => this.time, every },
      newSecret: () => `secret ${this.seed}`,
    });
    await this.pass(0);
  }

  async stopBot() {
    await this.bot?.stop();
    this.bot = undefined;
  }

  async restart(downtime = 0) {
    await this.stopBot();
    this.time += downtime;
    await this.startBot();
  }

  async settle() {
    await this.standIn.gateway.flush();
    await this.bot.idle();
  }

  async pass(duration, lateBy = 0) {
    this.time += duration;
    for (const tick of this.ticks) await tick(lateBy);
    await this.settle();
  }

  match(channel = this.channel) {
    return this.bot.host.store.matches.inChannel(channel.id);
  }

  /** Puts a position on the table that play would take long to reach. */
  async arrange(change, channel = this.channel) {
    await this.bot.host.change((await this.match(channel)).id, null, ({ match }) => {
      match.state = change(match.state);
    });
    await this.settle();
  }

  posts(channel = this.channel) {
    return this.guild.world.messages.filter(({ channelId, onlyFor }) => channelId === channel.id && !onlyFor);
  }

  lastPost(channel = this.channel) {
    return this.posts(channel).at(-1);
  }

  lastBoard(channel = this.channel) {
    return this.posts(channel).findLast(({ attachments }) => attachments[0]?.filename === 'board.png');
  }

  threads() {
    return this.guild.world.channels.filter(({ kind }) => kind === 'private-thread');
  }

  async seat(count, options = {}, channel = this.channel) {
    const players = this.members.slice(0, count);
    await players[0].type('game new', { game: 'assymetrisk', ...options }, channel);
    for (const player of players.slice(1)) await player.type('game join', {}, channel);
    return players;
  }

  async begin(count, options = {}, channel = this.channel) {
    const players = await this.seat(count, options, channel);
    await players[0].type('game start', {}, channel);
    return players;
  }
}

/** Fails the test if the bot logs an error or sends what Discord would refuse, unless the test takes the error. */
export async function openServer(seed = 1) {
  const server = new Server(seed);
  await server.standIn.listen(0);
  onTestFinished(async () => {
    await server.stopBot();
    await server.standIn.close();
    expect(server.errors).toEqual([]);
  });
  await server.startBot();
  return server;
}
