// Draws every link that the outlines do not make plain.
import { best, must, upTo } from '../../../engine/lists.ts';
import { along, boundsOf, distance, middleOf, type Point } from '../../../picture/plane.ts';
import type { Atlas, Crossing, Land, Ring } from '../atlas.ts';
import type { Border } from '../rules/board.ts';
import { type Contact, contactsOf } from './contacts.ts';
import { rounded } from './outlines.ts';

/** In pixels: lines this close read as one, and a shared line this long reads as a border. */
const ONE_LINE = 3.5;
const PLAIN = 9;
const SHORTEST_STROKE = 26;
const LONG_STROKE = 170;
const SAMPLES = 400;

type Chart = Pick<Atlas, 'territories' | 'width' | 'borders' | 'seaLanes' | 'oneWay'>;

export function landOf({ territories }: Pick<Atlas, 'territories'>, id: string): Land {
  return must(
    territories.find((land) => land.id === id),
    id,
  );
}

export function coastOf({ rings }: Pick<Land, 'rings'>): Point[] {
  const all = rings.flat();
  return all.filter((_, at) => at % Math.ceil(all.length / SAMPLES) === 0);
}

export function nearestPair(a: Ring, b: Ring, measure = distance): [Point, Point] {
  let found: [Point, Point] | undefined;
  let least = Infinity;
  for (const from of a) {
    for (const to of b) {
      const length = measure(from, to);
      if (length >= least) continue;
      found = [from, to];
      least = length;
    }
  }
  return must(found, 'coast');
}

function inland(point: Point, { anchor }: Land, by: number): Point {
  return along(point, anchor, Math.min(0.8, by / Math.max(1, distance(point, anchor))));
}

/** Long links are bowed, so that those in line can be told apart. */
function bowed(from: Point, to: Point): Ring {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return upTo(17).map((step) => {
    const [x, y] = along(from, to, step / 16);
    const bow = 0.4 * (step / 16) * (1 - step / 16);
    return [x + dy * bow, y - dx * bow];
  });
}

function strokesBetween(a: Land, b: Land, width: number): Ring[] {
  const [from, to] = nearestPair(coastOf(a), coastOf(b));
  const length = distance(from, to);
  if (length < SHORTEST_STROKE) {
    const by = (SHORTEST_STROKE - length) / 2;
    return [[inland(from, a, by), inland(to, b, by)]];
  }
  if (Math.abs(from[0] - to[0]) < width * 0.6) {
    // Just inside each coast, or a link that lands on a frontier would belong to either side.
    const ends = [inland(from, a, 7), inland(to, b, 7)] as const;
    return [length > LONG_STROKE ? bowed(...ends) : ends];
  }
  const roundTheBack = (p: Point, q: Point): number => Math.hypot(width - Math.abs(p[0] - q[0]), p[1] - q[1]);
  const [start, end] = nearestPair(coastOf(a), coastOf(b), roundTheBack);
  const edge = ([x]: Point): Point => [x < width / 2 ? -20 : width + 20, (start[1] + end[1]) / 2];
  return [
    [start, edge(start)],
    [edge(end), end],
  ];
}

function acrossFrontier(a: Land, b: Land, { stretches }: Contact): Ring {
  const points = stretches.map(([from, to]) => along(from, to, 0.5));
  const middle = middleOf(boundsOf(points));
  const at = must(best(points, (point) => -distance(point, middle))[0], 'frontier');
  return [inland(at, a, 18), inland(at, b, 20)];
}

export function crossingsOf({ territories, width, borders, seaLanes, oneWay = [] }: Chart): Crossing[] {
  const key = (ids: readonly (string | undefined)[]): string => ids.toSorted().join();
  const outlines = territories.map(({ rings }) => rings);
  const plain = new Map(
    contactsOf(outlines, ONE_LINE)
      .filter(({ length }) => length >= PLAIN)
      .map((contact) => [key(contact.between.map((at) => territories[at]?.id)), contact]),
  );
  const drawn = (between: Border, frontier?: Contact): Crossing => {
    const a = landOf({ territories }, between[0]);
    const b = landOf({ territories }, between[1]);
    const strokes = frontier ? [acrossFrontier(a, b, frontier)] : strokesBetween(a, b, width);
    return { between, strokes: strokes.map((stroke) => stroke.map(rounded)) };
  };
  const unseen = borders.filter((border) => !plain.has(key(border)));
  return [
    ...seaLanes.map((lane) => drawn(lane)),
    ...unseen.map((border) => drawn(border)),
    ...oneWay.map((border) => ({ ...drawn(border, plain.get(key(border))), oneWay: true })),
  ];
}

/** Marks the line that two territories share, if they seem to, as one that cannot be crossed. */
export function wallsBetween(a: Land, b: Land): Crossing[] {
  const [frontier] = contactsOf([a.rings, b.rings], ONE_LINE);
  if (!frontier || frontier.length < PLAIN) return [];
  const walls: Point[][] = [];
  for (const [from, to] of frontier.stretches) {
    const wall = walls.at(-1);
    if (wall && distance(wall.at(-1) ?? from, from) <= ONE_LINE) wall.push(to);
    else walls.push([from, to]);
  }
  return walls.map((wall) => ({ between: [a.id, b.id], strokes: [wall.map(rounded)], isWall: true }));
}
