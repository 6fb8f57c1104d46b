// Importing this makes pictures use a native canvas and the fonts that we ship: node-canvas where it could be
// installed, else @napi-rs/canvas, which brings its own binary.
import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';
import { type Canvas, type FALLBACKS, type Renderer, release, useRenderer, type Weight } from './canvas.ts';
import { withStandIns } from './stand-ins.ts';

const require = createRequire(import.meta.url);

const FONTS: Record<`arbitre-${Weight}` | (typeof FALLBACKS)[number], string> = {
  'arbitre-medium': '@expo-google-fonts/barlow-semi-condensed/500Medium/BarlowSemiCondensed_500Medium.ttf',
  'arbitre-bold': '@expo-google-fonts/barlow-semi-condensed/700Bold/BarlowSemiCondensed_700Bold.ttf',
  'arbitre-heavy': '@expo-google-fonts/barlow-semi-condensed/800ExtraBold/BarlowSemiCondensed_800ExtraBold.ttf',
  'arbitre-alphabets': 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  'arbitre-thai': '@expo-google-fonts/noto-sans-thai/700Bold/NotoSansThai_700Bold.ttf',
  'arbitre-devanagari': '@expo-google-fonts/noto-sans-devanagari/700Bold/NotoSansDevanagari_700Bold.ttf',
  'arbitre-emoji': '@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf',
};

/** Four bytes each, red or blue first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array | Uint8ClampedArray;
  readonly blueFirst: boolean;
}

interface NativeRenderer extends Renderer {
  register(path: string, family: string): void;
  pixelsOf(canvas: Canvas): Pixels;
}

/** Typed here, so that the build does not need an optional package. */
interface NodeCanvas extends Pick<Renderer, 'createCanvas'> {
  registerFont(path: string, face: { family: string }): void;
}

function cairo(): NativeRenderer {
  const { createCanvas, registerFont } = require('canvas') as NodeCanvas;
  // glibc keeps twice as much free memory as the largest block that it has had back, up to 32 MB. Without this one,
  // which is never touched, it would return each picture's to the system, and take 8 ms to fault it in again.
  release(createCanvas(2000, 2000));
  return {
    name: 'canvas',
    createCanvas,
    register: (path, family) => registerFont(path, { family }),
    // Ten times quicker than getImageData, and our pictures are opaque.
    pixelsOf: (canvas) => ({
      width: canvas.width,
      height: canvas.height,
      bytes: (canvas as unknown as { toBuffer(type: 'raw'): Buffer }).toBuffer('raw'),
      blueFirst: true,
    }),
  };
}

function skia(): NativeRenderer {
  const { createCanvas, GlobalFonts } = require('@napi-rs/canvas') as typeof Skia;
  return {
    name: '@napi-rs/canvas',
    createCanvas,
    register: (path, family) => GlobalFonts.registerFromPath(path, family),
    pixelsOf: (canvas) => ({
      width: canvas.width,
      height: canvas.height,
      bytes: canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
      blueFirst: false,
    }),
  };
}

function firstThatLoads(): NativeRenderer {
  if (process.env.ARBITRE_CANVAS === '@napi-rs/canvas') return skia();
  try {
    return cairo();
  } catch {
    return skia();
  }
}

let loaded: NativeRenderer | undefined;

export function nativeRenderer(): NativeRenderer {
  if (loaded) return loaded;
  loaded = { ...firstThatLoads(), legible: withStandIns };
  for (const [family, file] of Object.entries(FONTS)) loaded.register(require.resolve(file), family);
  return loaded;
}

useRenderer(nativeRenderer);
