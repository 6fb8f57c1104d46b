// What is kept of a person or a club, and letting go of it. docs/privacy.md says the same to players.

import type { Note } from './diplomacy-records.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';
import type { Placing } from './records.ts';
import { placingsFrom, placingsRow } from './rows.ts';

const STRETCH = 200;

export interface Traces {
  readonly matchIds: readonly string[];
  readonly notes: readonly (Note & { matchId: string })[];
  readonly items: readonly { clubId: string | null; kind: string; name: string; content: unknown }[];
  readonly campaignIds: readonly string[];
}

export class Retention {
  constructor(
    private readonly prisma: PrismaClient,
    /** Clears what the database's own files may keep of deleted rows. */
    private readonly scrub: () => Promise<void>,
  ) {}

  async tracesOf(personId: string): Promise<Traces> {
    const { prisma } = this;
    const matchIds = await this.matchesNaming(personId);
    const items = await prisma.item.findMany({ where: { addedBy: personId } });
    const campaigns = await prisma.campaignMember.findMany({ where: { personId } });
    return {
      matchIds,
      notes: await prisma.note.findMany({ where: { personId }, orderBy: { id: 'asc' }, omit: { id: true } }),
      items: items.map(({ clubId, kind, name, content }) => ({ clubId, kind, name, content: JSON.parse(content) })),
      campaignIds: campaigns.map(({ campaignId }) => campaignId),
    };
  }

  /** The oldest first. No index can find them, so the games are searched a stretch at a time. */
  private async matchesNaming(personId: string): Promise<string[]> {
    const { match, player } = this.prisma;
    // In a seat, as its lender or its holiday's stand-in; in a game, as its referee or a proposed substitute.
    const named = { details: { contains: `Id":${JSON.stringify(personId)}` } };
    const found: { id: string; createdAt: bigint }[] = [];
    let after: string | undefined = '';
    while (after !== undefined) {
      const last: { id: string } | null = await match.findFirst({
        where: { id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        skip: STRETCH,
      });
      const stretch = { gt: after, lte: last?.id };
      const seats = await player.findMany({
        where: { matchId: stretch, OR: [{ personId }, { offeredTo: personId }, named] },
        select: { matchId: true },
      });
      const OR = [{ id: { in: seats.map(({ matchId }) => matchId) } }, { creatorId: personId }, named];
      found.push(...(await match.findMany({ where: { id: stretch, OR }, select: { id: true, createdAt: true } })));
      after = last?.id;
    }
    return found.sort((a, b) => Number(a.createdAt - b.createdAt)).map(({ id }) => id);
  }

  /** It comes before their seats are given up, as those lead to the results. */
  async eraseResults(personId: string, alias: () => Pick<Placing, 'personId' | 'name'>): Promise<void> {
    const { prisma } = this;
    const results = await prisma.result.findMany({ where: { match: { players: { some: { personId } } } } });
    const anonymous = (placings: Placing[]): string =>
      placingsRow(placings.map((placing) => (placing.personId === personId ? { ...placing, ...alias() } : placing)));
    await prisma.$transaction(
      results.map(({ matchId, placings }) =>
        prisma.result.update({ where: { matchId }, data: { placings: anonymous(placingsFrom(placings)) } }),
      ),
    );
  }

  /** All but their results, and their seats and campaigns, which change as the host changes any. */
  async erase(personId: string, alias: () => Pick<Placing, 'personId'>): Promise<void> {
    const { prisma } = this;
    const items = await prisma.item.findMany({ where: { addedBy: personId }, select: { id: true } });
    await prisma.$transaction([
      prisma.note.deleteMany({ where: { personId } }),
      prisma.outgoing.deleteMany({ where: { lane: `user:${personId}` } }),
      ...items.map((where) => prisma.item.updateMany({ where, data: { addedBy: alias().personId } })),
      prisma.reading.deleteMany({ where: { personId } }),
      prisma.participant.deleteMany({ where: { personId } }),
      prisma.person.deleteMany({ where: { personId } }),
    ]);
    await this.scrub();
  }

  async dropTalks(endedBefore: number): Promise<void> {
    await this.prisma.note.deleteMany({ where: { match: { endedAt: { lt: endedBefore } } } });
    await this.prisma.receipt.deleteMany({ where: { match: { endedAt: { lt: endedBefore } } } });
    await this.prisma.participant.updateMany({
      where: { notepad: { not: '' }, match: { endedAt: { lt: endedBefore } } },
      data: { notepad: '' },
    });
    await this.scrub();
  }

  /** The clubs of which anything is kept. */
  async clubs(): Promise<string[]> {
    const { match, item, reading, campaign, season } = this.prisma;
    const rows = [
      ...(await match.groupBy({ by: ['clubId'] })),
      ...(await item.groupBy({ by: ['clubId'] })),
      ...(await item.groupBy({ by: ['removedFrom'] })).map(({ removedFrom }) => ({ clubId: removedFrom })),
      ...(await this.prisma.club.findMany({ select: { clubId: true } })),
      ...(await this.prisma.seeker.groupBy({ by: ['clubId'] })),
      ...(await reading.groupBy({ by: ['clubId'] })),
      ...(await campaign.findMany({ select: { clubId: true } })),
      ...(await season.groupBy({ by: ['clubId'] })),
    ];
    return [...new Set(rows.flatMap(({ clubId }) => clubId ?? []))];
  }

  async departures(): Promise<Map<string, number>> {
    return new Map((await this.prisma.departure.findMany()).map(({ clubId, at }) => [clubId, Number(at)]));
  }

  async depart(clubId: string, at: number): Promise<void> {
    await this.prisma.departure.upsert({ where: { clubId }, create: { clubId, at }, update: {} });
  }

  async comeBack(clubId: string): Promise<void> {
    await this.prisma.departure.deleteMany({ where: { clubId } });
  }

  async dropClub(clubId: string): Promise<void> {
    const { prisma } = this;
    const where = { clubId };
    const OR = [where, { removedFrom: clubId }, { clubId: null, removedFrom: null }];
    const orphans: Prisma.ItemWhereInput = { OR, holdings: { none: {} } };
    await prisma.$transaction([
      prisma.match.deleteMany({ where }),
      prisma.item.deleteMany({ where: orphans }),
      prisma.reading.deleteMany({ where }),
      prisma.campaign.deleteMany({ where }),
      prisma.season.deleteMany({ where }),
      prisma.outgoing.deleteMany({ where }),
      prisma.club.deleteMany({ where }),
      prisma.seeker.deleteMany({ where }),
      prisma.departure.deleteMany({ where }),
    ]);
  }
}
