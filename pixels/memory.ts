// The buffers whose size follows the picture's. Memory that is never written costs nothing, so they allow for the worst.

/** Vectors read and write a little past the end. */
const SLACK = 512;

/** A few rows of the canvas, as the caller hands them in. */
export let band: usize = 0;
/** The same rows of a film's last frame. */
export let shown: usize = 0;
/** For each run of one colour, its shade in four bytes and its length in two. */
export let runs: usize = 0;
/** A byte for each pixel. */
export let indices: usize = 0;
export let packed: usize = 0;

/** Called once, before all else. `pixels` counts one more for each row. */
export function reserve(pixels: i32, bandBytes: i32): void {
  band = heap.alloc(bandBytes + SLACK);
  shown = heap.alloc(bandBytes + SLACK);
  runs = heap.alloc(pixels * 6);
  indices = heap.alloc(pixels + SLACK);
  packed = heap.alloc(pixels * 2 + 1024);
}
