// Which games a person may reach, from where they are.
import type { Listed } from '../../store/matches.ts';
import type { Match } from '../../store/records.ts';
import { decline } from '../declined.ts';
import type { Host } from '../host.ts';
import { findPlayer } from './queries.ts';

export interface Whereabouts {
  readonly personId: string;
  /** Null in private with the referee, outside any club. */
  readonly clubId: string | null;
  readonly placeId: string;
}

/** From outside its club only its players are let in, and not to a lobby, which another club's moderator could run. */
export function requireAccess(match: Match, { personId, clubId }: Whereabouts): Match {
  const isOwn = findPlayer(match, personId) !== undefined && (clubId === null || match.status !== 'lobby');
  const belongs = isOwn || clubId === match.clubId;
  return belongs ? match : decline('not-seated');
}

/** The game of a place; in a talk's room, which lies within a place, the game that the talk is about. */
export async function matchAt(host: Host, placeId: string, outerPlaceId?: string): Promise<Match | undefined> {
  const own = await host.matchIn(placeId);
  if (own || !outerPlaceId) return own;
  const outer = await host.matchIn(outerPlaceId);
  return outer?.talks.some(({ roomId }) => roomId === placeId) ? outer : undefined;
}

/** The latest first. Another place may be a private one, so its games are for their players alone. */
export function earlierGames(
  { store }: Host,
  { personId, clubId, placeId }: Whereabouts,
  number?: number,
): Promise<Listed[]> {
  return store.matches.started(clubId ?? undefined, placeId, personId, number);
}
