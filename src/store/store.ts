import { Campaigns } from './campaigns.ts';
import { connect } from './connection.ts';
import type { PrismaClient } from './generated/client.ts';
import { Library } from './library.ts';
import { Matches } from './matches.ts';
import { Outbox } from './outbox.ts';
import { People } from './people.ts';

export class Store {
  readonly campaigns: Campaigns;
  readonly library: Library;
  readonly matches: Matches;
  readonly outbox: Outbox;
  readonly people: People;

  private constructor(private readonly prisma: PrismaClient) {
    this.library = new Library(prisma);
    this.campaigns = new Campaigns(prisma);
    this.matches = new Matches(prisma, this.library, this.campaigns);
    this.outbox = new Outbox(prisma);
    this.people = new People(prisma);
  }

  /** Creates or migrates the database as needed. */
  static async open(path: string): Promise<Store> {
    return new Store(await connect(path));
  }

  async recall(key: string): Promise<string | undefined> {
    return (await this.prisma.memo.findUnique({ where: { key } }))?.value;
  }

  async remember(key: string, value: string): Promise<void> {
    await this.prisma.memo.upsert({ where: { key }, create: { key, value }, update: { value } });
  }

  async close(): Promise<void> {
    await this.prisma.$disconnect();
  }
}
