// How long one request can hold the event loop, and so every other game's reply. `--only CASE` runs one case.
import { serialize } from 'node:v8';

import type { Options } from '../src/engine/settings.ts';
import { addItem } from '../src/host/club/uploads.ts';
import { playerAt } from '../src/host/match/queries.ts';
import { workers } from '../src/workers/workers.ts';
import { atMost, type Figure, median, ms } from './figures.ts';
import { army, fleet, grid, warband } from './files.ts';
import { Meter, type Stall } from './stalls-meter.ts';
import { longLog, manyGames } from './stalls-records.ts';
import { tour } from './stalls-tour.ts';
import { run as shareOfThinking } from './thinking.ts';
import { onStage, type Stage } from './thumb.ts';

const USUAL = 15;
const AT_LIMITS = 50;
const MOST_LISTED = 12;
const SEED = 1;
const WARM_UP_SEED = 2;

interface Case {
  readonly game: string;
  readonly aim: number;
  readonly options?: Options;
  play(stage: Stage, meter: Meter): Promise<void>;
}

/** The file goes to the library, and then into each of the settings. */
async function bring(stage: Stage, name: string, text: string, settings: readonly string[]): Promise<void> {
  const lobby = await stage.match();
  const actor = { ...playerAt(lobby, 0), moderator: true, requestId: name };
  const [{ id }] = await addItem(stage.host, lobby.clubId, actor, { file: { name, data: Buffer.from(text) } });
  await stage.host.change(lobby.id, null, ({ match }) => {
    match.options = { ...match.options, ...Object.fromEntries(settings.map((setting) => [setting, id])) };
  });
}

async function startAndTour(stage: Stage, meter: Meter, rounds: number): Promise<void> {
  const starter = await stage.thumbOf(0);
  await starter.type('game start');
  if ((await stage.match()).status !== 'playing') throw new Error(`The game did not start: ${starter.text}`);
  await tour(stage, meter, rounds);
}

function usual(game: string, rounds: number): Case {
  return { game, aim: USUAL, play: (stage, meter) => startAndTour(stage, meter, rounds) };
}

const SETTINGS: Readonly<Record<string, readonly string[]>> = {
  assymetrisk: ['board'],
  fleet: ['south', 'north'],
  ambush: ['ambushed', 'attacker'],
  breakthrough: ['attacking-army', 'defending-army'],
};

/** `rival` is the second side's file, where it cannot have the same. */
function atLimit(game: string, rounds: number, text: string, rival?: string): Case {
  return {
    game,
    aim: AT_LIMITS,
    options: game === 'fleet' ? { points: '600' } : {},
    async play(stage, meter) {
      await bring(stage, game === 'assymetrisk' ? 'large.geojson' : 'large.csv', text, SETTINGS[game] ?? []);
      if (rival) await bring(stage, 'rival.csv', rival, SETTINGS[game]?.slice(1) ?? []);
      await startAndTour(stage, meter, rounds);
    },
  };
}

const CASES: Readonly<Record<string, Case>> = {
  assymetrisk: usual('assymetrisk', 2),
  fleet: usual('fleet', 2),
  ambush: usual('ambush', 2),
  breakthrough: usual('breakthrough', 3),
  '1000-territories': atLimit('assymetrisk', 1, grid(40, 25)),
  '20-capitals': atLimit('fleet', 0, fleet([20])),
  '60-capitals': atLimit('fleet', 0, fleet([60])),
  '60-ships': atLimit('fleet', 1, fleet([4, 8, 48])),
  // Only a band that is a fifth stronger may be ambushed (AM-1).
  '40-warriors': atLimit('ambush', 1, warband(40), warband(32)),
  '8-units-of-50': atLimit('breakthrough', 1, army(8, 50)),
  '40-units-of-10': atLimit('breakthrough', 1, army(40, 10)),
  '500-games': { game: 'assymetrisk', aim: AT_LIMITS, play: manyGames },
  log: { game: 'assymetrisk', aim: AT_LIMITS, play: longLog },
};

function longestOf(stalls: readonly Stall[]): number {
  return Math.max(...stalls.map(({ time }) => time));
}

function report(name: string, stalls: readonly Stall[], aim: number): Figure[] {
  const over = stalls.filter(({ time }) => time > aim).sort((a, b) => b.time - a.time);
  const middle = median(stalls.map(({ time }) => time));
  const spread = `${ms(middle)} at the median, ${ms(longestOf(stalls))} at most`;
  console.log(`${name}: ${stalls.length} requests, ${spread}, ${over.length} over ${aim} ms`);
  for (const stall of over.slice(0, MOST_LISTED)) console.log(`  ${ms(stall.time)}: ${stall.kind}, ${stall.name}`);
  return [...new Set(stalls.map(({ kind }) => kind))].map((kind) => {
    const longest = longestOf(stalls.filter((stall) => stall.kind === kind));
    return atMost(`stalls, ${name}: longest ${kind}, ms`, longest, aim);
  });
}

async function measure({ game, options = {}, play }: Case, seed: number): Promise<Meter> {
  const meter = new Meter();
  const deal = { game, options, seats: game === 'assymetrisk' ? 4 : 2, seed, staysInLobby: true };
  await onStage(deal, (stage) => play(stage, meter));
  return meter;
}

/** A running bot has compiled its code. Another game does that here, so that nothing cached can serve the one judged. */
async function warmUp(name: string, chosen: Case): Promise<void> {
  const { stalls } = await measure(chosen, WARM_UP_SEED);
  console.log(`${name}, cold and not judged: ${ms(longestOf(stalls))} at most`);
}

export async function run(only?: string): Promise<Figure[]> {
  const names = only?.split(',') ?? Object.keys(CASES);
  const { draw } = workers;
  // Pictures are another process's work. The event loop's part is to make the job and send it.
  workers.draw = async (job) => serialize(job).subarray(0, 1);
  const figures: Figure[] = [];
  try {
    for (const name of names) {
      const chosen = CASES[name] ?? unknown(name);
      if (chosen.aim === USUAL) await warmUp(name, chosen);
      const meter = await measure(chosen, SEED);
      figures.push(...report(name, meter.stalls, chosen.aim), ...meter.figures);
    }
  } finally {
    workers.draw = draw;
  }
  return only ? figures : [...figures, ...(await shareOfThinking())];
}

function unknown(name: string): never {
  throw new Error(`There is no case “${name}”. Choose from: ${Object.keys(CASES).join(', ')}.`);
}
