// Reduces a picture to a palette. Ours are flat colours and the blends at their edges, so few are needed.
import type { Canvas } from './canvas.ts';

export type Colour = [red: number, green: number, blue: number];

export interface Indexed {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly Colour[];
  readonly pixels: Uint8Array;
}

const SHADES = 2 ** 18;
/** One index is left free, for a transparent colour. */
const MOST_COLOURS = 255;
/** A shade that fills this many pixels in runs is a flat colour, and is kept exactly. */
const FLAT = 120;

/** Six bits of each channel. */
function shadeOf(pixel: number): number {
  return ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
}

function colourOf(pixel: number): Colour {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

function nearest(palette: readonly Colour[], [red, green, blue]: Colour): { index: number; gap: number } {
  let [found, least] = [0, Infinity];
  palette.forEach((colour, index) => {
    const gap = 3 * (colour[0] - red) ** 2 + 4 * (colour[1] - green) ** 2 + 2 * (colour[2] - blue) ** 2;
    if (gap < least) [found, least] = [index, gap];
  });
  return { index: found, gap: Math.sqrt(least / 9) };
}

/** A blend joins the palette only if it is `coarseness` levels away from every colour already there. */
export function quantise(canvas: Canvas, coarseness: number): Indexed {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const source = new Int32Array(data.buffer, data.byteOffset, width * height);
  const [counts, runs, samples] = [new Uint32Array(SHADES), new Uint32Array(SHADES), new Int32Array(SHADES)];
  const seen: number[] = [];
  for (let at = 0; at < source.length; at++) {
    const pixel = source[at] ?? 0;
    const shade = shadeOf(pixel);
    const flat = at > width && pixel === source[at - 1] && pixel === source[at - width];
    if (counts[shade] === 0) seen.push(shade);
    if (flat || counts[shade] === 0) samples[shade] = pixel;
    if (flat) runs[shade] = (runs[shade] ?? 0) + 1;
    counts[shade] = (counts[shade] ?? 0) + 1;
  }
  seen.sort((a, b) => (runs[b] ?? 0) - (runs[a] ?? 0) || (counts[b] ?? 0) - (counts[a] ?? 0));
  const palette: Colour[] = [];
  for (const shade of seen) {
    const colour = colourOf(samples[shade] ?? 0);
    const wanted = nearest(palette, colour).gap > ((runs[shade] ?? 0) >= FLAT ? 2 : coarseness);
    if (wanted && palette.length < MOST_COLOURS) palette.push(colour);
  }
  const indexOf = new Uint8Array(SHADES);
  for (const shade of seen) indexOf[shade] = nearest(palette, colourOf(samples[shade] ?? 0)).index;
  const pixels = new Uint8Array(source.length);
  for (let at = 0; at < source.length; at++) pixels[at] = indexOf[shadeOf(source[at] ?? 0)] ?? 0;
  return { width, height, palette, pixels };
}
