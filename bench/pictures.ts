// A turn's picture, against a full redraw with node-canvas's default PNG.
import { must, upTo } from '../src/engine/lists.ts';
import { resolveOptions } from '../src/engine/settings.ts';
import { moduleOf } from '../src/games/index.ts';
import { renderer } from '../src/picture/canvas.ts';
import { keepLayers } from '../src/picture/layers.ts';
import { draw } from '../src/workers/jobs.ts';
import { atLeast, atMost, type Figure, median, ms, timed, times } from './figures.ts';
import { turnsOf } from './games.ts';
import { showMixed } from './pictures-mixed.ts';

const TURNS = 16;
const PASSES = 3;
/** In kB. */
const HEAVIEST: Record<string, number> = { france: 162, world: 96, fleet: 106, ambush: 96, breakthrough: 148 };
const TABLES = [
  ...['france', 'world'].map((board) => ({ game: 'assymetrisk', seats: 4, chosen: { board, preset: 'balanced' } })),
  ...['fleet', 'ambush', 'breakthrough'].map((game) => ({ game, seats: 2, chosen: {} })),
];

export function run(): Figure[] {
  const figures: Figure[] = [];
  console.log(`Drawn by ${renderer().name}; medians over a game's turns`);
  for (const { game, seats, chosen } of TABLES) {
    const module = moduleOf(game);
    const options = resolveOptions(module.rules.settings, chosen);
    const scenes = turnsOf(module, { options, seats, seed: 1, level: 'normal' }, TURNS);
    const measure = (picture: (scene: (typeof scenes)[number]) => Uint8Array): [time: number, size: number] => {
      const runs = scenes.map((scene) => timed(() => picture(scene).length));
      return [median(runs.map(([time]) => time)), median(runs.map(([, size]) => size))];
    };
    // The two take turns, and each pass of ours begins with nothing kept.
    const passes = upTo(PASSES).map(() => {
      keepLayers(false);
      const plain = measure((scene) => module.draw(scene).toBuffer('image/png'));
      const ours = measure((scene) => draw({ game, scene }));
      return { plain, ours, gain: plain[0] / ours[0] };
    });
    const { plain, ours } = must(passes.toSorted((a, b) => a.gain - b.gain)[PASSES >> 1], 'pass');
    const shown = ([time, size]: [number, number]): string => `${ms(time)}, ${Math.round(size / 1000)} kB`;
    console.log(
      `${game} ${options.board ?? ''}: ${shown(ours)} against ${shown(plain)}: ${times(plain[0] / ours[0])} faster, ${times(plain[1] / ours[1])} smaller`,
    );
    const board = String(options.board ?? game);
    figures.push(
      atLeast(`pictures, ${board}: times faster`, plain[0] / ours[0], 8),
      atLeast(`pictures, ${board}: times smaller`, plain[1] / ours[1], 3),
      atMost(`pictures, ${board}: kB`, ours[1] / 1000, must(HEAVIEST[board], 'weight')),
    );
  }
  showMixed();
  return figures;
}
