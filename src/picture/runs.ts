// Our pictures are flat colours and the blends at their edges: ten times fewer runs than pixels.

/** Stretches of one value, end to end. The arrays are filled again for each picture, so that none is allocated. */
export class Runs {
  count = 0;
  values = new Int32Array(0);
  /** Where each stops, from the start of the first. */
  ends = new Int32Array(0);

  /** Memory that is never written costs nothing, so `most` may be generous. */
  makeRoom(most: number): void {
    if (this.ends.length >= most) return;
    this.values = new Int32Array(most);
    this.ends = new Int32Array(most);
  }

  /** No run passes the end of its row. */
  read(pixels: Int32Array, width: number): void {
    this.makeRoom(pixels.length);
    this.count = 0;
    for (let at = 0; at < pixels.length; at += width) this.readRow(pixels, at, at + width);
  }

  private readRow(pixels: Int32Array, start: number, end: number): void {
    const { values, ends } = this;
    let { count } = this;
    let at = start;
    while (at < end) {
      const pixel = pixels[at++] as number;
      if (pixels[at] === pixel) {
        while (at + 4 <= end && areAll(pixels, at, pixel)) at += 4;
        while (at < end && pixels[at] === pixel) at++;
      }
      values[count] = pixel;
      ends[count++] = at;
    }
    this.count = count;
  }
}

/** Four at a time. */
function areAll(pixels: Int32Array, at: number, pixel: number): boolean {
  const first = (pixels[at] as number) ^ pixel;
  const second = (pixels[at + 1] as number) ^ pixel;
  const third = (pixels[at + 2] as number) ^ pixel;
  const fourth = (pixels[at + 3] as number) ^ pixel;
  return (first | second | third | fourth) === 0;
}
