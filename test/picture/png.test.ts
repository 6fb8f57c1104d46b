import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '../../src/engine/lists.ts';
import { deflateRuns } from '../../src/picture/deflate.ts';
import { codeLengthsOf } from '../../src/picture/huffman.ts';
import { Runs } from '../../src/picture/runs.ts';

function expectRoundTrip(bytes, stride) {
  const runs = new Runs();
  runs.read(Int32Array.from(bytes), stride);
  expect(inflateSync(deflateRuns(runs, stride)).equals(Buffer.from(bytes))).toBe(true);
}

test('zlib reads back any rows, each a few strokes away from the one above', () => {
  const stroke = fc.tuple(fc.nat(255), fc.nat(1500), fc.oneof(fc.nat(6), fc.nat(700)));
  const strokes = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 12 });
  const strides = fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 10, max: 1500 }));
  const property = fc.property(strides, strokes, (stride, rows) => {
    const row = Buffer.alloc(stride);
    const bytes = rows.flatMap((changes) => {
      for (const [value, at, length] of changes) row.fill(value, at % stride, Math.min(stride, (at % stride) + length));
      return [...row];
    });
    expectRoundTrip(bytes, stride);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('zlib reads back noise of several blocks, and the widest of rows', () => {
  expectRoundTrip(
    upTo(50_000).map((at) => (at * at) % 251),
    500,
  );
  expectRoundTrip(new Uint8Array(32_768 * 20).fill(255), 32_768);
});

test('the most lopsided counts still get a complete code of at most 15 bits', () => {
  const counts = [1, 1];
  while (counts.length < 22) counts.push(counts.at(-1) + counts.at(-2));
  const lengths = [...codeLengthsOf(Int32Array.from(counts))];
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
  expect(lengths.reduce((total, length) => total + 2 ** -length, 0)).toBe(1);
});
