import { join, resolve } from 'node:path';
import { DiscordAPIError, DiscordjsErrorCodes } from 'discord.js';
import { type Logger, pino } from 'pino';
import { type Bot, startBot } from '../bot.ts';
import { type Credentials, inviteLink } from '../discord/connection.ts';
import { Store } from '../store/store.ts';
import { Complaint, databasePath, type Settings } from './settings.ts';

const LOCAL_FOLDER = 'data/local-table';

type Running = [stop: () => Promise<void>, greeting: string];

function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || String(code)).trim().replace(/\s+/g, ' ');
}

function newLog(): Logger {
  // A failed request carries its body and its address, which hold private talk and interaction tokens.
  return pino({ redact: { paths: ['err.requestBody', 'err.url', 'err.cause'], remove: true } }, pino.destination(2));
}

async function connect(credentials: Credentials, path: string): Promise<Bot> {
  const store = await Store.open(path).catch((error: unknown) => {
    throw new Complaint(`The database ${path} cannot be opened: ${causeOf(error)}.`);
  });
  return startBot({ ...credentials, store, log: newLog() }).catch((error: unknown) => {
    const refused =
      (error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid ||
      (error instanceof DiscordAPIError && error.status === 401);
    if (refused)
      throw new Complaint(
        'Discord refused DISCORD_TOKEN. Copy it again from Bot > Reset Token in the developer portal.',
      );
    throw new Complaint(`Could not connect to ${credentials.api ? 'DISCORD_API_URL' : 'Discord'}: ${causeOf(error)}.`);
  });
}

async function joinDiscord(token: string, { api, databaseUrl }: Settings): Promise<Running> {
  const bot = await connect({ token, api }, databasePath(databaseUrl));
  return [bot.stop, `Arbitre is online. Invite it to a server with:\n${inviteLink(bot.applicationId)}`];
}

async function openLocalTable({ port }: Settings): Promise<Running> {
  const { openTable } = await import('../local/table.ts');
  const folder = resolve(LOCAL_FOLDER);
  const { standIn, close } = await openTable(folder, port).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE')
      throw new Complaint(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
    throw new Complaint(`The local table cannot be opened in ${folder}: ${causeOf(error)}.`);
  });
  const bot = await connect({ token: standIn.token, api: standIn.api }, join(folder, 'games.db'));
  return [() => bot.stop().then(close), `No DISCORD_TOKEN is set, so this is the local table. Open ${standIn.origin}`];
}

export async function start(settings: Settings): Promise<void> {
  const [stop, greeting] = await (settings.token ? joinDiscord(settings.token, settings) : openLocalTable(settings));
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has already delivered.
  const interrupted = new Promise((asked) => process.on('SIGINT', asked).on('SIGTERM', asked));
  console.log(greeting);
  await interrupted;
  await stop();
  process.exit(0);
}
