// Reduces a picture to a palette and packs it, through the WebAssembly that is built from pixels/.
import { readFileSync } from 'node:fs';
import { packageFile } from '../engine/package.ts';
import type { Pixels } from './native.ts';

/** The pixels go in so many at a time, which stay in the processor's cache. No canvas is wider. */
const BAND = 32_768;
/** In pixels. A larger picture gets a larger memory. */
const USUAL_ROOM = 4e6;

type Address = { readonly value: number };

interface Exports extends Record<'band' | 'shown' | 'palette' | 'packed', Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(pixels: number, bandBytes: number): void;
  dropUnchanged(bytes: number): void;
  readRows(width: number, rows: number): void;
  choosePalette(coarseness: number): number;
  paint(width: number, margin: number): void;
  deflate(stride: number, rows: number): number;
  lzw(count: number): number;
}

/** Node's types leave it to the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Exports };
};

export interface Packed {
  /** Red, green and blue for each index. The first is for clear pixels. */
  readonly palette: Buffer;
  readonly data: Buffer;
}

interface Packer {
  readonly wasm: Exports;
  readonly memory: Buffer;
  readonly room: number;
}

let inUse: Packer | undefined;

function packerFor({ width, height }: Pixels): Packer {
  const needed = (width + 1) * height;
  if (inUse && inUse.room >= needed) return inUse;
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(packageFile('pixels/pixels.wasm'))))
    .exports;
  const room = Math.max(USUAL_ROOM, needed);
  wasm.reserve(room, BAND * 4);
  inUse = { wasm, memory: Buffer.from(wasm.memory.buffer), room };
  return inUse;
}

/** Reads the pixels in, and returns their palette. */
function quantise(pixels: Pixels, coarseness: number, shown?: Pixels): Buffer {
  const { wasm, memory } = packerFor(pixels);
  const { width, height, bytes, blueFirst } = pixels;
  const rowsAtOnce = Math.floor(BAND / width);
  for (let top = 0; top < height; top += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, height - top);
    const start = top * width * 4;
    const end = start + rows * width * 4;
    memory.set(bytes.subarray(start, end), wasm.band.value);
    if (shown) {
      memory.set(shown.bytes.subarray(start, end), wasm.shown.value);
      wasm.dropUnchanged(end - start);
    }
    wasm.readRows(width, rows);
  }
  const palette = Buffer.alloc(wasm.choosePalette(coarseness) * 3);
  const colours = memory.subarray(wasm.palette.value);
  for (let index = 0; index * 3 < palette.length; index++) {
    const colour = colours.readUIntLE(index * 4, 3);
    if (blueFirst) palette.writeUIntBE(colour, index * 3, 3);
    else palette.writeUIntLE(colour, index * 3, 3);
  }
  return palette;
}

function pack(pixels: Pixels, margin: number, compress: (wasm: Exports) => number): Buffer {
  const { wasm, memory } = packerFor(pixels);
  wasm.paint(pixels.width, margin);
  const start = wasm.packed.value;
  return Buffer.from(memory.subarray(start, start + compress(wasm)));
}

/** A zlib stream of a PNG's rows. A blend joins the palette only if it is `coarseness` levels from all the rest. */
export function packStill(pixels: Pixels, coarseness: number): Packed {
  const palette = quantise(pixels, coarseness);
  return { palette, data: pack(pixels, 1, (wasm) => wasm.deflate(pixels.width + 1, pixels.height)) };
}

/** The LZW codes of a GIF's frame, clear where it is like the one `shown`. */
export function packFrame(pixels: Pixels, coarseness: number, shown?: Pixels): Packed {
  const palette = quantise(pixels, coarseness, shown);
  return { palette, data: pack(pixels, 0, (wasm) => wasm.lzw(pixels.width * pixels.height)) };
}
