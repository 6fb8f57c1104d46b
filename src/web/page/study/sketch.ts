// A player's own arrows, and the picture of the board with them on it.
import type { Camera, Drag, Pointer } from '../../../picture/board.ts';
import { type Context, font } from '../../../picture/canvas.ts';
import { GOLD, NIGHT } from '../../../picture/palette.ts';
import { drawArrow, fill, traceDisc } from '../../../picture/pen.ts';
import { distance, type Line, type Point } from '../../../picture/plane.ts';
import { PICTURE } from '../../protocol.ts';
import type { Viewport } from '../stage/viewport.ts';

/** In pixels. */
const WIDTH = 11;
const SHORTEST = 24;
const STAMP = 26;
/** No player's colour, and none that a board's own arrows have. */
const COLOUR = '#35e0d0';

export class Sketch {
  /** In the world, each with how many moves had been tried when it was drawn. */
  readonly arrows: { readonly line: Line; readonly depth: number }[] = [];
  private growing: Line | undefined;
  /** Where the first of two taps fell. */
  tail: Point | undefined;

  /** Two taps make an arrow too, which is the keyboard's way. */
  tap({ at, scale }: Pointer, depth: number): void {
    const { tail } = this;
    this.tail = tail ? undefined : at;
    if (tail) this.add([tail, at], scale, depth);
  }

  grab({ at: from }: Pointer, depth: number): Drag {
    this.tail = undefined;
    return {
      move: ({ at }) => {
        this.growing = [from, at];
      },
      drop: ({ at, scale }) => {
        this.growing = undefined;
        this.add([from, at], scale, depth);
      },
      cancel: () => {
        this.growing = undefined;
      },
    };
  }

  draw(context: Context, camera: Camera): void {
    const lines = [...this.arrows.map(({ line }) => line), ...(this.growing ? [this.growing] : [])];
    for (const [from, to] of lines) {
      if (distance(from, to) > 0) drawArrow(context, camera.at(from), camera.at(to), WIDTH, COLOUR);
    }
    if (!this.tail) return;
    traceDisc(context, camera.at(this.tail), WIDTH);
    fill(context, COLOUR);
  }

  private add(line: Line, scale: number, depth: number): void {
    if (distance(...line) * scale >= SHORTEST) this.arrows.push({ line, depth });
  }
}

/** What the camera sees, over a line that keeps it from passing for the game's own board. */
export function photograph({ board, camera, overlay }: Viewport, stamp: string): Promise<Blob> {
  const [width, height] = camera.size;
  const density = Math.min(3, PICTURE.side / Math.max(width, height + STAMP));
  const canvas = document.createElement('canvas');
  canvas.width = Math.floor(width * density);
  canvas.height = Math.floor((height + STAMP) * density);
  const context = canvas.getContext('2d') as unknown as Context;
  context.scale(density, density);
  context.fillStyle = board.surround?.() ?? NIGHT;
  context.fillRect(0, 0, width, height);
  for (const layer of [board.drawStill.bind(board), board.drawMoving.bind(board), overlay]) {
    context.save();
    layer?.(context, camera);
    context.restore();
  }
  context.fillStyle = NIGHT;
  context.fillRect(0, height, width, STAMP);
  context.fillStyle = GOLD;
  context.font = font('bold', 15);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(stamp, width / 2, height + STAMP / 2, width);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is empty'))));
  });
}
