import { Campaigns } from './campaigns.ts';
import type { Connection } from './client.ts';
import { Clubs } from './clubs.ts';
import { connect, scrub } from './connection.ts';
import { Directory } from './directory.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';
import { Library } from './library.ts';
import { Matches } from './matches.ts';
import { Outbox } from './outbox.ts';
import { Participants } from './participants.ts';
import { People } from './people.ts';
import { Readings } from './readings.ts';
import { Receipts } from './receipts.ts';
import { Retention } from './retention.ts';
import { Seasons } from './seasons.ts';
import { Seekers } from './seekers.ts';
import { Snapshots } from './snapshots.ts';

export class Store {
  readonly campaigns: Campaigns;
  readonly clubs: Clubs;
  readonly directory: Directory;
  readonly library: Library;
  readonly matches: Matches;
  readonly outbox: Outbox;
  readonly participants: Participants;
  readonly people: People;
  readonly readings: Readings;
  readonly receipts: Receipts;
  readonly retention: Retention;
  readonly seasons: Seasons;
  readonly seekers: Seekers;
  readonly snapshots: Snapshots;

  private readonly prisma: PrismaClient;

  private constructor({ prisma, sql }: Connection, address: string) {
    this.prisma = prisma;
    this.library = new Library(prisma);
    this.outbox = new Outbox(prisma, sql);
    this.campaigns = new Campaigns(prisma, sql);
    this.clubs = new Clubs(prisma);
    this.directory = new Directory(prisma);
    this.seekers = new Seekers(prisma, this.outbox);
    this.snapshots = new Snapshots(prisma);
    this.participants = new Participants(prisma);
    this.matches = new Matches(prisma, sql, this.library, this.campaigns);
    this.people = new People(prisma);
    this.readings = new Readings(prisma);
    this.receipts = new Receipts(prisma);
    this.seasons = new Seasons(prisma, this.outbox);
    this.retention = new Retention(prisma, () => scrub(prisma, address));
  }

  /** The address is a file's path or a PostgreSQL URL. */
  static async open(address: string): Promise<Store> {
    return new Store(await connect(address), address);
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
