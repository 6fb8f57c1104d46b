// `npm run soak -- GAME --games N` plays that many more random games, and adds them to a ledger. See docs/trust.md.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { GAMES } from '../../src/games/index.ts';
import type { GameModule } from '../../src/games/module.ts';
import { cpuSeconds } from '../soundness.ts';
import { RandomGame } from './random-game.ts';

/** By the clock, so it leaves room for a busy machine. */
const HANG_MILLISECONDS = 900_000;

class Ledger {
  games = 0;
  actions = 0;
  /** Of CPU. */
  seconds = 0;
  nextSeed = 0;
  endings: Record<string, number> = {};
  /** By seed. */
  failures: Record<string, string> = {};
  /** How many games each `setting=value` has had. */
  settings: Record<string, number> = {};
}

function playInto(ledger: Ledger, module: GameModule, seed: number): void {
  const game = new RandomGame(module, seed);
  const { options, seats, offered } = game.deal;
  const drawn = new Set(Object.entries({ ...options, seats }).map(([id, value]) => `${id}=${value}`));
  for (const value of offered) ledger.settings[value] = (ledger.settings[value] ?? 0) + Number(drawn.has(value));
  for (const _ of game.play()) ledger.actions++;
  const reason = String(module.rules.progress(game.state).outcome?.reason);
  ledger.endings[reason] = (ledger.endings[reason] ?? 0) + 1;
}

function soak(ledger: Ledger, module: GameModule, seed: number): void {
  const began = cpuSeconds();
  try {
    runInNewContext('play()', { play: () => playInto(ledger, module, seed) }, { timeout: HANG_MILLISECONDS });
  } catch (error) {
    const { message, stack } = error as Error;
    ledger.failures[seed] = message;
    console.log(`Seed ${seed}: ${stack}`);
    process.exitCode = 1;
  }
  ledger.games++;
  ledger.seconds += cpuSeconds() - began;
  ledger.nextSeed = Math.max(ledger.nextSeed, seed + 1);
}

function report({ games, actions, seconds, endings, failures, settings }: Ledger): void {
  const each = games > 0 ? Math.round((1000 * seconds) / games) : 0;
  const missed = Object.keys(settings).filter((value) => settings[value] === 0);
  console.log(`${games} games and ${actions} actions in ${Math.round(seconds)} s of CPU, ${each} ms a game`);
  console.log('Endings:', endings);
  console.log(`Never drawn, of ${Object.keys(settings).length} values: ${missed.join(', ') || 'none'}`);
  console.log(`Failed seeds: ${Object.keys(failures).join(', ') || 'none'}`);
}

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`“${text}” is not a whole number.`);
  return Number(text);
}

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '100' }, from: { type: 'string' }, ledger: { type: 'string' } },
  allowPositionals: true,
});
const module = GAMES.find(({ rules }) => rules.id === positionals[0]);
if (!module) throw new Error(`Choose a game from: ${GAMES.map(({ rules }) => rules.id).join(', ')}.`);
if (values.ledger) mkdirSync(values.ledger, { recursive: true });
const path = values.ledger && join(values.ledger, `${module.rules.id}.json`);
const ledger: Ledger = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : new Ledger();
const first = values.from === undefined ? ledger.nextSeed : whole(values.from);
for (let seed = first; seed < first + whole(values.games); seed++) {
  soak(ledger, module, seed);
  if (!path) continue;
  writeFileSync(`${path}.new`, JSON.stringify(ledger));
  renameSync(`${path}.new`, path);
}
report(ledger);
