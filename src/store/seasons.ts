import { z } from 'zod';
import { LANGUAGES } from '../text/language.ts';
import { writeAll } from './conflict.ts';
import { Damaged } from './damaged.ts';
import type { Prisma, PrismaClient, Season as Row } from './generated/sqlite/client.ts';
import type { Outbox } from './outbox.ts';
import type { Changes } from './records.ts';
import { moment } from './rows.ts';
import { SEASON_FORMAT, type Season, SYSTEMS } from './season-records.ts';
import { read } from './shapes.ts';

const numbers = z.array(z.number());
const options = z.record(z.string(), z.string());
const ranks = z.array(z.number().nullable());
const table = z.object({ seats: numbers, key: z.string(), verdict: z.object({ ranks }).optional() });
const SEASON = z.object({
  game: z.string(),
  system: z.enum(SYSTEMS),
  status: z.string(),
  language: z.enum(LANGUAGES),
  terms: options,
  choices: z.object({ options: options.optional() }),
  pace: z.number().nullable(),
  entrants: z.array(z.object({ personId: z.string(), name: z.string() })),
  rounds: z.array(z.array(table)),
  schedule: z.array(z.array(numbers)),
  corrections: z.array(z.object({ round: z.number(), table: z.number(), after: ranks })),
  untold: z.array(table),
});

function seasonFrom({ livePlaceId: _, format, details, ...columns }: Row): Season {
  if (format > SEASON_FORMAT) throw new Damaged(`Season ${columns.id} was written by a newer release`);
  return {
    ...read<Season>(SEASON, details, `Season ${columns.id}`),
    ...columns,
    createdAt: Number(columns.createdAt),
    dueAt: moment(columns.dueAt),
    wakeAt: moment(columns.wakeAt),
  };
}

function seasonRow(season: Season): Prisma.SeasonCreateManyInput {
  const { id, clubId, placeId, createdAt, revision, pending, dueAt, wakeAt, ...details } = season;
  const isLive = season.status === 'entries' || season.status === 'playing';
  return {
    id,
    clubId,
    placeId,
    livePlaceId: isLive ? placeId : null,
    createdAt,
    revision: revision + 1,
    format: SEASON_FORMAT,
    pending,
    dueAt,
    wakeAt,
    details: JSON.stringify(details),
  };
}

function peopleIn({ creatorId, entrants, corrections }: Season): string[] {
  return [...new Set([creatorId, ...[...entrants, ...corrections].map(({ personId }) => personId)])];
}

/** For the transaction that gives an outage back to these clubs, or to all. */
export function postponingSeasons(prisma: PrismaClient, by: number, clubIds?: string[]): Prisma.PrismaPromise<unknown> {
  return prisma.season.updateMany({
    where: { wakeAt: { not: null }, clubId: clubIds && { in: clubIds } },
    data: { dueAt: { increment: by }, wakeAt: { increment: by }, revision: { increment: 1 } },
  });
}

export class Seasons {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly outbox: Outbox,
  ) {}

  async byId(id: string): Promise<Season | undefined> {
    const row = await this.prisma.season.findUnique({ where: { id } });
    return row ? seasonFrom(row) : undefined;
  }

  /** The live season, or else the last one. */
  async inPlace(placeId: string): Promise<Season | undefined> {
    const { season } = this.prisma;
    const row =
      (await season.findUnique({ where: { livePlaceId: placeId } })) ??
      (await season.findFirst({ where: { placeId }, orderBy: { createdAt: 'desc' } }));
    return row ? seasonFrom(row) : undefined;
  }

  /** Those of a club that take entries or are being played. */
  liveIn(clubId: string): Promise<Pick<Season, 'id' | 'placeId'>[]> {
    const where = { clubId, livePlaceId: { not: null } };
    return this.prisma.season.findMany({ where, select: { id: true, placeId: true }, orderBy: { createdAt: 'asc' } });
  }

  async naming(personId: string): Promise<string[]> {
    return (await this.prisma.seasonMember.findMany({ where: { personId } })).map(({ seasonId }) => seasonId);
  }

  /** Those with something to do by that moment. */
  dueBy(moment: number): Promise<Pick<Season, 'id' | 'clubId'>[]> {
    const OR = [{ pending: true }, { wakeAt: { lte: moment } }];
    return this.prisma.season.findMany({ where: { OR }, select: { id: true, clubId: true } });
  }

  /** Throws `Conflict` if it has changed since it was read, or if its place has another. */
  async commit(season: Season, messages: Changes['messages']): Promise<void> {
    const { prisma } = this;
    const { id, ...data } = seasonRow(season);
    const { revision } = season;
    await writeAll(prisma, [
      revision === 0
        ? prisma.season.create({ data: { id, ...data }, select: { id: true } })
        : prisma.season.update({ where: { id, revision }, data, select: { id: true } }),
      prisma.seasonMember.deleteMany({ where: { seasonId: id } }),
      prisma.seasonMember.createMany({ data: peopleIn(season).map((personId) => ({ seasonId: id, personId })) }),
      ...this.outbox.writing(season.clubId, messages),
    ]);
  }
}
