// A game, played again from its log. docs/dice.md describes the host's own entries.
import type { Action } from './decision.ts';
import type { Dice, Roll } from './dice.ts';
import type { Game, Told } from './game.ts';
import { MissingMove } from './moves.ts';
import type { LogEntry } from './proof.ts';

/** The log says something that the rules do not. */
export class Discrepancy extends Error {
  constructor(number: number, cause: string) {
    super(`Action ${number}: ${cause}`);
  }
}

/** The state when the log had this length, as the rules of its version left it. */
export interface Snapshot {
  readonly length: number;
  readonly round: number;
  readonly version: number;
  readonly state: unknown;
}

/** What history needs of a game's rules. */
export type Replayable = Pick<Game, 'apply' | 'view' | 'progress'>;

/** Every version of one game's rules. */
export interface Editions {
  /** Undefined for a version that this release does not know. */
  rules(version: number): Replayable | undefined;
  upgrade(from: number, state: unknown, to: number): unknown;
}

export interface Replayed<Logged extends LogEntry> {
  readonly entry: Logged;
  readonly state: unknown;
  /** The version of the rules that the state belongs to. */
  readonly version: number;
  /** Undefined for the set-up, which is not played again. */
  readonly events?: readonly Told[];
}

/** A log opens with the whole first state, so that a replay owes nothing to today's boards or presets. */
export function setupAction(version: number, state: unknown): Action {
  return { verb: 'setup', args: { state: JSON.stringify(state), version } };
}

/** The version that a game was set up under. The first release did not name it. */
export function firstVersionOf([setup]: readonly LogEntry[]): number {
  return Number(setup?.action.args.version ?? 1);
}

export function upgradeAction(from: number, to: number): Action {
  return { verb: 'upgrade', args: { from, to } };
}

function played(rules: Replayable, state: unknown, entry: LogEntry): { state: unknown; events: readonly Told[] } {
  const { number, seat, action, dice: rolls, moves } = entry;
  const left: Roll[] = rolls.toReversed();
  const dice: Dice = {
    roll(sides) {
      const next = left.pop();
      if (next?.sides !== sides) throw new Discrepancy(number, 'the rules call for a die that the log does not have');
      return next.value;
    },
  };
  if (seat === null) throw new Discrepancy(number, 'nobody took it');
  let result: ReturnType<Game['apply']>;
  try {
    result = rules.apply(state, seat, action, dice, moves);
  } catch (thrown) {
    throw thrown instanceof MissingMove ? new Discrepancy(number, thrown.message) : thrown;
  }
  if (!result.ok) throw new Discrepancy(number, `it breaks rule ${result.error.rule} (${result.error.reason})`);
  if (left.length > 0) throw new Discrepancy(number, 'the log has a die that the rules do not call for');
  if (moves && moves.length > (result.value.moves?.length ?? 0)) {
    throw new Discrepancy(number, 'the log has a move that the rules do not call for');
  }
  return result.value;
}

function isHostsOwn({ seat, action: { verb } }: LogEntry): boolean {
  return verb === 'undo' || (seat === null && (verb === 'upgrade' || verb === 'end'));
}

/** Yields the state after each entry, undone ones included, under the rules that were in force for it. */
export function* replayHistory<Logged extends LogEntry>(
  editions: Editions,
  log: readonly Logged[],
): Generator<Replayed<Logged>> {
  /** The states before each action since the last die, as far back as undo can go. */
  const undoable = new Map<number, unknown>();
  let version = firstVersionOf(log);
  let rules = editions.rules(version);
  let state: unknown;
  for (const [number, entry] of log.entries()) {
    const { verb, args } = entry.action;
    if (entry.number !== number) throw new Discrepancy(number, `it is numbered ${entry.number}`);
    if ((verb === 'setup') !== (number === 0)) throw new Discrepancy(number, 'a log has one set-up, at its start');
    if (!rules) throw new Discrepancy(number, `there is no version ${version} of the rules`);
    let events: Replayed<Logged>['events'] = [];
    if (verb === 'setup') {
      state = JSON.parse(String(args.state));
      events = undefined;
    } else if (!isHostsOwn(entry)) {
      undoable.set(number, state);
      ({ state, events } = played(rules, state, entry));
    } else if (entry.dice.length > 0 || entry.moves?.length) {
      throw new Discrepancy(number, 'the host’s own entries have no dice and no moves');
    } else if (verb === 'undo') {
      state = undoable.get(Number(args.to));
      if (state === undefined) throw new Discrepancy(number, 'it undoes a roll');
    } else if (verb === 'upgrade') {
      const to = Number(args.to);
      rules = args.from === version && to > version ? editions.rules(to) : undefined;
      if (!rules) throw new Discrepancy(number, `version ${version} has no upgrade from ${args.from} to ${args.to}`);
      state = editions.upgrade(version, state, to);
      for (const [at, earlier] of undoable) undoable.set(at, editions.upgrade(version, earlier, to));
      version = to;
    }
    if (entry.dice.length > 0) undoable.clear();
    yield { entry, state, version, events };
  }
}

/** The same, for a log that was all played under these rules. An entry with no list of moves runs the heuristics. */
export function replay<Logged extends LogEntry>(
  rules: Replayable,
  log: readonly Logged[],
): Generator<Replayed<Logged>> {
  return replayHistory({ rules: () => rules, upgrade: (_from, state) => state }, log);
}
