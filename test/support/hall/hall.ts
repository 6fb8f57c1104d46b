// The real command, as processes of its own, with people playing all four games. Whoever has no answer asks again.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../../bench/hall.ts';
import { shardOfGuild } from '../../../src/discord/connection.ts';
import { sum, upTo } from '../../../src/engine/lists.ts';
import { GAMES } from '../../../src/games/index.ts';
import { StandIn } from '../../../src/local/stand-in/stand-in.ts';
import { Visitor } from '../../../src/local/stand-in/visitor.ts';
import { GUILD_ID, guildIdOf } from '../../../src/local/stand-in/world.ts';
import { newWorld } from '../../../src/local/table.ts';
import { Store } from '../../../src/store/store.ts';
import { seededDice } from '../chance.ts';
import { arbitre, settingsFor } from '../cli.ts';
import { newDatabase, scratchFolder } from '../database.ts';
import { keepSeasons } from './season.ts';
import { keepTable } from './table.ts';
import { Wire } from './wire.ts';

/** In milliseconds. Only a hang takes so long, however slow the machine. */
export const HANG = 300_000;

export class Hall {
  files = new Map();
  standIn = new StandIn(newWorld(), this.files);
  folder = scratchFolder();
  tables = [];
  seasons = [];
  /** By shard, while it is online. */
  bots = [];
  stderr = '';
  answered = 0;
  /** The requests whose bot has died, each with its `id`, and `repeat`. */
  unanswered = [];
  /** No more games are opened, and those under way are conceded. */
  isClosing = false;
  /** Told of each moment at which a kill could strike. What it returns takes the place of the bot's answer. */
  watch;
  #isPaused = true;
  #events = new EventEmitter().setMaxListeners(0);
  #inFlight = 0;
  #scripts = 0;
  #failure;
  #posted = () => this.standIn.guild.world.messages.findLast(({ nonce }) => nonce)?.id ?? '';

  /** Nobody acts before `resume`. With several shards, each has a server, and the games are dealt among them. */
  static async open({ address, shards = 1, seed = 1, hasSeasons = false } = {}) {
    const hall = new Hall();
    const { standIn } = hall;
    Object.assign(hall, { address: address ?? (await newDatabase()), shards, port: await freePort() });
    hall.random = seededDice(seed);
    // So that only looking at the channel can keep a message from going twice.
    standIn.guild.nonceLife = 0;
    new Wire(hall);
    await standIn.listen(0);
    onTestFinished(() => {
      hall.#isPaused = true;
      return standIn.close();
    });
    for (const shard of upTo(shards)) hall.addChannel('general', shard);
    await Promise.all(upTo(shards).map((shard) => hall.start(shard)));
    for (const [at, { rules }] of GAMES.entries()) hall.run(keepTable(hall, rules, at % shards));
    if (hasSeasons) hall.run(keepSeasons(hall, shards - 1));
    return hall;
  }

  addChannel(name, shard) {
    const guildIds = upTo(this.shards).map((at) => String(BigInt(GUILD_ID) + (BigInt(at) << 22n)));
    const guildId = guildIds.find((id) => shardOfGuild(id, this.shards) === shard);
    return this.standIn.guild.addChannel({ kind: 'text', name, guildId });
  }

  addVisitors(count) {
    const { guild } = this.standIn;
    const users = guild.world.users.slice(0, count).map((user) => ({ ...user, id: guild.newId() }));
    guild.world.users.push(...users);
    return users.map((user) => new Visitor(this.standIn, user, HANG));
  }

  shardOf(channel) {
    return shardOfGuild(guildIdOf(channel), this.shards);
  }

  settings(shard = 0) {
    return {
      ...settingsFor(this.standIn, this.address),
      PUBLIC_URL: `http://127.0.0.1:${this.port}`,
      PORT: String(this.port),
      ARBITRE_SHARDS: String(this.shards),
      ARBITRE_SHARD: String(shard),
    };
  }

  launch(shard = 0) {
    return arbitre(this.folder, ['start'], this.settings(shard));
  }

  async start(shard = 0) {
    const bot = this.launch(shard);
    await bot.printed(/online/);
    this.bots[shard] = bot;
    bot.exited.then(({ stderr }) => {
      // A busy machine can starve the workers, and the bot goes on without them.
      this.stderr += stderr.replace(/.*"type":"TooSlow".*\n/g, '');
      if (this.bots[shard] === bot) this.#failure ??= new Error(`Shard ${shard} died by itself: ${stderr}`);
    });
  }

  /** Returns its exit code. */
  async stop(signal, shard = 0) {
    const bot = this.bots[shard];
    this.bots[shard] = undefined;
    return (await bot.stop(signal)).code;
  }

  /** What some people do, all by themselves. */
  run(script) {
    this.#scripts += 1;
    script.then(
      () => this.#scripts--,
      (error) => (this.#failure ??= error),
    );
  }

  /** It gives up once `progress` has stood still for too long. */
  async until(isSo, progress = () => 0) {
    let deadline = 0;
    let reached = null;
    while (!(await isSo())) {
      if (this.#failure) throw this.#failure;
      if (progress() !== reached) deadline = performance.now() + HANG;
      reached = progress();
      if (performance.now() > deadline) throw new Error(`In vain: ${isSo}\n${this.stderr}`);
      await sleep(10);
    }
  }

  /** Resolves with the answer to `attempt`, in this life of the shard or a later one. */
  async request(shard, id, attempt) {
    while (this.#isPaused) await once(this.#events, 'resume');
    return new Promise((resolve) => {
      const repeat = async () => {
        const bot = this.bots[shard];
        this.#inFlight += 1;
        const answer = bot && (await Promise.race([attempt(), bot.exited.then(() => undefined)]));
        this.#inFlight -= 1;
        if (!answer) return this.unanswered.push({ id, repeat });
        this.answered += 1;
        return resolve(answer);
      };
      void repeat();
    });
  }

  resume() {
    this.#isPaused = false;
    this.#events.emit('resume');
  }

  /** Resolves once everyone has had their answer, or lost their bot. */
  async pause() {
    this.#isPaused = true;
    await this.until(() => this.#inFlight === 0);
    await sleep(0);
  }

  async repeat() {
    for (const { repeat } of this.unanswered.splice(0)) repeat();
    await this.pause();
  }

  /** Until every shard's games have had so many more changes answered. */
  async playOn(changes) {
    const tablesOf = (shard) => this.tables.filter(({ channel }) => this.shardOf(channel) === shard);
    const total = (shard) => sum(tablesOf(shard).map((table) => table.changes));
    const goals = this.bots.flatMap((bot, shard) => (bot ? [[shard, total(shard) + changes]] : []));
    this.resume();
    await this.until(() => goals.every(([shard, goal]) => total(shard) >= goal));
  }

  async read(work, address = this.address) {
    const store = await Store.open(address);
    return work(store).finally(() => store.close());
  }

  /** Pauses until the bots have nothing left to do. */
  async settle() {
    await this.pause();
    const isDone = async ({ outbox, matches, seasons }) => {
      await sleep(200);
      const work = [...(await matches.thinking()), ...(await seasons.dueBy(Date.now()))];
      return work.length + (await outbox.size()) === 0;
    };
    // Work passes from one list to another, so one look could miss it.
    await this.read((store) => this.until(async () => (await isDone(store)) && isDone(store), this.#posted));
  }

  /** Plays every game and season to an end, and stops the bots. */
  async close() {
    this.isClosing = true;
    this.resume();
    await this.until(() => this.#scripts === 0, this.#posted);
    await this.settle();
    for (const shard of upTo(this.shards)) expect(await this.stop('SIGTERM', shard)).toBe(0);
  }
}
