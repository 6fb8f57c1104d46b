import type { PrismaClient } from './generated/client.ts';
import type { Letter } from './records.ts';

export class Outbox {
  constructor(private readonly prisma: PrismaClient) {}

  async lanesDue(now: number): Promise<string[]> {
    const lanes = await this.prisma.letter.groupBy({ by: ['lane'], _max: { dueAt: true } });
    return lanes.filter(({ _max }) => Number(_max.dueAt) <= now).map(({ lane }) => lane);
  }

  async first(lane: string): Promise<Letter | undefined> {
    const row = await this.prisma.letter.findFirst({ where: { lane }, orderBy: { id: 'asc' } });
    return row ? { ...row, contents: JSON.parse(row.contents), dueAt: Number(row.dueAt) } : undefined;
  }

  async retryAt(id: number, dueAt: number): Promise<void> {
    await this.prisma.letter.updateMany({ where: { id }, data: { dueAt, attempts: { increment: 1 } } });
  }

  async remove(id: number): Promise<void> {
    await this.prisma.letter.deleteMany({ where: { id } });
  }
}
