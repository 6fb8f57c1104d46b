import type { Seat } from '../engine/decision.ts';
import type { PrismaClient } from './generated/sqlite/client.ts';

/** A posted message whose buttons answer a question. */
export interface Receipt {
  readonly topic: string;
  readonly placeId: string;
  readonly messageId: string;
  /** Set where it was written for one player. */
  readonly seat: Seat | null;
}

export class Receipts {
  constructor(private readonly prisma: PrismaClient) {}

  async add(matchId: string, receipt: Receipt): Promise<void> {
    const { topic, messageId } = receipt;
    const where = { matchId_topic_messageId: { matchId, topic, messageId } };
    await this.prisma.receipt.upsert({ where, create: { ...receipt, matchId }, update: {} });
  }

  about(matchId: string, topic: string): Promise<Receipt[]> {
    return this.prisma.receipt.findMany({ where: { matchId, topic }, omit: { matchId: true } });
  }

  async drop(matchId: string, topic: string): Promise<void> {
    await this.prisma.receipt.deleteMany({ where: { matchId, topic } });
  }
}
