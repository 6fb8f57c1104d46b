import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { WriteAheadLog } from './write-ahead-log.ts';

type Adapter = Awaited<ReturnType<PrismaLibSql['connect']>>;
type Client = ReturnType<PrismaLibSql['createClient']>;

interface Answer {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
  readonly rows: readonly unknown[];
  readonly rowsAffected: number;
}

type Prepared = (args: unknown[]) => Answer;

function prepare(database: Database.Database, sql: string): Prepared {
  const statement = database.prepare(sql);
  const described = statement.columns();
  const heading = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? '') };
  if (described.length === 0) return (args) => ({ ...heading, rows: [], rowsAffected: statement.run(args).changes });
  statement.raw(true);
  return (args) => ({ ...heading, rows: statement.all(args), rowsAffected: 0 });
}

/** Milliseconds. */
const LONGEST_RUN = 4;
let runningSince: number | undefined;

/** SQLite answers at once, so a loop that awaits it would hold the event loop from its first query to its last. */
async function giveWay(): Promise<void> {
  if (runningSince === undefined) {
    runningSince = performance.now();
    setImmediate(() => {
      runningSince = undefined;
    });
  } else if (performance.now() - runningSince > LONGEST_RUN) await nextTurn();
}

/** A write is answered once it is on disk. It waits outside the adapter's lock, so one flush serves many. */
function durable(adapter: Adapter, log: WriteAheadLog): Adapter {
  const flushed = <Result>(result: Result): Promise<Result> => log.flush().then(() => result);
  const { provider, adapterName } = adapter;
  return {
    provider,
    adapterName,
    executeScript: (script) => adapter.executeScript(script).then(flushed),
    executeRaw: (query) => adapter.executeRaw(query).then(flushed),
    queryRaw(query) {
      if (query.sql.startsWith('SELECT')) return adapter.queryRaw(query);
      // It may ask for a checkpoint, which one that is under way would refuse.
      if (query.sql.startsWith('PRAGMA')) return log.idle().then(() => adapter.queryRaw(query));
      return adapter.queryRaw(query).then(flushed);
    },
    async startTransaction(isolation) {
      const transaction = await adapter.startTransaction(isolation);
      const commit = transaction.commit.bind(transaction);
      return Object.assign(transaction, { commit: () => commit().then(flushed) });
    },
    dispose: () => log.close().finally(() => adapter.dispose()),
  };
}

/**
 * libsql's own client opens a connection for each transaction and prepares each statement afresh, and leaves both to
 * the garbage collector, which runs a busy bot out of descriptors. Each new connection also forgets our pragmas.
 * Prisma's adapter holds a lock for the length of a transaction, so one connection can serve.
 * Integers are read as doubles: Discord's ids are stored as text.
 */
export class SingleConnection extends PrismaLibSql {
  constructor(private readonly path: string) {
    super({ url: pathToFileURL(path).href });
  }

  override async connect(): Promise<Adapter> {
    return durable(await super.connect(), new WriteAheadLog(this.path));
  }

  override createClient(): Client {
    const database = new Database(this.path);
    const kept = new LRUCache<string, Prepared>({ max: 200 });
    const execute = async ({ sql, args }: { sql: string; args: unknown[] }): Promise<Answer> => {
      if (!database.inTransaction) await giveWay();
      const run = kept.get(sql) ?? prepare(database, sql);
      // One that fails is not used again, and a pragma acts when it is prepared.
      kept.delete(sql);
      const answer = run(args.map((value) => (typeof value === 'boolean' ? Number(value) : value)));
      if (!sql.startsWith('PRAGMA')) kept.set(sql, run);
      return answer;
    };
    const rollback = async (): Promise<void> => {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (database.inTransaction) database.exec('ROLLBACK');
    };
    const commit = async (): Promise<void> => {
      try {
        database.exec('COMMIT');
      } finally {
        await rollback();
      }
    };
    const transaction = async (): Promise<object> => {
      await giveWay();
      database.exec('BEGIN IMMEDIATE');
      return { execute, commit, rollback };
    };
    const close = (): void => {
      // Kept statements hold the file open until they are collected, so its log is folded in now.
      if (database.open) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      kept.clear();
      database.close();
    };
    return { execute, transaction, close } as unknown as Client;
  }
}
