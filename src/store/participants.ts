// What a game keeps of a person rather than of a seat, which may change hands.

import type { Punctuality } from './clock-records.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';

export class Participants {
  constructor(private readonly prisma: PrismaClient) {}

  /** By person, over a club's games of one kind, ended or not. A deadline missed in an anonymous one would show whose seat it is. */
  async punctuality(clubId: string, game: string): Promise<Map<string, Punctuality>> {
    const sums = await this.prisma.participant.groupBy({
      by: ['personId'],
      where: { match: { clubId, game, NOT: { status: 'playing', details: { contains: '"anonymous":true' } } } },
      _sum: { met: true, missed: true },
    });
    return new Map(sums.map(({ personId, _sum }) => [personId, { met: _sum.met ?? 0, missed: _sum.missed ?? 0 }]));
  }

  of(personId: string): Promise<(Punctuality & { matchId: string; notepad: string })[]> {
    return this.prisma.participant.findMany({ where: { personId }, omit: { personId: true } });
  }

  async notepad(matchId: string, personId: string): Promise<string> {
    const row = await this.prisma.participant.findUnique({ where: { matchId_personId: { matchId, personId } } });
    return row?.notepad ?? '';
  }

  async writeNotepad(matchId: string, personId: string, notepad: string): Promise<void> {
    await this.prisma.participant.upsert({
      where: { matchId_personId: { matchId, personId } },
      create: { matchId, personId, notepad },
      update: { notepad },
    });
  }
}
