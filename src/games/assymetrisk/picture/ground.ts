// Whose land lies under a point, answered from a grid because the layout asks it millions of times.
import { chunks } from '../../../engine/lists.ts';
import type { Atlas, Land } from '../atlas.ts';

const CELL = 3;
const SEA = -1;

export class Ground {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Int16Array;
  private readonly areas = new Map<Land, number>();

  /** `cell` is the side of the grid's squares. */
  constructor(
    private readonly atlas: Atlas,
    private readonly cell: number = CELL,
  ) {
    this.columns = Math.ceil(atlas.width / this.cell);
    this.rows = Math.ceil(atlas.height / this.cell);
    this.cells = new Int16Array(this.columns * this.rows).fill(SEA);
    for (const [index, land] of atlas.territories.entries()) this.paint(land, index);
  }

  landAt(x: number, y: number): Land | undefined {
    const index = this.indexAt(Math.floor(x / this.cell), Math.floor(y / this.cell));
    return index === SEA ? undefined : this.atlas.territories[index];
  }

  /** Of a square's land among the atlas's, or -1 at sea. */
  indexAt(column: number, row: number): number {
    return this.cells[row * this.columns + column] ?? SEA;
  }

  /** Of what is in the picture, in square pixels. */
  areaOf(land: Land): number {
    return this.areas.get(land) ?? 0;
  }

  private paint(land: Land, index: number): void {
    const cuts = new Map<number, number[]>();
    const snap = (pixels: number, most: number): number =>
      Math.min(Math.max(0, Math.ceil(pixels / this.cell - 0.5)), most);
    for (const ring of land.rings) {
      for (const [at, [x, y]] of ring.entries()) {
        const [lastX, lastY] = ring.at(at - 1) ?? [x, y];
        for (let row = snap(Math.min(y, lastY), this.rows); row < snap(Math.max(y, lastY), this.rows); row++) {
          if (!cuts.has(row)) cuts.set(row, []);
          cuts.get(row)?.push(snap(x + ((lastX - x) * ((row + 0.5) * this.cell - y)) / (lastY - y), this.columns));
        }
      }
    }
    for (const [row, columns] of cuts) {
      for (const [from = 0, to = 0] of chunks(
        columns.toSorted((a, b) => a - b),
        2,
      )) {
        this.cells.fill(index, row * this.columns + from, row * this.columns + to);
        this.areas.set(land, this.areaOf(land) + (to - from) * this.cell ** 2);
      }
    }
  }
}

const surveyed = new WeakMap<Atlas, Ground>();

export function groundOf(atlas: Atlas): Ground {
  const ground = surveyed.get(atlas) ?? new Ground(atlas);
  surveyed.set(atlas, ground);
  return ground;
}
