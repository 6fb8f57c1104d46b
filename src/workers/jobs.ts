// The slow work, as a worker runs it. Arguments and results are plain data.

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Action } from '../engine/decision.ts';
import type { Result } from '../engine/game.ts';
import { type Attempt, attempt } from '../engine/lesson.ts';
import { must } from '../engine/lists.ts';
import type { Scene } from '../engine/narrator.ts';
import type { Item } from '../engine/settings.ts';
import { type Remark, Unreadable } from '../files/remarks.ts';
import type { Upload } from '../files/upload.ts';
import { adviceFor, type Consultation, type Tip } from '../games/advice.ts';
import type { Survey } from '../games/campaign.ts';
import { moduleOf } from '../games/index.ts';
import { type Played, playOut, type Trial } from '../games/self-play.ts';
import { isLayout, type Layout, type LayoutScene } from '../games/terrain.ts';
import { type Puzzle, type Thought, thinkAhead } from '../games/thought.ts';
import { type Bracket, drawBracket } from '../picture/bracket.ts';
import { type Canvas, release } from '../picture/canvas.ts';
import { keepLayers } from '../picture/layers.ts';
import { drawList, type Listed } from '../picture/list.ts';
import { encodePng } from '../picture/png.ts';
import { drawLeague, type League } from '../picture/standings.ts';
import type { Language } from '../text/language.ts';
import type { LongJob } from './long-jobs.ts';
import type { Seating } from './pairing/field.ts';
import type { Pairing } from './pairing/pair.ts';
import type { Recognised } from './read.ts';
import type { Timed } from './thinking.ts';
import { processTime, threadTime } from './threads.ts';

/** In pixels. The collector comes often enough by itself for smaller ones. */
const LARGE_PICTURE = 800_000;

let collect: NodeJS.GCFunction | undefined;

/** The copies of pictures' pixels would otherwise pile up, several megabytes each. */
function sweep(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as NodeJS.GCFunction;
  }
  collect({ type: 'minor' });
}

function finished(canvas: Canvas): Uint8Array {
  const png = encodePng(canvas);
  const isLarge = canvas.width * canvas.height > LARGE_PICTURE;
  release(canvas);
  if (isLarge) sweep();
  return png;
}

export function draw({ game, scene }: { game: string; scene: Scene }): Uint8Array {
  keepLayers(true);
  return finished(moduleOf(game).draw(scene));
}

export function drawCity(job: { game: string; title: string; survey: Survey; language: Language }): Uint8Array {
  const { campaign } = moduleOf(job.game);
  return finished(must(campaign, 'campaign').city.draw(job.title, job.survey, job.language));
}

export function drawListed(job: { title: string; total: string; entries: readonly Listed[] }): Uint8Array {
  return finished(drawList(job.title, job.total, job.entries));
}

export function drawSeason(sheet: League | Bracket): Uint8Array {
  return finished('rows' in sheet ? drawLeague(sheet) : drawBracket(sheet));
}

export async function pair(job: Pairing): Promise<Seating[]> {
  return (await import('./pairing/pair.ts')).pair(job);
}

export function drawLayout({ game, ...scene }: Omit<LayoutScene, 'title'> & { game: string }): Uint8Array {
  const { terrain, cover } = moduleOf(game);
  return finished(must(terrain, 'terrain').draw({ ...scene, title: cover(scene.language).title }));
}

export async function preview(job: { game: string; item: Item; language: Language }): Promise<Uint8Array | undefined> {
  const { game, item, language } = job;
  if (isLayout(item)) return drawLayout({ game, language, name: item.name, layout: item.content as Layout });
  const importer = await moduleOf(game).importer?.();
  return importer && encodePng(importer.preview(item, language));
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

export function think({ game, ...puzzle }: Puzzle & { game: string }): Timed<Thought[]> {
  const began = threadTime();
  const result = thinkAhead(moduleOf(game), puzzle);
  return { result, time: threadTime() - began };
}

export function advise({ game, ...asked }: Consultation & { game: string }): Tip[] {
  return adviceFor(moduleOf(game), asked);
}

export function prepareLesson({ game, number }: { game: string; number: number }): unknown {
  return must(moduleOf(game).tutorial?.lessons[number], 'lesson').position();
}

export function attemptLesson({ game, number, move }: { game: string; number: number; move: Action }): Result<Attempt> {
  const { rules, tutorial } = moduleOf(game);
  return attempt(rules, must(tutorial, 'tutorial'), must(tutorial?.lessons[number], 'lesson'), move);
}

export async function advance({ fresh }: { fresh?: LongJob }): Promise<IteratorResult<void, unknown> | undefined> {
  keepLayers(true);
  const step = (await import('./long-jobs.ts')).advance(fresh);
  sweep();
  return step;
}

export function play({ game, trial, numbers }: { game: string; trial: Trial; numbers: readonly number[] }): Played[] {
  return numbers.map((number) => playOut(moduleOf(game), trial, number, processTime));
}
