import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { newCanvas } from '../../src/picture/canvas.ts';
import { encodeGif } from '../../src/picture/gif.ts';
import { nativeRenderer } from '../../src/picture/native.ts';
import { packStill } from '../../src/picture/packer.ts';

/** 216 colours, far enough apart to be kept exactly. */
const colourOf = (shade) => [shade % 6, Math.floor(shade / 6) % 6, Math.floor(shade / 36)].map((level) => level * 50);
const pixelsOf = (shades) => Buffer.from(shades.flatMap((shade) => [...colourOf(shade), 255]));

function canvasOf(shades, width) {
  const canvas = newCanvas(width, shades.length / width);
  const context = canvas.getContext('2d');
  const image = context.createImageData(width, canvas.height);
  image.data.set(pixelsOf(shades));
  context.putImageData(image, 0, 0);
  return canvas;
}

const still = (canvas, coarseness) => packStill(nativeRenderer().pixelsOf(canvas), coarseness);

function expectRoundTrip(shades, width) {
  const { palette, data } = still(canvasOf(shades, width), 22);
  const bytes = [...inflateSync(data)];
  const isFilter = (_, at) => at % (width + 1) === 0;
  expect(new Set(bytes.filter(isFilter))).toEqual(new Set([0]));
  const indices = bytes.filter((byte, at) => !isFilter(byte, at));
  const decoded = indices.flatMap((index) => [...palette.subarray(index * 3, index * 3 + 3), 255]);
  expect(Buffer.from(decoded).equals(pixelsOf(shades))).toBe(true);
}

const noise = (count, step) => upTo(count).map((at) => ((at * at * step) % 65_521) % 216);

test('zlib reads back any rows, each a few strokes away from the one above', () => {
  const stroke = fc.tuple(fc.nat(215), fc.nat(700), fc.oneof(fc.nat(6), fc.nat(700)));
  const strokes = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 8 });
  const widths = fc.oneof(fc.constantFrom(1, 2, 3, 4, 63, 64, 65), fc.integer({ min: 5, max: 700 }));
  const property = fc.property(widths, strokes, (width, rows) => {
    const row = Array(width).fill(0);
    const shades = rows.flatMap((changes) => {
      for (const [shade, at, length] of changes) row.fill(shade, at % width, (at % width) + length);
      return [...row];
    });
    expectRoundTrip(shades, width);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('zlib reads back noise of several blocks, and the widest of rows', () => {
  expectRoundTrip(noise(40_000, 7), 500);
  expectRoundTrip(Array(32_767 * 2).fill(215), 32_767);
});

test('zlib reads back counts so lopsided that their best code would be too long', () => {
  const counts = [2, 3];
  while (counts.length < 15) counts.push(counts.at(-1) + counts.at(-2));
  // One shade between all the others keeps them from forming runs.
  const shades = counts.flatMap((count, shade) => upTo(count).flatMap(() => [shade, 100]));
  expectRoundTrip(shades, shades.length);
});

test('a picture does not depend on the one before', () => {
  const canvas = canvasOf(noise(900, 3), 30);
  const first = still(canvas, 60);
  still(canvasOf(noise(5000, 11), 50), 22);
  expect(still(canvas, 60)).toEqual(first);
});

test('a film plays back as it was drawn, and a frame with little change is light', () => {
  const first = noise(12_000, 5);
  const frames = [first, first.with(77, 0).with(11_999, 3), Array(12_000).fill(0)];
  const stages = encodeGif(frames.length, (at) => canvasOf(frames[at], 120));
  let step = stages.next();
  while (!step.done) step = stages.next();
  const film = new GifReader(step.value);
  const screen = Buffer.alloc(12_000 * 4);
  for (const [at, shades] of frames.entries()) {
    film.decodeAndBlitFrameRGBA(at, screen);
    expect(screen.equals(pixelsOf(shades))).toBe(true);
  }
  expect(film.loopCount()).toBe(0);
  expect(film.frameInfo(1).data_length).toBeLessThan(film.frameInfo(0).data_length / 20);
});
