// Placing objectives (BR-3, BR-4).

import FlatQueue from 'flatqueue';
import type { Refusal } from '../../../engine/game.ts';
import { memo, remembered } from '../../../engine/remembered.ts';
import { nudgesFor, openField, readSpot } from '../../../tabletop/offers.ts';
import { gapTo, isBeyond, type Outline } from '../../../tabletop/outline.ts';
import { placeOf } from '../../../tabletop/pieces.ts';
import { distance, type Point, snapped, TOLERANCE } from '../../../tabletop/point.ts';
import { type Extent, lattice, margin } from '../../../tabletop/spots.ts';
import { finish } from '../../../tabletop/tasks.ts';
import type { Battlefield } from './battlefield.ts';
import { action, fault, type Offer, type Rules } from './spec.ts';
import { fielded, isOneByOne, isSolid, OBJECTIVES, type Objective, type Table, toPoint } from './state.ts';

/** How far an objective may lie from a road, and must keep from other things. */
export const FROM_ROAD = 3;
const FROM_ZONE = 12;
export const FROM_OTHERS = 18;
export const FROM_LAST = 12;
export const FROM_ATTACKERS = 9;

/** Enough to tell whether a limit is met, though not by how much. */
const GLANCE = 0.1;

/** As much of a table as says where an objective may lie. */
export type Field = Extent & Battlefield & Pick<Table, 'objectives' | 'variant' | 'attacker' | 'units'>;

/** How far inside one limit a point lies, with the refusal for being outside it. */
interface Limit {
  readonly room: number;
  readonly reason: 'off-table' | 'far-from-road' | 'in-terrain' | 'near-zone' | 'near-objective' | 'near-attacker';
}

const stretchesOf = remembered((roads: Field['roads']) => roads.flat());
const wallsOf = remembered((terrain: Field['terrain']) => terrain.filter(isSolid).map(({ outline }) => outline));

/** To the nearest of some outlines, or `most` if none is nearer. */
function gapToNearest(at: Point, outlines: readonly Outline[], most: number): number {
  let least = most;
  for (const outline of outlines) if (!isBeyond(at, least, outline)) least = Math.min(least, gapTo(at, outline));
  return least;
}

/** Those that never change during a game. A limit is measured no further than `sight` past it. */
function groundLimits(table: Field, at: Point, sight = Infinity): Limit[] {
  return [
    { room: margin(table, { at, radius: 0 }), reason: 'off-table' },
    { room: FROM_ROAD - gapToNearest(at, stretchesOf(table.roads), FROM_ROAD + sight), reason: 'far-from-road' },
    { room: gapToNearest(at, wallsOf(table.terrain), Math.min(99, sight)), reason: 'in-terrain' },
  ];
}

function spacingLimits(table: Field, at: Point): Limit[] {
  const beyond = (length: number, least: number): number => length - least - 2 * TOLERANCE;
  const last = table.objectives.at(-1);
  if (isOneByOne(table) && last) {
    const toAttackers = Math.min(...fielded(table, table.attacker).map((unit) => toPoint(unit, at)));
    return [
      { room: beyond(distance(at, last.at), FROM_LAST), reason: 'near-objective' },
      { room: beyond(toAttackers, FROM_ATTACKERS), reason: 'near-attacker' },
    ];
  }
  const others = table.objectives.map(
    (other): Limit => ({ room: beyond(distance(at, other.at), FROM_OTHERS), reason: 'near-objective' }),
  );
  return [{ room: beyond(gapTo(at, table.zone), FROM_ZONE), reason: 'near-zone' }, ...others];
}

function limitsAt(table: Field, at: Point): Limit[] {
  return [...groundLimits(table, at), ...spacingLimits(table, at)];
}

function isMet({ room }: Limit): boolean {
  return room >= 0;
}

export function isOpenSite(table: Field, at: Point): boolean {
  return groundLimits(table, at, GLANCE).every(isMet) && spacingLimits(table, at).every(isMet);
}

function clearance(table: Table, at: Point): number {
  return Math.min(...limitsAt(table, at).map(({ room }) => room));
}

const QUARTERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/**
 * A legal place if there is any, however small. No limit changes faster than distance does, so a square whose middle
 * misses by more than its half-diagonal holds none, and the others are quartered until one does.
 */
export function anyPlace(table: Table): Point | undefined {
  const queue = new FlatQueue<[Point, number]>();
  const size = Math.max(table.width, table.height) / 2;
  for (let square: [Point, number] | undefined = [[size, size], size]; square; square = queue.pop()) {
    const [[x, y], half] = square;
    for (const [east, south] of QUARTERS) {
      const at: Point = [x + (east * half) / 2, y + (south * half) / 2];
      const room = clearance(table, at);
      if (room >= 0 && clearance(table, snapped(at)) >= 0) return snapped(at);
      if (half > TOLERANCE && room + half * 0.71 >= 0) queue.push([at, half / 2], -room);
    }
  }
  return undefined;
}

/** The legal points of a two-inch lattice. */
export function openSites(table: Field): Point[] {
  const roadside = memo(table.roads, 'sites', () =>
    lattice(table, 2).filter((at) => groundLimits(table, at, GLANCE).every(isMet)),
  );
  return roadside.filter((at) => spacingLimits(table, at).every(isMet));
}

function farFrom(at: Point, sites: readonly Point[]): Point[] {
  return sites.filter((other) => distance(at, other) > FROM_OTHERS + 0.05);
}

function hasRoomFor(count: number, sites: readonly Point[]): boolean {
  if (count <= 1) return sites.length >= count;
  return sites.some((at, index) => hasRoomFor(count - 1, farFrom(at, sites.slice(index + 1))));
}

/** For the objectives that the table still lacks. */
export function hasRoomForAll(table: Field): boolean {
  return hasRoomFor(OBJECTIVES - table.objectives.length, openSites(table));
}

export function brokenLimit(table: Field, at: Point): Limit | undefined {
  return limitsAt(table, at).find((limit) => !isMet(limit));
}

export function checkObjective(table: Table, at: Point, sites: readonly Point[]): Refusal | undefined {
  const broken = brokenLimit(table, at);
  if (broken) return fault(isOneByOne(table) ? 4 : 3, broken.reason, { by: -broken.room });
  const left = OBJECTIVES - table.objectives.length - 1;
  if (isOneByOne(table) || hasRoomFor(left, farFrom(at, sites))) return undefined;
  return fault(3, 'no-room-left', { count: left });
}

export function newObjective(at: Point): Objective {
  return { at, holder: null, taken: false, paid: false };
}

export const objective: Rules<'objective' | 'next-objective'> = {
  rule: 3,
  overtakes: ['halving', 'logistics'],
  ask({ table }, _seat, _task, heuristics) {
    const place: Offer = {
      verb: 'objective',
      fields: [openField('to', () => heuristics.objectiveProposals(table))],
      preview: (args) => nudgesFor(table, undefined, args),
    };
    return {
      offers: [place],
      fallback: action('objective', { to: heuristics.objectiveProposals(table)[0]?.value ?? '' }),
      stint: table.round === 0 ? 'objectives' : undefined,
    };
  },
  verbs: {
    objective(play, seat, { to }, task) {
      const { table } = play;
      const sites = openSites(table);
      const at = readSpot(table, to, undefined, fault(3, 'unreadable'), (spot) => checkObjective(table, spot, sites));
      table.objectives.push(newObjective(at));
      play.announce('objective', { number: table.objectives.length, ...placeOf({ at }) });
      if (isOneByOne(table) || table.objectives.length === OBJECTIVES) finish(task, seat);
    },
  },
};

export const nextObjective: Rules<'next-objective'> = { ...objective, rule: 4, reaction: true, overtakes: [] };
