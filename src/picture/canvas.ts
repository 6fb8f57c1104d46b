// What pictures are drawn on. Drawing knows no platform: native.ts hands it Node's canvases, and a page its own.
import type * as Skia from '@napi-rs/canvas';

export type Canvas = Skia.Canvas;
export type Context = Skia.SKRSContext2D;
export type Weight = 'medium' | 'bold' | 'heavy';

export interface Renderer {
  readonly name: string;
  createCanvas(width: number, height: number): Canvas;
  /** The text, with a stand-in for the characters that no font has. */
  legible?(text: string): string;
}

/** The font families for what our own lacks, in order. */
export const FALLBACKS = ['arbitre-alphabets', 'arbitre-thai', 'arbitre-devanagari', 'arbitre-emoji'] as const;

let inUse: (() => Renderer) | undefined;

/** `load` is called whenever a canvas is needed, so that a process that draws nothing loads nothing. */
export function useRenderer(load: () => Renderer): void {
  inUse = load;
}

export function renderer(): Renderer {
  if (!inUse) throw new Error('There is no canvas to draw on: import picture/native.ts, or call useRenderer');
  return inUse();
}

export function newCanvas(width: number, height: number): Canvas {
  const canvas = renderer().createCanvas(width, height);
  // Cairo would follow the machine's screen settings, and fringe letters with colour.
  Object.assign(canvas.getContext('2d'), { antialias: 'gray' });
  return canvas;
}

let measuring: Context | undefined;

/** For measuring text before there is a canvas. */
export function ruler(): Context {
  measuring ??= newCanvas(1, 1).getContext('2d');
  return measuring;
}

/** Gives its pixels back at once. The garbage collector would let many pile up. */
export function release(canvas: Canvas): void {
  Object.assign(canvas, { width: 1, height: 1 });
}

export function font(weight: Weight, size: number): string {
  return `${Math.round(size)}px arbitre-${weight}, ${FALLBACKS.join(', ')}, sans-serif`;
}

function scaledTo(canvas: Canvas, width: number, height: number): Canvas {
  const smaller = newCanvas(width, height);
  const context = smaller.getContext('2d');
  // Cairo's usual filter is far slower, and no better until pixels would be skipped.
  Object.assign(context, { imageSmoothingQuality: 'high', patternQuality: 'bilinear' });
  context.drawImage(canvas, 0, 0, width, height);
  return smaller;
}

/** By halves, so that no pixel is skipped. */
export function resized(canvas: Canvas, width: number): Canvas {
  const height = Math.round((canvas.height * width) / canvas.width);
  if (width * 2 >= canvas.width) return scaledTo(canvas, width, height);
  const double = resized(canvas, width * 2);
  const smaller = scaledTo(double, width, height);
  release(double);
  return smaller;
}
