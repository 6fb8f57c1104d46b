// Where outlines run side by side. Meeting at a corner, as Utah meets New Mexico, has no length.
import Flatbush from 'flatbush';
import { must } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import { along, boundsOf, distance, grown, type Line, meet, type Point } from '../../../picture/plane.ts';
import type { Ring } from '../atlas.ts';
import { maps } from './words.ts';

export interface Contact {
  /** The lower index first. */
  readonly between: readonly [number, number];
  length: number;
  /** Whether some of it is one and the same line. */
  exact: boolean;
  /** On the outline of the first. */
  readonly stretches: Line[];
}

export interface Edge {
  readonly land: number;
  readonly from: Point;
  readonly to: Point;
}

const EXACT = 1e-6;
/** On a map an edge is near a few others, and faces fewer. In a scribble, each is near them all. */
const MOST_NEAR = { inAll: 10e6, perEdge: 40 };
const MOST_FACING = { inAll: 500_000, perEdge: 3 };
const MOST_CROSSINGS = { inAll: 5000, perEdge: 3 };
/** Crossings are counted only for an edge that is near more others than this, and on a sample of them. */
const CROWD = 30;
/** Some contacts prove too short to be borders. */
const CONTACTS_PER_BORDER = 3;

/** The stretch of one edge that another faces, as shares of its length, and the widest gap between them. */
function facing({ from, to }: Edge, other: Edge): { start: number; end: number; gap: number } {
  const length = distance(from, to);
  const dx = (to[0] - from[0]) / length;
  const dy = (to[1] - from[1]) / length;
  const seen = ([x, y]: Point): Point => [
    ((x - from[0]) * dx + (y - from[1]) * dy) / length,
    (y - from[1]) * dx - (x - from[0]) * dy,
  ];
  const a = seen(other.from);
  const b = seen(other.to);
  const start = Math.max(0, Math.min(a[0], b[0]));
  const end = Math.min(1, Math.max(a[0], b[0]));
  const gapAt = (share: number): number => Math.abs(along(a, b, (share - a[0]) / (b[0] - a[0]))[1]);
  return { start, end, gap: Math.max(gapAt(start), gapAt(end)) };
}

export function edgesOf(lands: readonly (readonly Ring[])[]): Edge[] {
  return lands.flatMap((rings, land) =>
    rings.flatMap((ring) =>
      ring
        .map((to, at) => ({ land, from: ring.at(at - 1) ?? to, to }))
        .filter(({ from, to }) => distance(from, to) > 0),
    ),
  );
}

/** Those that no other land has too. */
export function unshared(edges: readonly Edge[]): Edge[] {
  // Its middle, as one number: a million keys of text would be slow.
  const keyOf = ({ from, to }: Edge): number => (from[0] + to[0]) * Math.PI + (from[1] + to[1]);
  const owners = new Map<number, number>();
  for (const edge of edges)
    owners.set(keyOf(edge), (owners.get(keyOf(edge)) ?? edge.land) === edge.land ? edge.land : -1);
  return edges.filter((edge) => owners.get(keyOf(edge)) === edge.land);
}

export function contactsOf(lands: readonly (readonly Ring[])[], tolerance: number): Contact[] {
  return contactsAmong(edgesOf(lands), tolerance);
}

export function contactsAmong(edges: readonly Edge[], tolerance: number): Contact[] {
  if (edges.length === 0) return [];
  const index = new Flatbush(edges.length);
  for (const { from, to } of edges) index.add(...boundsOf([from, to]));
  index.finish();

  const lands = 1 + edges.reduce((last, { land }) => Math.max(last, land), 0);
  const contacts = new Map<number, Contact>();
  let nearLeft = MOST_NEAR.inAll + MOST_NEAR.perEdge * edges.length;
  let facingLeft = MOST_FACING.inAll + MOST_FACING.perEdge * edges.length;
  let crossingsLeft = MOST_CROSSINGS.inAll + MOST_CROSSINGS.perEdge * edges.length;
  for (const edge of edges) {
    requireWithin('borders', contacts.size / CONTACTS_PER_BORDER);
    if (nearLeft < 0 || facingLeft < 0 || crossingsLeft < 0) maps.refuse('tangled');
    const { land, from, to } = edge;
    const length = distance(from, to);
    const used = new Map<number, number>();
    const near = index.search(...grown(boundsOf([from, to]), tolerance)).map((at) => must(edges[at], 'edge'));
    nearLeft -= near.length;
    if (near.length > CROWD)
      crossingsLeft -= near.slice(0, 3 * CROWD).filter((other) => meet([from, to], [other.from, other.to])).length;
    for (const other of near) {
      if (other.land <= land) continue;
      const { start, end, gap } = facing(edge, other);
      if (!((end - start) * length > EXACT && gap <= tolerance)) continue;
      facingLeft--;
      const key = land * lands + other.land;
      const contact = contacts.get(key) ?? { between: [land, other.land], length: 0, exact: false, stretches: [] };
      contacts.set(key, contact);
      // A winding line may face the same stretch several times.
      const share = Math.min(end - start, 1 - (used.get(key) ?? 0));
      used.set(key, (used.get(key) ?? 0) + share);
      contact.length += share * length;
      contact.exact ||= gap < EXACT;
      contact.stretches.push([along(from, to, start), along(from, to, end)]);
    }
  }
  return [...contacts.entries()].sort(([a], [b]) => a - b).map(([, contact]) => contact);
}
