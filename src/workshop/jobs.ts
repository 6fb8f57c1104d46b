// The slow work, as a thread runs it. Arguments and results are plain data.
import type { Item } from '../engine/settings.ts';
import { type Remark, Unreadable } from '../files/remarks.ts';
import type { Upload } from '../files/upload.ts';
import type { Scene } from '../games/box.ts';
import { boxOf } from '../games/index.ts';
import { encodePng } from '../picture/png.ts';
import type { Language } from '../text/language.ts';
import type { Recognised } from './read.ts';

export function draw({ game, scene }: { game: string; scene: Scene }): Uint8Array {
  return encodePng(boxOf(game).draw(scene));
}

export async function preview(job: { game: string; item: Item; language: Language }): Promise<Uint8Array | undefined> {
  const shelf = await boxOf(job.game).shelf?.();
  return shelf && encodePng(shelf.preview(job.item, job.language));
}

/** An error would lose its remark on the way out of the thread. */
export async function read(job: { file: Upload; picture?: Uint8Array }): Promise<Recognised | { refusal: Remark }> {
  try {
    return await (await import('./read.ts')).readUpload(job.file, job.picture);
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.remark };
    throw error;
  }
}

export default draw;
