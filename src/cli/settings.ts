// The host's settings, from the environment and from .env.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';
import type { CommandSet } from '../../commands/index.ts';
import { decodeText } from '../files/decode.ts';
import { isPostgres } from '../store/connection.ts';

/** A mistake that the person running Arbitre can put right. It is shown as one line, with no stack. */
export class Complaint extends Error {}

export interface Settings {
  readonly token?: string;
  readonly api?: string;
  readonly databaseUrl: string;
  readonly port: number;
  /** The live board's address, and the interface that it listens on. */
  readonly board?: { readonly url: string; readonly host: string };
  readonly commands: CommandSet;
  readonly shards: number;
  /** Undefined to run them all. */
  readonly shard?: number;
  readonly metrics?: { readonly host: string; readonly port: number };
}

type Environment = Readonly<Record<string, string | undefined>>;

const DEFAULT_PORT = 4747;

export function environment(): Environment {
  const file = existsSync('.env') ? readFileSync('.env') : Buffer.of();
  // The decoder's tables would stay in the bot's memory, and settings in plain ASCII need none.
  const isPlain = /^[\t-~]*$/.test(String(file).replace(/^#[^\0\r\n]*/gm, ''));
  return { ...parse(isPlain ? file : decodeText(file)), ...process.env };
}

function readApi(text: string): string {
  if (!URL.canParse(text) || !/^https?:\/\//i.test(text)) {
    throw new Complaint('DISCORD_API_URL must be an http(s) address, such as http://127.0.0.1:8080/api.');
  }
  return text.replace(/(\/v10)?\/*$/, '');
}

/** A link button's address has at most 512 characters. */
const LONGEST_PUBLIC_URL = 400;

function readPublicUrl(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || url.username || url.password || /[?#]/.test(text) || url.href.length > LONGEST_PUBLIC_URL)
    throw new Complaint('PUBLIC_URL must be a plain http(s) address, such as https://play.example.org.');
  return url.href.replace(/\/+$/, '');
}

function readNumber(name: string, text: string, least: number, most: number): number {
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
    throw new Complaint(`${name} must be a number from ${least} to ${most}, not "${text}".`);
  return Number(text);
}

function readToken(text: string): string {
  const token = text.replace(/^Bot\s+/i, '');
  if (/[^!-~]/.test(token))
    throw new Complaint('DISCORD_TOKEN holds a space or a special character: paste the bot token again.');
  return token;
}

function readCommandSet(text: string): CommandSet {
  const name = text.toLowerCase();
  if (name !== 'all' && name !== 'core') throw new Complaint(`ARBITRE_COMMANDS must be all or core, not "${text}".`);
  return name;
}

export function readSettings(given: Environment): Settings {
  const setting = (name: string): string | undefined =>
    given[name]?.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined;
  const number = (name: string, least: number, most: number): number | undefined => {
    const text = setting(name);
    return text === undefined ? undefined : readNumber(name, text, least, most);
  };
  const token = setting('DISCORD_TOKEN');
  const api = setting('DISCORD_API_URL');
  const publicUrl = setting('PUBLIC_URL');
  const shards = number('ARBITRE_SHARDS', 1, 256) ?? 1;
  const metricsPort = number('METRICS_PORT', 1, 65_536 - shards);
  return {
    token: token && readToken(token),
    api: api && readApi(api),
    databaseUrl: setting('DATABASE_URL') ?? 'file:./data/arbitre.db',
    // A real bot without a live board has no use for a port, and some hosts set one of their own.
    port: (token && !publicUrl ? undefined : number('PORT', token ? 1 : 0, 65_535)) ?? DEFAULT_PORT,
    board: publicUrl ? { url: readPublicUrl(publicUrl), host: setting('BOARD_HOST') ?? '127.0.0.1' } : undefined,
    commands: readCommandSet(setting('ARBITRE_COMMANDS') ?? 'all'),
    shards,
    // discord.js's manager tells its children by a name of its own.
    shard: number(given.SHARDING_MANAGER ? 'SHARDS' : 'ARBITRE_SHARD', 0, shards - 1),
    metrics:
      metricsPort === undefined ? undefined : { host: setting('METRICS_HOST') ?? '127.0.0.1', port: metricsPort },
  };
}

export function withoutPassword(address: string): string {
  if (!isPostgres(address)) return address;
  const { host, pathname } = new URL(address);
  return `postgres://${host}${pathname}`;
}

/** A file's full path, or a PostgreSQL URL. */
export function databaseAddress(url: string): string {
  if (isPostgres(url) && URL.canParse(url)) return url;
  if (isPostgres(url))
    throw new Complaint('The PostgreSQL address cannot be read. In a password, write / as %2F, # as %23 and ? as %3F.');
  const path = /^file:([^?]+)/i.exec(url)?.[1];
  if (!path || path.includes(':memory:'))
    throw new Complaint('DATABASE_URL must name a file, such as file:./data/arbitre.db, or start with postgres://.');
  return path.startsWith('///') ? fileURLToPath(`file:${path}`) : resolve(path);
}

export function requireShardable({ shards, databaseUrl }: Settings): void {
  if (shards > 1 && !isPostgres(databaseAddress(databaseUrl)))
    throw new Complaint('ARBITRE_SHARDS needs PostgreSQL. Move there with arbitre transfer, then set DATABASE_URL.');
}
