import { asConflict } from './conflict.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import type { Campaign } from './records.ts';

export class Campaigns {
  constructor(private readonly prisma: PrismaClient) {}

  async of(guildId: string): Promise<Campaign | undefined> {
    const row = await this.prisma.campaign.findUnique({ where: { guildId } });
    return row ? { ...JSON.parse(row.details), guildId, revision: row.revision } : undefined;
  }

  /** To be run alone, or in a game's transaction. */
  writing({ guildId, revision, ...rest }: Campaign): Prisma.PrismaPromise<unknown> {
    const data = { guildId, revision: revision + 1, details: JSON.stringify(rest) };
    return revision === 0
      ? this.prisma.campaign.create({ data })
      : this.prisma.campaign.update({ where: { guildId, revision }, data });
  }

  async save(campaign: Campaign): Promise<void> {
    await this.writing(campaign).catch((error: unknown) => Promise.reject(asConflict(error)));
  }
}
