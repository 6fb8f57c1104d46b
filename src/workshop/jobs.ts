// The slow work, as a worker runs it. Arguments and results are plain data.
import type { Action } from '../engine/decision.ts';
import { must } from '../engine/lists.ts';
import type { Item } from '../engine/settings.ts';
import { type Remark, Unreadable } from '../files/remarks.ts';
import type { Upload } from '../files/upload.ts';
import type { Scene } from '../games/box.ts';
import { boxOf } from '../games/index.ts';
import { type Chronicled, type Frame, framesAt } from '../games/retrospect.ts';
import { type Played, playOut, type Trial } from '../games/self-play.ts';
import { type Puzzle, thinkAhead } from '../games/thought.ts';
import { release } from '../picture/canvas.ts';
import { keepLayers } from '../picture/layers.ts';
import { encodePng } from '../picture/png.ts';
import type { Language } from '../text/language.ts';
import type { Recognised } from './read.ts';
import type { Reel } from './report.ts';

export function draw({ game, scene }: { game: string; scene: Scene }): Uint8Array {
  keepLayers(true);
  const canvas = boxOf(game).draw(scene);
  const png = encodePng(canvas);
  release(canvas);
  return png;
}

export async function preview(job: { game: string; item: Item; language: Language }): Promise<Uint8Array | undefined> {
  const shelf = await boxOf(job.game).shelf?.();
  return shelf && encodePng(shelf.preview(job.item, job.language));
}

/** An error would lose its remark on the way out of the worker. */
export async function read(job: { file: Upload; picture?: Uint8Array }): Promise<Recognised | { refusal: Remark }> {
  try {
    return await (await import('./read.ts')).readUpload(job.file, job.picture);
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.remark };
    throw error;
  }
}

export function think({ game, ...puzzle }: Puzzle & { game: string }): Action[] {
  return thinkAhead(boxOf(game), puzzle);
}

/** The table at the log's end, and what happened from `from` on. */
export function lookBack({ game, log, from }: { game: string; log: readonly Chronicled[]; from: number }): Frame {
  return must(framesAt(boxOf(game), log, [from, log.length]).at(-1), 'frame');
}

export async function report(reel: Reel): Promise<Record<'chart' | 'film', Uint8Array>> {
  return (await import('./report.ts')).drawReport(reel);
}

export function play({ game, trial, numbers }: { game: string; trial: Trial; numbers: readonly number[] }): Played[] {
  return numbers.map((number) => playOut(boxOf(game), trial, number));
}
