// A picture has ten times fewer runs of one colour than pixels, so it is held as those until its palette is chosen.
import { countRun, shadeOf } from './census';
import { band, indices, runs } from './memory';
import { indexOfShade } from './palette';

const RUN = 6;

/** In bytes. */
let held: usize = 0;

function likeNext(at: usize): v128 {
  return i32x4.eq(v128.load(at), v128.load(at, 4));
}

/** A bit for each of 16 pixels, set where the next one differs. */
function runEnds(at: usize): i32 {
  const first = i16x8.narrow_i32x4_s(likeNext(at), likeNext(at + 16));
  const second = i16x8.narrow_i32x4_s(likeNext(at + 32), likeNext(at + 48));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(first, second)) ^ 0xffff;
}

function readRow(row: usize, width: i32): void {
  let run = runs + held;
  let last = -1;
  for (let x = 0; x < width; x += 64) {
    let ends: u64 = 0;
    for (let part = 0; part < 64; part += 16) ends |= u64(runEnds(row + (x + part) * 4)) << part;
    if (width - x <= 64) {
      const final = u64(1) << (width - x - 1);
      ends = (ends & (final - 1)) | final;
    }
    for (; ends !== 0; ends &= ends - 1) {
      const end = x + i32(ctz(ends));
      const pixel = load<i32>(row + end * 4);
      store<i32>(run, inline.always(shadeOf(pixel)));
      store<u16>(run, end - last, 4);
      inline.always(countRun(pixel, end - last));
      run += RUN;
      last = end;
    }
  }
  held = run - runs;
}

/** Takes in the rows that are in the band. */
export function readRows(width: i32, rows: i32): void {
  for (let y = 0; y < rows; y++) readRow(band + y * width * 4, width);
}

/** Writes out the indices of all the rows that were read, each row after `margin` zeros: none, or one. */
export function paint(width: i32, margin: i32): void {
  const end = runs + held;
  let at = indices;
  for (let run = runs; run < end; ) {
    store<u8>(at, 0);
    at += margin;
    for (const rowEnd = at + width; at < rowEnd; run += RUN) {
      const index = v128.load8_splat(indexOfShade + load<i32>(run));
      const runEnd = at + load<u16>(run, 4);
      // What spills over is covered by the next run.
      do {
        v128.store(at, index);
        v128.store(at, index, 16);
        at += 32;
      } while (at < runEnd);
      at = runEnd;
    }
  }
  held = 0;
}
