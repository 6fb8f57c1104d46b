// Indexed PNG, a third of the usual size. Only one of our two canvases can write it, and pngjs cannot,
// so the few chunks are laid out here.
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { type Canvas, resized } from './canvas.ts';
import { nativeRenderer } from './native.ts';
import { type Packed, packStill } from './packer.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Quick to load on a phone. */
const LARGEST_PICTURE = 300_000;
const FINE = 22;
const COARSE = 34;
/** The least share of its weight that a picture keeps when it is packed harder, and when it loses shades. */
const TIGHTER = 0.75;
const DULLER = 0.85;
const ZLIB = { memLevel: 9, chunkSize: 2 ** 18 };

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4);
  data.copy(whole, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

function packQuickly(canvas: Canvas, coarseness: number): Packed {
  return packStill(nativeRenderer().pixelsOf(canvas), coarseness);
}

/** zlib also finds what repeats from further away, in ten times as long. */
function tightened({ palette, data }: Packed): Packed {
  return { palette, data: deflateSync(inflateSync(data, ZLIB), { ...ZLIB, level: 6 }) };
}

function pngOf({ width, height }: Canvas, { palette, data }: Packed): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette),
    chunk('IDAT', data),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A picture that would weigh too much is packed harder, then loses shades, then size. */
export function encodePng(canvas: Canvas): Buffer {
  const fine = packQuickly(canvas, FINE);
  let png = pngOf(canvas, fine);
  const packingMayDo = png.length > LARGEST_PICTURE && png.length * TIGHTER < LARGEST_PICTURE;
  if (packingMayDo) png = pngOf(canvas, tightened(fine));
  let width = canvas.width;
  let weight = png.length * TIGHTER * DULLER;
  while (png.length > LARGEST_PICTURE) {
    width = Math.min(width, Math.floor(width * 0.98 * (LARGEST_PICTURE / weight) ** 0.75));
    const smaller = width < canvas.width ? resized(canvas, width) : canvas;
    png = pngOf(smaller, tightened(packQuickly(smaller, COARSE)));
    weight = png.length;
  }
  return png;
}
