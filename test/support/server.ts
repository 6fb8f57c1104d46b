// The real bot and a real database, against the stand-in, with a clock and dice that the test controls.
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { newLog } from '../../src/cli/log.ts';
import { GAMES } from '../../src/games/index.ts';
import { visibleText } from '../../src/local/markdown.ts';
import { textIn } from '../../src/local/stand-in/layout.ts';
import { StandIn } from '../../src/local/stand-in/stand-in.ts';
import { BOT_ID } from '../../src/local/stand-in/world.ts';
import { newWorld } from '../../src/local/table.ts';
import { Store } from '../../src/store/store.ts';
import { newDatabase, scratchFolder } from './database.ts';
import { Member } from './member.ts';

/** Refusals that only a bug in the bot can earn. */
const MISUSE = [50035, 50006, 40060, 10062, 50109];

/** Marks that a reader would see, other than those that a person typed. */
const hasStrayMarks = (content) => /\*\*|`|~~/.test(visibleText(content.replace(/\\./g, 'x')));

export { scratchFolder };

class Server {
  time = Date.parse('2030-03-04T12:00:00Z');
  ticks = new Set();
  errors = [];
  logs = [];
  bots = [];
  /** Every version of every message, as it was when written. */
  history = [];
  calls = [];

  constructor(seed, address, firstId = 10n ** 18n) {
    let next = firstId;
    this.seed = seed;
    this.address = address;
    this.standIn = new StandIn(newWorld(), new Map(), () => String(next++));
    this.guild = this.standIn.guild;
    this.guild.now = () => this.time;
    this.channel = this.guild.world.channels[0];
    this.members = this.guild.world.users.map((user) => new Member(this, user));
    this.moderator = this.members.at(-1);
    this.guild.on('message', (message) => {
      this.history.push(structuredClone(message));
      if (message.authorId === BOT_ID && hasStrayMarks(textIn(message)))
        this.errors.push(`Stray marks: ${textIn(message)}`);
    });
    this.standIn.hooks.refused = ({ code, message }, path) =>
      MISUSE.includes(code) && this.errors.push(`${path}: ${message}`);
    this.standIn.hooks.before = (call) => {
      this.calls.push(call);
      return this.sabotage?.(call);
    };
    this.standIn.hooks.after = (call) => this.garble?.(call);
  }

  /** With a shard, it joins those already running. */
  async startBot(options = {}) {
    const every = (_interval, task) => {
      this.ticks.add(task);
      return () => this.ticks.delete(task);
    };
    const write = (line) => {
      this.logs.push(line);
      if (JSON.parse(line).level >= 50) this.errors.push(line);
    };
    this.bot = await startBot({
      token: this.standIn.token,
      api: this.standIn.api,
      store: await Store.open(this.address),
      log: newLog(0, { write }),
      clock: { now: () => this.time, every },
      newSecret: () => `secret ${this.seed}`,
      ...options,
    });
    this.bots.push(this.bot);
    await this.pass(0);
  }

  async stopBot() {
    for (const bot of this.bots.splice(0)) await bot.stop();
    this.bot = undefined;
  }

  async restart(downtime = 0) {
    await this.stopBot();
    this.time += downtime;
    await this.startBot();
  }

  /** Drops the gateway for so long that its session cannot be resumed. */
  async loseSession(meanwhile) {
    const { gateway } = this.standIn;
    gateway.expireSessions();
    meanwhile();
    await expect.poll(() => gateway.sessions.size).toBe(1);
    await this.settle();
    await expect.poll(() => this.pass(0).then(() => this.bot.isHealthy())).toBe(true);
  }

  async settle() {
    await this.standIn.gateway.flush();
    for (const bot of this.bots) await bot.idle();
  }

  async pass(duration, lateBy = 0) {
    this.time += duration;
    await Promise.all([...this.ticks].map((tick) => tick(lateBy)));
    await this.settle();
  }

  match(channel = this.channel) {
    return this.bot.host.store.matches.inPlace(channel.id);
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

  /** For a test that expects the bot to log errors. */
  takeErrors() {
    return this.errors.splice(0).join('');
  }

  threads() {
    return this.guild.world.channels.filter(({ kind }) => kind === 'private-thread');
  }

  async seat(count, { timing, ...options } = {}, channel = this.channel) {
    const players = this.members.slice(0, count);
    await players[0].type('game new', { game: 'assymetrisk', ...options }, channel);
    for (const player of players.slice(1)) await player.type('game join', {}, channel);
    // Most tests count on the original rules, whatever a lobby preselects.
    const { id, game, status } = (await this.match(channel)) ?? {};
    if (game === 'assymetrisk' && status === 'lobby' && GAMES[0].preselected) {
      await this.bot.host.change(id, null, (draft) => {
        draft.match.options = {};
        draft.post({ kind: 'lobby' });
      });
      await this.settle();
    }
    if (timing) await this.bot.host.change(id, null, ({ match }) => Object.assign(match, { timing }));
    return players;
  }

  async begin(count, options = {}, channel = this.channel) {
    const players = await this.seat(count, options, channel);
    await players[0].type('game start', {}, channel);
    return players;
  }
}

/** Fails the test if the bot logs an error or sends what Discord would refuse or garble, unless the test takes the error. */
export async function openServer(seed = 1, { address, firstId, channels = [], ...options } = {}) {
  const server = new Server(seed, address ?? (await newDatabase()), firstId);
  server.guild.world.channels.push(...channels);
  await server.standIn.listen(0);
  onTestFinished(async () => {
    await server.stopBot();
    await server.standIn.close();
    expect(server.errors).toEqual([]);
  });
  await server.startBot(options);
  return server;
}
