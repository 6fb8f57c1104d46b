// Each seat has a shape as well as a colour, and an emoji that matches both.
import type { Seat } from '../engine/decision.ts';
import { must } from '../engine/lists.ts';
import { INK, WHITE } from './palette.ts';

export type Shape = 'circle' | 'square' | 'star' | 'heart' | 'diamond' | 'shield';

export interface Emblem {
  readonly emoji: string;
  readonly shape: Shape;
  readonly colour: string;
  /** For a number written on it. */
  readonly ink: string;
}

export const EMBLEMS: readonly Emblem[] = [
  { emoji: '🔵', shape: 'circle', colour: '#2470d8', ink: WHITE },
  { emoji: '🟥', shape: 'square', colour: '#b81f2d', ink: WHITE },
  { emoji: '⭐', shape: 'star', colour: '#ffdf3d', ink: INK },
  { emoji: '💚', shape: 'heart', colour: '#4fcf9c', ink: INK },
  { emoji: '🔶', shape: 'diamond', colour: '#f07f13', ink: INK },
  { emoji: '🛡️', shape: 'shield', colour: '#43306b', ink: WHITE },
];

export function emblemOf(seat: Seat): Emblem {
  return must(EMBLEMS[seat], `emblem ${seat}`);
}
