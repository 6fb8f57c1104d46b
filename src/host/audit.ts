// What `arbitre verify` checks of a finished game's export. docs/dice.md says what it proves.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { eventsFor, type Game } from '../engine/game.ts';
import { commitmentTo, extendHash, ProvableDice } from '../engine/proof.ts';
import { Discrepancy, replay } from '../engine/replay.ts';
import { GAMES } from '../games/index.ts';
import { EXPORT_FORMAT } from './export.ts';

const ENTRY = z.object({
  number: z.int(),
  seat: z.int().nullable(),
  action: z.object({ verb: z.string(), args: z.record(z.string(), z.union([z.string(), z.number()])) }),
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
  ...{ commitment: z.string(), secret: z.string(), hash: z.string(), log: z.array(ENTRY).min(1) },
  ...{ state: z.unknown(), view: z.unknown(), events: z.unknown(), outcome: z.unknown() },
  turns: z.array(z.int()).default([]),
});
type Finished = z.infer<typeof FINISHED>;

/** The file does not pass. */
export class Unproven extends Error {}

export interface Audit {
  readonly commitment: string;
  readonly actions: number;
  readonly dice: number;
  /** The running hash at each board that the channel was shown. */
  readonly turns: readonly string[];
  readonly hash: string;
}

function fail(cause: string): never {
  throw new Unproven(cause);
}

function same(replayed: unknown, stated: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(replayed)), stated);
}

function open(file: unknown): [Game, Finished] {
  const { format, game, status } = COVER.safeParse(file).data ?? fail('This is not the file that /game export gives.');
  const box = GAMES.find(({ rules }) => rules.id === game);
  if (!box || format > EXPORT_FORMAT) fail('This export needs a later release of Arbitre.');
  if (status !== 'finished')
    fail('This game was not over, so its secret is not in the file. Export it again after the end.');
  const { data, error } = FINISHED.safeParse(file);
  return [box.rules, data ?? fail(`The export is incomplete, at ${error?.issues[0]?.path.join('.')}.`)];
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

function checkPlay(rules: Game, file: Finished): void {
  const undone = new Set<number>();
  let last: unknown;
  for (const { deed, state, events } of replay(rules, file.log)) {
    if (events && !same(events, deed.events)) throw new Discrepancy(deed.number, 'the rules tell it otherwise');
    for (let at = deed.action.verb === 'undo' ? Number(deed.action.args.to) : deed.number; at < deed.number; at++)
      undone.add(at);
    last = state;
  }
  const told = file.log.flatMap(({ number, events }) => (undone.has(number) ? [] : eventsFor('spectator', events)));
  const replayed = {
    state: last,
    view: rules.view(last, 'spectator'),
    outcome: rules.progress(last).outcome,
    events: told,
  };
  for (const field of ['state', 'view', 'outcome', 'events'] as const) {
    if (!same(replayed[field], file[field])) fail(`The file’s “${field}” is not what its log leads to.`);
  }
}

export function audit(exported: unknown): Audit {
  const [rules, file] = open(exported);
  const { commitment, hash, log, turns } = file;
  try {
    const hashes = checkDice(file);
    checkPlay(rules, file);
    if (hashes.at(-1) !== hash) fail('The log does not lead to the last hash.');
    return {
      ...{ commitment, hash, actions: log.length, dice: log.flatMap(({ dice }) => dice).length },
      turns: turns.map((length) => hashes[length] ?? fail('A turn lies outside the log.')),
    };
  } catch (error) {
    if (error instanceof Unproven) throw error;
    // An altered first state can make the rules fail in any way at all.
    return fail(error instanceof Discrepancy ? `${error.message}.` : `The log cannot be replayed: ${error}`);
  }
}
