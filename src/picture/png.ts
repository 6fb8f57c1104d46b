// Indexed PNG, a third of the usual size. Only one of our two canvases can write it, and pngjs cannot,
// so the few chunks are laid out here.
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { type Canvas, resized } from './canvas.ts';
import { deflateRuns } from './deflate.ts';
import { type Indexed, quantise } from './quantise.ts';
import { Runs } from './runs.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Quick to load on a phone. */
const LARGEST_PICTURE = 300_000;
const FINE = 22;
const COARSE = 34;
/** The least share of its weight that a picture keeps when it is packed harder, and when it loses shades. */
const TIGHTER = 0.75;
const DULLER = 0.85;
const NO_FILTER = 0;
const ZLIB = { memLevel: 9, chunkSize: 2 ** 18 };

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4);
  data.copy(whole, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

const scanlines = new Runs();

/** The bytes that a PNG packs: each row's filter, then its indices. */
function scanlinesOf({ width, height, runs, indexOf }: Indexed): Runs {
  scanlines.makeRoom((width + 1) * height);
  const { values, ends } = scanlines;
  const { values: pixels, ends: pixelEnds } = runs;
  let last = -1;
  let value = -1;
  let run = 0;
  for (let row = 1; row <= height; row++) {
    let end = (row - 1) * width;
    if (value !== NO_FILTER) last++;
    value = NO_FILTER;
    values[last] = value;
    ends[last] = end + row;
    while (end < row * width) {
      const index = indexOf(pixels[run] as number);
      end = pixelEnds[run++] as number;
      last += Number(index !== value);
      value = index;
      values[last] = value;
      ends[last] = end + row;
    }
  }
  scanlines.count = last + 1;
  return scanlines;
}

function packQuickly(picture: Indexed): Buffer {
  return deflateRuns(scanlinesOf(picture), picture.width + 1);
}

function packTightly(picture: Indexed): Buffer {
  return deflateSync(inflateSync(packQuickly(picture), ZLIB), { ...ZLIB, level: 6 });
}

function pngOf(picture: Indexed, pack: (picture: Indexed) => Buffer): Buffer {
  const { width, height, palette } = picture;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', pack(picture)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A picture that would weigh too much is packed harder, then loses shades, then size. */
export function encodePng(canvas: Canvas): Buffer {
  const fine = quantise(canvas, FINE);
  let png = pngOf(fine, packQuickly);
  const packingMayDo = png.length > LARGEST_PICTURE && png.length * TIGHTER < LARGEST_PICTURE;
  if (packingMayDo) png = pngOf(fine, packTightly);
  let width = canvas.width;
  let weight = png.length * TIGHTER * DULLER;
  while (png.length > LARGEST_PICTURE) {
    width = Math.min(width, Math.floor(width * 0.98 * (LARGEST_PICTURE / weight) ** 0.75));
    const smaller = width < canvas.width ? resized(canvas, width) : canvas;
    png = pngOf(quantise(smaller, COARSE), packTightly);
    weight = png.length;
  }
  return png;
}
