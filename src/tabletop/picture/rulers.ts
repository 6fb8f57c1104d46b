// The lettered squares, and the rulers from which a player reads a point.
import { upTo } from '../../engine/lists.ts';
import { GOLD, MIST, PAPER, WHITE } from '../../picture/palette.ts';
import { write } from '../../picture/pen.ts';
import { overlap, type Rect } from '../../picture/plane.ts';
import { barsRound, fillBars } from '../../picture/strokes.ts';
import type { Point } from '../point.ts';
import type { Sketch } from '../sketch.ts';
import type { Extent } from '../spots.ts';
import type { Easel } from './easel.ts';
import { RIM } from './page.ts';

const LETTER = { size: 34, colour: PAPER, align: 'center' } as const;
const FIGURE = { size: 31, colour: MIST, align: 'center', weight: 'medium' } as const;
/** The least distance between two figures, in pixels, for two digits and for three. */
const FIGURE_ROOM = { short: 40, long: 54 };
/** A square is named once this many pixels of it are in view, or all of a smaller one that has room for a letter. */
const NAMED_FROM = 44;
const AXES = [0, 1] as const;

export function drawSquares(easel: Easel, { width, height, square }: Extent, colour: string): void {
  const [left, top, right, bottom] = easel.frame;
  const lines = upTo(Math.ceil(Math.max(width, height) / square)).flatMap((index): Rect[] => {
    const [x, y] = easel.at([index * square, index * square]);
    return [
      [x - 1, top, x + 1, bottom],
      [left, y - 1, right, y + 1],
    ];
  });
  fillBars(
    easel.context,
    lines.filter((line) => overlap(line, easel.frame)),
    colour,
  );
}

function spanOf({ window }: Easel, axis: 0 | 1): [from: number, to: number] {
  return axis === 0 ? [window[0], window[2]] : [window[1], window[3]];
}

/** Letters above, and numbers to the left. */
function nameSquares(easel: Easel, square: number, axis: 0 | 1): void {
  const [left, top] = easel.frame;
  const [from, to] = spanOf(easel, axis);
  const least = Math.min(NAMED_FROM, Math.max(LETTER.size, square * easel.scale - 1));
  for (const index of upTo(Math.ceil(to / square))) {
    const start = Math.max(from, index * square);
    const end = Math.min(to, (index + 1) * square);
    if ((end - start) * easel.scale < least) continue;
    const [x, y] = easel.at([(start + end) / 2, (start + end) / 2]);
    if (axis === 0) write(easel.context, String.fromCharCode(65 + index), [x, top - RIM / 2], LETTER);
    else write(easel.context, String(index + 1), [left - RIM / 2, y], LETTER);
  }
}

/** As many of the values as have room, the earlier ones first. */
function legible(values: readonly number[], scale: number): number[] {
  const room = values.some((value) => String(value).length > 2) ? FIGURE_ROOM.long : FIGURE_ROOM.short;
  const kept: number[] = [];
  for (const value of values) if (kept.every((other) => Math.abs(other - value) * scale >= room)) kept.push(value);
  return kept;
}

/** The lines of a fine grid that are drawn stronger, to count from: the edges of the squares. */
export function isStressed(value: number, { square }: Extent): boolean {
  return value % square === 0;
}

/** Below and to the right. A fine grid's lines have figures too, where there is room. */
function drawRuler(easel: Easel, table: Extent, axis: 0 | 1, lines: readonly number[] | undefined): void {
  const { context, scale } = easel;
  const [, , right, bottom] = easel.frame;
  const [from, to] = spanOf(easel, axis);
  const isInView = (value: number): boolean => value >= from && value <= to;
  const pitch = table.square % 10 === 0 ? 2 : 1;
  const everyTick = upTo(Math.floor(to / pitch) + 1)
    .map((index) => index * pitch)
    .filter(isInView);
  const stressed = everyTick.filter((value) => isStressed(value, table));
  const ticks = lines ? [...stressed, ...lines.filter(isInView)] : everyTick;
  const even = ticks.filter((value) => value % 2 === 0);
  const figures = legible(lines ? [...stressed, ...even, ...ticks.filter(Number.isInteger)] : stressed, scale);
  const pointAt = (value: number, out: number): Point => {
    const [x, y] = easel.at([value, value]);
    return axis === 0 ? [Math.round(x), bottom + out] : [right + out, Math.round(y)];
  };
  const tickAt = (value: number): Rect => {
    const [x, y] = pointAt(value, figures.includes(value) ? 8 : 5);
    return axis === 0 ? [x - 1, bottom, x + 1, y] : [right, y - 1, x, y + 1];
  };
  fillBars(context, ticks.map(tickAt), MIST);
  for (const value of figures) {
    // The corner holds the unit.
    if ((to - value) * scale < 18) continue;
    const text = String(value);
    const size = axis === 1 && text.length > 2 ? 26 : FIGURE.size;
    const stress = lines && ({ colour: isStressed(value, table) ? GOLD : WHITE, weight: 'bold' } as const);
    write(context, text, pointAt(value, 27), { ...FIGURE, ...stress, size });
  }
}

export function drawRulers(easel: Easel, table: Extent, unit: string, grid: Sketch['grid']): void {
  const { context, frame } = easel;
  for (const axis of AXES) {
    nameSquares(easel, table.square, axis);
    drawRuler(easel, table, axis, axis === 0 ? grid?.xs : grid?.ys);
  }
  write(context, unit, [frame[2] + 25, frame[3] + 26], { ...FIGURE, size: 27, colour: GOLD });
  fillBars(context, barsRound(frame, 2), MIST);
}
