// The keys that move and turn things, on the live board and in the editor.
import type { Point } from '../point.ts';

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In degrees. */
export const TURNS: Readonly<Record<string, number>> = { '[': -15, ']': 15 };
