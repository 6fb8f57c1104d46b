// The indices as a zlib stream (RFC 1950 and 1951). zlib itself would search for what we know already: a pixel is
// most often like the one to its left, or the one above.
import { adler32 } from './adler';
import { close, finishByte, write } from './bits';
import { chooseCodes, codes, lengths, reversed, SYMBOLS } from './huffman';
import { indices } from './memory';

const SHORTEST_COPY = 3;
const LONGEST_COPY = 258;
/** A token is a byte, or one of these plus the length of a copy. */
const FROM_LEFT = 512;
const FROM_ABOVE = 1024;
const LENGTH_BITS = 511;
const TOKENS = FROM_ABOVE + LONGEST_COPY + 1;
/** In tokens. Each block has codes of its own, to suit its part of the picture. */
const BLOCK = 12000;
const ZLIB_HEADER = 0x0178;
const END_OF_BLOCK = 256;

const block = new StaticArray<u16>(BLOCK);
let blockSize = 0;
const tokenCounts = new StaticArray<i32>(TOKENS);
const symbolCounts = new StaticArray<i32>(SYMBOLS);
/** All the bits of each token, and how many they are. */
const words = new StaticArray<u64>(TOKENS);
const sizes = new StaticArray<i32>(TOKENS);

/** A length or a distance is spelt as a symbol and some bits more. Each doubling has 2 ** `precision` symbols. */
function extraBitsOf(number: i32, precision: i32): i32 {
  return max(0, 31 - clz(number) - precision);
}

function symbolOf(number: i32, precision: i32): i32 {
  const extraBits = extraBitsOf(number, precision);
  return (extraBits << precision) + (number >> extraBits);
}

function symbolOfCopy(length: i32): i32 {
  return length === LONGEST_COPY ? SYMBOLS - 1 : END_OF_BLOCK + 1 + symbolOf(length - SHORTEST_COPY, 2);
}

/** How many bytes from `at` are the same as those `distance` before, up to `most`. */
function sameAsBefore(at: usize, distance: i32, most: i32): i32 {
  for (let length = 0; length < most; length += 16) {
    const unlike = i8x16.bitmask(i8x16.ne(v128.load(at + length), v128.load(at + length - distance)));
    if (unlike !== 0) return min(length + ctz(unlike), most);
  }
  return most;
}

/** A quick look, as most tokens are the single bytes of edges. */
function mayBeCopy(at: usize, stride: i32): bool {
  const four = load<u32>(at);
  return (four ^ load<u32>(at - 1)) << 8 === 0 || (at >= indices + stride && four === load<u32>(at - stride));
}

/** The token of the best copy, or 0. */
function copyAt(at: usize, stride: i32, most: i32): i32 {
  const left = at > indices ? inline.always(sameAsBefore(at, 1, most)) : 0;
  const above = at >= indices + stride && left < most ? inline.always(sameAsBefore(at, stride, most)) : 0;
  // A copy from above costs about two bytes' worth more.
  const isAbove = above > max(SHORTEST_COPY, left + 1);
  return select(FROM_ABOVE + above, select(FROM_LEFT + left, 0, left >= SHORTEST_COPY), isAbove);
}

/** Fills the block, and returns where it stopped. */
function tokenise(start: usize, end: usize, stride: i32): usize {
  tokenCounts.fill(0);
  let size = 0;
  let at = start;
  while (at < end && size < BLOCK) {
    let token = 0;
    if (inline.always(mayBeCopy(at, stride)))
      token = inline.always(copyAt(at, stride, min(i32(end - at), LONGEST_COPY)));
    if (token === 0) token = load<u8>(at++);
    else at += token & LENGTH_BITS;
    block[size++] = u16(token);
    tokenCounts[token]++;
  }
  blockSize = size;
  return at;
}

function countSymbols(): void {
  for (let symbol = 0; symbol < SYMBOLS; symbol++)
    symbolCounts[symbol] = symbol < END_OF_BLOCK ? tokenCounts[symbol] : 0;
  symbolCounts[END_OF_BLOCK] = 1;
  for (let length = SHORTEST_COPY; length <= LONGEST_COPY; length++)
    symbolCounts[symbolOfCopy(length)] += tokenCounts[FROM_LEFT + length] + tokenCounts[FROM_ABOVE + length];
}

function begin(token: i32, symbol: i32): void {
  words[token] = codes[symbol];
  sizes[token] = lengths[symbol];
}

/** Adds the lowest bits of a number to a token's. */
function extend(token: i32, number: i32, bits: i32): void {
  words[token] |= u64(number & ((1 << bits) - 1)) << sizes[token];
  sizes[token] += bits;
}

function spellCopy(token: i32, length: i32, distance: i32): void {
  begin(token, symbolOfCopy(length));
  if (length < LONGEST_COPY) extend(token, length - SHORTEST_COPY, extraBitsOf(length - SHORTEST_COPY, 2));
  extend(token, i32(distance > 1), 1);
  extend(token, distance - 1, extraBitsOf(distance - 1, 1));
}

/** Each code's length takes four bits. The only distances are one byte and one row, with a code of one bit each. */
function writeHeader(stride: i32, isLast: bool): void {
  const row = symbolOf(stride - 1, 1);
  write(isLast ? 0b101 : 0b100, 3);
  write(SYMBOLS - 257, 5);
  write(row, 5);
  write(15, 4);
  // The first three of these 19 would repeat a length.
  for (let symbol = 0; symbol < 19; symbol++) write(symbol < 3 ? 0 : 4, 3);
  for (let symbol = 0; symbol < SYMBOLS; symbol++) write(reversed(lengths[symbol], 4), 4);
  for (let symbol = 0; symbol <= row; symbol++) write(reversed(i32(symbol === 0 || symbol === row), 4), 4);
}

function writeBlock(stride: i32, isLast: bool): void {
  countSymbols();
  chooseCodes(symbolCounts);
  writeHeader(stride, isLast);
  for (let byte = 0; byte < END_OF_BLOCK; byte++) begin(byte, byte);
  for (let length = SHORTEST_COPY; length <= LONGEST_COPY; length++) {
    spellCopy(FROM_LEFT + length, length, 1);
    spellCopy(FROM_ABOVE + length, length, stride);
  }
  for (let at = 0; at < blockSize; at++) {
    const token = block[at];
    inline.always(write(words[token], sizes[token]));
  }
  write(codes[END_OF_BLOCK], lengths[END_OF_BLOCK]);
}

/** Of rows of 2 to 32,768 bytes. Returns the size. */
export function deflate(stride: i32, rows: i32): i32 {
  const end = indices + stride * rows;
  write(ZLIB_HEADER, 16);
  for (let at = indices; at < end; ) {
    at = tokenise(at, end, stride);
    writeBlock(stride, at === end);
  }
  finishByte();
  write(bswap(adler32(indices, stride * rows)), 32);
  return close();
}
