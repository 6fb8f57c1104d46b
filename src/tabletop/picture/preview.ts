// What a picture previews: the action that a player has begun, and the orders on their sheet.
import type { Lens } from '../../engine/narrator.ts';
import type { Proposal } from '../offers.ts';
import { endOf } from '../path.ts';
import { centreOf, distance, type Point } from '../point.ts';
import type { Planner, Sketch, Trace } from '../sketch.ts';
import type { View } from '../table.ts';
import type { Likeness } from './likeness.ts';

export interface Preview {
  readonly sketch: Sketch;
  readonly proposals: readonly Proposal[];
  readonly traces: readonly Trace[];
  /** By tag, as an order may be for a piece that is not yet on the table. */
  readonly seats: ReadonlyMap<string, number | null>;
}

/** A piece's tag, where the piece would stand. */
interface Ghost {
  readonly text: string;
  readonly seat: number | null;
  readonly at: Point;
}

export function isSamePlace(a: Point, b: Point): boolean {
  return distance(a, b) < 0.1;
}

export function previewOf<Seen extends View>(
  planner: Planner<Seen>,
  view: Seen,
  { begun, planned = [] }: Lens,
): Preview {
  const traces = planned.filter(Boolean) as Trace[];
  const seats = new Map(planner.tokens(view).map(({ tag, seat }) => [String(tag), seat]));
  if (!begun) return { sketch: {}, proposals: [], traces, seats };
  const sketch = view.table.agenda[0]?.name === 'consent' ? planner.request(view) : planner.sketch(view, begun);
  const proposals = begun.args.to === undefined ? planner.proposals(view, begun.verb, begun.args) : undefined;
  return { sketch, proposals: proposals ?? [], traces, seats };
}

/** None for a piece that already stands there, as it does in a view from after the orders. */
export function ghostsOf({ sketch, traces, seats }: Preview, pieces: readonly Likeness[]): Ghost[] {
  const ordered = traces.flatMap(({ piece: tag, ghosts = [] }): Ghost[] => {
    const [first] = ghosts;
    if (tag === undefined || !first) return [];
    const piece = pieces.find((each) => String(each.tag) === String(tag));
    const isUnit = piece ? piece.bases.length > 1 : first.heading === undefined;
    const at = isUnit ? centreOf(ghosts.map((ghost) => ghost.at)) : first.at;
    return piece && isSamePlace(piece.at, at) ? [] : [{ text: String(tag), seat: seats.get(String(tag)) ?? null, at }];
  });
  // A group's ghosts are told apart by the pieces that their paths start from.
  const grouped = [sketch, ...traces.filter(({ piece }) => piece === undefined)]
    .flatMap(({ paths = [], ghosts = [] }) => (ghosts.length > 0 && paths.length > 1 ? paths : []))
    .flatMap((path): Ghost[] => {
      const [start] = path;
      const piece = start && pieces.find(({ at }) => isSamePlace(at, start));
      if (!piece || isSamePlace(piece.at, endOf(path))) return [];
      return [{ text: String(piece.tag), seat: piece.seat, at: endOf(path) }];
    });
  return [...ordered, ...grouped];
}
