// Reduces a picture to a palette. Ours are flat colours and the blends at their edges, so few are needed.
import type { Canvas } from './canvas.ts';
import { nativeRenderer } from './native.ts';

type Colour = [red: number, green: number, blue: number];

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
const SHORT_RUN = 7;

/** Six bits of each channel. */
function shadeOf(pixel: number): number {
  return ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
}

function lightOf(pixel: number): number {
  return (pixel & 0xff) + 2 * ((pixel >> 8) & 0xff) + ((pixel >> 16) & 0xff);
}

/** Squared, and weighted as the eye does. */
function gapBetween(pixel: number, other: number): number {
  const first = (other & 0xff) - (pixel & 0xff);
  const green = ((other >> 8) & 0xff) - ((pixel >> 8) & 0xff);
  const last = ((other >> 16) & 0xff) - ((pixel >> 16) & 0xff);
  return 5 * (first * first + last * last) + 8 * green * green;
}

/** Colours as their pixels have them, from dark to light. Blends then differ by small steps, which pack better. */
class Palette {
  readonly pixels: number[] = [];
  private readonly lights: number[] = [];
  /** Of the last search. */
  private least = 0;

  /** The place of the first colour that is lighter. */
  private placeOf(light: number): number {
    let low = 0;
    let high = this.lights.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lights[middle] ?? 0) <= light) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A gap is never less than the square of the difference in light, so the search ends soon each way. */
  nearest(pixel: number): number {
    const { pixels, lights } = this;
    const light = lightOf(pixel);
    const place = this.placeOf(light);
    let found = 0;
    let least = 1e9;
    for (let step = -1; step <= 1; step += 2) {
      for (let index = step < 0 ? place - 1 : place; index >= 0 && index < pixels.length; index += step) {
        const lighter = (lights[index] ?? 0) - light;
        if (lighter * lighter > least) break;
        const gap = gapBetween(pixel, pixels[index] ?? 0);
        if (gap > least || (gap === least && index > found)) continue;
        found = index;
        least = gap;
      }
    }
    this.least = least;
    return found;
  }

  offer(pixel: number, leastGap: number): void {
    if (this.pixels.length === MOST_COLOURS) return;
    this.nearest(pixel);
    if (this.least <= 18 * leastGap ** 2) return;
    const place = this.placeOf(lightOf(pixel));
    this.pixels.splice(place, 0, pixel);
    this.lights.splice(place, 0, lightOf(pixel));
  }
}

const counts = new Int32Array(SHADES);
const runs = new Int32Array(SHADES);
const samples = new Int32Array(SHADES);
const indexOf = new Uint8Array(SHADES);

/** Counts by runs of one colour, which are most of a picture. Returns the shades that it met. */
function survey(source: Int32Array): number[] {
  const seen: number[] = [];
  const { length } = source;
  for (let at = 0; at < length; ) {
    const pixel = source[at] ?? 0;
    const start = at++;
    while (at < length && source[at] === pixel) at++;
    const shade = shadeOf(pixel);
    const run = at - start;
    if (counts[shade] === 0) seen.push(shade);
    if (run > SHORT_RUN || counts[shade] === 0) samples[shade] = pixel;
    if (run > SHORT_RUN) runs[shade] = (runs[shade] ?? 0) + run;
    counts[shade] = (counts[shade] ?? 0) + run;
  }
  return seen;
}

function indexed(source: Int32Array): Uint8Array {
  const { length } = source;
  const pixels = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const pixel = source[at] ?? 0;
    const index = indexOf[shadeOf(pixel)] ?? 0;
    do pixels[at++] = index;
    while (at < length && source[at] === pixel);
  }
  return pixels;
}

/** A blend joins the palette only if it is `coarseness` levels away from every colour already there. */
export function quantise(canvas: Canvas, coarseness: number): Indexed {
  const { width, height } = canvas;
  const { bytes, blueFirst } = nativeRenderer().pixelsOf(canvas);
  const source = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
  counts.fill(0);
  runs.fill(0);
  const byRuns = (a: number, b: number): number => (runs[b] ?? 0) - (runs[a] ?? 0);
  const byCount = (a: number, b: number): number => (counts[b] ?? 0) - (counts[a] ?? 0);
  const seen = survey(source).sort((a, b) => byRuns(a, b) || byCount(a, b));
  const palette = new Palette();
  for (const shade of seen) {
    const isFlat = (runs[shade] ?? 0) >= FLAT;
    palette.offer(samples[shade] ?? 0, isFlat ? 2 : coarseness);
  }
  for (const shade of seen) indexOf[shade] = palette.nearest(samples[shade] ?? 0);
  const colours = palette.pixels.map((pixel): Colour => {
    const colour: Colour = [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
    return blueFirst ? [colour[2], colour[1], colour[0]] : colour;
  });
  return { width, height, palette: colours, pixels: indexed(source) };
}
