// Which colours a picture has. Flat ones are told apart by six bits of each channel, and blends by five.

const SHORT_RUN = 7;
export const SHADES = 1 << 18;

/** A clear pixel's shade lies beyond all the others. */
export function shadeOf(pixel: i32): i32 {
  return ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000) | (~(pixel >> 13) & SHADES);
}

function blendOf(pixel: i32): i32 {
  return ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
}

/** How many pixels there are of each kind, and one of them. */
export class Census {
  private readonly counts: StaticArray<i32>;
  private readonly samples: StaticArray<i32>;
  private readonly seen: StaticArray<i32>;
  size: i32 = 0;

  constructor(kinds: i32) {
    this.counts = new StaticArray<i32>(kinds);
    this.samples = new StaticArray<i32>(kinds);
    this.seen = new StaticArray<i32>(kinds);
  }

  add(kind: i32, pixel: i32, count: i32): void {
    const before = this.counts[kind];
    // A run that is long for its kind is more typical than an edge's stray pixel.
    if (count > before >> 4) {
      this.samples[kind] = pixel;
      if (before === 0) this.seen[this.size++] = kind;
    }
    this.counts[kind] = before + count;
  }

  countAt(place: i32): i32 {
    return this.counts[this.seen[place]];
  }

  pixelAt(place: i32): i32 {
    return this.samples[this.seen[place]];
  }

  clear(): void {
    while (this.size > 0) this.counts[this.seen[--this.size]] = 0;
  }
}

/** Of long runs only. */
export const flats = new Census(SHADES);
export const blends = new Census(1 << 15);

export function countRun(pixel: i32, length: i32): void {
  if (pixel >= 0) return;
  // The processor could not foresee a branch here, so short runs add nothing instead.
  inline.always(flats.add(shadeOf(pixel), pixel, select(length, 0, length > SHORT_RUN)));
  inline.always(blends.add(blendOf(pixel), pixel, length));
}
