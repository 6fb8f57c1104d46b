// What a club has set up.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { LANGUAGES, type Language } from '../text/language.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';
import type { Choices } from './records.ts';
import { read } from './shapes.ts';

/** What is left out is not set. */
export interface Club {
  readonly clubId: string;
  /** Where each game gets a thread. */
  readonly placeId?: string;
  readonly organiserRoleId?: string;
  readonly language?: Language;
  /** Null for no clock. */
  readonly pace?: number | null;
  /** What a new lobby has chosen, by game. */
  readonly choices?: Readonly<Record<string, Choices>>;
}

const CLUB = z.object({
  placeId: z.string().optional(),
  organiserRoleId: z.string().optional(),
  language: z.enum(LANGUAGES).optional(),
  pace: z.number().nullish(),
  choices: z.record(z.string(), z.object({})).optional(),
});

export class Clubs {
  /** Every tap asks for one. Only a club's own shard changes it, so the time limit is for a change of process. */
  private readonly organiserRoles = new LRUCache<string, Pick<Club, 'organiserRoleId'>>({ max: 1000, ttl: 30_000 });

  constructor(private readonly prisma: PrismaClient) {}

  async of(clubId: string): Promise<Club> {
    const row = await this.prisma.club.findUnique({ where: { clubId } });
    return { ...(row && read<Club>(CLUB, row.details, `The set-up of ${clubId}`)), clubId };
  }

  async organiserRoleOf(clubId: string): Promise<string | undefined> {
    const known = this.organiserRoles.get(clubId);
    if (known) return known.organiserRoleId;
    const { organiserRoleId } = await this.of(clubId);
    // A change that was saved meanwhile is the later word.
    if (!this.organiserRoles.has(clubId)) this.organiserRoles.set(clubId, { organiserRoleId });
    return organiserRoleId;
  }

  async save({ clubId, ...rest }: Club): Promise<void> {
    const details = JSON.stringify(rest);
    await this.prisma.club.upsert({ where: { clubId }, create: { clubId, details }, update: { details } });
    this.organiserRoles.set(clubId, { organiserRoleId: rest.organiserRoleId });
  }
}
