// An animated GIF, laid out around the packer's frames.
import type { Stages } from '../engine/stages.ts';
import { type Canvas, release } from './canvas.ts';
import { nativeRenderer, type Pixels } from './native.ts';
import { type Packed, packFrame } from './packer.ts';

const COARSENESS = 16;
/** In hundredths of a second. */
const FRAME_DELAY = 90;
const LAST_DELAY = 400;
const LONGEST_BLOCK = 255;
const LOOP_FOR_EVER = Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1');
const TRAILER = Buffer.of(0x3b);

function twoBytes(number: number): number[] {
  return [number & 0xff, number >> 8];
}

function blocksOf(data: Buffer): Buffer[] {
  const blocks: Buffer[] = [];
  for (let at = 0; at < data.length; at += LONGEST_BLOCK) {
    const block = data.subarray(at, at + LONGEST_BLOCK);
    blocks.push(Buffer.of(block.length), block);
  }
  return [...blocks, Buffer.of(0)];
}

function frameOf({ palette, data }: Packed, size: readonly number[], delay: number): Buffer {
  // It stays under the next frame, and its index 0 is clear.
  const control = Buffer.of(0x21, 0xf9, 4, 0b101, ...twoBytes(delay), 0, 0);
  // It fills the screen, and has 256 colours of its own.
  const descriptor = Buffer.of(0x2c, 0, 0, 0, 0, ...size, 0x87);
  const bitsPerIndex = Buffer.of(8);
  return Buffer.concat([control, descriptor, Buffer.concat([palette], 256 * 3), bitsPerIndex, ...blocksOf(data)]);
}

/** Each frame holds only the pixels that changed. They are drawn one at a time, to spare memory. */
export function* encodeGif(count: number, drawFrame: (at: number) => Canvas): Stages<Buffer> {
  const frames: Buffer[] = [];
  let size: number[] = [];
  let shown: Pixels | undefined;
  for (let at = 0; at < count; at++) {
    const canvas = drawFrame(at);
    const pixels = nativeRenderer().pixelsOf(canvas);
    release(canvas);
    size = [pixels.width, pixels.height].flatMap(twoBytes);
    frames.push(frameOf(packFrame(pixels, COARSENESS, shown), size, at === count - 1 ? LAST_DELAY : FRAME_DELAY));
    // Into the same memory: a frame that outlived this stage would be slow to be collected.
    if (shown) shown.bytes.set(pixels.bytes);
    else shown = pixels;
    yield;
  }
  return Buffer.concat([Buffer.from('GIF89a'), Buffer.of(...size, 0, 0, 0), LOOP_FOR_EVER, ...frames, TRAILER]);
}
