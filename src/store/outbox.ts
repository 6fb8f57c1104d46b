import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import type { Changes, Outgoing } from './records.ts';
import { OUTGOING, read } from './shapes.ts';
import type { Statements } from './statements.ts';
import { fromStored, toStored } from './stored-names.ts';

/** A message as it waits: its contents are read only once it is claimed. */
export interface Envelope extends Outgoing<string> {
  readonly holder: number | null;
}

export function contentsOf<Contents extends object>({ id, contents }: Pick<Envelope, 'id' | 'contents'>): Contents {
  return fromStored(read<Contents>(OUTGOING, contents, `Message ${id}`));
}

/** A message that belongs to no match goes with its club's data. */
export function outgoingRow(
  owner: { matchId: string } | { clubId: string },
  { lane, contents }: Changes['messages'][number],
): Prisma.OutgoingCreateManyInput {
  return { lane, kind: contents.kind, contents: JSON.stringify(toStored(contents)), ...owner };
}

export class Outbox {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly sql: Statements,
  ) {}

  /** For the transaction that gives rise to them. */
  writing(clubId: string, messages: Changes['messages']): Prisma.PrismaPromise<unknown>[] {
    return messages.map((message) =>
      this.prisma.outgoing.create({ data: outgoingRow({ clubId }, message), select: { id: true } }),
    );
  }

  async lanesDue(now: number): Promise<string[]> {
    const lanes = await this.prisma.outgoing.groupBy({ by: ['lane'], _max: { dueAt: true } });
    return lanes.filter(({ _max }) => Number(_max.dueAt) <= now).map(({ lane }) => lane);
  }

  size(): Promise<number> {
    return this.prisma.outgoing.count();
  }

  waitingIn(lane: string): Promise<Pick<Envelope, 'id' | 'contents'>[]> {
    return this.prisma.outgoing.findMany({ where: { lane }, select: { id: true, contents: true } });
  }

  /** The ids of a lane's messages of these kinds that nobody is sending, the newest first. */
  async idsIn(lane: string, kinds: readonly string[]): Promise<number[]> {
    const rows = await this.prisma.outgoing.findMany({
      where: { lane, holder: null, kind: { in: [...kinds] } },
      select: { id: true },
      orderBy: { id: 'desc' },
    });
    return rows.map(({ id }) => id);
  }

  async first(lane: string): Promise<Envelope | undefined> {
    const row = await this.prisma.outgoing.findFirst({ where: { lane }, orderBy: { id: 'asc' } });
    return row
      ? {
          ...row,
          dueAt: Number(row.dueAt),
          triedAt: row.triedAt === null ? null : Number(row.triedAt),
          prints: row.prints?.split(' ') ?? [],
        }
      : undefined;
  }

  /** False if another process was quicker. The attempt counts from now, so a message that kills the bot runs out of them. */
  async claim({ id, attempts, triedAt }: Envelope, holder: number, now: number, lease: number): Promise<boolean> {
    const data = { holder, attempts: attempts + 1, dueAt: now + lease, triedAt: triedAt ?? now };
    return (await this.sql.run(this.sql.update('Outgoing', { id, attempts }, data))) > 0;
  }

  async notePrints(id: number, prints: readonly string[]): Promise<void> {
    await this.prisma.outgoing.updateMany({ where: { id }, data: { prints: prints.join(' ') } });
  }

  /** Frees what a shard held when it last stopped, or holds in one lane. */
  async release(holder: number, lane?: string): Promise<void> {
    await this.prisma.outgoing.updateMany({ where: { holder, lane }, data: { holder: null, dueAt: 0 } });
  }

  /** These three take the message as it was before its claim, and do nothing if another process has claimed it since. */
  async renew({ id, attempts }: Envelope, dueAt: number): Promise<void> {
    await this.prisma.outgoing.updateMany({
      where: { id, attempts: attempts + 1, holder: { not: null } },
      data: { dueAt },
    });
  }

  async retryAt({ id, attempts }: Envelope, dueAt: number): Promise<void> {
    await this.prisma.outgoing.updateMany({ where: { id, attempts: attempts + 1 }, data: { dueAt, holder: null } });
  }

  async putBack({ id, attempts }: Envelope, dueAt: number): Promise<void> {
    await this.prisma.outgoing.updateMany({
      where: { id, attempts: attempts + 1 },
      data: { attempts, dueAt, holder: null },
    });
  }

  async remove(id: number): Promise<void> {
    await this.sql.run(this.sql.delete('Outgoing', { id }));
  }
}
