// The plain place that an intention comes to, on the table as it stands.
import type { Seat, Value } from '../../engine/decision.ts';
import { best, sum } from '../../engine/lists.ts';
import { type Formation, slotsOf } from '../formations.ts';
import type { Leeway, Stance } from '../leeway.ts';
import { readDestination, spellPoint } from '../notation.ts';
import { closestOn, disc, firstContact, gapTo, type Outline } from '../outline.ts';
import {
  ahead,
  type Base,
  basesOf,
  bearing,
  centreOf,
  clusters,
  distance,
  gap,
  leastGap,
  nearest,
  type Point,
  toward,
  turnBetween,
} from '../point.ts';
import type { Sight } from '../sight.ts';
import type { Token } from '../sketch.ts';
import { besideEdge, type Extent, middle, squareOf, toEdge } from '../spots.ts';
import type { Intention, Mark, Scenery } from './intention.ts';
import { type Found, search, type Wish } from './search.ts';

/** One piece's lot. */
export interface Situation {
  readonly extent: Extent;
  readonly leeway: Leeway;
  readonly seat: Seat;
  readonly piece?: Value;
  readonly tokens: readonly Token[];
  areFoes(token: Token): boolean;
}

/** Why an intention has no legal meaning: worded by the phrase `refusal.REASON`. */
export interface Hitch {
  readonly reason: 'no-mark' | 'no-scenery' | 'no-objective' | 'no-enemy' | 'no-such-place';
  readonly facts: Record<string, Value>;
}

class Hitched extends Error {
  constructor(readonly hitch: Hitch) {
    super(hitch.reason);
  }
}

function fail(reason: Hitch['reason'], facts: Hitch['facts'] = {}): never {
  throw new Hitched({ reason, facts });
}

/** The ambush's ruins are its houses, and a house's wall is a wall. */
const STAND_INS: Partial<Record<Scenery, readonly string[]>> = {
  ruin: ['house'],
  house: ['ruin', 'bunker'],
  wall: ['barricade', 'ruin', 'house'],
};
/** Of each kind, that are tried for “the wall”. */
const MOST_FEATURES = 3;
/** More than any place costs. */
const NEXT_BEST = 1000;
const EXPOSED: Readonly<Record<Sight, number>> = { clear: 2, partial: 1, none: 0 };
/** To face an enemy from cover is to see it still. */
const FACING: Readonly<Record<Sight, number>> = { clear: Infinity, partial: 0, none: 1 };

function here({ leeway, extent }: Situation): Point {
  const { left, top, right, bottom } = leeway.bounds;
  return leeway.start?.at ?? (left <= right ? [(left + right) / 2, (top + bottom) / 2] : middle(extent));
}

function others({ tokens, piece }: Situation): Token[] {
  return tokens.filter(({ tag, onTable }) => onTable && tag !== piece);
}

function foesOf(situation: Situation): Token[] {
  return others(situation).filter(situation.areFoes);
}

function tokenOf(situation: Situation, tag: number): Token {
  return others(situation).find((token) => token.tag === tag) ?? fail('no-mark', { count: tag });
}

function nearestFoe(situation: Situation, at = here(situation)): Token | undefined {
  return nearest({ at, radius: 0 }, foesOf(situation));
}

function pointOf({ extent }: Situation, place: string): Point {
  return readDestination(place, extent)?.point ?? middle(extent);
}

/** The likeliest first: the nearest of that kind, then of those that can stand in for it. */
function sceneryOf(situation: Situation, scenery: Scenery, place: string | undefined): [Outline, ...Outline[]] {
  const { terrain } = situation.leeway;
  const near = place ? pointOf(situation, place) : here(situation);
  const nearestOf = (kinds: readonly string[] = []): Outline[] =>
    terrain
      .filter(({ kind, outline }) => kinds.includes(kind) && (!place || gapTo(near, outline) < situation.extent.square))
      .map(({ outline }) => outline)
      .sort((a, b) => gapTo(near, a) - gapTo(near, b))
      .slice(0, MOST_FEATURES);
  const [first, ...later] = [...nearestOf([scenery]), ...nearestOf(STAND_INS[scenery])];
  return first ? [first, ...(place ? [] : later)] : fail('no-scenery', { scenery, place: place ?? 'none' });
}

function objectiveOf(situation: Situation, number: number | undefined): Point {
  const { objectives = [] } = situation.leeway;
  const standing = objectives.filter((each) => each !== undefined);
  const found =
    number === undefined ? best(standing, (at) => -distance(at, here(situation)))[0] : objectives[number - 1];
  return found ?? fail('no-objective', { count: number ?? 0 });
}

/** A mark, as something to measure to. */
interface Goal {
  readonly at: Point;
  from(at: Point): number;
}

function goalAt(point: Point): Goal {
  return { at: point, from: (at) => distance(at, point) };
}

function goalOfToken(token: Token): Goal {
  return { at: token.at, from: (at) => leastGap({ at, radius: 0 }, basesOf(token)) };
}

/** With no mark, the nearest enemy. */
function goalOf(situation: Situation, mark: Mark | undefined): Goal {
  const { extent, leeway } = situation;
  switch (mark?.kind) {
    case undefined:
      return goalOfToken(nearestFoe(situation) ?? fail('no-enemy'));
    case 'piece':
      return goalOfToken(tokenOf(situation, mark.tag));
    case 'place':
      return goalAt(pointOf(situation, mark.place));
    case 'objective':
      return goalAt(objectiveOf(situation, mark.number));
    case 'edge':
      return {
        at: besideEdge(extent, here(situation), mark.edge, leeway.radius),
        from: (at) => toEdge(extent, at, mark.edge),
      };
    case 'scenery': {
      const [outline] = sceneryOf(situation, mark.scenery, mark.place);
      return { at: closestOn(here(situation), outline), from: (at) => Math.max(0, gapTo(at, outline)) };
    }
  }
}

function nearTo(situation: Situation, goal: Goal): Wish {
  const from = here(situation);
  return {
    cost: ({ at }) => goal.from(at),
    hunches: [goal.at],
    heading: (at) => bearing(distance(at, goal.at) > situation.leeway.pitch ? at : from, goal.at),
  };
}

/** From base to base. Too near is far worse than too far. */
function keeping(situation: Situation, goal: Goal, length: number): Wish {
  const { leeway } = situation;
  const from = here(situation);
  const bases = (leeway.start && leeway.basesAt?.(from)) ?? [{ at: from, radius: leeway.radius }];
  const gapAt = ([x, y]: Point): number =>
    Math.min(...bases.map(({ at, radius }) => goal.from([at[0] + x - from[0], at[1] + y - from[1]]) - radius));
  return {
    cost({ at }) {
      const spare = gapAt(at) - length - 0.05;
      return (spare < 0 ? -spare * 20 : spare) + distance(from, at) / 4;
    },
    hunches: [toward(from, goal.at, gapAt(from) - length - 0.06)],
    heading: (at) => bearing(at, goal.at),
  };
}

/** Dead astern of a ship; behind anything else, on the side that the follower comes from. */
function following(situation: Situation, leader: Token): Wish {
  const { radius, pitch } = situation.leeway;
  const side = leader.heading === undefined ? bearing(leader.at, here(situation)) : leader.heading + 180;
  const at = ahead(leader.at, side, leader.radius + radius + pitch / 2);
  return { ...nearTo(situation, goalAt(at)), heading: () => leader.heading };
}

function threatOf(situation: Situation, foe: number | undefined, at?: Point): Token {
  return foe === undefined ? (nearestFoe(situation, at) ?? fail('no-enemy')) : tokenOf(situation, foe);
}

function inCover(situation: Situation, foe: number | undefined): Wish {
  const { exposure } = situation.leeway;
  if (!exposure) fail('no-such-place', { aim: 'cover' });
  const threat = threatOf(situation, foe);
  const heading = (at: Point): number => bearing(at, threat.at);
  if (foe !== undefined) return { heading, cost: ({ at }) => FACING[exposure(at, foe)] };
  const foes = foesOf(situation);
  return { heading, cost: ({ at }) => sum(foes.map(({ tag }) => EXPOSED[exposure(at, tag)])) };
}

/** Close to it, with it between the piece and the enemy. */
function behind(situation: Situation, outline: Outline, foe: number | undefined): Wish {
  const { radius, pitch } = situation.leeway;
  const centre = centreOf(outline.points);
  const threat = threatOf(situation, foe, centre).at;
  const across = bearing(threat, centre) + 90;
  const isScreened = (at: Point): boolean => firstContact(threat, at, 0, outline) !== undefined;
  return {
    cost({ at }) {
      const apart = gapTo(at, outline) - radius;
      if (apart > pitch * 3 || gapTo(at, outline) < 0 || !isScreened(at)) return Infinity;
      const showing = [radius, -radius].filter((side) => !isScreened(ahead(at, across, side)));
      return Math.max(apart, pitch / 10) + showing.length * pitch;
    },
    heading: (at) => bearing(at, threat),
  };
}

function inside(situation: Situation, outline: Outline, foe: number | undefined): Wish {
  const { radius } = situation.leeway;
  const threat = foe === undefined ? undefined : tokenOf(situation, foe);
  return {
    cost({ at }) {
      const depth = -gapTo(at, outline);
      if (depth < 0) return Infinity;
      return Math.max(0, radius - depth) + (threat ? distance(at, threat.at) / 10 : 0);
    },
    hunches: [centreOf(outline.points)],
  };
}

function firing(situation: Situation, mark: Mark | undefined, abeam: boolean): Wish {
  const { firepower } = situation.leeway;
  if (!firepower) fail('no-such-place', { aim: 'shoot' });
  const named = mark?.kind === 'piece' ? tokenOf(situation, mark.tag) : undefined;
  const target = named ?? nearestFoe(situation) ?? fail('no-enemy');
  return {
    cost(stance) {
      const worth = firepower(stance, named?.tag, abeam);
      return worth > 0 ? -worth * 10 : Infinity;
    },
    heading: (at) => bearing(at, target.at) + (abeam ? 90 : 0),
  };
}

/** The first free place in the leader's ranks, which face the enemy, or a ship's way. */
function inRanks(situation: Situation, formation: Formation, leader: Token): Wish {
  const { radius, pitch, terrain } = situation.leeway;
  const threat = nearestFoe(situation, leader.at)?.at ?? middle(situation.extent);
  const facing = leader.heading ?? bearing(leader.at, threat);
  const spacing = 2 * Math.max(radius, leader.radius) + pitch * 0.4;
  const standing = others(situation).flatMap(basesOf);
  const slots = slotsOf(formation, { at: leader.at, facing, spacing, radius, count: 16, terrain });
  const free = slots.filter((at) => leastGap({ at, radius }, standing) > 0);
  if (free.length === 0) fail('no-such-place', { aim: formation });
  const slack = leader.heading === undefined ? 0.02 : 0.5;
  return {
    cost: ({ at }) => Math.min(...free.map((slot, rank) => distance(at, slot) + rank * slack * pitch)),
    hunches: free,
    heading: () => leader.heading,
  };
}

function firstMet(wishes: readonly Wish[]): Wish {
  return {
    ...wishes[0],
    cost: (stance) => Math.min(...wishes.map(({ cost }, rank) => cost(stance) + rank * NEXT_BEST)),
    hunches: wishes.flatMap(({ hunches = [] }) => hunches),
  };
}

function wishOf(situation: Situation, { aim, mark, length = 0, foe }: Intention): Wish {
  const token = mark?.kind === 'piece' ? tokenOf(situation, mark.tag) : undefined;
  const outlines = (): Outline[] =>
    mark?.kind === 'scenery' ? sceneryOf(situation, mark.scenery, mark.place) : [disc(token ?? fail('no-enemy'))];
  const from = here(situation);
  switch (aim) {
    case 'keep':
      return keeping(situation, goalOf(situation, mark), length);
    case 'withdraw': {
      const goal = goalOf(situation, mark);
      return { cost: ({ at }) => -goal.from(at), heading: (at) => bearing(goal.at, at) };
    }
    case 'ahead': {
      const heading = situation.leeway.start?.heading ?? fail('no-such-place', { aim });
      return nearTo(situation, goalAt(ahead(from, heading, situation.extent.width)));
    }
    case 'cover':
      return inCover(situation, foe);
    case 'shoot':
    case 'broadside':
      return firing(situation, mark, aim === 'broadside');
    case 'into':
      return firstMet(outlines().map((outline) => inside(situation, outline, foe)));
    case 'behind':
      if (!token || !situation.areFoes(token))
        return firstMet(outlines().map((outline) => behind(situation, outline, foe)));
      if (token.heading !== undefined) return following(situation, token);
      return nearTo(situation, goalAt(toward(token.at, from, -token.radius - situation.leeway.radius - 1)));
    case 'follow':
    case 'astern':
      return following(situation, token ?? fail('no-enemy'));
    case 'line':
    case 'column':
    case 'block':
    case 'along':
      return inRanks(situation, aim, token ?? fail('no-enemy'));
    default: {
      const wish = nearTo(situation, goalOf(situation, mark));
      // To be close to a point is to be on it, whichever way that leaves a ship facing.
      return aim === 'close' && mark?.kind === 'place' ? { ...wish, heading: undefined } : wish;
    }
  }
}

/** A ship that cannot turn at will counts each degree that it is off the heading wanted. */
function facing(wish: Wish, heading: number | undefined, { pitch }: Leeway): Wish {
  const wanted = heading === undefined ? wish.heading : (): number => heading;
  const perDegree = pitch / (heading === undefined ? 90 : 5);
  const astray = (stance: Stance): number => {
    const way = wanted?.(stance.at);
    return way === undefined || stance.heading === undefined ? 0 : Math.abs(turnBetween(stance.heading, way));
  };
  return { ...wish, heading: wanted, cost: (stance) => wish.cost(stance) + astray(stance) * perDegree };
}

/** At the place, or beside those who are there already. One that cannot get so far is left for the rules to refuse. */
function gathered(situation: Situation, place: string, found: Found | undefined): string {
  const { extent, leeway } = situation;
  const point = pointOf(situation, place);
  if (!found) return place;
  const isSquare = readDestination(place, extent)?.roughly;
  if (isSquare && squareOf(extent, found.at) === squareOf(extent, point)) return found.value;
  const friends = others(situation).filter(({ seat }) => seat === situation.seat);
  const isThere = (base: Base): boolean =>
    gap(base, { at: point, radius: 0 }) < (isSquare ? extent.square / 2 : leeway.radius);
  const crowd = clusters(friends.flatMap(basesOf), leeway.pitch * 2).filter((group) => group.some(isThere));
  const apart = leastGap({ at: found.at, radius: leeway.radius }, [...crowd.flat(), { at: point, radius: 0 }]);
  return apart <= leeway.pitch * (crowd.length > 0 ? 1.5 : 0) ? found.value : place;
}

function placeFor(situation: Situation, intention: Intention): string {
  const { leeway } = situation;
  const { aim, mark, foe, heading } = intention;
  const isVague = !mark || (mark.kind === 'objective' && mark.number === undefined);
  const usual = isVague && foe === undefined && heading === undefined && leeway.usual?.(mark?.kind ?? aim);
  if (usual) return usual;
  const point =
    mark?.kind === 'place' && ['close', 'towards'].includes(aim) ? pointOf(situation, mark.place) : undefined;
  if (point && heading === undefined && leeway.fits(point)) return spellPoint(point);
  const found = search(leeway, facing(wishOf(situation, intention), heading, leeway));
  if (aim === 'around' && mark?.kind === 'place') return gathered(situation, mark.place, found);
  if (aim === 'towards' && leeway.towards) {
    // The nearest place as the crow flies may be a dead end, unless it is as good as there.
    const goal = goalOf(situation, mark);
    const isThere = found && goal.from(found.at) < leeway.radius + leeway.pitch;
    const step = isThere ? undefined : leeway.towards(goal.at);
    if (step) return spellPoint(step);
  }
  return found?.value ?? fail('no-such-place', { aim });
}

/** An argument `to` that the rules can read. */
export function resolve(situation: Situation, intention: Intention): string | Hitch {
  try {
    return placeFor(situation, intention);
  } catch (thrown) {
    if (thrown instanceof Hitched) return thrown.hitch;
    throw thrown;
  }
}
