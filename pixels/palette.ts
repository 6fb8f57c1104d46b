// Chooses a picture's colours. Ours are flat colours and the blends at their edges, so few are needed.
import { blends, Census, flats, SHADES, shadeOf } from './census';

/** A shade that fills this many pixels in long runs is a flat colour, and is kept exactly. */
const FLAT = 120;
const MOST_COLOURS = 256;
const SHADES_OF_BLEND: StaticArray<i32> = [0, 1, 0x40, 0x41, 0x1000, 0x1001, 0x1040, 0x1041];

/** Pixels. The first stands for those that are clear. */
export const palette = memory.data((MOST_COLOURS + 4) * 4, 16);
/** A byte for each shade. */
export const indexOfShade = memory.data(SHADES * 2);
let size = 1;

/** The gap to the nearest colour, squared and weighted as the eye does, times 256, plus that colour's index. */
function nearest(pixel: i32): i32 {
  const redAndBlue = i32x4.splat(0xff00ff);
  const green = i32x4.splat(0xff);
  const wanted = i32x4.splat(pixel);
  let indices = i32x4(1, 2, 3, 4);
  let least = i32x4.splat(i32.MAX_VALUE);
  for (let index = 1; index < size; index += 4) {
    const four = v128.load(palette + index * 4);
    const apart = v128.or(i8x16.sub_sat_u(four, wanted), i8x16.sub_sat_u(wanted, four));
    const outer = v128.and(apart, redAndBlue);
    const middle = v128.and(i32x4.shr_u(apart, 8), green);
    const gaps = i32x4.add(
      i32x4.dot_i16x8_s(outer, i16x8.mul(outer, i16x8.splat(5))),
      i32x4.dot_i16x8_s(middle, i16x8.shl(middle, 3)),
    );
    least = i32x4.min_s(least, i32x4.add(i32x4.shl(gaps, 8), indices));
    indices = i32x4.add(indices, i32x4.splat(4));
  }
  return min(
    min(i32x4.extract_lane(least, 0), i32x4.extract_lane(least, 1)),
    min(i32x4.extract_lane(least, 2), i32x4.extract_lane(least, 3)),
  );
}

function offer(pixel: i32, leastGap: i32): void {
  if (size === MOST_COLOURS || nearest(pixel) >> 8 <= 18 * leastGap * leastGap) return;
  // Four times over, so that the search never meets a colour of the last picture.
  v128.store(palette + size++ * 4, i32x4.splat(pixel));
}

/** The commonest first, to the nearest power of two. */
function offerAll(census: Census, leastCount: i32, leastGap: i32): void {
  let most = i32.MAX_VALUE;
  for (let least = leastCount << 12; least >= leastCount; least >>= 1) {
    for (let place = 0; place < census.size; place++) {
      const count = census.countAt(place);
      if (count >= least && count < most) offer(census.pixelAt(place), leastGap);
    }
    most = least;
  }
}

/** For the rows that were read. A blend joins only if it is `coarseness` levels from all the rest. Returns the size. */
export function choosePalette(coarseness: i32): i32 {
  size = 1;
  offerAll(flats, FLAT, 2);
  offerAll(blends, 1, coarseness);
  for (let place = 0; place < blends.size; place++) {
    const pixel = blends.pixelAt(place);
    const index = nearest(pixel);
    const darkest = indexOfShade + shadeOf(pixel & ~0x070707);
    for (let shade = 0; shade < SHADES_OF_BLEND.length; shade++) store<u8>(darkest + SHADES_OF_BLEND[shade], index);
  }
  for (let place = 0; place < flats.size; place++) {
    const pixel = flats.pixelAt(place);
    if (flats.countAt(place) >= FLAT) store<u8>(indexOfShade + shadeOf(pixel), nearest(pixel));
  }
  flats.clear();
  blends.clear();
  return size;
}
