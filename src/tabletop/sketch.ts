// A preview: what an action would do, for the picture to draw and the narrator to say.

import { loadedDice } from '../engine/chance.ts';
import { type Action, type Args, action, type Value } from '../engine/decision.ts';
import type { Game, Result, Transition } from '../engine/game.ts';
import { upTo } from '../engine/lists.ts';
import { memo } from '../engine/remembered.ts';
import { rulingOf } from './grid.ts';
import type { Leeway } from './leeway.ts';
import type { Proposal } from './offers.ts';
import type { Outline } from './outline.ts';
import type { Path } from './path.ts';
import { type Base, basesOf, type Point } from './point.ts';
import type { Event, State, Table, View } from './table.ts';
import { readRequest, type Step } from './umpire/request.ts';

export interface Sketch<Remark = Event> {
  readonly paths?: readonly Path[];
  /** Where bases would stand. */
  readonly ghosts?: readonly (Base & { readonly heading?: number })[];
  /** How far the piece can go, or where it may be placed. */
  readonly reach?: readonly Outline[];
  /** Shades every legal point. */
  isLegal?(point: Point): boolean;
  readonly arcs?: readonly {
    readonly at: Point;
    readonly heading: number;
    readonly spread: number;
    readonly range: number;
  }[];
  readonly shots?: readonly { readonly from: Point; readonly to: Point; readonly label: string }[];
  /** The lines by which a place can be chosen: how far east, and how far south. */
  readonly grid?: { readonly xs: readonly number[]; readonly ys: readonly number[] };
  /** Worded as events are. */
  readonly remarks?: readonly Remark[];
}

/** An order that is still to be confirmed, as plain JSON. */
export interface Trace extends Pick<Sketch, 'paths' | 'ghosts' | 'shots'> {
  readonly piece?: Value;
}

/** A piece, as words and pictures need it. */
export interface Token extends Base {
  readonly tag: Value;
  readonly seat: number | null;
  readonly name: string;
  readonly onTable: boolean;
  readonly heading?: number;
  /** A unit's bases. */
  readonly bases?: readonly Base[];
}

/** What a game's rules tell its words and its picture. */
export interface Planner<Seen, Remark = Event> {
  tokens(view: Seen): readonly Token[];
  /** Undefined where the field is not an open one. */
  proposals(view: Seen, verb: string, given: Args): readonly Proposal[] | undefined;
  /** Undefined unless the verb places something now, and the arguments say what. */
  leeway(view: Seen, verb: string, given: Args): Leeway | undefined;
  sketch(view: Seen, begun: Action): Sketch<Remark>;
  /** What is asked of the umpire's hand. */
  request(view: Seen): Sketch;
}

/** A table may wait in memory for days, and a leeway weighs far more than it does: only the latest tables keep theirs. */
const MOST_DESKS = 40;
const desks = new Map<Table, object>();

function deskOf(table: Table): object {
  const desk = desks.get(table) ?? {};
  desks.delete(table);
  desks.set(table, desk);
  const [oldest] = desks.keys();
  if (oldest && desks.size > MOST_DESKS) desks.delete(oldest);
  return desk;
}

/** Remembers a planner's work while its table is in use, and rules a grid on the sketch of a piece that has no place yet. */
export function plannerOf<Seen extends View, Remark>(planner: Planner<Seen, Remark>): Planner<Seen, Remark> {
  function leeway(view: Seen, verb: string, given: Args): Leeway | undefined {
    const key = ['leeway', view.viewer, verb, given.from, given.with, given.name, given.how].join();
    return memo(deskOf(view.table), key, () => planner.leeway(view, verb, given));
  }

  function sketch(view: Seen, begun: Action): Sketch<Remark> {
    const open = begun.args.to === undefined ? leeway(view, begun.verb, begun.args) : undefined;
    const drawn = planner.sketch(view, begun);
    return open && rulingOf(open).xs.length > 0 ? { ...drawn, grid: rulingOf(open) } : drawn;
  }

  return {
    ...planner,
    leeway,
    tokens: (view) => memo(view.table, `tokens ${view.viewer}`, () => planner.tokens(view)),
    sketch: (view, begun) => memo(deskOf(view.table), JSON.stringify([view.viewer, begun]), () => sketch(view, begun)),
  };
}

/** An action tried with every die a 1, stopping at the end of the present task. */
export function attempt<Public extends Table, Secret, Told>(
  game: Pick<Game<State<Public, Secret>, unknown, Told>, 'apply'>,
  { table, secret }: View<Public, Secret>,
  seat: number,
  begun: Action,
): Result<Transition<State<Public, Secret>, Told>> {
  const agenda = [...table.agenda.slice(0, 1), { name: 'consent', seats: [seat], opened: true }];
  const state = { table: { ...table, agenda }, secrets: upTo(table.seats).map(() => secret as Secret) };
  return game.apply(state, seat, begun, loadedDice());
}

/** The table after an `attempt`, for previews. */
export function rehearse<Public extends Table, Secret, Told>(
  game: Pick<Game<State<Public, Secret>, unknown, Told>, 'apply'>,
  view: View<Public, Secret>,
  seat: number,
  begun: Action,
): { table: Public; events: Told[] } | undefined {
  const result = attempt(game, view, seat, begun);
  return result.ok
    ? { table: result.value.state.table, events: result.value.events.map(({ event }) => event) }
    : undefined;
}

function stepsAsked({ deed, text, from = '', to = '' }: Args): readonly Step[] {
  if (deed === 'move') return [{ deed, from, to }];
  if (deed === 'set') return [{ deed, from, stat: '', value: '' }];
  const read = readRequest(String(text ?? ''));
  return read.ok ? read.value : [];
}

/** For those who are asked to consent: where the umpire's hand may put pieces, whatever the dice, and those it may change. */
export function sketchRequest<Public extends Table, Secret>(
  game: Pick<Game<State<Public, Secret>, unknown, Event>, 'apply'>,
  tokens: (view: View<Public, Secret>) => readonly Token[],
  view: View<Public, Secret>,
): Sketch {
  const [task] = view.table.agenda;
  const [seat = 0] = task?.seats ?? [];
  const tokenOn = (table: Public, piece: Value): Token | undefined =>
    tokens({ ...view, table }).find(({ tag }) => String(tag) === String(piece));
  const ghosts: NonNullable<Sketch['ghosts']>[number][] = [];
  const paths: Point[][] = [];
  let { table } = view;
  for (const { when, ...deed } of stepsAsked(task?.facts ?? {})) {
    if (deed.deed === 'roll') continue;
    const before = tokenOn(table, deed.from);
    if (deed.deed !== 'move') {
      if (before?.onTable) ghosts.push(...basesOf(before));
      continue;
    }
    const agenda = [{ ...task, seats: [seat], facts: { ...task?.facts, ...deed } }];
    const asked = { ...view, table: { ...table, agenda } };
    const moved = rehearse(game, asked, seat, action('consent', { answer: 'yes' }))?.table;
    const after = moved && tokenOn(moved, deed.from);
    if (!before || !after) continue;
    ghosts.push(...basesOf(after));
    if (before.onTable) paths.push([before.at, after.at]);
    if (!when) table = moved;
  }
  return { ghosts, paths };
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}
