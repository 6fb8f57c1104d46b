// The round that decided a game, read from its chart.
import type { Seat } from '../engine/decision.ts';
import { best, sum, upTo } from '../engine/lists.ts';

export interface TurningPoint {
  readonly round: number;
  /** Whom it favoured. */
  readonly seats: readonly Seat[];
  /** `lead` where they passed the strongest other in it, and stayed ahead. */
  readonly how: 'lead' | 'swing';
  /** By seat: before it, and after it. */
  readonly strengths: readonly (readonly [number, number])[];
}

/**
 * `series` is by seat, then at the start and after each round. It is the round in which the winners took the lead for
 * good; failing that, the one in which their share of all strength grew most. With no winner, anyone's will do.
 */
export function turningPoint(
  series: readonly (readonly number[])[],
  winners: readonly Seat[],
): TurningPoint | undefined {
  const everyone = upTo(series.length);
  const rounds = upTo(series[0]?.length ?? 0).slice(1);
  const strength = (seats: readonly Seat[], round: number): number =>
    sum(seats.map((seat) => series[seat]?.[round] ?? 0));
  const share = (seats: readonly Seat[], round: number): number =>
    strength(seats, round) / Math.max(1, strength(everyone, round));
  const others = everyone.filter((seat) => !winners.includes(seat));
  // Several winners are a side, and are measured against the other side.
  const rivals = winners.length > 1 ? [others] : others.map((seat) => [seat]);
  const leads = (round: number): boolean => rivals.every((rival) => strength(winners, round) > strength(rival, round));
  const point = (round: number, seats: readonly Seat[], how: TurningPoint['how']): TurningPoint => ({
    round,
    seats,
    how,
    strengths: everyone.map((seat) => [strength([seat], round - 1), strength([seat], round)]),
  });
  const overtaking = rounds.findLast((round) => !leads(round - 1));
  if (overtaking !== undefined && rounds.slice(overtaking - 1).every(leads)) return point(overtaking, winners, 'lead');
  const sides = winners.length > 0 ? [winners] : everyone.map((seat) => [seat]);
  const swings = sides.flatMap((seats) =>
    rounds.map((round) => ({ seats, round, gain: share(seats, round) - share(seats, round - 1) })),
  );
  const [greatest] = best(swings, ({ gain }) => gain);
  return greatest && greatest.gain > 0 ? point(greatest.round, greatest.seats, 'swing') : undefined;
}
