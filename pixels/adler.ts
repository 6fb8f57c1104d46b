// The checksum of a zlib stream (RFC 1950).

const BASE = 65521;

function total(lanes: v128): u64 {
  return (
    i32x4.extract_lane(lanes, 0) +
    i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3)
  );
}

/** Its sums are too wide to overflow, so they are divided only once. */
export function adler32(start: usize, size: i32): u32 {
  const end = start + size;
  let sum: u64 = 1;
  let sumOfSums: u64 = 0;
  let at = start;
  for (; at + 256 <= end; at += 256) {
    let sums = i32x4.splat(0);
    let weighted = i32x4.splat(0);
    let weights = i16x8(256, 255, 254, 253, 252, 251, 250, 249);
    for (let step = 0; step < 256; step += 8) {
      const bytes = v128.load8x8_u(at + step);
      sums = i16x8.add(sums, bytes);
      weighted = i32x4.add(weighted, i32x4.dot_i16x8_s(bytes, weights));
      weights = i16x8.sub(weights, i16x8.splat(8));
    }
    sumOfSums += sum * 256 + total(weighted);
    sum += total(i32x4.extadd_pairwise_i16x8_s(sums));
  }
  for (; at < end; at++) {
    sum += load<u8>(at);
    sumOfSums += sum;
  }
  return u32(((sumOfSums % BASE) << 16) | (sum % BASE));
}
