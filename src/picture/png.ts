// Indexed PNG, a third of the usual size. Only one of our two canvases can write it, and pngjs cannot,
// so the few chunks are laid out here around Node's own zlib.
import { crc32, deflateSync } from 'node:zlib';
import { type Canvas, resized } from './canvas.ts';
import { type Indexed, quantise } from './quantise.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Quick to load on a phone. */
export const LARGEST_PICTURE = 300_000;
const [FINE, COARSE] = [14, 34];

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4);
  data.copy(whole, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

function pngOf({ width, height, palette, pixels }: Indexed, level: number): Buffer {
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(rows, { level, memLevel: 9, chunkSize: 2 ** 18 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A picture that would weigh too much loses shades first, then size. */
export function encodePng(canvas: Canvas, aim: 'small' | 'quick' = 'small'): Buffer {
  let png = pngOf(quantise(canvas, FINE), aim === 'quick' ? 3 : 6);
  if (png.length > LARGEST_PICTURE) png = pngOf(quantise(canvas, COARSE), 8);
  for (let { width } = canvas; png.length > LARGEST_PICTURE; ) {
    width = Math.floor(width * 0.98 * (LARGEST_PICTURE / png.length) ** 0.75);
    png = pngOf(quantise(resized(canvas, width), COARSE), 8);
  }
  return png;
}
