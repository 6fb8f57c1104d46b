import { moduleOf } from '../../games/index.ts';
import type { Match, MatchResult, Placing, Ranks } from '../../store/records.ts';
import { conductOf } from '../diplomacy/reputation.ts';
import { placesOf, ranked } from './ranking.ts';

/** Whoever has forfeited comes last, and a draw has no winner. */
function ruled(ranks: Ranks): { places: number[]; winners: number[] } | undefined {
  if (ranks.every((rank) => rank === null)) return undefined;
  const places = ranked(ranks.map((rank) => [-(rank ?? Infinity)]));
  const firsts = places.flatMap((place, seat) => (place === 1 ? seat : []));
  return { places, winners: firsts.length < places.length ? firsts : [] };
}

/** Undefined where people, not the rules, ended the game, unless a ruling has ranked its players. */
export function resultOf(match: Match, endedAt: number): MatchResult | undefined {
  const { outcome, round } = moduleOf(match.game).rules.progress(match.state);
  const played = outcome && { places: placesOf(match), winners: outcome.winners };
  const decided = match.ruling ? ruled(match.ruling.ranks ?? []) : played;
  if (!decided) return undefined;
  const { places, winners } = decided;
  const placings = match.players.map((player): Placing => {
    const { seat, personId, name, computer } = player;
    const { kept, signed } = conductOf(match, player);
    return {
      personId,
      name,
      computer,
      won: winners.includes(seat) && places[seat] === 1,
      place: places[seat],
      ...(signed > 0 && { pacts: { kept, signed } }),
    };
  });
  return { endedAt, rounds: round, placings };
}
