// Text in a picture: made fit to draw, measured, and cut to its room.
import { sum } from '../engine/lists.ts';
import { type Context, font, renderer, type Weight } from './canvas.ts';
import { keepsLayers, memo, stampIfKept } from './layers.ts';
import type { Point, Rect } from './plane.ts';

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly weight?: Weight;
  readonly align?: 'left' | 'center' | 'right';
  readonly halo?: string;
  /** Longer text is cut to this width. */
  readonly room?: number;
}

interface Piece {
  readonly text: string;
  readonly width: number;
}

/** In UTF-16 units: more than fits across any picture. */
const LONGEST_TEXT = 600;
/** Joiners stay, as they shape words and emoji. Cairo draws a keycap's frame beside its digit. */
const UNDRAWN = /[^\P{Default_Ignorable_Code_Point}\u200c\u200d]|\p{Cs}|[\ufff9-\ufffb]|\u20e3/gu;
const BREAKS = /[\p{Cc}\u2028\u2029]/gu;
/** A taller pile of accents would run into the line above. */
const PILED_MARKS = /(?<=\p{M}{3})\p{M}/gu;
const SHARE_BEFORE_POINT = { left: 0, center: 0.5, right: 1 };

/** Text in which no letter's shape or place depends on a distant one. */
const LATIN = /^[ -~\u00a0-ÿœŒ’″…–—−]*$/;

const segmenter = new Intl.Segmenter();
const measured = memo<number>(4000);
const fitted = memo<Piece[]>(4000);

/** On one line, with no direction override or other control, and no character that would be a box. */
function drawable(text: string): string {
  const visible = text.slice(0, LONGEST_TEXT).replace(UNDRAWN, '').replace(BREAKS, ' ').replace(PILED_MARKS, '');
  return renderer().legible?.(visible) ?? visible;
}

/** There are too many figures to keep each, so their digits are stamped apart from the words between. */
function piecesOf(text: string): string[] {
  return (keepsLayers() && LATIN.test(text) && text.match(/\d|\D+/g)) || [text];
}

export function widthOf(context: Context, text: string, size: number, weight: Weight = 'bold'): number {
  const measure = (piece: string): number =>
    measured(`${weight} ${Math.round(size)} ${piece}`, () => {
      context.font = font(weight, size);
      return context.measureText(drawable(piece)).width;
    });
  return sum(piecesOf(text.slice(0, LONGEST_TEXT)).map(measure));
}

/** The longest beginning that fits with an ellipsis, found by halving. */
function shortened(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  const starts = Array.from(segmenter.segment(text), ({ index }) => index);
  const cutAt = (letters: number): string => `${text.slice(0, starts[letters])}…`;
  let enough = 0;
  let tooMany = starts.length;
  while (tooMany - enough > 1) {
    const middle = (enough + tooMany) >> 1;
    if (fits(cutAt(middle))) enough = middle;
    else tooMany = middle;
  }
  return cutAt(enough);
}

/** From the left end of its baseline. */
function letter(context: Context, { text, width }: Piece, start: Point, lettering: Lettering): void {
  const { colour, weight = 'bold', halo } = lettering;
  const size = Math.round(lettering.size);
  const bounds: Rect = [-size * 0.4 - 1, -size * 1.25 - 1, width + size * 0.4 + 1, size * 0.5 + 1];
  stampIfKept(context, `${weight} ${size} ${colour} ${halo} ${text}`, start, bounds, (onto, at) => {
    onto.font = font(weight, size);
    onto.textAlign = 'left';
    onto.textBaseline = 'alphabetic';
    onto.fillStyle = colour;
    if (halo) {
      onto.lineJoin = 'round';
      onto.lineWidth = size * 0.22;
      onto.strokeStyle = halo;
      onto.strokeText(text, ...at);
    }
    onto.fillText(text, ...at);
  });
}

/** Writes with the middle of the capitals at `y`, and returns the width. */
export function write(context: Context, text: string, [x, y]: Point, lettering: Lettering): number {
  const { weight = 'bold', align = 'left', halo, room = Infinity } = lettering;
  const size = Math.round(lettering.size);
  const measure = (part: string): number => widthOf(context, part, size, weight);
  const pieces = fitted(`${weight} ${size} ${room} ${halo} ${text.slice(0, LONGEST_TEXT)}`, () => {
    const shown = shortened(drawable(text), (part) => room === Infinity || measure(part) <= room);
    // One piece's halo would cover the last.
    return (halo ? [shown] : piecesOf(shown)).map((piece) => ({ text: piece, width: measure(piece) }));
  });
  const width = sum(pieces.map((piece) => piece.width));
  let left = x - width * SHARE_BEFORE_POINT[align];
  for (const piece of pieces) {
    letter(context, piece, [left, y + size * 0.35], lettering);
    left += piece.width;
  }
  return width;
}
