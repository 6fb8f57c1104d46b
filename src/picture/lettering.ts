// Text in a picture: made fit to draw, measured, and cut to its room.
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

/** In UTF-16 units: more than fits across any picture. */
const LONGEST_TEXT = 600;
/** Joiners stay, as they shape words and emoji. Cairo draws a keycap's frame beside its digit. */
const UNDRAWN = /[^\P{Default_Ignorable_Code_Point}\u200c\u200d]|\p{Cs}|[\ufff9-\ufffb]|\u20e3/gu;
const BREAKS = /[\p{Cc}\u2028\u2029]/gu;
/** A taller pile of accents would run into the line above. */
const PILED_MARKS = /(?<=\p{M}{3})\p{M}/gu;
const SHARE_BEFORE_POINT = { left: 0, center: 0.5, right: 1 };

/** There are too many figures to keep each, but they have few characters. */
const FIGURE = /^[\d+×−%#/]{2,}$/;

const segmenter = new Intl.Segmenter();
const measured = memo<number>(10_000);
const fitted = memo<{ readonly shown: string; readonly width: number }>(10_000);

/** On one line, with no direction override or other control, and no character that would be a box. */
function drawable(text: string): string {
  const visible = text.slice(0, LONGEST_TEXT).replace(UNDRAWN, '').replace(BREAKS, ' ').replace(PILED_MARKS, '');
  return renderer().legible?.(visible) ?? visible;
}

export function widthOf(context: Context, text: string, size: number, weight: Weight = 'bold'): number {
  const key = `${weight} ${Math.round(size)} ${text.slice(0, LONGEST_TEXT)}`;
  return measured(key, () => {
    context.font = font(weight, size);
    return context.measureText(drawable(text)).width;
  });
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
function letter(context: Context, text: string, start: Point, width: number, lettering: Lettering): void {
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
  const { shown, width } = fitted(`${weight} ${size} ${room} ${text.slice(0, LONGEST_TEXT)}`, () => {
    const cut = shortened(drawable(text), (part) => room === Infinity || measure(part) <= room);
    return { shown: cut, width: measure(cut) };
  });
  let left = x - width * SHARE_BEFORE_POINT[align];
  const baseline = y + size * 0.35;
  if (keepsLayers() && !halo && FIGURE.test(shown)) {
    for (const character of shown) {
      letter(context, character, [left, baseline], measure(character), lettering);
      left += measure(character);
    }
  } else letter(context, shown, [left, baseline], width, lettering);
  return width;
}
