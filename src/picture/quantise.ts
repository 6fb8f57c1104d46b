// Reduces a picture to a palette. Ours are flat colours and the blends at their edges, so few are needed.
import type { Canvas } from './canvas.ts';
import { nativeRenderer } from './native.ts';
import { Runs } from './runs.ts';
import { Swatches } from './swatches.ts';

type Colour = [red: number, green: number, blue: number];

/** It holds until the next picture is quantised. */
export interface Indexed {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly Colour[];
  /** Of the pixels as they were drawn. */
  readonly runs: Runs;
  indexOf(pixel: number): number;
}

/** A shade that fills this many pixels in long runs is a flat colour, and is kept exactly. */
const FLAT = 120;
const SHORT_RUN = 7;
/** Flat colours are told apart by six bits of each channel, and blends by five. */
const SHADES = 2 ** 18;
const BLENDS = 2 ** 15;
/** The shades of a blend, from its darkest. */
const SHADES_OF_BLEND = [0, 1, 0x40, 0x41, 0x1000, 0x1001, 0x1040, 0x1041];

function shadeOf(pixel: number): number {
  return ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
}

function blendOf(pixel: number): number {
  return ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
}

/** How many pixels there are of each kind, and one of them. */
class Census {
  private readonly counts: Int32Array;
  private readonly samples: Int32Array;
  private seen: number[] = [];

  constructor(private readonly kinds: number) {
    this.counts = new Int32Array(kinds);
    this.samples = new Int32Array(kinds);
  }

  add(kind: number, pixel: number, count: number): void {
    const before = this.counts[kind] as number;
    if (before === 0) this.seen.push(kind);
    if (count > before >> 6) this.samples[kind] = pixel;
    this.counts[kind] = before + count;
  }

  /** A pixel of each kind that has at least so many, the commonest first. The count then starts afresh. */
  close(least: number): number[] {
    const { counts, samples, kinds } = this;
    const common = this.seen.filter((kind) => (counts[kind] as number) >= least);
    // Plain numbers sort many times faster than by a comparison.
    const ranks = new Float64Array(common.map((kind) => (counts[kind] as number) * kinds + kind)).sort().reverse();
    const pixels = common.map((_, place) => samples[(ranks[place] as number) % kinds] as number);
    for (const kind of this.seen) counts[kind] = 0;
    this.seen = [];
    return pixels;
  }
}

const runs = new Runs();
const shades = new Census(SHADES);
const blends = new Census(BLENDS);
const indices = new Uint8Array(SHADES);

function indexOf(pixel: number): number {
  return indices[shadeOf(pixel)] as number;
}

function survey({ count, values, ends }: Runs): void {
  let start = 0;
  for (let run = 0; run < count; run++) {
    const pixel = values[run] as number;
    const end = ends[run] as number;
    if (end - start > SHORT_RUN) shades.add(shadeOf(pixel), pixel, end - start);
    blends.add(blendOf(pixel), pixel, end - start);
    start = end;
  }
}

function choosePalette(coarseness: number): number[] {
  const flat = shades.close(FLAT);
  const blended = blends.close(1);
  const swatches = new Swatches();
  for (const pixel of flat) swatches.offer(pixel, 2);
  for (const pixel of blended) swatches.offer(pixel, coarseness);
  for (const pixel of blended) {
    const darkest = shadeOf(pixel & 0xf8f8f8);
    const index = swatches.nearest(pixel);
    for (const step of SHADES_OF_BLEND) indices[darkest + step] = index;
  }
  for (const pixel of flat) indices[shadeOf(pixel)] = swatches.nearest(pixel);
  return swatches.pixels;
}

/** A blend joins the palette only if it is `coarseness` levels away from every colour already there. */
export function quantise(canvas: Canvas, coarseness: number): Indexed {
  const { width, height } = canvas;
  const { bytes, blueFirst } = nativeRenderer().pixelsOf(canvas);
  runs.read(new Int32Array(bytes.buffer, bytes.byteOffset, width * height), width);
  survey(runs);
  const palette = choosePalette(coarseness).map((pixel): Colour => {
    const colour: Colour = [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
    return blueFirst ? [colour[2], colour[1], colour[0]] : colour;
  });
  return { width, height, palette, runs, indexOf };
}
