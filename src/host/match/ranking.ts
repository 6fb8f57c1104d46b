// Every seat's place, and which games count in the ratings.
import { moduleOf } from '../../games/index.ts';
import type { Match, Player } from '../../store/records.ts';

/** Whether it is played between people, so that its result moves their ratings against each other. */
export function isRated({ players }: Pick<Match, 'players'>): boolean {
  return players.filter(({ computer }) => !computer).length >= 2;
}

function isAhead(merit: readonly number[], other: readonly number[]): boolean {
  const at = merit.findIndex((value, index) => value !== other[index]);
  return (merit[at] ?? 0) > (other[at] ?? 0);
}

export function ranked(merits: readonly (readonly number[])[]): number[] {
  return merits.map((merit) => 1 + merits.filter((other) => isAhead(other, merit)).length);
}

/**
 * By seat, from 1. Seats that tie share a place, and the next places are skipped.
 * Winners come first, then those still playing, by the game's own measure, then the others, the last to go out first.
 * In a game that the rules have not ended, it is how things stand.
 */
export function placesOf({ game, state, players }: Match): number[] {
  if (state === null) return players.map(() => 1);
  const { rules, chronicle } = moduleOf(game);
  const { outcome, playing } = rules.progress(state);
  const view = rules.view(state, 'spectator');
  const meritOf = ({ seat, outAt }: Player): number[] => {
    if (chronicle.hasGivenUp?.(view, seat)) return [0, outAt ?? Infinity];
    if (outcome?.winners.includes(seat)) return [2];
    if (!playing.includes(seat)) return [0, outAt ?? 0];
    return [1, ...(chronicle.merit?.(view, seat) ?? [])];
  };
  return ranked(players.map(meritOf));
}
