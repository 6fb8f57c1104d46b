// Telling whatever opened a table that it has finished, or lost its place.

import type { Match } from '../../store/records.ts';
import type { Origin } from '../../store/table-records.ts';
import { hearOfBattle } from '../campaign/battles.ts';
import type { Host } from '../host.ts';
import { reviewSeason } from '../seasons/review.ts';

/** It is called from the outbox until it returns, so it may be called twice. The game may have been cancelled. */
type Reaction = (host: Host, match: Match) => Promise<unknown>;

const REACTIONS: Partial<Record<Origin['kind'], Reaction>> = {
  season: (host, { origin }) => reviewSeason(host, origin?.id ?? ''),
  campaign: hearOfBattle,
};

export async function tellOrigin(host: Host, match: Match): Promise<void> {
  if (match.origin) await REACTIONS[match.origin.kind]?.(host, match);
}
