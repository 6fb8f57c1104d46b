import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Snapshot } from '../engine/replay.ts';
import type { Prisma, PrismaClient } from './generated/sqlite/client.ts';

/** Null where it is damaged, which its reader finds out as it would any other damage. */
function unpack(state: Uint8Array): unknown {
  try {
    return JSON.parse(inflateRawSync(state).toString());
  } catch {
    return null;
  }
}

export class Snapshots {
  constructor(private readonly prisma: PrismaClient) {}

  /** All of a game's, or the one at that length. Other games get their turn in between. */
  async of(matchId: string, length?: number): Promise<Snapshot[]> {
    const rows = await this.prisma.snapshot.findMany({
      where: { matchId, length },
      omit: { matchId: true },
      orderBy: { length: 'asc' },
    });
    const snapshots: Snapshot[] = [];
    for (const row of rows) {
      snapshots.push({ ...row, state: unpack(row.state) });
      await setImmediate();
    }
    return snapshots;
  }
}

export function snapshotRow(
  matchId: string,
  { length, round, version, state }: Snapshot,
): Prisma.SnapshotCreateManyInput {
  return { matchId, length, round, version, state: deflateRawSync(JSON.stringify(state)) };
}
