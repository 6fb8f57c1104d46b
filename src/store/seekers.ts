// The people who wait for others to play with.
import { z } from 'zod';
import { LANGUAGES, type Language } from '../text/language.ts';
import { writeAll } from './conflict.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import type { Outbox } from './outbox.ts';
import type { Changes } from './records.ts';
import { read } from './shapes.ts';

export interface Seeker {
  /** New with every change, so that a table takes exactly the wish that it was made for. */
  readonly id: string;
  readonly clubId: string;
  readonly game: string;
  readonly personId: string;
  readonly name: string;
  readonly language: Language;
  readonly since: number;
  readonly pace: number | null;
  /** How many players they want at the table. Any, if left out. */
  readonly size?: number;
  /** Their rating when they asked. */
  readonly points: number;
  /** Where they asked. */
  readonly placeId: string;
  /** Others may be unable to see that place, and the club has none of its own. */
  readonly isSecluded: boolean;
}

const SEEKER = z.object({
  name: z.string(),
  language: z.enum(LANGUAGES),
  pace: z.number().nullable(),
  points: z.number(),
  placeId: z.string(),
});

type Filter = Partial<Pick<Seeker, 'clubId' | 'game' | 'personId'>>;

export class Seekers {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly outbox: Outbox,
  ) {}

  /** The longest waiting first. */
  async find(where: Filter = {}): Promise<Seeker[]> {
    const rows = await this.prisma.seeker.findMany({ where, orderBy: [{ since: 'asc' }, { personId: 'asc' }] });
    return rows.map(({ details, since, ...columns }) => ({
      ...read<Seeker>(SEEKER, details, `A place in the queue of ${columns.clubId}`),
      ...columns,
      since: Number(since),
    }));
  }

  /** To be run in one transaction, which fails if any of them has gone. */
  private removing(ids: readonly string[] = []): Prisma.PrismaPromise<unknown>[] {
    return ids.map((id) => this.prisma.seeker.delete({ where: { id } }));
  }

  /** Throws `Conflict` unless `before` is what that person has in that queue. */
  async put(seeker: Seeker, before?: Seeker): Promise<void> {
    const { id, clubId, game, personId, since, ...details } = seeker;
    const data = { id, clubId, game, personId, since, details: JSON.stringify(details) };
    await writeAll(this.prisma, [...this.removing(before && [before.id]), this.prisma.seeker.create({ data })]);
  }

  /** Throws `Conflict` if they have gone already. */
  async dismiss({ id, clubId }: Seeker, messages: Changes['messages']): Promise<void> {
    await writeAll(this.prisma, [...this.removing([id]), ...this.outbox.writing(clubId, messages)]);
  }

  /** Returns whether there was anyone to remove. */
  async remove(where: Filter): Promise<boolean> {
    return (await this.prisma.seeker.deleteMany({ where })).count > 0;
  }
}
