/** One process's share of the servers, as Discord deals them. It keeps their clocks and plays their computers. */
export interface Shard {
  readonly id: number;
  readonly count: number;
}

export const ALONE: Shard = { id: 0, count: 1 };

export function serves({ id, count }: Shard, guildId: string): boolean {
  return count === 1 || Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}
