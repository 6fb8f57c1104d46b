// A game looked back on, from what was stored.
import { eventsFor, type Game, type Told, type Viewer } from '../engine/game.ts';
import { must, upTo } from '../engine/lists.ts';
import type { LogEntry } from '../engine/proof.ts';
import { firstVersionOf, type Replayed, replayHistory, type Snapshot, setupAction } from '../engine/replay.ts';
import type { Stages } from '../engine/stages.ts';
import { moduleOf } from './index.ts';
import type { Fortune, GameModule } from './module.ts';
import { editionsOf, isSound, upgrade } from './versions.ts';

export interface Chronicled extends LogEntry {
  readonly events: readonly Told[];
  readonly undone: boolean;
}

export interface History {
  readonly game: string;
  readonly log: readonly Chronicled[];
  /** The first release stored none. */
  readonly snapshots?: readonly Snapshot[];
}

export interface Frame {
  readonly view: unknown;
  readonly events: readonly unknown[];
}

/** A stretch of the log, by its length before and after. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/**
 * What the report's chart needs kept of the entry that made the log this long: the first state of round 1, and the
 * last of each round. `before` is null for the set-up.
 */
export function snapshotsDue(
  rules: Pick<Game, 'progress'>,
  version: number,
  before: unknown,
  after: unknown,
  length: number,
): Snapshot[] {
  const was = before === null ? 0 : rules.progress(before).round;
  const { round } = rules.progress(after);
  if (round === was) return [];
  if (was === 0) return [{ length, round, version, state: after }];
  return [{ length: length - 1, round: was, version, state: before }];
}

/** In order. One that is damaged is left out, as the log can stand in for it. */
function soundSnapshots({ game, log, snapshots = [] }: History): Snapshot[] {
  return snapshots
    .filter(({ length, version, state }) => length <= log.length && isSound(game, version, state))
    .sort((a, b) => a.length - b.length);
}

/** A snapshot of each of the log's first entries, by playing them again. */
function* replaySnapshots({ game, log }: History, length: number): Generator<Snapshot> {
  if (length === 0) return;
  const editions = editionsOf(game);
  for (const { entry, state, version } of replayHistory(editions, log.slice(0, length))) {
    const { round } = must(editions.rules(version), 'rules').progress(state);
    yield { length: entry.number + 1, round, version, state };
  }
}

export function viewIn(
  game: string,
  { version, state }: Pick<Snapshot, 'version' | 'state'>,
  viewer: Viewer = 'spectator',
): unknown {
  return moduleOf(game).rules.view(upgrade(game, version, state).state, viewer);
}

/** The table at the end of each stretch, with what happened in it. */
export function* framesOf(history: History, stretches: readonly Stretch[]): Stages<Frame[]> {
  const { game, log } = history;
  const known = new Map(soundSnapshots(history).map((snapshot) => [snapshot.length, snapshot]));
  const missing = stretches.map(({ to }) => to).filter((length) => !known.has(length));
  for (const snapshot of replaySnapshots(history, Math.max(0, ...missing))) {
    if (missing.includes(snapshot.length)) known.set(snapshot.length, snapshot);
    yield;
  }
  return stretches.map(({ from, to }) => ({
    view: viewIn(game, must(known.get(to), 'board')),
    events: log.slice(from, to).flatMap(({ undone, events }) => (undone ? [] : eventsFor('spectator', events))),
  }));
}

/** The whole game: as it was stored, and played again for what came before snapshots were. */
function* snapshotsOf(history: History): Generator<Snapshot> {
  const snapshots = soundSnapshots(history);
  const [first] = snapshots;
  const isWhole = snapshots.length === history.snapshots?.length && snapshots.at(-1)?.length === history.log.length;
  if (!first || !isWhole) {
    yield* replaySnapshots(history, history.log.length);
    return;
  }
  if (firstVersionOf(history.log) === 1) yield* replaySnapshots(history, first.length - 1);
  yield* snapshots;
}

/** The start of the first round, then the first snapshot of each chapter, and the last of all. */
export function* landmarksOf(history: History): Stages<Snapshot[]> {
  const editions = editionsOf(history.game);
  const landmarks: Snapshot[] = [];
  let chapter: string | undefined;
  let last: Snapshot | undefined;
  for (const snapshot of snapshotsOf(history)) {
    const progress = must(editions.rules(snapshot.version), 'rules').progress(snapshot.state);
    if (snapshot.round > 0 && progress.chapter !== chapter) landmarks.push(snapshot);
    if (snapshot.round > 0) chapter = progress.chapter;
    last = snapshot;
    yield;
  }
  return last && last.round > 0 && last !== landmarks.at(-1) ? [...landmarks, last] : landmarks;
}

/** Each entry that still stands, played again from where the log is taken up, if not at its set-up. */
export function* playedFrom(
  game: string,
  start: Snapshot | undefined,
  log: readonly Chronicled[],
): Generator<Replayed<Chronicled>> {
  const blank = { number: -1, seat: null, interactionId: null, dice: [], events: [], undone: false };
  const opening = start ? [{ ...blank, action: setupAction(start.version, start.state) }] : [];
  const standing = [...opening, ...log.filter(({ undone, action }) => !undone && action.verb !== 'undo')];
  const renumbered = standing.map((entry, number) => ({ ...entry, number }));
  for (const replayed of replayHistory(editionsOf(game), renumbered)) {
    const { number } = replayed.entry;
    if (number >= opening.length) yield { ...replayed, entry: must(standing[number], 'entry') };
  }
}

export function luckOf({ chronicle }: GameModule, events: readonly unknown[], seats: number): Fortune[] {
  const totals = upTo(seats).map((seat) => ({ seat, got: 0, expected: 0 }));
  for (const { seat, got, expected } of events.flatMap((event) => chronicle.fortunes(event))) {
    const total = totals[seat];
    if (!total) continue;
    total.got += got;
    total.expected += expected;
  }
  return totals;
}

/** Through whose eyes: a viewer's from the entry numbered `since`, and a spectator's before. */
export interface Sight {
  readonly viewer: Viewer;
  readonly since: number;
}

export function viewerAt({ viewer, since }: Sight, number: number): Viewer {
  return number < since ? 'spectator' : viewer;
}

export interface Recollection {
  readonly game: string;
  /** Where the log is taken up, if not at its set-up. No undo reaches past it. */
  readonly start?: Snapshot;
  readonly log: readonly Chronicled[];
  /** By the numbers of their first and last entries. */
  readonly steps: readonly { readonly first: number; readonly last: number }[];
  readonly sight: Sight;
}

/** The table after each step, with the events of its first entry. */
export function* recall({ game, start, log, steps, sight }: Recollection): Stages<Frame[]> {
  const frames: Frame[] = [];
  for (const { entry, state, version } of playedFrom(game, start, log)) {
    const step = steps.find(({ last }) => last === entry.number);
    if (step) {
      const viewer = viewerAt(sight, step.first);
      const told = log.find(({ number }) => number === step.first)?.events ?? [];
      frames.push({ view: viewIn(game, { version, state }, viewer), events: eventsFor(viewer, told) });
    }
    yield;
  }
  return frames;
}
