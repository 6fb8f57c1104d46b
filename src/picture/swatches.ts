// A palette being chosen.

/** One index is left free, for a transparent colour. */
const MOST_COLOURS = 255;

function lightOf(pixel: number): number {
  return (pixel & 0xff) + 2 * ((pixel >> 8) & 0xff) + ((pixel >> 16) & 0xff);
}

/** Squared, and weighted as the eye does. */
function gapBetween(pixel: number, other: number): number {
  const first = (other & 0xff) - (pixel & 0xff);
  const green = ((other >> 8) & 0xff) - ((pixel >> 8) & 0xff);
  const last = ((other >> 16) & 0xff) - ((pixel >> 16) & 0xff);
  return 5 * (first * first + last * last) + 8 * green * green;
}

/** Colours as their pixels have them, from dark to light. Blends then differ by small steps, which pack better. */
export class Swatches {
  readonly pixels: number[] = [];
  private readonly lights: number[] = [];
  /** Of the last search. */
  private least = 0;

  /** The place of the first colour that is lighter. */
  private placeOf(light: number): number {
    let low = 0;
    let high = this.lights.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lights[middle] ?? 0) <= light) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A gap is never less than the square of the difference in light, so the search ends soon each way. */
  nearest(pixel: number): number {
    const { pixels, lights } = this;
    const light = lightOf(pixel);
    const place = this.placeOf(light);
    let found = 0;
    let least = 1e9;
    for (let step = -1; step <= 1; step += 2) {
      for (let index = step < 0 ? place - 1 : place; index >= 0 && index < pixels.length; index += step) {
        const lighter = (lights[index] ?? 0) - light;
        if (lighter * lighter > least) break;
        const gap = gapBetween(pixel, pixels[index] ?? 0);
        if (gap > least || (gap === least && index > found)) continue;
        found = index;
        least = gap;
      }
    }
    this.least = least;
    return found;
  }

  offer(pixel: number, leastGap: number): void {
    if (this.pixels.length === MOST_COLOURS) return;
    this.nearest(pixel);
    if (this.least <= 18 * leastGap ** 2) return;
    const place = this.placeOf(lightOf(pixel));
    this.pixels.splice(place, 0, pixel);
    this.lights.splice(place, 0, lightOf(pixel));
  }
}
