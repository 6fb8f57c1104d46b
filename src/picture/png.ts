// Indexed PNG, a third of the usual size. Only one of our two canvases can write it, and the PNG libraries
// that can all compress on the event loop, so the few chunks are laid out here around Node's own zlib.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Canvas } from './canvas.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const SHADES = 2 ** 15;

type Colour = [red: number, green: number, blue: number];

/** Five bits of each channel. */
function shadeOf(pixel: number): number {
  return ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
}

function colourOf(pixel: number): Colour {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

function nearest(palette: readonly Colour[], [red, green, blue]: Colour): number {
  let found = 0;
  let least = Infinity;
  palette.forEach((colour, index) => {
    const gap = 3 * (colour[0] - red) ** 2 + 4 * (colour[1] - green) ** 2 + 2 * (colour[2] - blue) ** 2;
    if (gap >= least) return;
    least = gap;
    found = index;
  });
  return found;
}

/** Boards are flat colours and the blends at their edges, so the 256 commonest shades lose nothing visible. */
function quantise(pixels: Int32Array): { palette: Colour[]; indexOf: Uint8Array } {
  const counts = new Uint32Array(SHADES);
  const samples = new Int32Array(SHADES);
  let previous = 0;
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    const shade = shadeOf(pixel);
    // A repeated pixel is a flat fill, whose exact colour should stand for the shade.
    if (pixel === previous || counts[shade] === 0) samples[shade] = pixel;
    counts[shade] = (counts[shade] ?? 0) + 1;
    previous = pixel;
  }
  const seen = [...counts.keys()].filter((shade) => counts[shade]).sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const palette = seen.slice(0, 256).map((shade) => colourOf(samples[shade] ?? 0));
  const indexOf = new Uint8Array(SHADES);
  for (const shade of seen) indexOf[shade] = nearest(palette, colourOf(samples[shade] ?? 0));
  return { palette, indexOf };
}

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4);
  data.copy(whole, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

export async function encodePng(canvas: Canvas): Promise<Buffer> {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const { palette, indexOf } = quantise(pixels);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rows[y * (width + 1) + x + 1] = indexOf[shadeOf(pixels[y * width + x] ?? 0)] ?? 0;
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', await promisify(deflate)(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
