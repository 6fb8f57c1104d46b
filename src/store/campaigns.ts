import type { Campaign } from './campaign-records.ts';
import type { Prisma, PrismaClient, Campaign as Row } from './generated/sqlite/client.ts';
import { outgoingRow } from './outbox.ts';
import type { Changes } from './records.ts';
import { moment } from './rows.ts';
import { CAMPAIGN, read } from './shapes.ts';
import { required, type Statement, type Statements } from './statements.ts';

/** Of a club's ended campaigns, only the latest are listed. */
const MOST_ENDED = 10;

function peopleIn({ organiserId, forces, withdrawn = [], amendments = [] }: Campaign): string[] {
  const owners = [...forces, ...withdrawn].map(({ ownerId }) => ownerId);
  return [...new Set([organiserId, ...owners, ...amendments.map(({ personId }) => personId)])];
}

function campaignFrom({ id, clubId, revision, dueAt, remindAt, endedAt, details }: Row): Campaign {
  return {
    ...read<Campaign>(CAMPAIGN, details, `Campaign ${id}`),
    id,
    clubId,
    revision,
    dueAt: moment(dueAt),
    remindAt: moment(remindAt),
    endedAt: moment(endedAt),
  };
}

/** To be run in one transaction, which may be a game's. */
export function campaignWrites(sql: Statements, campaign: Campaign): Statement[] {
  const { id, clubId, revision, dueAt, remindAt, endedAt, ...rest } = campaign;
  const pending = rest.round?.ambushes.some(({ matchId, isOpen }) => matchId && !isOpen) ?? false;
  const data = { clubId, revision: revision + 1, pending, dueAt, remindAt, endedAt, details: JSON.stringify(rest) };
  return [
    revision === 0 ? sql.insert('Campaign', { id, ...data }) : required(sql.update('Campaign', { id, revision }, data)),
    sql.delete('CampaignMember', { campaignId: id }),
    ...peopleIn(campaign).map((personId) => sql.insert('CampaignMember', { campaignId: id, personId })),
  ];
}

export class Campaigns {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly sql: Statements,
  ) {}

  async byId(id: string): Promise<Campaign | undefined> {
    const row = await this.prisma.campaign.findUnique({ where: { id } });
    return row ? campaignFrom(row) : undefined;
  }

  /** The campaign that has this force, or has had it. */
  async holding(clubId: string, forceId: string): Promise<Campaign | undefined> {
    const details = { contains: `"id":${JSON.stringify(forceId)}` };
    const row = await this.prisma.campaign.findFirst({ where: { clubId, details } });
    return row ? campaignFrom(row) : undefined;
  }

  async running(clubId: string): Promise<Campaign[]> {
    const rows = await this.prisma.campaign.findMany({ where: { clubId, endedAt: null }, orderBy: { id: 'asc' } });
    return rows.map(campaignFrom);
  }

  count(clubId: string): Promise<number> {
    return this.prisma.campaign.count({ where: { clubId } });
  }

  /** The latest first. */
  async ended(clubId: string): Promise<Campaign[]> {
    const where = { clubId, endedAt: { not: null } };
    const rows = await this.prisma.campaign.findMany({ where, orderBy: { endedAt: 'desc' }, take: MOST_ENDED });
    return rows.map(campaignFrom);
  }

  /** Those that have something to do unasked. */
  dueBy(now: number): Promise<Pick<Campaign, 'id' | 'clubId'>[]> {
    const OR = [{ pending: true }, { dueAt: { lte: now } }, { remindAt: { lte: now } }];
    return this.prisma.campaign.findMany({ where: { OR }, select: { id: true, clubId: true } });
  }

  /** Moves the deadlines of these clubs, or of all, in the transaction that gives back an outage. */
  postponing(by: number, clubIds?: string[]): Prisma.PrismaPromise<unknown> {
    const later = { increment: by };
    return this.prisma.campaign.updateMany({
      where: { clubId: clubIds && { in: clubIds }, dueAt: { not: null } },
      data: { dueAt: later, remindAt: later, revision: { increment: 1 } },
    });
  }

  /** Throws `Conflict` if it has changed since it was read. */
  async commit(campaign: Campaign, messages: Changes['messages'] = []): Promise<void> {
    const { sql } = this;
    const news = messages.map((message) => sql.insert('Outgoing', outgoingRow({ clubId: campaign.clubId }, message)));
    await sql.runAll([...campaignWrites(sql, campaign), ...news]);
  }
}
