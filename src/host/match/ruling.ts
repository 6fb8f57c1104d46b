// A result that the rules have not given: a late game judged on its position, or an organiser's word.
import { isDeepStrictEqual } from 'node:util';
import { moduleOf } from '../../games/index.ts';
import type { Match, Player, Ranks, Ruling } from '../../store/records.ts';
import type { Draft } from './draft.ts';
import { cancel } from './lobby.ts';
import { isAbsent, waitingOf } from './queries.ts';
import { ranked } from './ranking.ts';
import { resultOf } from './result.ts';

/** By seat. In the set-up nobody leads, so whoever has kept the others waiting is behind. */
export function positionOf(match: Match): number[] {
  const { rules, chronicle, season } = moduleOf(match.game);
  const { playing, round } = rules.progress(match.state);
  const view = rules.view(match.state, 'spectator');
  const lead = season?.lead ?? chronicle.merit;
  const awaited = waitingOf(match)?.seats ?? [];
  const meritOf = ({ seat, outAt = 0 }: Player): number[] => {
    if (!playing.includes(seat)) return [0, outAt];
    return round === 0 ? [1, Number(!awaited.includes(seat))] : [1, ...(lead?.(view, seat) ?? [])];
  };
  return ranked(match.players.map(meritOf));
}

/** Whoever has left their seat to the autopilot forfeits, however well it has played. */
export function judged(match: Match): Ranks {
  const position = positionOf(match);
  return match.players.map((player) => (isAbsent(player) ? null : (position[player.seat] ?? null)));
}

/** Ends the game if it is still going, and else rewrites its result. The same ruling twice does nothing. */
export function rule(draft: Draft, ruling: Ruling): void {
  const { match } = draft;
  if (match.status === 'lobby') cancel(draft);
  if (match.state === null || isDeepStrictEqual(match.ruling, ruling)) return;
  match.ruling = ruling;
  if (match.status === 'playing') {
    match.ending = 'ruling';
    draft.log(null, 'host', { verb: 'end', args: { ending: match.ending } });
    return;
  }
  draft.result = resultOf(match, match.endedAt ?? draft.now) ?? null;
  draft.post({ kind: 'ruling' });
}
