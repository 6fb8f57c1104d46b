// A GIF's frames: what changed since the last, and its LZW codes.
import { close, write } from './bits';
import { band, indices, shown } from './memory';

const CLEAR = 256;
const END = 257;
const MOST_CODES = 4096;

/** For each index and code, the code of that string with that index after it, or 0. */
const longer = memory.data(256 * MOST_CODES * 2, 2);
/** Where each code stands in that table. */
const entries = new StaticArray<usize>(MOST_CODES);

/** Makes clear those of the band's pixels that are already shown. */
export function dropUnchanged(bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) {
    const four = v128.load(band + at);
    v128.store(band + at, v128.and(four, i32x4.ne(four, v128.load(shown + at))));
  }
}

function forget(codes: i32): void {
  for (let code = END + 1; code < codes; code++) store<u16>(entries[code], 0);
}

/** Enough bits for any of so many codes. */
function widthOf(codes: i32): i32 {
  return 32 - clz(codes - 1);
}

/** Packs the indices, and returns the size. */
export function lzw(count: i32): i32 {
  let codes = END + 1;
  let string: i32 = load<u8>(indices);
  write(CLEAR, widthOf(codes));
  for (let at = 1; at < count; at++) {
    const index: i32 = load<u8>(indices + at);
    const entry = longer + (index * MOST_CODES + string) * 2;
    const known = load<u16>(entry);
    if (known !== 0) {
      string = known;
      continue;
    }
    write(string, widthOf(codes));
    string = index;
    if (codes < MOST_CODES) {
      entries[codes] = entry;
      store<u16>(entry, codes++);
    } else {
      write(CLEAR, widthOf(codes));
      forget(codes);
      codes = END + 1;
    }
  }
  write(string, widthOf(codes));
  // A reader has by now made one more code.
  write(END, widthOf(min(codes + 1, MOST_CODES)));
  forget(codes);
  return close();
}
