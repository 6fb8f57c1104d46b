import type { Campaigns } from './campaigns.ts';
import { asConflict } from './conflict.ts';
import type { Prisma, PrismaClient } from './generated/client.ts';
import type { Library } from './library.ts';
import type { Changes, Entry, Match, Note, Result } from './records.ts';
import { entryFrom, entryRow, matchFrom, matchRow, playerRow } from './rows.ts';

const WHOLE = { players: true } as const;
const RUNNING = { status: 'playing', pausedAt: null } as const;

export class Matches {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly library: Library,
    private readonly campaigns: Campaigns,
  ) {}

  /** A lobby chooses from the library as it is now. */
  private async opened(row: Parameters<typeof matchFrom>[0] | null): Promise<Match | undefined> {
    const match = row ? matchFrom(row) : undefined;
    if (match?.status === 'lobby') match.stock = await this.library.stock(match.guildId, match.game);
    return match;
  }

  async lobbiesIn(guildId: string): Promise<string[]> {
    const rows = await this.prisma.match.findMany({ where: { guildId, status: 'lobby' }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  async byId(id: string): Promise<Match | undefined> {
    const row = await this.prisma.match.findUnique({ where: { id }, include: WHOLE });
    return this.opened(row);
  }

  /** The live game, or else the last one. */
  async inChannel(channelId: string): Promise<Match | undefined> {
    const row =
      (await this.prisma.match.findUnique({ where: { liveChannelId: channelId }, include: WHOLE })) ??
      (await this.prisma.match.findFirst({ where: { channelId }, orderBy: { createdAt: 'desc' }, include: WHOLE }));
    return this.opened(row);
  }

  async playedBy(userId: string): Promise<Match[]> {
    const seats = await this.prisma.player.findMany({
      where: { userId, match: { status: 'playing' } },
      select: { match: { include: WHOLE } },
    });
    return seats.map(({ match }) => matchFrom(match)).sort((a, b) => a.createdAt - b.createdAt);
  }

  /** Entries numbered from `from` up to, but not including, `to`. */
  async entries(matchId: string, from: number, to: number): Promise<Entry[]> {
    const where = { matchId, number: { gte: from, lt: to } };
    return (await this.prisma.entry.findMany({ where, orderBy: { number: 'asc' } })).map(entryFrom);
  }

  async hasActed(interactionId: string): Promise<boolean> {
    return (await this.prisma.entry.count({ where: { key: interactionId } })) > 0;
  }

  async lastNotes(matchId: string, talkId: number, take: number): Promise<Note[]> {
    return (await this.prisma.note.findMany({ where: { matchId, talkId }, orderBy: { id: 'desc' }, take })).reverse();
  }

  async overdue(now: number): Promise<string[]> {
    const seats = await this.prisma.player.findMany({
      where: { dueAt: { lte: now }, match: RUNNING },
      select: { matchId: true },
    });
    return [...new Set(seats.map(({ matchId }) => matchId))];
  }

  async thinking(): Promise<string[]> {
    const rows = await this.prisma.match.findMany({ where: { thinking: true }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  /** The oldest first. */
  async results(guildId: string, game: string): Promise<Result[]> {
    const rows = await this.prisma.result.findMany({ where: { guildId, game }, orderBy: { endedAt: 'asc' } });
    return rows.map(({ endedAt, rounds, placings }) => ({
      endedAt: Number(endedAt),
      rounds,
      placings: JSON.parse(placings),
    }));
  }

  async remindersBy(moment: number): Promise<{ userId: string; remindAt: number; dueAt: number }[]> {
    const seats = await this.prisma.player.findMany({
      where: { remindAt: { lte: moment }, match: RUNNING },
      select: { userId: true, remindAt: true, dueAt: true },
    });
    return seats.map(({ userId, remindAt, dueAt }) => ({ userId, remindAt: Number(remindAt), dueAt: Number(dueAt) }));
  }

  /** Moves every running clock, and stamps the memo that says so, in one transaction. */
  async postpone(by: number, memo: { key: string; value: string }): Promise<void> {
    const later = { increment: by };
    await this.prisma.$transaction([
      this.prisma.player.updateMany({ where: { match: RUNNING }, data: { dueAt: later, remindAt: later } }),
      this.prisma.match.updateMany({ where: RUNNING, data: { revision: { increment: 1 } } }),
      this.prisma.memo.upsert({ where: { key: memo.key }, create: memo, update: memo }),
    ]);
  }

  async commit({ match, entries, undone, notes, held, letters, result, campaign }: Changes): Promise<void> {
    const { prisma } = this;
    const { id: matchId, revision } = match;
    const data = matchRow(match);
    const writes: Prisma.PrismaPromise<unknown>[] = [
      revision === 0
        ? prisma.match.create({ data, select: { id: true } })
        : prisma.match.update({ where: { id: matchId, revision }, data, select: { id: true } }),
      prisma.player.deleteMany({ where: { matchId } }),
      prisma.player.createMany({ data: match.players.map((player) => playerRow(matchId, player)) }),
    ];
    if (entries.length > 0)
      writes.push(prisma.entry.createMany({ data: entries.map((entry, at) => entryRow(matchId, entry, at === 0)) }));
    if (undone.length > 0)
      writes.push(prisma.entry.updateMany({ where: { matchId, number: { in: [...undone] } }, data: { undone: true } }));
    if (notes.length > 0) writes.push(prisma.note.createMany({ data: notes.map((note) => ({ ...note, matchId })) }));
    if (held.length > 0) writes.push(prisma.holding.createMany({ data: held.map((itemId) => ({ matchId, itemId })) }));
    if (campaign) writes.push(this.campaigns.writing(campaign));
    if (result) {
      const { guildId, game } = match;
      const placings = JSON.stringify(result.placings);
      writes.push(prisma.result.create({ data: { ...result, matchId, guildId, game, placings } }));
    }
    for (const { lane, contents } of letters) {
      writes.push(
        prisma.letter.create({ data: { matchId, lane, contents: JSON.stringify(contents) }, select: { id: true } }),
      );
    }
    await prisma.$transaction(writes).catch((error: unknown) => Promise.reject(asConflict(error)));
  }
}
