// How the winning chances went, and the moments that decided a game: what the dice did in each, and what the players did.
import { seededDice } from '../engine/chance.ts';
import type { Seat } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import { eventsFor } from '../engine/game.ts';
import { best, must, sum, upTo } from '../engine/lists.ts';
import { Discrepancy, type Snapshot } from '../engine/replay.ts';
import type { Stages } from '../engine/stages.ts';
import { chancesOf } from './chances.ts';
import { moduleOf } from './index.ts';
import { type Chronicled, type Frame, type History, landmarksOf, playedFrom, viewIn } from './retrospect.ts';
import { rulesOfVersion, upgrade } from './versions.ts';

const MOMENTS = 3;
/** A smaller swing decided nothing. */
const LEAST_SWING = 0.02;
/** How often a moment's rolls are made again in all, and each of them at least and at most. */
const THROWS = { inAll: 160, least: 6, most: 48 };
/** More than the answers that any roll waits for. */
const MOST_REACTIONS = 200;

/** The table at the end of a chapter. */
export interface Landmark {
  /** In rounds, from 0 at the start of the first. */
  readonly time: number;
  /** By seat. */
  readonly chances: readonly number[];
}

export interface Moment {
  /** It ends at this landmark, and begins at the one before. */
  readonly at: number;
  readonly round: number;
  /** Whose chances are told. */
  readonly seat: Seat;
  readonly before: number;
  readonly after: number;
  /** Undefined if its stretch of the log cannot be played again. */
  readonly causes?: Causes;
}

export interface Causes {
  /** How far the dice moved the chances from where they would have left them on average. */
  readonly luck: number;
  /** The rest of the swing, and whose actions did most of it. */
  readonly choice: number;
  readonly chooser: Seat;
  /** What swung them most, routine aside. Undefined if nothing else went their way. */
  readonly climax?: Frame;
}

export interface Course {
  readonly landmarks: readonly Landmark[];
  /** In the order in which they came. */
  readonly moments: readonly Moment[];
}

/** A player's action, with the reactions that answered it. */
interface Deed {
  readonly entries: Chronicled[];
  readonly before: Position;
  after: Position;
}

/** What one deed did to the chances. */
interface Swing extends Pick<Causes, 'luck' | 'choice'> {
  readonly deed: Deed;
  readonly seat: Seat;
}

type Position = Pick<Snapshot, 'version' | 'state'>;

function* deedsOf(history: History, start: Snapshot, end: Snapshot): Stages<Deed[]> {
  const { game, log } = history;
  const deeds: Deed[] = [];
  let before: Position = start;
  for (const { entry, state, version } of playedFrom(game, start, log.slice(start.length, end.length))) {
    const asked = moduleOf(game).rules.decisions(upgrade(game, before.version, before.state).state);
    const isAnswer = entry.seat === null || asked.some(({ seat, reaction }) => reaction && seat === entry.seat);
    const after = { version, state };
    const answered = isAnswer ? deeds.at(-1) : undefined;
    if (answered) {
      answered.entries.push(entry);
      answered.after = after;
    } else if (entry.seat !== null) deeds.push({ entries: [entry], before, after });
    before = after;
    yield;
  }
  return deeds;
}

/** The view that the deed leaves with other dice, every reaction getting its default. */
function withOtherDice(game: string, { entries: [first], before }: Deed, dice: Dice): unknown {
  const { rules } = moduleOf(game);
  const { seat, action } = must(first, 'action');
  const done = rulesOfVersion(game, before.version).apply(before.state, Number(seat), action, dice);
  let { state } = upgrade(game, before.version, done.ok ? done.value.state : before.state);
  for (let count = 0; count < MOST_REACTIONS; count++) {
    const decision = rules.decisions(state).find(({ reaction }) => reaction);
    const result = decision && rules.apply(state, decision.seat, decision.fallback, dice);
    if (!result?.ok) break;
    state = result.value.state;
  }
  return rules.view(state, 'spectator');
}

function hasRolled({ entries }: Deed): boolean {
  return entries.some(({ dice }) => dice.length > 0);
}

/** The end of a turn often shows the gain of all that was done in it, but says nothing of how it was made. */
function climaxOf(game: string, swings: readonly Swing[], direction: number): Frame | undefined {
  const { chronicle } = moduleOf(game);
  const newsOf = ({ deed }: Swing): unknown[] =>
    deed.entries
      .flatMap(({ events }) => eventsFor('spectator', events))
      .filter((event) => !chronicle.isRoutine?.(event));
  const gainOf = ({ luck, choice }: Swing): number => (luck + choice) * direction;
  const telling = swings.filter((swing) => gainOf(swing) >= 0 && newsOf(swing).length > 0);
  const [climax] = best(telling, gainOf);
  return climax && { view: viewIn(game, climax.deed.after), events: newsOf(climax) };
}

function* causesOf(
  history: History,
  deeds: readonly Deed[],
  chanceIn: (view: unknown) => number,
): Stages<Causes | undefined> {
  const { game } = history;
  const dice = seededDice(0);
  const share = Math.floor(THROWS.inAll / deeds.filter(hasRolled).length);
  const throws = Math.max(THROWS.least, Math.min(THROWS.most, share));
  const swings: Swing[] = [];
  for (const deed of deeds) {
    const after = chanceIn(viewIn(game, deed.after));
    let luck = 0;
    for (let count = 0; hasRolled(deed) && count < throws; count++) {
      luck += (after - chanceIn(withOtherDice(game, deed, dice))) / throws;
      yield;
    }
    const choice = after - chanceIn(viewIn(game, deed.before)) - luck;
    swings.push({ deed, seat: Number(deed.entries[0]?.seat), luck, choice });
  }
  const luck = sum(swings.map((swing) => swing.luck));
  const choice = sum(swings.map((swing) => swing.choice));
  const choicesOf = (seat: Seat): number => sum(swings.map((swing) => (swing.seat === seat ? swing.choice : 0)));
  const [chief] = best(swings, ({ seat }) => choicesOf(seat) * Math.sign(choice));
  return chief && { luck, choice, chooser: chief.seat, climax: climaxOf(game, swings, Math.sign(luck + choice)) };
}

/** The winner's greatest swings, a setback counting for half. With no winner, anyone's greatest gains. */
function greatestSwings(landmarks: readonly Landmark[], winners: readonly Seat[]): Omit<Moment, 'round'>[] {
  const swings = landmarks.slice(1).map(({ chances }, index) => {
    const before = must(landmarks[index], 'landmark').chances;
    const gain = (seat: Seat): number => (chances[seat] ?? 0) - (before[seat] ?? 0);
    const seat = winners[0] ?? best(upTo(chances.length), gain)[0] ?? 0;
    const weight = Math.max(gain(seat), -gain(seat) / 2);
    return { at: index + 1, seat, before: before[seat] ?? 0, after: chances[seat] ?? 0, weight };
  });
  return swings
    .filter(({ before, after }) => Math.abs(after - before) >= LEAST_SWING)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOMENTS)
    .sort((a, b) => a.at - b.at)
    .map(({ weight: _, ...swing }) => swing);
}

/** A round's landmarks are spread evenly over it, and the last one closes the last round. */
function timeOf(snapshots: readonly Snapshot[], at: number): number {
  const { round } = must(snapshots[at], 'landmark');
  const first = snapshots.findIndex((each) => each.round === round);
  const count = snapshots.filter((each) => each.round === round).length;
  const spans = round === snapshots.at(-1)?.round ? count - 1 : count;
  return round - 1 + (at - first) / Math.max(1, spans);
}

/** Only the moments are played again, unless the game is older than snapshots. */
export function* courseOf(history: History, seats: number, winners: readonly Seat[]): Stages<Course> {
  const { game } = history;
  const chancesIn = (view: unknown): number[] => chancesOf(moduleOf(game), view, seats);
  const snapshots = yield* landmarksOf(history);
  const landmarks: Landmark[] = [];
  for (const [at, snapshot] of snapshots.entries()) {
    landmarks.push({ time: timeOf(snapshots, at), chances: chancesIn(viewIn(game, snapshot)) });
    yield;
  }
  const moments: Moment[] = [];
  for (const swing of greatestSwings(landmarks, winners)) {
    const start = must(snapshots[swing.at - 1], 'landmark');
    let causes: Causes | undefined;
    try {
      const deeds = yield* deedsOf(history, start, must(snapshots[swing.at], 'landmark'));
      causes = yield* causesOf(history, deeds, (view) => chancesIn(view)[swing.seat] ?? 0);
    } catch (error) {
      if (!(error instanceof Discrepancy)) throw error;
    }
    moments.push({ ...swing, round: start.round, causes });
  }
  return { landmarks, moments };
}
