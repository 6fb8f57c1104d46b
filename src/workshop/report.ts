// The pictures that close a game.
import { must, upTo } from '../engine/lists.ts';
import type { Stages } from '../engine/stages.ts';
import type { Scene } from '../games/box.ts';
import { boxOf } from '../games/index.ts';
import { type Chronicled, framesAt, strengths } from '../games/retrospect.ts';
import { release, resized } from '../picture/canvas.ts';
import { type Chart, drawChart } from '../picture/chart.ts';
import { encodeGif } from '../picture/gif.ts';
import { encodePng } from '../picture/png.ts';

const MOST_FRAMES = 30;
const FILM_WIDTH = 600;

export interface Reel extends Pick<Scene, 'names' | 'language' | 'stock'>, Omit<Chart, 'players'> {
  readonly game: string;
  readonly log: readonly Chronicled[];
  readonly turns: readonly number[];
  readonly luck: readonly { luck: number; luckText: string }[];
}

export function* drawReport({
  game,
  log,
  turns,
  luck,
  title,
  luckTitle,
  ...scene
}: Reel): Stages<Record<'chart' | 'film', Uint8Array>> {
  const box = boxOf(game);
  const players = (yield* strengths(box, log, scene.names.length)).map((series, seat) => ({
    ...must(luck[seat], 'luck'),
    name: scene.names[seat] ?? '',
    strengths: series,
  }));
  const all = yield* framesAt(box, log, turns);
  const count = Math.min(MOST_FRAMES, all.length);
  const frames = upTo(count).map((at) => all[Math.round((at * (all.length - 1)) / Math.max(1, count - 1))]);
  const film = yield* encodeGif(count, (at) => {
    const board = box.draw({ ...scene, ...must(frames[at], 'frame') });
    const frame = resized(board, FILM_WIDTH);
    release(board);
    return frame;
  });
  const canvas = drawChart({ title, luckTitle, players });
  const chart = encodePng(canvas);
  release(canvas);
  return { chart, film };
}
