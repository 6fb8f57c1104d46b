// A person's games, by what each needs of them and how soon.

import { Damaged } from '../../store/damaged.ts';
import type { Match, Player } from '../../store/records.ts';
import { awaitedBy } from '../diplomacy/pacts.ts';
import type { Host } from '../host.ts';
import { computerFor } from '../match/computers.ts';
import { decisionFor, findPlayer, isAbsent, stillPlaying } from '../match/queries.ts';
import { motionsAwaiting } from './motions.ts';

/** A decision, their seat back from the autopilot, a new channel, their consent, or their answer to a pact. */
export type Need = 'turn' | 'autopilot' | 'homeless' | 'request' | 'proposal';

export interface InboxEntry {
  readonly match: Match;
  /** Undefined where the game does not wait for them. */
  readonly need: Need | undefined;
  readonly dueAt: number | null;
}

export function awaitsDrawVote(
  { endVotes, endVotesLapseAt = Infinity }: Match,
  { seat }: Player,
  now: number,
): boolean {
  return endVotes.length > 0 && !endVotes.includes(seat) && now < endVotesLapseAt;
}

function entryOf(match: Match, personId: string, now: number): InboxEntry {
  const player = findPlayer(match, personId);
  const entry = (need?: Need, dueAt: number | null = null): InboxEntry => ({ match, need, dueAt });
  if (match.status !== 'playing' || !player) return entry();
  if (match.homeless) return entry('homeless');
  const { seat } = player;
  const decision = decisionFor(match, seat);
  if (decision && !computerFor(match, decision) && !player.autopilot)
    return entry('turn', match.pausedAt === null ? player.dueAt : null);
  if (!stillPlaying(match).includes(seat)) return entry();
  if (isAbsent(player)) return entry('autopilot');
  const [motion] = motionsAwaiting(match, seat, now);
  if (motion) return entry('request', motion.lapsesAt);
  if (awaitsDrawVote(match, player, now)) return entry('request', match.endVotesLapseAt);
  const isProposed = match.pacts.some((pact) => awaitedBy(pact).includes(seat));
  return entry(isProposed ? 'proposal' : undefined);
}

/** Their games in progress: the soonest deadline first, then those that wait without one, then the others. */
export async function inboxOf(host: Host, personId: string): Promise<InboxEntry[]> {
  const entries: InboxEntry[] = [];
  for (const stored of await host.store.matches.playedBy(personId)) {
    try {
      // Only an opened game has a state that today's rules can read.
      entries.push(entryOf(await host.match(stored.id), personId, host.clock.now()));
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      entries.push({ match: stored, need: undefined, dueAt: null });
    }
  }
  const urgency = ({ need, dueAt }: InboxEntry): number => dueAt ?? Number.MAX_SAFE_INTEGER - (need ? 1 : 0);
  return entries.sort((a, b) => urgency(a) - urgency(b));
}
