// A club's records. They are worked out from its results each time, so that they can never drift from them.
import { ordinal, type Rating, rate, rating } from 'openskill';
import type { Level } from '../../engine/game.ts';
import { best } from '../../engine/lists.ts';
import type { MatchResult } from '../../store/records.ts';

/** Computer players have fixed ratings, so that beating easy ones earns little. A newcomer's mean is 25. */
const COMPUTERS: Record<Level, Rating> = {
  easy: { mu: 15, sigma: 2 },
  normal: { mu: 23, sigma: 2 },
  hard: { mu: 28, sigma: 2 },
};

export interface Standing {
  readonly personId: string;
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly skill: Rating;
  readonly points: number;
  readonly pactsKept: number;
  readonly pactsSigned: number;
}

export interface Records {
  /** The best first. */
  readonly standings: readonly Standing[];
  readonly quickest?: MatchResult;
  readonly longest?: MatchResult;
}

/** 1000 for a newcomer. */
function pointsOf(skill: Rating): number {
  return Math.round(ordinal(skill, { alpha: 20, target: 1000 }));
}

export function recordsOf(results: readonly MatchResult[]): Records {
  const standings = new Map<string, Standing>();
  for (const { placings } of results) {
    const teams = placings.map(({ personId, computer }) => [
      computer ? COMPUTERS[computer] : (standings.get(personId)?.skill ?? rating()),
    ]);
    const rated = rate(teams, { rank: placings.map(({ won }) => (won ? 1 : 2)) });
    for (const [at, { personId, name, computer, won, pacts }] of placings.entries()) {
      if (computer) continue;
      const { games = 0, wins = 0, streak: before = 0, longestStreak = 0 } = standings.get(personId) ?? {};
      const { pactsKept = 0, pactsSigned = 0 } = standings.get(personId) ?? {};
      const streak = won ? before + 1 : 0;
      const skill = rated[at]?.[0] ?? rating();
      standings.set(personId, {
        personId,
        name,
        games: games + 1,
        wins: wins + Number(won),
        streak,
        longestStreak: Math.max(longestStreak, streak),
        skill,
        points: pointsOf(skill),
        pactsKept: pactsKept + (pacts?.kept ?? 0),
        pactsSigned: pactsSigned + (pacts?.signed ?? 0),
      });
    }
  }
  const victories = results.filter(({ rounds, placings }) => rounds > 0 && placings.some(({ won }) => won));
  return {
    standings: [...standings.values()].sort((a, b) => b.points - a.points),
    quickest: best(victories, ({ rounds }) => -rounds)[0],
    longest: best(victories, ({ rounds }) => rounds)[0],
  };
}
