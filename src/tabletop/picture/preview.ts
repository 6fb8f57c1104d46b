// What a picture previews: the action that a player has begun, and the orders on their sheet.
import type { Action } from '../../engine/decision.ts';
import type { Lens } from '../../engine/narrator.ts';
import type { Proposal } from '../offers.ts';
import { endOf } from '../path.ts';
import { centreOf, distance, type Point } from '../point.ts';
import type { Planner, Sketch, Token, Trace } from '../sketch.ts';
import type { View } from '../table.ts';

/** A piece's tag, where the piece would stand. */
interface Ghost {
  readonly token: Token;
  readonly at: Point;
}

export interface Preview {
  readonly sketch: Sketch;
  readonly proposals: readonly Proposal[];
  readonly traces: readonly Trace[];
  readonly ghosts: readonly Ghost[];
  /** The tag of the piece that the picture is about. */
  readonly chosen?: string;
}

export function isSamePlace(a: Point, b: Point): boolean {
  return distance(a, b) < 0.1;
}

/** Ghosts that no tag comes with are told apart by the pieces that their paths start from. */
function ghostsOf({ piece, ghosts = [], paths = [] }: Trace, tokens: readonly Token[]): Ghost[] {
  const [first] = ghosts;
  if (!first) return [];
  const token = tokens.find(({ tag }) => String(tag) === String(piece));
  const atPathEnds = paths.flatMap((path): Ghost[] => {
    const mover = tokens.find(({ at, onTable }) => onTable && path[0] && isSamePlace(at, path[0]));
    return mover && mover !== token ? [{ token: mover, at: endOf(path) }] : [];
  });
  if (!token) return atPathEnds;
  return [{ token, at: token.bases ? centreOf(ghosts.map(({ at }) => at)) : first.at }, ...atPathEnds];
}

/** Without the rows that miss the legal area, and none at all if no line is left. */
function trimmedGrid({ grid, isLegal }: Sketch): Sketch['grid'] {
  if (!grid) return undefined;
  const { xs } = grid;
  const ys = isLegal ? grid.ys.filter((y) => xs.some((x) => isLegal([x, y]))) : grid.ys;
  return xs.length > 0 && ys.length > 0 ? { xs, ys } : undefined;
}

type Foresight = Pick<Preview, 'proposals'> & { readonly sketch?: Sketch };

function sketchOf<Seen extends View>(planner: Planner<Seen>, view: Seen, begun: Action): Sketch {
  return view.table.agenda[0]?.name === 'consent' ? planner.request(view) : planner.sketch(view, begun);
}

function proposalsFor<Seen extends View>(
  planner: Planner<Seen>,
  view: Seen,
  { verb, args }: Action,
): readonly Proposal[] {
  return (args.to === undefined && planner.proposals(view, verb, args)) || [];
}

/**
 * A panel always shows the table, as its pieces are known by their tags. The planner remembers what it worked out for
 * the panel's words, which the picture's process would have to work out again.
 */
export function tableLens<Seen extends View>(planner: Planner<Seen>, view: Seen, begun?: Action): Lens {
  if (!begun) return { begun: { verb: 'look', args: {} } };
  const sketch = sketchOf(planner, view, begun);
  // A function cannot be sent.
  const foreseen: Foresight = {
    sketch: sketch.isLegal ? undefined : sketch,
    proposals: proposalsFor(planner, view, begun),
  };
  return { begun, foreseen };
}

export function previewOf<Seen extends View>(planner: Planner<Seen>, view: Seen, lens: Lens): Preview {
  const { begun, zoom, planned = [] } = lens;
  const [task] = view.table.agenda;
  const tokens = planner.tokens(view);
  const traces = planned.filter(Boolean) as Trace[];
  const foreseen = lens.foreseen as Foresight | undefined;
  const sketch = foreseen?.sketch ?? (begun ? sketchOf(planner, view, begun) : {});
  const proposals = foreseen?.proposals ?? (begun ? proposalsFor(planner, view, begun) : []);
  const chosen = begun?.args.from ?? zoom ?? (begun && task?.facts?.piece);

  // With no path to start from, a ghost is of the piece that the action brings on, or that the task is about.
  const brought = [begun?.args.with, begun?.args.from].find((named) =>
    tokens.some(({ tag, onTable }) => !onTable && String(tag) === String(named)),
  );
  const displaced = begun?.args.from === undefined ? task?.facts?.piece : undefined;
  const begunTrace =
    displaced === undefined ? { ...sketch, piece: brought } : { ghosts: sketch.ghosts, piece: displaced };
  // In a view from after the orders, the piece itself stands there.
  const ghosts = [...traces, begunTrace]
    .flatMap((trace) => ghostsOf(trace, tokens))
    .filter(({ token, at }) => !token.onTable || !isSamePlace(token.at, at));
  return {
    sketch: { ...sketch, grid: trimmedGrid(sketch) },
    proposals,
    traces,
    ghosts,
    chosen: chosen === undefined ? undefined : String(chosen),
  };
}
