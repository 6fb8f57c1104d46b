// A zlib stream (RFC 1950 and 1951) straight from a picture's runs. zlib itself must be given every byte, and searches
// among them for what we know already: a pixel is most often like the one to its left, or the one above.
import { codeLengthsOf, codesOf, reversed } from './huffman.ts';
import type { Runs } from './runs.ts';

const SHORTEST_COPY = 3;
const LONGEST_COPY = 258;
/** A token is a byte, or one of these plus the length of a copy. */
const FROM_LEFT = 256;
const FROM_ABOVE = 768;
const TOKENS = FROM_ABOVE + LONGEST_COPY + 1;
/** In tokens. Each block has codes of its own, to suit its part of the picture. */
const BLOCK = 12_000;

const ZLIB_HEADER = 0x0178;
const END_OF_BLOCK = 256;
const SYMBOLS = 286;
const ADLER_BASE = 65_521;

/** How the format spells a length or a distance: a symbol, and some bits more. */
interface Spelling {
  readonly symbol: number;
  readonly extra: number;
  readonly extraBits: number;
}

/** Each doubling of the number has 2 ** `precision` symbols. */
function spelt(number: number, precision: number): Spelling {
  const extraBits = Math.max(0, 31 - Math.clz32(number) - precision);
  return { symbol: (extraBits << precision) + (number >> extraBits), extra: number % 2 ** extraBits, extraBits };
}

const COPIES = Array.from({ length: LONGEST_COPY - SHORTEST_COPY + 1 }, (_, more) => {
  const length = SHORTEST_COPY + more;
  const { symbol, extra, extraBits } =
    length === LONGEST_COPY ? { symbol: 28, extra: 0, extraBits: 0 } : spelt(more, 2);
  return { length, symbol: END_OF_BLOCK + 1 + symbol, extra, extraBits };
});

class Bits {
  private readonly view: DataView;
  private written = 0;
  /** The bits of the unfinished byte. */
  private held = 0;

  constructor(private readonly bytes: Buffer) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** At most 24. */
  write(value: number, count: number): void {
    const used = this.written & 7;
    const word = this.held | (value << used);
    this.view.setInt32(this.written >> 3, word, true);
    this.held = word >>> ((used + count) & ~7);
    this.written += count;
  }

  get whole(): Buffer {
    return this.bytes.subarray(0, Math.ceil(this.written / 8));
  }
}

let tokens = new Uint16Array(0);

/** How far from `at` the bytes are those of the row above. It begins in the runs `here` and `above`. */
function likeAbove({ values, ends, count }: Runs, stride: number, at: number, here: number, above: number): number {
  let reach = at;
  for (let step = 0; here + step < count && values[here + step] === values[above + step]; step++) {
    const end = ends[here + step] as number;
    const endAbove = (ends[above + step] as number) + stride;
    reach = Math.min(end, endAbove);
    if (end !== endAbove || reach - at >= LONGEST_COPY) break;
  }
  return Math.min(reach - at, LONGEST_COPY);
}

function tokenise(runs: Runs, stride: number): Uint16Array {
  const { values, ends, count } = runs;
  const size = ends[count - 1] ?? 0;
  if (tokens.length < size) tokens = new Uint16Array(size);
  const found = tokens;
  let made = 0;
  let at = 0;
  let above = 0;
  let start = 0;
  for (let here = 0; here < count; here++) {
    const end = ends[here] as number;
    const value = values[here] as number;
    while (at < end) {
      while ((ends[above] as number) + stride <= at) above++;
      const fromAbove = values[above] === value && at >= stride ? likeAbove(runs, stride, at, here, above) : 0;
      const fromLeft = at > start ? Math.min(end - at, LONGEST_COPY) : 0;
      // A copy from above costs about two bytes' worth more.
      if (fromAbove > SHORTEST_COPY && fromAbove > fromLeft + 1) {
        found[made++] = FROM_ABOVE + fromAbove;
        at += fromAbove;
      } else if (fromLeft >= SHORTEST_COPY) {
        found[made++] = FROM_LEFT + fromLeft;
        at += fromLeft;
      } else {
        found[made++] = value;
        at++;
      }
    }
    start = end;
  }
  return found.subarray(0, made);
}

function countSymbols(block: Uint16Array): Int32Array {
  const counts = new Int32Array(TOKENS);
  for (let at = 0; at < block.length; at++) (counts[block[at] as number] as number)++;
  const symbols = new Int32Array(SYMBOLS);
  symbols.set(counts.subarray(0, END_OF_BLOCK));
  symbols[END_OF_BLOCK] = 1;
  for (const { length, symbol } of COPIES)
    (symbols[symbol] as number) += (counts[FROM_LEFT + length] as number) + (counts[FROM_ABOVE + length] as number);
  return symbols;
}

/** Each code's length takes four bits. The only distances are one byte and one row, with a code of one bit each. */
function writeHeader(bits: Bits, lengths: Uint8Array, row: Spelling, isLast: boolean): void {
  const distances = new Uint8Array(row.symbol + 1);
  distances[0] = 1;
  distances[row.symbol] = 1;
  bits.write(isLast ? 0b101 : 0b100, 3);
  bits.write(SYMBOLS - 257, 5);
  bits.write(distances.length - 1, 5);
  bits.write(15, 4);
  // The first three of the 19 would repeat a length.
  for (let symbol = 0; symbol < 19; symbol++) bits.write(symbol < 3 ? 0 : 4, 3);
  for (const length of [...lengths, ...distances]) bits.write(reversed(length, 4), 4);
}

function writeBlock(bits: Bits, block: Uint16Array, row: Spelling, isLast: boolean): void {
  const lengths = codeLengthsOf(countSymbols(block));
  const codes = codesOf(lengths);
  writeHeader(bits, lengths, row, isLast);
  const words = new Int32Array(TOKENS);
  const sizes = new Uint8Array(TOKENS);
  words.set(codes);
  sizes.set(lengths);
  for (const { length, symbol, extra, extraBits } of COPIES) {
    const size = lengths[symbol] as number;
    const word = (codes[symbol] as number) | (extra << size);
    words[FROM_LEFT + length] = word;
    words[FROM_ABOVE + length] = word | (1 << (size + extraBits));
    sizes[FROM_LEFT + length] = size + extraBits + 1;
    sizes[FROM_ABOVE + length] = size + extraBits + 1;
  }
  for (let at = 0; at < block.length; at++) {
    const token = block[at] as number;
    bits.write(words[token] as number, sizes[token] as number);
    if (token > FROM_ABOVE) bits.write(row.extra, row.extraBits);
  }
  bits.write(codes[END_OF_BLOCK] as number, lengths[END_OF_BLOCK] as number);
}

/** Adler-32, a run at a time. */
function checksumOf({ values, ends, count }: Runs): Buffer {
  let sum = 1;
  let sumOfSums = 0;
  let start = 0;
  for (let run = 0; run < count; run++) {
    const length = (ends[run] as number) - start;
    const value = values[run] as number;
    sumOfSums += length * (sum + value * (length + 1) * 0.5);
    sum += length * value;
    start += length;
    // Division is slow, and only needed before the sums lose their exactness.
    if (sumOfSums > 2 ** 48) sumOfSums %= ADLER_BASE;
    if (sum > 2 ** 24) sum %= ADLER_BASE;
  }
  const checksum = Buffer.alloc(4);
  checksum.writeUInt16BE(sumOfSums % ADLER_BASE, 0);
  checksum.writeUInt16BE(sum % ADLER_BASE, 2);
  return checksum;
}

/** `runs` are of bytes, in rows of `stride`. */
export function deflateRuns(runs: Runs, stride: number): Buffer {
  const all = tokenise(runs, stride);
  const bits = new Bits(Buffer.allocUnsafe(all.length * 5 + 1000));
  const row = spelt(stride - 1, 1);
  bits.write(ZLIB_HEADER, 16);
  for (let at = 0; at < all.length; at += BLOCK)
    writeBlock(bits, all.subarray(at, at + BLOCK), row, at + BLOCK >= all.length);
  return Buffer.concat([bits.whole, checksumOf(runs)]);
}
