// What a busy drawing process is asked for: pictures of many games of ASSYMETRISK on France, none twice in a row.
import { must, sum, upTo } from '../src/engine/lists.ts';
import type { Scene } from '../src/engine/narrator.ts';
import { resolveOptions } from '../src/engine/settings.ts';
import type { Event } from '../src/games/assymetrisk/rules/events.ts';
import { moduleOf } from '../src/games/index.ts';
import { draw } from '../src/workers/jobs.ts';
import { drawReport, type Reel } from '../src/workers/report.ts';
import { ms, timed } from './figures.ts';
import { turnsOf } from './games.ts';
import { gameUnderWay } from './hall.ts';

const GAME = 'assymetrisk';
const GAMES = 24;
const TURNS = 16;
const REPORTS = 4;
const LONG_GAME = 400;

function closeUpsOf(scene: Scene): Scene[] {
  const roll = (scene.events as readonly Event[]).find((event) => event.type === 'roll');
  return roll ? [{ ...scene, events: [], lens: { zoom: roll.to, from: roll.from } }] : [];
}

function reelOf(seed: number): Reel {
  const { match, entries, snapshots } = gameUnderWay(GAME, seed, LONG_GAME);
  const names = match.players.map(({ name }) => name);
  return {
    game: GAME,
    log: entries.map((entry) => ({ ...entry, undone: false })),
    snapshots,
    turns: must(match.turns, 'turns'),
    winners: [],
    names,
    language: 'en',
    title: 'Winning chances',
    luckTitle: 'Luck',
    luck: names.map(() => ({ luck: 0, luckText: '0' })),
  };
}

function weightOfReport(reel: Reel): number {
  const stages = drawReport(reel);
  let step = stages.next();
  while (!step.done) step = stages.next();
  return step.value.chart.length + step.value.film.length;
}

/** Means over the later half, as the first fills what is kept. */
function show<Job>(name: string, jobs: readonly Job[], weigh: (job: Job) => number): void {
  const runs = jobs.map((job) => timed(() => weigh(job))).slice(jobs.length >> 1);
  const time = sum(runs.map(([time]) => time)) / runs.length;
  const size = sum(runs.map(([, size]) => size)) / runs.length;
  console.log(`${name}: ${ms(time)}, ${Math.round(size / 1000)} kB`);
}

export function showMixed(): void {
  const module = moduleOf(GAME);
  const options = resolveOptions(module.rules.settings, { board: 'france', preset: 'balanced' });
  const games = upTo(GAMES).map((seed) => turnsOf(module, { options, seats: 4, seed, level: 'normal' }, TURNS));
  const turns = upTo(TURNS).flatMap((turn) => games.flatMap((scenes) => scenes[turn] ?? []));
  const weigh = (scene: Scene): number => draw({ game: GAME, scene }).length;
  console.log(`${GAMES} games on France in turn; means`);
  show("a turn's picture", turns.slice(-GAMES * 4), weigh);
  show("a battle's close-up", turns.flatMap(closeUpsOf), weigh);
  show('a report', upTo(REPORTS).map(reelOf), weightOfReport);
}
