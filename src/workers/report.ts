// The pictures that close a game.

import { must, upTo } from '../engine/lists.ts';
import type { Scene } from '../engine/narrator.ts';
import type { Stages } from '../engine/stages.ts';
import { moduleOf } from '../games/index.ts';
import { courseOf, type Moment } from '../games/moments.ts';
import { framesOf, type History, type Stretch } from '../games/retrospect.ts';
import { release, resized } from '../picture/canvas.ts';
import { type Chart, drawChart } from '../picture/chart.ts';
import { encodeGif } from '../picture/gif.ts';
import { encodePng } from '../picture/png.ts';

const MOST_FRAMES = 30;
const FILM_WIDTH = 600;

export interface Reel
  extends History,
    Pick<Scene, 'names' | 'language' | 'library'>,
    Omit<Chart, 'players' | 'times' | 'moments'> {
  readonly winners: readonly number[];
  readonly turns: readonly number[];
  readonly luck: readonly { luck: number; luckText: string }[];
}

/** The turns that the film shows, evenly spread. */
function filmed(turns: readonly number[]): Stretch[] {
  const all = [...new Set(turns)].map((to, at, lengths) => ({ from: lengths[at - 1] ?? 0, to }));
  const count = Math.min(MOST_FRAMES, all.length);
  const stride = (all.length - 1) / Math.max(1, count - 1);
  return upTo(count).map((at) => must(all[Math.round(at * stride)], 'turn'));
}

export function* drawReport({
  game,
  log,
  snapshots,
  turns,
  luck,
  winners,
  title,
  luckTitle,
  ...scene
}: Reel): Stages<Record<'chart' | 'film', Uint8Array> & { moments: readonly Moment[] }> {
  const module = moduleOf(game);
  const history = { game, log, snapshots };
  const { landmarks, moments } = yield* courseOf(history, scene.names.length, winners);
  const players = scene.names.map((name, seat) => ({
    ...must(luck[seat], 'luck'),
    name,
    chances: landmarks.map(({ chances }) => chances[seat] ?? 0),
  }));
  const frames = yield* framesOf(history, filmed(turns));
  const film = yield* encodeGif(frames.length, (at) => {
    const board = module.draw({ ...scene, ...must(frames[at], 'frame'), lens: { whole: true, width: FILM_WIDTH } });
    if (board.width === FILM_WIDTH) return board;
    const frame = resized(board, FILM_WIDTH);
    release(board);
    return frame;
  });
  const times = landmarks.map(({ time }) => time);
  const canvas = drawChart({ title, luckTitle, players, times, moments: moments.map(({ at }) => at) });
  const chart = encodePng(canvas);
  release(canvas);
  return { chart, film, moments };
}
