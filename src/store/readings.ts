import type { PrismaClient } from './generated/sqlite/client.ts';

interface Identity {
  readonly clubId: string;
  readonly game: string;
  /** Of the rule's name and text. */
  readonly key: string;
  readonly personId: string;
}

/** What a person has said that a special rule does. */
export interface Reading extends Identity {
  readonly at: number;
  readonly rule: unknown;
}

/** For each person in a club. The oldest give way. */
const MOST_READINGS = 500;

export class Readings {
  constructor(private readonly prisma: PrismaClient) {}

  /** The latest first. */
  async find(where: Partial<Identity>): Promise<Reading[]> {
    const rows = await this.prisma.reading.findMany({ where, orderBy: [{ at: 'desc' }, { key: 'asc' }] });
    return rows.map((row) => ({ ...row, at: Number(row.at), rule: JSON.parse(row.rule) }));
  }

  async keep(owner: Omit<Identity, 'key'>, at: number, rules: ReadonlyMap<string, unknown>): Promise<void> {
    const { reading } = this.prisma;
    const { clubId, personId } = owner;
    const kept = [...rules].slice(0, MOST_READINGS);
    await this.prisma.$transaction([
      reading.deleteMany({ where: { ...owner, key: { in: kept.map(([key]) => key) } } }),
      reading.createMany({ data: kept.map(([key, rule]) => ({ ...owner, key, at, rule: JSON.stringify(rule) })) }),
    ]);
    const surplus = await reading.findMany({
      where: { clubId, personId },
      select: { key: true },
      orderBy: { at: 'desc' },
      skip: MOST_READINGS,
    });
    await reading.deleteMany({ where: { clubId, personId, key: { in: surplus.map(({ key }) => key) } } });
  }

  async forget({ clubId, game, key, personId }: Omit<Identity, 'personId'> & Partial<Identity>): Promise<void> {
    await this.prisma.reading.deleteMany({ where: { clubId, game, key, personId } });
  }
}
