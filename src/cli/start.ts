import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { DiscordAPIError, DiscordjsErrorCodes } from 'discord.js';
import { type Bot, type BotOptions, startBot } from '../bot.ts';
import { type Credentials, inviteLink } from '../discord/connection.ts';
import { ALONE, type Shard } from '../host/shard.ts';
import { Store } from '../store/store.ts';
import { lowerV8Threads } from '../workers/threads.ts';
import { causeOf, newLog } from './log.ts';
import { Complaint, databaseAddress, requireShardable, type Settings, withoutPassword } from './settings.ts';

const LOCAL_FOLDER = 'data/local-table';
/** What is still in hand after this is in the outbox, and goes at the next start. */
const LONGEST_FAREWELL = 20_000;

interface Running {
  readonly bot: Bot;
  readonly greeting: string;
  close?(): Promise<void>;
}

async function connect(
  credentials: Credentials & Pick<BotOptions, 'commands' | 'publicUrl'>,
  address: string,
  shard: Pick<Shard, 'id' | 'count'>,
): Promise<Bot> {
  const store = await Store.open(address).catch((error: unknown) => {
    throw new Complaint(`The database ${withoutPassword(address)} cannot be opened: ${causeOf(error)}.`);
  });
  const log = newLog(shard.id);
  // One game's stray failure must not stop all the others.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure went unhandled'));
  return startBot({ ...credentials, store, shard, log }).catch((error: unknown) => {
    const { code, name } = error as { code?: unknown; name?: string };
    if (code === DiscordjsErrorCodes.TokenInvalid || (error instanceof DiscordAPIError && error.status === 401))
      throw new Complaint(
        'Discord refused DISCORD_TOKEN. Copy it again from Bot > Reset Token in the developer portal.',
      );
    if (/^(Prisma|DriverAdapter)/.test(name ?? ''))
      throw new Complaint(`The database ${withoutPassword(address)} cannot be written: ${causeOf(error)}.`);
    throw new Complaint(`Could not connect to ${credentials.api ? 'DISCORD_API_URL' : 'Discord'}: ${causeOf(error)}.`);
  });
}

async function serveBoard(bot: Bot, host: string, port: number): Promise<void> {
  await bot.site?.listen(host, port).catch(async (error: unknown) => {
    await bot.stop();
    throw new Complaint(
      `The live board cannot listen on ${host}:${port}: ${causeOf(error)}. Check PORT and BOARD_HOST.`,
    );
  });
}

async function joinDiscord(
  token: string,
  { api, databaseUrl, commands, shards, shard = 0, board, port }: Settings,
): Promise<Running> {
  const options = { token, api, commands, publicUrl: board?.url };
  const bot = await connect(options, databaseAddress(databaseUrl), { id: shard, count: shards });
  if (board) await serveBoard(bot, board.host, port);
  const greeting =
    shard === 0
      ? `Arbitre is online. Invite it to a server with:\n${inviteLink(bot.applicationId)}`
      : `Shard ${shard} is online.`;
  return { bot, greeting };
}

async function openLocalTable({ port, commands }: Settings): Promise<Running> {
  const { openTable } = await import('../local/table.ts');
  const { ANNEX } = await import('../local/stand-in/stand-in.ts');
  const folder = resolve(LOCAL_FOLDER);
  const { standIn, close } = await openTable(folder, port).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE')
      throw new Complaint(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    throw new Complaint(`The local table cannot be opened in ${folder}: ${causeOf(error)}.`);
  });
  const options = { token: standIn.token, api: standIn.api, commands, publicUrl: standIn.origin + ANNEX };
  const bot = await connect(options, join(folder, 'games.db'), ALONE);
  standIn.annex = bot.site;
  return { bot, close, greeting: `No DISCORD_TOKEN is set, so this is the local table. Open ${standIn.origin}` };
}

async function watch(bot: Bot, { metrics, shard = 0 }: Settings): Promise<void> {
  if (!metrics) return;
  const port = metrics.port + shard;
  await (await import('./monitor.ts')).monitor(bot, metrics.host, port).catch(async (error: unknown) => {
    await bot.stop();
    throw new Complaint(`METRICS_PORT: port ${port} cannot be opened: ${causeOf(error)}.`);
  });
}

function interruption(): Promise<void> {
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has already delivered.
  return new Promise((asked) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => asked());
    // A shard does not outlive its manager.
    process.on('disconnect', asked);
  });
}

export async function start(settings: Settings): Promise<void> {
  const { token, shards, shard } = settings;
  // On a large machine, V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  // With every core busy, each pause would wait for a helper thread to be given one.
  setFlagsFromString('--no-parallel-scavenge');
  // Optimising the libraries' WebAssembly costs 60 MB that is never given back, and makes no reply quicker.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  lowerV8Threads();
  if (token && shards > 1) {
    requireShardable(settings);
    if (shard === undefined) process.exit(await (await import('./shards.ts')).runShards(token, shards, interruption()));
  }
  const { bot, greeting, close } = await (token ? joinDiscord(token, settings) : openLocalTable(settings));
  const interrupted = interruption();
  await watch(bot, settings);
  console.log(greeting);
  const closeCode = await Promise.race([interrupted, bot.dismissed]);
  await Promise.race([bot.stop(), sleep(LONGEST_FAREWELL)]);
  await close?.();
  if (closeCode)
    throw new Complaint(
      `Discord closed the connection for good (code ${closeCode}). Check DISCORD_TOKEN and ARBITRE_SHARDS.`,
    );
  process.exit(0);
}
