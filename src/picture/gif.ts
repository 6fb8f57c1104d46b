import { GifWriter } from 'omggif';
import type { Stages } from '../engine/stages.ts';
import { type Canvas, release } from './canvas.ts';
import { type Indexed, quantise } from './quantise.ts';

const TRANSPARENT = 255;
/** In hundredths of a second. */
const FRAME_DELAY = 90;
const LAST_DELAY = 400;

/** The frame's indices, transparent where it is as `shown`, which is brought up to date. */
function changesIn({ runs, indexOf }: Indexed, shown: Int32Array): Uint8Array {
  const { count, values, ends } = runs;
  const indices = new Uint8Array(shown.length).fill(TRANSPARENT);
  let at = 0;
  for (let run = 0; run < count; run++) {
    const pixel = values[run] as number;
    for (const end = ends[run] as number; at < end; at++) {
      if (shown[at] === pixel) continue;
      shown[at] = pixel;
      indices[at] = indexOf(pixel);
    }
  }
  return indices;
}

/** Each frame holds only the pixels that changed. They are drawn one at a time, to spare memory. */
export function* encodeGif(count: number, drawFrame: (at: number) => Canvas): Stages<Buffer> {
  let canvas = drawFrame(0);
  const { width, height } = canvas;
  const film = Buffer.alloc((width * height + 2048) * count);
  const gif = new GifWriter(film, width, height, { loop: 0 });
  const shown = new Int32Array(width * height);
  for (let at = 0; at < count; at++) {
    if (at > 0) canvas = drawFrame(at);
    const picture = quantise(canvas, 12);
    release(canvas);
    const { palette } = picture;
    const pixels = changesIn(picture, shown);
    const colours = palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue);
    gif.addFrame(0, 0, width, height, pixels as unknown as number[], {
      palette: Array.from({ length: 256 }, (_, index) => colours[index] ?? 0),
      transparent: TRANSPARENT,
      disposal: 1,
      delay: at === count - 1 ? LAST_DELAY : FRAME_DELAY,
    });
    yield;
  }
  return Buffer.from(film.subarray(0, gif.end()));
}
