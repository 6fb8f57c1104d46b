// A drawing with holes, to be filled with other colours each time. Kept as runs, it takes a twentieth of a layer's memory.
import { type Context, newCanvas, release } from './canvas.ts';
import { channelsOf } from './palette.ts';
import type { Point } from './plane.ts';

/** Rows are put on the canvas about so many pixels at a time, which stay in the processor's cache. */
const BAND = 40_000;
const OPAQUE = 0xff << 24;
/** A shorter run is quicker written one pixel at a time. */
const LONG_RUN = 24;

/** A pixel that is partly clear, over one that is not. */
function over(top: number, under: number): number {
  const alpha = top >>> 24;
  const share = alpha + (alpha >> 7);
  const redAndBlue = ((top & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8;
  const green = ((top & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
  return OPAQUE | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

function pixelOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return red | (green << 8) | (blue << 16);
}

export class Stencil {
  private readonly pixels: Int32Array;
  private readonly lengths: Uint16Array;
  private readonly holes: Uint16Array;

  /** `holeAt` tells, for each pixel in turn, which fill shows where it is not opaque. */
  constructor(
    private readonly width: number,
    private readonly height: number,
    draw: (context: Context) => void,
    holeAt: (x: number, y: number) => number,
  ) {
    const canvas = newCanvas(width, height);
    const context = canvas.getContext('2d');
    draw(context);
    const pixels: number[] = [];
    const lengths: number[] = [];
    const holes: number[] = [];
    for (let y = 0; y < height; y++) {
      const row = new Int32Array(context.getImageData(0, y, width, 1).data.buffer);
      for (let x = 0; x < width; ) {
        const start = x++;
        const pixel = row[start] as number;
        const isOpaque = pixel >>> 24 === 0xff;
        const hole = isOpaque ? 0 : holeAt(start, y);
        while (row[x] === pixel && (isOpaque || holeAt(x, y) === hole)) x++;
        pixels.push(pixel);
        lengths.push(x - start);
        holes.push(hole);
      }
    }
    release(canvas);
    this.pixels = Int32Array.from(pixels);
    this.lengths = Uint16Array.from(lengths);
    this.holes = Uint16Array.from(holes);
  }

  /** At a corner in the canvas's own pixels, whatever its transform and its clip. */
  print(context: Context, [left, top]: Point, fills: readonly string[]): void {
    const { width, height } = this;
    const under = Int32Array.from(fills, pixelOf);
    const rowsAtOnce = Math.ceil(BAND / width);
    const image = context.createImageData(width, rowsAtOnce);
    const band = new Int32Array(image.data.buffer, image.data.byteOffset, width * rowsAtOnce);
    let run = 0;
    for (let y = 0; y < height; y += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, height - y);
      run = this.unroll(band, rows * width, run, under);
      context.putImageData(image, left, top + y, 0, 0, width, rows);
    }
  }

  /** Returns the run that comes next. */
  private unroll(band: Int32Array, size: number, first: number, under: Int32Array): number {
    const { pixels, lengths, holes } = this;
    let run = first;
    for (let at = 0; at < size; run++) {
      const pixel = over(pixels[run] as number, under[holes[run] as number] as number);
      const end = at + (lengths[run] as number);
      if (end - at > LONG_RUN) band.fill(pixel, at, end);
      else while (at < end) band[at++] = pixel;
      at = end;
    }
    return run;
  }
}
