// The pieces that wait off the table, in a tray over the board.
import type { Camera } from '../../picture/board.ts';
import { GOLD, NIGHT } from '../../picture/palette.ts';
import { fill, stroke, traceCard } from '../../picture/pen.ts';
import { boundsOf, grown, sizeOf } from '../../picture/plane.ts';
import type { Easel } from '../picture/easel.ts';
import { drawMarker } from '../picture/markers.ts';
import type { Point } from '../point.ts';
import type { Token } from '../sketch.ts';

/** In the page's pixels. */
const CELL = 38;
/** Left round it for the page's buttons and its caption. */
const MARGIN = 56;
const MOST_ROWS = 2;
const MARKER = 28;

/** Its place is the point of the table that it lies over. */
export interface Berth {
  readonly token: Token;
  readonly at: Point;
}

/** Those that it has no room for come in as others leave. */
export function berthsOf(waiting: readonly Token[], { window, frame, scale }: Camera, side: 'top' | 'foot'): Berth[] {
  const room = Math.max(1, Math.floor((frame[2] - 2 * MARGIN) / CELL));
  const shown = waiting.slice(0, room * MOST_ROWS);
  const rows = Math.ceil(shown.length / room);
  const columns = Math.ceil(shown.length / rows);
  const top = side === 'top' ? MARGIN : frame[3] - MARGIN - rows * CELL;
  return shown.map((token, index) => {
    const x = frame[2] / 2 + ((index % columns) - (columns - 1) / 2) * CELL;
    const y = top + (Math.floor(index / columns) + 0.5) * CELL;
    return { token, at: [window[0] + x / scale, window[1] + y / scale] };
  });
}

export function berthAt(berths: readonly Berth[], [x, y]: Point, scale: number): Berth | undefined {
  return berths.find(({ at }) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) * scale <= CELL / 2);
}

export function drawTray(easel: Easel, berths: readonly Berth[], next: number | undefined): void {
  if (berths.length === 0) return;
  const { context } = easel;
  const card = grown(boundsOf(berths.map(({ at }) => easel.at(at))), MARKER * 1.8);
  traceCard(context, [card[0], card[1]], ...sizeOf(card), MARKER);
  fill(context, `${NIGHT}e8`);
  stroke(context, `${GOLD}70`, 2);
  for (const { token, at } of berths) {
    const { tag, seat } = token;
    const face = { kind: 'piece', text: String(tag), seat, above: [], below: [], chosen: tag === next } as const;
    drawMarker(context, face, easel.at(at), MARKER);
  }
}
