// The host's settings, from the environment and from .env.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';
import { decodeText } from '../files/text.ts';

/** A mistake that the person running Arbitre can put right. It is shown as one line, with no stack. */
export class Complaint extends Error {}

export interface Settings {
  readonly token?: string;
  readonly api?: string;
  readonly databaseUrl: string;
  readonly port: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

const DEFAULT_PORT = 4747;

export function environment(): Environment {
  return { ...(existsSync('.env') && parse(decodeText(readFileSync('.env')))), ...process.env };
}

function readApi(text: string): string {
  if (!URL.canParse(text) || !/^https?:\/\//i.test(text)) {
    throw new Complaint('DISCORD_API_URL must be an http(s) address, such as http://127.0.0.1:8080/api.');
  }
  return text.replace(/(\/v10)?\/*$/, '');
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new Complaint(`PORT must be a number from 0 to 65535, not "${text}".`);
  return Number(text);
}

function readToken(text: string): string {
  const token = text.replace(/^Bot\s+/i, '');
  if (/[^!-~]/.test(token))
    throw new Complaint('DISCORD_TOKEN holds a space or a special character: paste the bot token again.');
  return token;
}

export function readSettings(given: Environment): Settings {
  const setting = (name: string): string | undefined =>
    given[name]?.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined;
  const [token, api, port] = ['DISCORD_TOKEN', 'DISCORD_API_URL', 'PORT'].map(setting);
  return {
    token: token && readToken(token),
    api: api && readApi(api),
    databaseUrl: setting('DATABASE_URL') ?? 'file:./data/arbitre.db',
    // A real bot has no use for a port, and some hosts set one of their own.
    port: port && !token ? readPort(port) : DEFAULT_PORT,
  };
}

export function databasePath(url: string): string {
  if (/^postgres(ql)?:/i.test(url))
    throw new Complaint('DATABASE_URL: PostgreSQL is not supported yet. Use file:./data/arbitre.db.');
  const path = /^file:([^?]+)/i.exec(url)?.[1];
  if (!path || path.includes(':memory:'))
    throw new Complaint('DATABASE_URL must name a file, such as file:./data/arbitre.db.');
  return path.startsWith('///') ? fileURLToPath(`file:${path}`) : resolve(path);
}
