// The statements of every tap, as SQL for Prisma's driver adapter. Its client would take a fifth of a busy event loop.
import type { SqlDriverAdapter, SqlQuery, Transaction } from '@prisma/driver-adapter-utils';
import { asConflict, Conflict } from './conflict.ts';
import type { Prisma } from './generated/sqlite/client.ts';

type Model = Prisma.ModelName;
type Row<Name extends Model> = Prisma.TypeMap['model'][Name]['operations']['createMany']['args']['data'];
type Fields<Name extends Model> = Exclude<Row<Name>, unknown[]>;
type Some<Name extends Model> = Partial<Fields<Name>>;

/** The schema's `@@map` and `@map`, for the models that are written here. */
const TABLES: Partial<Record<Model, string>> = { Outgoing: 'Letter' };
const COLUMNS: { readonly [Name in Model]?: Partial<Record<keyof Fields<Name>, string>> } = {
  Match: { clubId: 'guildId', placeId: 'channelId', livePlaceId: 'liveChannelId' },
  Player: { personId: 'userId' },
  Note: { personId: 'userId' },
  Result: { clubId: 'guildId' },
  Campaign: { id: 'guildId' },
  CampaignMember: { campaignId: 'guildId', personId: 'userId' },
};

/** Both databases take a value's type from its column. */
const UNTYPED = { scalarType: 'unknown', arity: 'scalar' } as const;

export interface Statement extends SqlQuery {
  /** It is a conflict if no row matches. */
  readonly isRequired?: boolean;
}

export function required(statement: Statement): Statement {
  return { ...statement, isRequired: true };
}

/** Gathers a statement's values, as its text names them. */
class Parts {
  private readonly args: unknown[] = [];

  constructor(
    private readonly model: Model,
    private readonly sign: '$' | '?',
  ) {}

  column(field: string): string {
    const names: Partial<Record<string, string>> | undefined = COLUMNS[this.model];
    return `"${names?.[field] ?? field}"`;
  }

  value(value: unknown): string {
    return `${this.sign}${this.args.push(value)}`;
  }

  equalities(fields: readonly [string, unknown][]): string[] {
    return fields.map(([field, value]) => `${this.column(field)} = ${this.value(value)}`);
  }

  where(key: object): string {
    return `WHERE ${this.equalities(Object.entries(key)).join(' AND ')}`;
  }

  statement(sql: string): Statement {
    return { sql, args: this.args, argTypes: this.args.map(() => UNTYPED) };
  }
}

function givenIn(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

/** PostgreSQL's adapter leaves the word itself to its caller. */
async function end(transaction: Transaction, how: 'commit' | 'rollback'): Promise<void> {
  try {
    if (!transaction.options.usePhantomQuery) await transaction.executeRaw({ sql: how, args: [], argTypes: [] });
  } finally {
    await transaction[how]();
  }
}

export class Statements {
  constructor(
    private readonly driver: SqlDriverAdapter,
    /** PostgreSQL's. */
    private readonly schema?: string,
  ) {}

  /** Where a row has the same `key`, it takes the other values instead, or with `adds` has them added to its own. */
  insert<Name extends Model>(
    model: Name,
    row: Fields<Name>,
    clash?: { readonly key: readonly (keyof Fields<Name> & string)[]; readonly adds?: boolean },
  ): Statement {
    const parts = this.partsFor(model);
    const table = this.table(model);
    const given = givenIn(row);
    const columns = given.map(([field]) => parts.column(field));
    const values = given.map(([, value]) => parts.value(value));
    const sql = `INSERT INTO ${table} (${columns.join(', ')}) VALUES (${values.join(', ')})`;
    if (!clash) return parts.statement(sql);
    const key = clash.key.map((field) => parts.column(field));
    const changes = columns
      .filter((column) => !key.includes(column))
      .map((column) => `${column} = excluded.${column}${clash.adds ? ` + ${table}.${column}` : ''}`);
    return parts.statement(`${sql} ON CONFLICT (${key.join(', ')}) DO UPDATE SET ${changes.join(', ')}`);
  }

  update<Name extends Model>(model: Name, where: Some<Name>, changes: Some<Name>): Statement {
    const parts = this.partsFor(model);
    const settings = parts.equalities(givenIn(changes)).join(', ');
    return parts.statement(`UPDATE ${this.table(model)} SET ${settings} ${parts.where(where)}`);
  }

  delete<Name extends Model>(model: Name, where: Some<Name>): Statement {
    const parts = this.partsFor(model);
    return parts.statement(`DELETE FROM ${this.table(model)} ${parts.where(where)}`);
  }

  /** The id and revision of the match that has this key. */
  async revisionOf(key: { id: string } | { livePlaceId: string }): Promise<{ id: string; revision: number } | null> {
    const parts = this.partsFor('Match');
    const sql = `SELECT "id", "revision" FROM ${this.table('Match')} ${parts.where(key)}`;
    const [row] = (await this.driver.queryRaw(parts.statement(sql))).rows;
    return row ? { id: String(row[0]), revision: Number(row[1]) } : null;
  }

  /** Returns how many rows it changed. */
  run(statement: Statement): Promise<number> {
    return this.driver.executeRaw(statement);
  }

  /** All or none. Throws `Conflict` if someone else wrote first. */
  async runAll(statements: readonly Statement[]): Promise<void> {
    const transaction = await this.driver.startTransaction();
    try {
      for (const statement of statements) {
        const changed = await transaction.executeRaw(statement);
        if (changed === 0 && statement.isRequired) throw new Conflict('It changed meanwhile');
      }
    } catch (error) {
      // The first failure is the cause, if the connection is lost.
      await end(transaction, 'rollback').catch(() => {});
      throw asConflict(error);
    }
    await end(transaction, 'commit');
  }

  private partsFor(model: Model): Parts {
    return new Parts(model, this.driver.provider === 'postgres' ? '$' : '?');
  }

  private table(model: Model): string {
    const name = `"${TABLES[model] ?? model}"`;
    return this.schema === undefined ? name : `"${this.schema}".${name}`;
  }
}
