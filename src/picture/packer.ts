// Reduces a canvas to a palette and packs it, through the WebAssembly that is built from pixels/.
import { readFileSync } from 'node:fs';
import { upTo } from '../engine/lists.ts';
import { packageFile } from '../engine/package.ts';
import type { Canvas } from './canvas.ts';
import { nativeRenderer } from './native.ts';

/** The pixels go in so many at a time, which stay in the processor's cache. No canvas is wider. */
const BAND = 32_768;

type Address = { readonly value: number };

interface Exports extends Record<'band' | 'palette' | 'packed', Address> {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(pixels: number, bandBytes: number): void;
  dropUnchanged(first: number, count: number): void;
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

let compiled: object | undefined;

export function roomFor({ width, height }: Canvas): number {
  return (width + 1) * height;
}

/** A blend joins a palette only if it is `coarseness` levels away from every colour already there. */
export class Packer {
  private readonly wasm: Exports;
  private readonly memory: Buffer;

  constructor(readonly room: number) {
    compiled ??= new WebAssembly.Module(readFileSync(packageFile('pixels/pixels.wasm')));
    this.wasm = new WebAssembly.Instance(compiled).exports;
    this.wasm.reserve(room, BAND * 4);
    this.memory = Buffer.from(this.wasm.memory.buffer);
  }

  /** A zlib stream of a PNG's rows, unfiltered. */
  still(canvas: Canvas, coarseness: number): Packed {
    const palette = this.quantise(canvas, coarseness, false);
    this.wasm.paint(canvas.width, 1);
    return { palette, data: this.packed(this.wasm.deflate(canvas.width + 1, canvas.height)) };
  }

  /** The LZW codes of a GIF's frame, clear where it is like this packer's last. */
  frame(canvas: Canvas, coarseness: number): Packed {
    const palette = this.quantise(canvas, coarseness, true);
    this.wasm.paint(canvas.width, 0);
    return { palette, data: this.packed(this.wasm.lzw(canvas.width * canvas.height)) };
  }

  private quantise(canvas: Canvas, coarseness: number, onlyChanges: boolean): Buffer {
    const { wasm, memory } = this;
    const { width, height } = canvas;
    const { bytes, blueFirst } = nativeRenderer().pixelsOf(canvas);
    const rowsAtOnce = Math.floor(BAND / width);
    for (let top = 0; top < height; top += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, height - top);
      memory.set(bytes.subarray(top * width * 4, (top + rows) * width * 4), wasm.band.value);
      if (onlyChanges) wasm.dropUnchanged(top * width, rows * width);
      wasm.readRows(width, rows);
    }
    const channels = blueFirst ? [2, 1, 0] : [0, 1, 2];
    const pixels = memory.subarray(wasm.palette.value);
    const colours = upTo(wasm.choosePalette(coarseness));
    return Buffer.from(colours.flatMap((index) => channels.map((channel) => pixels[index * 4 + channel] ?? 0)));
  }

  private packed(size: number): Buffer {
    const start = this.wasm.packed.value;
    return Buffer.from(this.memory.subarray(start, start + size));
  }
}
