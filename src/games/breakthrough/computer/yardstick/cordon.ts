// Where to stand so that no roadside is left for the next objective, which wins at once (BR-4).

import { best, must, sum, upTo } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { closestOn, gapTo } from '../../../../tabletop/outline.ts';
import { ahead, type Base, bearing, distance, leastGap, type Point, toward } from '../../../../tabletop/point.ts';
import { FROM_ATTACKERS, FROM_LAST, FROM_ROAD } from '../../rules/objectives.ts';
import { foesOf, isSolid, ROUNDS, type Table } from '../../rules/state.ts';

/** A unit, as the cordon needs it. */
export interface Picket {
  readonly from: Point;
  /** How far it can still go in this game, and in one turn. */
  readonly range: number;
  readonly pace: number;
  /** How much its guns are wanted in the east, where the defender arrives. */
  readonly guns: number;
  readonly sweep: readonly number[];
}

interface Cordon {
  /** One for each picket. */
  readonly stations: readonly Point[];
  /** The picket that secures the objective. */
  readonly taker: number;
  /** By how much the worst roadside is left open; below 0, the cordon is closed. */
  readonly opening: number;
}

export const SECTORS = 32;
/** Overlap enough to allow for units that stop a little off their stations. */
const MARGIN = 1;
const LAYOUTS = { tried: 8, kept: 2 };

function clamped({ width, height }: Table, [x, y]: Point, inset = 0): Point {
  return [Math.max(inset, Math.min(width - inset, x)), Math.max(inset, Math.min(height - inset, y))];
}

/** Closer together along the rim, where the openings come, and round the outside of each bend. */
function roadside(table: Table): Point[] {
  return memo(table.roads, 'roadside', () => {
    const stretches = table.roads.flat();
    const places = stretches.flatMap(({ points: [from = [0, 0] as Point, to = from], radius }) => {
      const length = distance(from, to);
      const rim = radius + FROM_ROAD;
      const line = (side: number, pitch: number): Point[] =>
        upTo(Math.ceil(length / pitch)).map((step) =>
          ahead(toward(from, to, step * pitch), bearing(from, to) + 90, side * rim),
        );
      const isRim = (at: Point): boolean => stretches.every((stretch) => gapTo(at, stretch) > FROM_ROAD - 0.3);
      const ends = [from, to].flatMap((end) => upTo(30).map((step) => ahead(end, step * 12, rim)));
      return [
        ...[...line(-1, 0.9), ...line(1, 0.9), ...ends].filter(isRim),
        ...[-0.65, -0.22, 0.22, 0.65].flatMap((side) => line(side, 1.6)),
      ];
    });
    return places.map((at) => clamped(table, at));
  });
}

/** One of `SECTORS` directions, found without trigonometry. */
function sectorOf(east: number, south: number): number {
  const share = (1 - east / (Math.abs(east) + Math.abs(south) + 1e-9)) / 4;
  return Math.floor((south < 0 ? 1 - share : share) * (SECTORS - 0.001));
}

const PROBES = upTo(SECTORS * 3).map((step) => ahead([0, 0], (step * 120) / SECTORS, FROM_ATTACKERS + 2));

/** By sector, how far from a unit's middle its models keep an objective. */
export function sweepOf(bases: readonly Base[]): number[] {
  const sweep = upTo(SECTORS).map(() => Infinity);
  for (const at of PROBES) {
    const sector = sectorOf(at[0], at[1]);
    sweep[sector] = Math.min(sweep[sector] ?? 0, 2 * FROM_ATTACKERS + 2 - leastGap({ at, radius: 0 }, bases));
  }
  return sweep;
}

/** How far the picket's models reach from its middle, towards a place. */
function extentTowards({ sweep }: Picket, from: Point, to: Point): number {
  return (sweep[sectorOf(to[0] - from[0], to[1] - from[1])] ?? 0) - FROM_ATTACKERS;
}

/** A picket at a station, and the sums of the places that pull at it. */
interface Post {
  readonly x: number;
  readonly y: number;
  readonly sweep: readonly number[];
  readonly widest: number;
  east: number;
  south: number;
  weight: number;
}

/** No place counts as more open than this. */
const FAR = 60;

function openness(post: Post, x: number, y: number): number {
  const east = x - post.x;
  const south = y - post.y;
  return Math.sqrt(east * east + south * south) - (post.sweep[sectorOf(east, south)] ?? 0);
}

/** For each station, the mean of the places that it is nearest to, weighted steeply towards the most open. */
function pulls(
  places: readonly Point[],
  pickets: readonly Picket[],
  stations: readonly Point[],
  steepness: number,
): { towards: Point[]; opening: number } {
  const posts = pickets.map(({ sweep }, index): Post => {
    const [x, y] = must(stations[index], 'station');
    return { x, y, sweep, widest: Math.max(...sweep), east: 0, south: 0, weight: 0 };
  });
  let opening = -FROM_ATTACKERS;
  let owner: Post | undefined;
  for (const place of places) {
    const x = place[0];
    const y = place[1];
    // Neighbouring places mostly have one owner, who rules out the other posts before they are measured.
    const likely = owner;
    const bound = likely ? openness(likely, x, y) : FAR;
    let least = FAR;
    owner = undefined;
    for (const post of posts) {
      const reach = bound + post.widest + 0.001;
      if ((x - post.x) * (x - post.x) + (y - post.y) * (y - post.y) > reach * reach) continue;
      const open = post === likely ? bound : openness(post, x, y);
      if (open >= least) continue;
      least = open;
      owner = post;
    }
    if (least > opening) opening = least;
    if (!owner || least < -5) continue;
    const weight = Math.exp(steepness * Math.min(least, 8));
    owner.east += weight * x;
    owner.south += weight * y;
    owner.weight += weight;
  }
  const towards = posts.map(
    ({ x, y, east, south, weight }): Point => (weight > 0 ? [east / weight, south / weight] : [x, y]),
  );
  return { towards, opening };
}

function tethered(at: Point, post: Point, length: number): Point {
  return distance(at, post) > length ? toward(post, at, length) : at;
}

function standable(table: Table, foes: readonly Base[], at: Point, room: number): Point {
  const foe = foes.find((model) => distance(at, model.at) < model.radius + 1.1 + room);
  if (foe) return toward(foe.at, at, foe.radius + 1.1 + room);
  const wall = table.terrain.find((feature) => isSolid(feature) && gapTo(at, feature.outline) < room);
  return wall ? toward(closestOn(at, wall.outline), at, wall.outline.radius + room) : at;
}

/** Shifts the stations towards the openings, by smaller and smaller steps after `rough` long ones. */
function tighten(
  table: Table,
  goal: Point,
  pickets: readonly Picket[],
  { stations: first, taker }: Omit<Cordon, 'opening'>,
  steps: number,
  rough = 0,
): Cordon {
  const places = memo(table.roads, `roadside ${goal}`, () =>
    roadside(table).filter((at) => distance(at, goal) > FROM_LAST - 0.4),
  );
  // Until the end, the enemy will have moved by the time that anyone arrives.
  const foes =
    rough === 0 && table.round >= ROUNDS - 1 ? foesOf(table, table.attacker).flatMap(({ models }) => models) : [];
  const constrained = (wish: Point, index: number): Point => {
    const picket = must(pickets[index], 'picket');
    const room = Math.min(1.9, extentTowards(picket, wish, goal) + 0.1);
    const near = index === taker ? tethered(wish, goal, 2.7 + extentTowards(picket, wish, goal)) : wish;
    return tethered(standable(table, foes, clamped(table, near, room), room), picket.from, picket.range);
  };
  let stations = first.map(constrained);
  let last = stations;
  let found: Cordon = { stations, taker, opening: Infinity };
  for (const step of upTo(steps)) {
    const steepness = (rough > 0 ? 0.3 : 0.9) + (3 * step) / steps;
    const { towards, opening } = pulls(places, pickets, stations, steepness);
    if (opening < found.opening) found = { stations, taker, opening };
    const share = step < rough ? 0.5 : 0.06 / steepness;
    const inertia = step <= rough ? 0 : 0.7;
    const next = stations.map(([x, y], index) => {
      const [pullX, pullY] = towards[index] ?? [x, y];
      const [lastX, lastY] = last[index] ?? [x, y];
      return constrained(
        [x + (pullX - x) * share + (x - lastX) * inertia, y + (pullY - y) * share + (y - lastY) * inertia],
        index,
      );
    });
    last = stations;
    stations = next;
  }
  return found;
}

/** The best few ways to spread so many average units, wherever they now are. The first station takes the objective. */
function layouts(table: Table, goal: Point, count: number): Cordon[] {
  return memo(table.roads, `layouts ${goal} ${count}`, () => {
    const places = roadside(table);
    const average: Picket = {
      from: goal,
      range: Infinity,
      pace: 1,
      guns: 0,
      sweep: sweepOf([{ at: [0, 0], radius: 1.7 }]),
    };
    const pickets = upTo(count).map(() => average);
    const tried = upTo(LAYOUTS.tried).map((attempt) => {
      const stations = [goal, must(places[Math.floor((attempt * places.length) / LAYOUTS.tried)], 'place')];
      while (stations.length < count)
        stations.push(best(places, (at) => Math.min(...stations.map((each) => distance(at, each))))[0] ?? goal);
      return tighten(table, goal, pickets, { stations: stations.slice(0, count), taker: 0 }, 60, 12);
    });
    return tried.sort((a, b) => a.opening - b.opening).slice(0, LAYOUTS.kept);
  });
}

/** In turns, squared so that nobody is left with a long way; far more if it cannot be done in time. */
function marchCost({ from, pace, range, guns }: Picket, station: Point): number {
  const way = distance(from, station);
  const turns = way / Math.max(1, pace);
  const outOfReach = Math.max(0, way - range);
  const behindTheFront = Math.max(0, 48 - station[0]);
  return turns ** 2 + outOfReach * 10 + guns * behindTheFront;
}

/** Gives out a layout's stations, swapping them while that shortens the marches. */
function allot(pickets: readonly Picket[], layout: Cordon): Omit<Cordon, 'opening'> {
  const order = upTo(pickets.length);
  const cost = (picket: number, slot: number): number =>
    marchCost(must(pickets[picket], 'picket'), must(layout.stations[order[slot] ?? 0], 'station'));
  for (let swapped = true; swapped; ) {
    swapped = false;
    for (const a of order.keys()) {
      for (const b of upTo(a)) {
        if (cost(a, b) + cost(b, a) > cost(a, a) + cost(b, b) - 0.001) continue;
        const first = order[a] ?? 0;
        order[a] = order[b] ?? 0;
        order[b] = first;
        swapped = true;
      }
    }
  }
  return { stations: order.map((slot) => must(layout.stations[slot], 'station')), taker: order.indexOf(0) };
}

/** The tightest cordon that the pickets can still form; of those that close, the one with least marching. */
export function cordonOf(table: Table, goal: Point, pickets: readonly Picket[]): Cordon {
  const [nearest = 0] = best(upTo(pickets.length), (index) => -marchCost(must(pickets[index], 'picket'), goal));
  const starts = [
    { stations: pickets.map(({ from }) => from), taker: nearest },
    ...layouts(table, goal, pickets.length).map((layout) => allot(pickets, layout)),
  ];
  const worth = ({ stations, opening, taker }: Cordon): number => {
    const post = stations[taker] ?? goal;
    const short = distance(post, goal) - 3 - extentTowards(must(pickets[taker], 'picket'), post, goal);
    const marching = sum(pickets.map((picket, index) => marchCost(picket, stations[index] ?? goal)));
    return -Math.max(opening, -MARGIN) * 3 - Math.max(0, short) * 5 - Math.sqrt(marching) * 0.4;
  };
  const [promising] = best(
    starts.map((start) => tighten(table, goal, pickets, start, 12)),
    worth,
  );
  return tighten(table, goal, pickets, must(promising, 'cordon'), 45);
}
