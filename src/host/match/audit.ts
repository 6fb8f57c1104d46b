// What `arbitre verify` checks of a finished game's export. docs/dice.md says what it proves.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { eventsFor } from '../../engine/game.ts';
import { must } from '../../engine/lists.ts';
import { commitmentTo, extendHash, type LogEntry, ProvableDice } from '../../engine/proof.ts';
import { Discrepancy, type Editions, type Replayed, replayHistory } from '../../engine/replay.ts';
import { GAMES } from '../../games/index.ts';
import { editionsOf } from '../../games/versions.ts';
import { EXPORT_FORMAT } from './export.ts';

const ACTION = z.object({ verb: z.string(), args: z.record(z.string(), z.union([z.string(), z.number()])) });
const ENTRY = z.object({
  number: z.int(),
  seat: z.int().nullable(),
  action: ACTION,
  moves: z.array(ACTION).optional(),
  interactionId: z.string().nullable(),
  dice: z.array(
    z.object({
      sides: z
        .int()
        .min(1)
        .max(2 ** 32),
      value: z.int(),
    }),
  ),
  events: z.array(z.object({ audience: z.union([z.literal('everyone'), z.array(z.int())]), event: z.unknown() })),
  undone: z.boolean(),
});
const COVER = z.object({ format: z.int(), game: z.string(), status: z.string() });
const FINISHED = z.object({
  commitment: z.string(),
  secret: z.string(),
  hash: z.string(),
  log: z.array(ENTRY).min(1),
  stateFormat: z.int(),
  state: z.unknown(),
  view: z.unknown(),
  events: z.unknown(),
  outcome: z.unknown(),
  turns: z.array(z.int()).default([]),
});
type Finished = z.infer<typeof FINISHED>;

const TOO_NEW = 'This export needs a later release of Arbitre.';

/** The file does not pass. */
export class Unproven extends Error {}

export interface Audit {
  readonly commitment: string;
  readonly actions: number;
  readonly dice: number;
  /** The running hash at each board that the place was shown. */
  readonly turns: readonly string[];
  readonly hash: string;
}

function fail(cause: string): never {
  throw new Unproven(cause);
}

function same(replayed: unknown, stated: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(replayed)), stated);
}

function open(file: unknown): [Editions, Finished] {
  const { format, game, status } = COVER.safeParse(file).data ?? fail('This is not the file that /game export gives.');
  const module = GAMES.find(({ rules }) => rules.id === game);
  if (!module || format > EXPORT_FORMAT) fail(TOO_NEW);
  if (status !== 'finished')
    fail('This game was not over, so its secret is not in the file. Export it again after the end.');
  const { data, error } = FINISHED.safeParse(file);
  if (!data) fail(`The export is incomplete, at ${error.issues[0]?.path.join('.')}.`);
  if (data.stateFormat > module.versions.latest) fail(TOO_NEW);
  return [editionsOf(game), data];
}

/** Returns the running hash at each length of the log. */
function checkDice({ secret, commitment, log }: Finished): string[] {
  if (commitmentTo(secret) !== commitment) fail('The secret does not match the commitment.');
  const hashes = [commitment];
  for (const entry of log) {
    const dice = new ProvableDice(secret, entry.number, entry.interactionId);
    for (const [at, { sides, value }] of entry.dice.entries()) {
      const due = dice.roll(sides);
      if (due !== value) throw new Discrepancy(entry.number, `die ${at} shows ${value}, and the secret gives ${due}`);
    }
    hashes.push(extendHash(secret, hashes.at(-1) ?? '', entry));
  }
  return hashes;
}

/** The entries that an undo took back. */
function undoneIn(log: Finished['log']): Set<number> {
  const undone = new Set<number>();
  for (const { number, action } of log.filter((entry) => entry.action.verb === 'undo')) {
    for (let at = Number(action.args.to); at < number; at++) {
      // An undo can reach past an upgrade, which stands.
      if (log[at]?.action.verb !== 'upgrade') undone.add(at);
    }
  }
  return undone;
}

function checkPlay(editions: Editions, file: Finished): void {
  let last: Replayed<LogEntry> | undefined;
  for (const moment of replayHistory(editions, file.log)) {
    const { entry, events } = moment;
    if (events && !same(events, entry.events)) throw new Discrepancy(entry.number, 'the rules tell it otherwise');
    last = moment;
  }
  const undone = undoneIn(file.log);
  const mismarked = file.log.find((entry) => entry.action.verb !== 'undo' && entry.undone !== undone.has(entry.number));
  if (mismarked) throw new Discrepancy(mismarked.number, 'the log’s undos do not bear out its “undone”');

  const { version, state: ending } = must(last, 'entry');
  const rules = version <= file.stateFormat ? editions.rules(file.stateFormat) : undefined;
  if (!rules) fail('The file’s “stateFormat” is not what its log leads to.');
  const state = editions.upgrade(version, ending, file.stateFormat);
  const replayed = {
    state,
    view: rules.view(state, 'spectator'),
    outcome: rules.progress(state).outcome,
    events: file.log.flatMap((entry) => (entry.undone ? [] : eventsFor('spectator', entry.events))),
  };
  for (const field of ['state', 'view', 'outcome', 'events'] as const) {
    if (!same(replayed[field], file[field])) fail(`The file’s “${field}” is not what its log leads to.`);
  }
}

export function audit(exported: unknown): Audit {
  const [editions, file] = open(exported);
  const { commitment, hash, log, turns } = file;
  try {
    const hashes = checkDice(file);
    checkPlay(editions, file);
    if (hashes.at(-1) !== hash) fail('The log does not lead to the last hash.');
    return {
      commitment,
      hash,
      actions: log.length,
      dice: log.flatMap(({ dice }) => dice).length,
      turns: turns.map((length) => hashes[length] ?? fail('A turn lies outside the log.')),
    };
  } catch (error) {
    if (error instanceof Unproven) throw error;
    // An altered first state can make the rules fail in any way at all.
    return fail(error instanceof Discrepancy ? `${error.message}.` : `The log cannot be replayed: ${error}`);
  }
}
