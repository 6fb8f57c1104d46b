import { Presets, SingleBar } from 'cli-progress';
import { type Game, LEVELS, YARDSTICKS, type Yardstick } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import { type Item, type LibraryItems, type Options, resolveOptions } from '../engine/settings.ts';
import { Unreadable } from '../files/remarks.ts';
import { GAMES, moduleOf } from '../games/index.ts';
import type { Strength } from '../games/self-play.ts';
import { identify } from '../text/names.ts';
import { type Estimate, playMany, type Summary, summarise, type Thinking, type Wins } from '../workers/simulation.ts';
import { workers } from '../workers/workers.ts';
import { readInput } from './input.ts';
import { Complaint } from './settings.ts';

interface Flags {
  readonly games: number;
  readonly seed: string;
  readonly players?: number;
  readonly levels?: string;
  readonly cores?: number;
  readonly board?: string;
  readonly preset?: string;
  readonly set?: readonly string[];
  readonly file?: readonly string[];
  readonly json?: boolean;
}

const USUAL_PLAYERS = 4;
const STRENGTHS: readonly Strength[] = ['random', ...LEVELS, ...(Object.keys(YARDSTICKS) as Yardstick[])];

function oneOf<Name extends string>(what: string, text: string, names: readonly Name[]): Name {
  const found = identify(
    text,
    names.map((value) => ({ value, names: [value] })),
  );
  if (found.kind === 'sure') return found.value;
  throw new Complaint(
    `There is no ${what} “${text}”. Choose from: ${names.join(', ') || 'none, with these settings'}.`,
  );
}

function readLevels({ seats: { min, max } }: Game, { levels = 'normal', players }: Flags): Strength[] {
  const listed = levels
    .trim()
    .split(/[\s,;]+/)
    .map((text) => oneOf<Strength>('level', text, STRENGTHS));
  const count = players ?? Math.max(listed.length, min, Math.min(USUAL_PLAYERS, max));
  if (count < min || count > max) throw new Complaint(`This game takes ${min} to ${max} players, not ${count}.`);
  if (listed.length > count) throw new Complaint(`There are ${listed.length} levels for ${count} players.`);
  return upTo(count).map((seat) => listed[seat] ?? listed.at(-1) ?? 'normal');
}

async function readItem(game: string, path: string, at: number): Promise<Item> {
  const item = await workers.read({ file: readInput(path) }).catch((error: unknown) => {
    throw error instanceof Unreadable ? new Complaint(`${path}: ${error.message}`) : error;
  });
  if (item.game !== game) throw new Complaint(`${path} is a ${item.kind} for ${item.game}.`);
  return { id: `file-${at + 1}`, name: item.name, summary: item.summary, content: item.content };
}

function readOptions({ settings }: Game, { board, preset, set = [] }: Flags, library: LibraryItems): Options {
  const ids = settings.map(({ id }) => id);
  const pairs = [...Object.entries({ board, preset }), ...set.map((pair) => pair.split('='))];
  const typed = new Map(
    pairs.flatMap(([id = '', value]) =>
      value === undefined && !set.includes(id) ? [] : [[oneOf('setting', id, ids), value ?? '']],
    ),
  );
  const chosen: Record<string, string> = {};
  const unused = library.map(({ id }) => id);
  for (const { id, values } of settings) {
    const legal = values(resolveOptions(settings, chosen, library), library);
    const text = typed.get(id) ?? (legal.includes(unused[0] ?? '') ? unused.shift() : undefined);
    if (text !== undefined) chosen[id] = oneOf(id, text, legal);
  }
  return resolveOptions(settings, chosen, library);
}

/** A word will do as well as a number. */
function readSeed(text: string): number {
  return /^-?\d+$/.test(text)
    ? Number(BigInt.asIntN(32, BigInt(text)))
    : [...text].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 0);
}

function describe({ games, finished, roles, levels, victories, draws, rounds, thinking }: Summary): string[] {
  const range = ({ value, low, high }: Estimate, show: (figure: number) => string): string =>
    `${show(value).padStart(6)}  (${show(low)} to ${show(high)})`;
  const percent = (share: Estimate): string => range(share, (figure) => `${(figure * 100).toFixed(1)}%`);
  const wins = (share: Wins): string =>
    `${percent(share)}, ${(share.value / share.fair).toFixed(2)} times its share of seats`;
  const cpu = ({ meanTurn, longestTurn, perGame }: Thinking): string =>
    `${meanTurn.toFixed(1).padStart(6)} ms a turn, ${Math.ceil(longestTurn)} at most, ${Math.ceil(perGame)} a game`;
  const section = <Figure>(
    title: string,
    figures: Record<string, Figure>,
    show: (figure: Figure) => string,
  ): string[] => [
    `\n${title}`,
    ...Object.entries(figures).map(([name, figure]) => `  ${name.padEnd(16)}${show(figure)}`),
  ];
  const length = {
    median: range(rounds.median, String),
    mean: range(rounds.mean, (figure) => figure.toFixed(1)),
    '99% end by': String(rounds.percentile99).padStart(6),
    'end before 3': percent(rounds.before3),
    'end by 40': percent(rounds.by40),
  };
  return [
    `${finished} of ${games} games finished. Intervals are at 95% confidence.`,
    ...section('Wins by starting role', roles, wins),
    ...section('Wins by level', levels, wins),
    ...section('Endings', { ...victories, '(drawn)': draws }, percent),
    ...section('Rounds', length, String),
    ...section('Thinking, in CPU time', thinking, cpu),
  ];
}

export async function simulate(name: string, flags: Flags): Promise<void> {
  const game = oneOf(
    'game',
    name,
    GAMES.map(({ rules }) => rules.id),
  );
  const { rules } = moduleOf(game);
  const library = await Promise.all((flags.file ?? []).map((path, at) => readItem(game, path, at)));
  const trial = {
    options: readOptions(rules, flags, library),
    library,
    levels: readLevels(rules, flags),
    seed: readSeed(flags.seed),
  };
  const objection = rules.objection?.(trial.options, trial.levels.length, library);
  if (objection) {
    const { terrain, cover } = moduleOf(game);
    const text = terrain?.words('en').flaw(objection) ?? cover('en').objection?.(objection);
    throw new Complaint(`${text} (${objection.rule})`);
  }
  const bar = new SingleBar(
    { clearOnComplete: true, format: '{bar} {value}/{total} games, {eta_formatted} left' },
    Presets.shades_classic,
  );
  bar.start(flags.games, 0);
  const played = await playMany(game, trial, flags.games, (count) => bar.increment(count), flags.cores).finally(() =>
    bar.stop(),
  );
  const { options, levels: players, seed } = trial;
  const { thinking, ...summary } = summarise(played);
  // Times stay out of the JSON, which a seed fixes byte for byte.
  if (flags.json) console.log(JSON.stringify({ game, seed, options, players, ...summary }));
  else {
    const settings = Object.entries(options).map(([id, value]) => `${id}=${value}`);
    console.log([settings.join(' '), ...describe({ ...summary, thinking })].join('\n'));
  }
}
