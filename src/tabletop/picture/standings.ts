// Around the table: its title, and each side's standing, as rows or as a column.
import { sum, upTo } from '../../engine/lists.ts';
import type { Context } from '../../picture/canvas.ts';
import { emblemOf } from '../../picture/emblems.ts';
import type { Lettering } from '../../picture/lettering.ts';
import { GOLD, MIST, PAPER, SLATE, WHITE } from '../../picture/palette.ts';
import { drawEmblem, fill, stroke, traceCard, widthOf, write } from '../../picture/pen.ts';
import { type Point, type Rect, sizeOf } from '../../picture/plane.ts';
import { HEADER, MARGIN, WIDTH } from './page.ts';

const BETWEEN_CARDS = 8;
const BETWEEN_FIGURES = 22;
const LEAST_NAME_ROOM = 230;
const LEAST_LETTERING = 23;
const SMALL = { size: 27, colour: MIST, weight: 'medium' } as const;
export const TITLE_BLOCK = 112;

export interface Standing {
  readonly name: string;
  /** In parts joined by ` · `. */
  readonly note: string;
  readonly active: boolean;
  /** Each a label and a figure. */
  readonly figures: readonly (readonly [string, string])[];
}

export function drawHeader(context: Context, title: string, heading: string): void {
  const y = HEADER / 2;
  const used = write(context, title, [MARGIN + 6, y], { size: 48, colour: GOLD, weight: 'heavy' });
  write(context, heading, [WIDTH - MARGIN - 6, y], {
    size: 44,
    colour: PAPER,
    align: 'right',
    room: WIDTH - used - 80,
  });
  context.fillStyle = GOLD;
  context.fillRect(0, HEADER - 3, WIDTH, 3);
}

/** Smaller if it must be, and cut only once it would be too small to read. */
function writeFitted(context: Context, text: string, at: Point, lettering: Lettering & { room: number }): void {
  const { size, weight, room } = lettering;
  const fitting = Math.floor((size * (room - 4)) / widthOf(context, text, size, weight));
  write(context, text, at, { ...lettering, size: Math.max(LEAST_LETTERING, Math.min(size, fitting)) });
}

/** At the head of the column. */
export function drawTitleBlock(context: Context, title: string, heading: string, left: number, right: number): void {
  const room = right - left;
  writeFitted(context, title, [left, 34], { size: 48, colour: GOLD, weight: 'heavy', room });
  writeFitted(context, heading, [left, 80], { size: 40, colour: PAPER, room });
}

/** More than two players get one line each. */
export function rowsHeight(seats: number): number {
  return seats * (seats > 2 ? 52 : 82) - BETWEEN_CARDS;
}

function drawCard(context: Context, card: Rect, active: boolean): void {
  traceCard(context, [card[0], card[1]], ...sizeOf(card), 12);
  fill(context, SLATE);
  if (active) stroke(context, GOLD, 4);
}

/** The first parts are left out until it fits, as the last says the player's role. */
function noteFor(context: Context, note: string, room: number): string {
  const parts = note.split(' · ');
  const endings = parts.map((_, from) => parts.slice(from).join(' · '));
  return endings.find((text) => widthOf(context, text, SMALL.size, SMALL.weight) <= room) ?? endings.at(-1) ?? '';
}

export function drawRows(context: Context, standings: readonly Standing[], [left, top, right, bottom]: Rect): void {
  const pitch = (bottom - top + BETWEEN_CARDS) / standings.length;
  const height = pitch - BETWEEN_CARDS;
  const isBrief = standings.length > 2;
  const labelWidth = ({ figures }: Standing, at: number): number =>
    widthOf(context, figures[at]?.[0] ?? '', SMALL.size, SMALL.weight);
  const wanted = upTo(Math.max(...standings.map(({ figures }) => figures.length))).map(
    (at) => Math.max(...standings.map((standing) => labelWidth(standing, at))) + BETWEEN_FIGURES + (isBrief ? 50 : 0),
  );
  const names = left + 72;
  const squeeze = Math.min(1, (right - names - LEAST_NAME_ROOM) / sum(wanted));
  const start = right - 4 - sum(wanted) * squeeze;
  const room = start - names;
  const label = { ...SMALL, size: Math.floor(SMALL.size * squeeze) };
  for (const [seat, { name, note, active, figures }] of standings.entries()) {
    const y = top + seat * pitch + height / 2;
    drawCard(context, [left, y - height / 2, right, y + height / 2], active);
    drawEmblem(context, emblemOf(seat), [left + 36, y], isBrief ? 17 : 23);
    write(context, name, [names, isBrief ? y : y - 14], { size: 36, colour: WHITE, room });
    if (!isBrief) write(context, noteFor(context, note, room), [names, y + 19], { ...SMALL, room });
    for (const [at, [text, figure]] of figures.entries()) {
      const x = start + sum(wanted.slice(0, at)) * squeeze;
      const middle = x + ((wanted[at] ?? 0) * squeeze) / 2;
      if (isBrief) {
        write(context, figure, [x + 42, y], { size: 36, colour: WHITE, align: 'right' });
        write(context, text, [x + 50, y + 2], label);
      } else {
        write(context, figure, [middle, y - 14], { size: 38, colour: WHITE, align: 'center' });
        write(context, text, [middle, y + 19], { ...label, align: 'center' });
      }
    }
  }
}

const LINE = 38;
const NAME_LINE = 54;

/** For two players: more would not fit. */
export function drawColumn(context: Context, standings: readonly Standing[], [left, top, right]: Rect): void {
  const inner = left + 14;
  const end = right - 10;
  let y = top;
  for (const [seat, { name, note, active, figures }] of standings.entries()) {
    const notes = note.split(' · ');
    const bottom = y + NAME_LINE + (notes.length + figures.length) * LINE + 16;
    drawCard(context, [left, y, right, bottom], active);
    drawEmblem(context, emblemOf(seat), [inner + 19, y + 32], 19);
    write(context, name, [inner + 48, y + 32], { size: 36, colour: WHITE, room: end - inner - 48 });
    y += NAME_LINE + LINE / 2;
    for (const part of notes) {
      writeFitted(context, part, [inner, y], { ...SMALL, colour: PAPER, room: end - inner });
      y += LINE;
    }
    for (const [label, figure] of figures) {
      const used = write(context, figure.replaceAll(' ', ''), [inner, y + 2], { size: 34, colour: WHITE });
      const x = inner + Math.max(used, 30) + 8;
      writeFitted(context, label, [x, y + 4], { ...SMALL, room: end - x });
      y += LINE;
    }
    y = bottom + BETWEEN_CARDS + 2;
  }
}
