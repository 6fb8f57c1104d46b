import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** A server of our own, as `.ci/run` starts one. With it, every test's database is made there. */
export const POSTGRES = process.env.ARBITRE_TEST_POSTGRES;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arbitre-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The address of an empty database. */
export async function newDatabase(postgres = POSTGRES) {
  if (!postgres) return join(scratchFolder(), 'a folder #1', 'é.db');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(postgres, `CREATE DATABASE ${name}`);
  onTestFinished(() => query(postgres, `DROP DATABASE ${name} WITH (FORCE)`));
  return new URL(name, postgres).href;
}

export const asUrl = (address) => (address.startsWith('postgres') ? address : `file:${address}`);
