// node-canvas where it could be installed, else @napi-rs/canvas, which brings its own binary.
import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';

export type Canvas = Skia.Canvas;
export type Context = Skia.SKRSContext2D;

const require = createRequire(import.meta.url);

const FACES = { medium: '500Medium', bold: '700Bold', heavy: '800ExtraBold' } as const;
export type Weight = keyof typeof FACES;

interface Renderer {
  readonly name: string;
  createCanvas(width: number, height: number): Canvas;
  register(path: string, family: string): void;
  pixelsOf(canvas: Canvas): Pixels;
}

/** Four bytes each, red or blue first. */
export interface Pixels {
  readonly bytes: Uint8Array | Uint8ClampedArray;
  readonly blueFirst: boolean;
}

/** Typed here, so that the build does not need an optional package. */
interface NodeCanvas extends Pick<Renderer, 'createCanvas'> {
  registerFont(path: string, face: { family: string }): void;
}

function cairo(): Renderer {
  const { createCanvas, registerFont } = require('canvas') as NodeCanvas;
  return {
    name: 'canvas',
    createCanvas,
    register: (path, family) => registerFont(path, { family }),
    // Ten times quicker than getImageData, and our pictures are opaque.
    pixelsOf: (canvas) => ({
      bytes: (canvas as unknown as { toBuffer(type: 'raw'): Buffer }).toBuffer('raw'),
      blueFirst: true,
    }),
  };
}

function skia(): Renderer {
  const { createCanvas, GlobalFonts } = require('@napi-rs/canvas') as typeof Skia;
  return {
    name: '@napi-rs/canvas',
    createCanvas,
    register: (path, family) => GlobalFonts.registerFromPath(path, family),
    pixelsOf: (canvas) => ({
      bytes: canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
      blueFirst: false,
    }),
  };
}

function firstThatLoads(): Renderer {
  if (process.env.ARBITRE_CANVAS === '@napi-rs/canvas') return skia();
  try {
    return cairo();
  } catch {
    return skia();
  }
}

let loaded: Renderer | undefined;

export function renderer(): Renderer {
  if (loaded) return loaded;
  loaded = firstThatLoads();
  for (const [weight, face] of Object.entries(FACES)) {
    const file = `@expo-google-fonts/barlow-semi-condensed/${face}/BarlowSemiCondensed_${face}.ttf`;
    loaded.register(require.resolve(file), `arbitre-${weight}`);
  }
  return loaded;
}

export function newCanvas(width: number, height: number): Canvas {
  const canvas = renderer().createCanvas(width, height);
  // Cairo would follow the machine's screen settings, and fringe letters with colour.
  Object.assign(canvas.getContext('2d'), { antialias: 'gray' });
  return canvas;
}

/** Gives its pixels back at once. The garbage collector would let many pile up. */
export function release(canvas: Canvas): void {
  Object.assign(canvas, { width: 1, height: 1 });
}

export function font(weight: Weight, size: number): string {
  return `${Math.round(size)}px arbitre-${weight}, sans-serif`;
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
