import type { Context } from '../../../picture/canvas.ts';
import type { Rect } from '../../../picture/plane.ts';
import type { Framing } from './camera.ts';

/** More would cost memory, and show nothing that an eye can see. */
const DENSEST = 3;

/** A canvas that keeps what was drawn on it, and slides with the camera until it is drawn again. */
export class Layer {
  private readonly canvas = document.createElement('canvas');
  private camera: Framing | undefined;
  private key: readonly unknown[] = [];

  constructor(parent: HTMLElement) {
    parent.append(this.canvas);
  }

  isFrom(camera: Framing): boolean {
    return camera === this.camera;
  }

  covers(area: Rect): boolean {
    return this.camera?.shows(area) ?? false;
  }

  holds(key: readonly unknown[]): boolean {
    return key.length === this.key.length && key.every((part, at) => part === this.key[at]);
  }

  draw(camera: Framing, key: readonly unknown[], draw: (context: Context) => void): void {
    const { canvas } = this;
    const density = Math.min(devicePixelRatio, DENSEST);
    const width = Math.round(camera.size[0] * density);
    const height = Math.round(camera.size[1] * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${camera.size[0]}px`, height: `${camera.size[1]}px` });
    const context = canvas.getContext('2d') as unknown as Context;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.save();
    context.scale(density, density);
    this.camera = camera;
    this.key = key;
    try {
      draw(context);
    } finally {
      context.restore();
    }
    this.follow(camera);
  }

  follow(camera: Framing): void {
    this.canvas.hidden = !this.camera;
    if (!this.camera) return;
    const [left, top] = camera.at([this.camera.window[0], this.camera.window[1]]);
    const moved = `translate(${left}px, ${top}px) scale(${camera.scale / this.camera.scale})`;
    this.canvas.style.transform = camera === this.camera ? '' : moved;
  }

  hide(): void {
    this.canvas.hidden = true;
  }
}
