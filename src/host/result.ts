import { boxOf } from '../games/index.ts';
import type { Match, Placing, Result } from '../store/records.ts';

/** Undefined where people, not the rules, ended the game. */
export function resultOf(match: Match, endedAt: number): Result | undefined {
  const { outcome, round } = boxOf(match.game).rules.progress(match.state);
  if (!outcome) return undefined;
  const placings = match.players.map(
    ({ seat, userId, name, computer }): Placing => ({ userId, name, computer, won: outcome.winners.includes(seat) }),
  );
  return { endedAt, rounds: round, placings };
}
