// Moves an embedded database to PostgreSQL.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from './connection.ts';
import type { Prisma } from './generated/sqlite/client.ts';
import { migrate } from './postgresql.ts';
import { snapshot } from './sqlite.ts';

/** Each table's key, parents before children. The type checker asks for any new table. */
const KEYS: Record<Uncapitalize<Prisma.ModelName>, readonly string[]> = {
  match: ['id'],
  item: ['id'],
  player: ['matchId', 'seat'],
  participant: ['matchId', 'personId'],
  entry: ['matchId', 'number'],
  note: ['id'],
  outgoing: ['id'],
  snapshot: ['matchId', 'length'],
  receipt: ['matchId', 'topic', 'messageId'],
  holding: ['matchId', 'itemId'],
  reading: ['clubId', 'game', 'key', 'personId'],
  result: ['matchId'],
  person: ['personId'],
  campaign: ['id'],
  campaignMember: ['personId', 'campaignId'],
  season: ['id'],
  seasonMember: ['personId', 'seasonId'],
  departure: ['clubId'],
  club: ['clubId'],
  seeker: ['id'],
  memo: ['key'],
};
const PAGE = 200;

type Row = Record<string, unknown>;

interface Table {
  count(): Promise<number>;
  findMany(query: object): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

async function copy(from: Table, to: Table, key: readonly string[]): Promise<void> {
  const orderBy = key.map((column) => ({ [column]: 'asc' }));
  for (let page = await from.findMany({ orderBy, take: PAGE }); page.length > 0; ) {
    await to.createMany({ data: page });
    const last = Object.fromEntries(key.map((column) => [column, page.at(-1)?.[column]]));
    const cursor = key.length > 1 ? { [key.join('_')]: last } : last;
    page = await from.findMany({ orderBy, take: PAGE, cursor, skip: 1 });
  }
  if ((await from.count()) !== (await to.count())) throw new Error('the copy does not have as many rows');
}

function tableOf(client: Prisma.TransactionClient, name: string): Table {
  return client[name as keyof typeof KEYS] as unknown as Table;
}

/** Returns the number of games. */
async function copyAll(from: Prisma.TransactionClient, to: Prisma.TransactionClient, schema: string): Promise<number> {
  await to.memo.deleteMany();
  for (const [name, key] of Object.entries(KEYS)) {
    if ((await tableOf(to, name).count()) > 0) throw new Error('the PostgreSQL database is not empty');
    await copy(tableOf(from, name), tableOf(to, name), key);
  }
  // Prisma names the schema in its own queries only.
  await to.$queryRaw`SELECT set_config('search_path', quote_ident(${schema}), true)`;
  await to.$queryRaw`SELECT setval('"Note_id_seq"', max(id)) FROM "Note"`;
  await to.$queryRaw`SELECT setval('"Letter_id_seq"', max(id)) FROM "Letter"`;
  return to.match.count();
}

/** All or nothing, into an empty database, leaving the file as it was. Returns the number of games. */
export async function transfer(path: string, url: string): Promise<number> {
  const schema = await migrate(url);
  const { prisma: target } = await connect(url);
  const folder = mkdtempSync(join(tmpdir(), 'arbitre-'));
  try {
    snapshot(path, join(folder, 'copy.db'));
    const { prisma: source } = await connect(join(folder, 'copy.db'));
    return await target
      .$transaction((transaction) => copyAll(source, transaction, schema), { timeout: 86_400_000 })
      .finally(() => source.$disconnect());
  } finally {
    await target.$disconnect();
    rmSync(folder, { recursive: true, force: true });
  }
}
