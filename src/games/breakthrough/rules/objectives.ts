// Placing objectives (BR-3, BR-4), securing them (BR-7), and what they decide (BR-18, BR-19).
import FlatQueue from 'flatqueue';
import { action, type Offer, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import {
  distinct,
  memo,
  nudgesFor,
  openField,
  type Proposal,
  proposeSpot,
  readSpot,
} from '../../../tabletop/offers.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { distance, leastGap, type Point, snapped, TOLERANCE, within } from '../../../tabletop/point.ts';
import { lattice, margin, middle } from '../../../tabletop/spots.ts';
import { finish, placeOf } from '../../../tabletop/table.ts';
import { fault, fielded, OBJECTIVES, type Objective, type Play, type Rules, type Table, toPoint } from './state.ts';

/** How far inside each limit a point lies, with the refusal for being outside it. */
type Slack = readonly [room: number, rule: number, reason: string];

function slacks(table: Table, at: Point): Slack[] {
  const { variant, objectives, zone, roads, terrain } = table;
  const rule = variant === 1 ? 3 : 4;
  const last = objectives.at(-1);
  const beyond = (length: number, limit: number): number => length - limit - 2 * TOLERANCE;
  const walls = terrain
    .filter(({ kind }) => kind === 'house' || kind === 'bunker')
    .map(({ outline }) => gapTo(at, outline));
  const attackers = fielded(table, table.attacker).flatMap(({ models }) => models);
  return [
    [margin(table, { at, radius: 0 }), rule, 'off-table'],
    [3 - Math.min(...roads.flat().map((road) => gapTo(at, road))), rule, 'far-from-road'],
    [Math.min(99, ...walls), rule, 'in-terrain'],
    ...(variant === 1 || !last ? [[beyond(gapTo(at, zone), 12), rule, 'near-zone'] as const] : []),
    ...(variant === 1
      ? objectives.map((other): Slack => [beyond(distance(at, other.at), 18), rule, 'near-objective'])
      : []),
    ...(variant === 2 && last
      ? ([
          [beyond(distance(at, last.at), 12), rule, 'near-objective'],
          [beyond(leastGap({ at, radius: 0 }, attackers), 9), rule, 'near-attacker'],
        ] as const)
      : []),
  ];
}

export function clearance(table: Table, at: Point): number {
  return Math.min(...slacks(table, at).map(([room]) => room));
}

/**
 * A legal place if there is any, however small. No limit changes faster than distance does, so a square whose middle
 * misses by more than its half-diagonal holds none, and the others are quartered until one does.
 */
export function anyPlace(table: Table): Point | undefined {
  const queue = new FlatQueue<[Point, number]>();
  const size = Math.max(table.width, table.height) / 2;
  for (let square: [Point, number] | undefined = [[size, size], size]; square; square = queue.pop()) {
    const [[x, y], half] = square;
    for (const [east, south] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ] as const) {
      const at: Point = [x + (east * half) / 2, y + (south * half) / 2];
      const room = clearance(table, at);
      if (room >= 0 && clearance(table, snapped(at)) >= 0) return snapped(at);
      if (half > TOLERANCE && room + half * 0.71 >= 0) queue.push([at, half / 2], -room);
    }
  }
  return undefined;
}

/** The legal points of a two-inch lattice. What the roads and scenery allow never changes. */
function sites(table: Table): Point[] {
  const roadside = memo(table.roads, 'sites', () =>
    lattice(table, 2).filter(
      (at) => clearance({ ...table, objectives: [], variant: 2, zone: { points: [[-99, -99]], radius: 0 } }, at) >= 0,
    ),
  );
  return roadside.filter((at) => clearance(table, at) >= 0);
}

function fits(open: readonly Point[], count: number): boolean {
  if (count <= 1) return open.length >= count;
  return open.some((at, index) =>
    fits(
      open.slice(index + 1).filter((other) => distance(at, other) > 18.05),
      count - 1,
    ),
  );
}

export function hasRoomForAll(table: Table): boolean {
  return fits(sites({ ...table, variant: 1, objectives: [] }), OBJECTIVES);
}

function checkObjective(table: Table, at: Point, open = sites(table)): Refusal | undefined {
  const [room = 0, rule = 3, reason = ''] = slacks(table, at).find((slack) => slack[0] < 0) ?? [];
  if (room < 0) return fault(rule, reason, { by: -room });
  const left = OBJECTIVES - table.objectives.length - 1;
  return table.variant === 2 ||
    fits(
      open.filter((other) => distance(at, other) > 18.05),
      left,
    )
    ? undefined
    : fault(3, 'no-room-left', { count: left });
}

function objectiveProposals(table: Table): Proposal[] {
  const open = sites(table);
  const attackers = fielded(table, table.attacker).flatMap(({ models }) => models);
  const safety = (at: Point): number => Math.min(gapTo(at, table.zone), leastGap({ at, radius: 0 }, attackers));
  const first = (score: (at: Point) => number): Point | undefined =>
    open.toSorted((a, b) => score(b) - score(a)).find((at) => !checkObjective(table, at, open));
  const found = [
    proposeSpot('remote', first(safety)),
    proposeSpot(
      'rear',
      first(([x, y]) => x - Math.abs(y - 24) / 3),
    ),
    proposeSpot(
      'centre',
      first((at) => -distance(at, middle(table))),
    ),
    proposeSpot(
      'forward',
      first((at) => -safety(at)),
    ),
  ];
  return distinct(found.some(Boolean) ? found : [proposeSpot('remote', anyPlace(table))], 3);
}

export function proposalsForObjective(table: Table): Proposal[] {
  return memo(table, 'objectives', () => objectiveProposals(table));
}

export const objective: Rules = {
  rule: 3,
  ask({ table }) {
    const place: Offer = {
      verb: 'objective',
      fields: [openField('to', () => proposalsForObjective(table))],
      preview: (args) => nudgesFor(table, middle(table), args),
    };
    return {
      offers: [place],
      fallback: action('objective', { to: proposalsForObjective(table)[0]?.value ?? '' }),
      stint: table.round === 0 ? 'objectives' : undefined,
    };
  },
  verbs: {
    objective(play, seat, { to }, step) {
      const { table } = play;
      const open = sites(table);
      const at = readSpot(table, to, middle(table), fault(3, 'unreadable'), (spot) =>
        checkObjective(table, spot, open),
      );
      table.objectives.push({ at, holder: null, taken: false, paid: false });
      play.announce('objective', { number: table.objectives.length, ...placeOf({ at }) });
      if (table.variant === 2 || table.objectives.length === OBJECTIVES) finish(step, seat);
    },
  },
};

export const nextObjective: Rules = { ...objective, rule: 4, reaction: true };

export function standing({ objectives }: Table): Objective[] {
  return objectives.filter(({ taken }) => !taken);
}

export function heldBy({ objectives }: Table, seat: Seat): Objective[] {
  return objectives.filter(({ holder }) => holder === seat);
}

function securer(table: Table, { at }: Objective): Seat | undefined {
  const near = (seat: Seat, reach: number): boolean =>
    fielded(table, seat).some((unit) => within(toPoint(unit, at), reach));
  return [0, 1].find((seat) => near(seat, 3) && !near(1 - seat, 12));
}

function take(play: Play, taken: Objective): void {
  const { table } = play;
  taken.taken = true;
  if (table.objectives.length === OBJECTIVES) play.end([table.attacker], 'breakthrough');
  else if (anyPlace(table)) play.interrupt({ name: 'next-objective', seats: [1 - table.attacker] });
  else play.end([table.attacker], 'cornered');
}

/** After each phase. */
export const secure: Rules = {
  rule: 7,
  close(play) {
    const { table } = play;
    for (const each of standing(table)) {
      const seat = securer(table, each);
      if (seat === undefined || seat === each.holder) continue;
      each.holder = seat;
      play.announce('secured', { seat, number: table.objectives.indexOf(each) + 1 });
      if (table.variant === 2 && seat === table.attacker) take(play, each);
    }
  },
};

export function judge(play: Play): void {
  const { table } = play;
  const leaders = best([0, 1], (seat) => heldBy(table, seat).length);
  if (table.variant === 2) play.end([1 - table.attacker], 'held');
  else play.end(leaders.length === 1 ? leaders : [], 'objectives');
}
