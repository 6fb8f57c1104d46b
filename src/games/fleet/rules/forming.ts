// Taking up a formation, which is movement, and breaking it (FL-32 to FL-34).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, must, subsets, upTo } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { field } from '../../../tabletop/offers.ts';
import { numbersOf, pickPiece, placeOf, tagsOf } from '../../../tabletop/pieces.ts';
import {
  ahead,
  bearing,
  centreOf,
  clusters,
  compass,
  distance,
  nearest,
  type Point,
  snap,
  snapped,
  turnBetween,
  within,
} from '../../../tabletop/point.ts';
import { granted, isRefusal, refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { finish, type Handler } from '../../../tabletop/tasks.ts';
import { ownShip } from './arguments.ts';
import type { Ability } from './cards.ts';
import { bandOf, isInAtmosphere } from './course.ts';
import { wingOf } from './formations.ts';
import { checkRoom } from './room.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  afloat,
  foesOf,
  has,
  type OptionalRule,
  SHAPES,
  type Shape,
  type Ship,
  shipOf,
  type Table,
  uses,
} from './state.ts';
import { chart } from './voyage.ts';

const FORMATIONS: Readonly<Record<Shape, { rule: number; setting: OptionalRule; most: number; needs?: Ability }>> = {
  escort: { rule: 32, setting: 'escorts', most: 9 },
  line: { rule: 33, setting: 'lines', most: 5, needs: 'interceptor' },
  vee: { rule: 34, setting: 'vees', most: 6 },
};
const PITCH = 3.2;

/** A member's place, as its distance to the right of the middle and ahead of it. */
function slot(shape: Shape, index: number, count: number, charges: number): Point {
  const rank = Math.ceil(index / 2) * (index % 2 ? 1 : -1);
  if (shape === 'line') return [rank * PITCH, 0];
  if (shape === 'vee') return [rank * PITCH * 0.75, (1 - Math.abs(rank)) * PITCH * 0.75];
  const escorts = count - charges;
  const inner = charges > 1 ? PITCH * 0.71 : 0;
  const outer = Math.max(inner + PITCH, (escorts * PITCH) / 6);
  const [x, y] =
    index < escorts
      ? ahead([0, 0], (360 * index) / escorts, outer)
      : ahead([0, 0], (360 * (index - escorts)) / charges, inner);
  return [x, -y];
}

function slots(shape: Shape, count: number, charges: number): Point[] {
  const places = upTo(count).map((index) => slot(shape, index, count, charges));
  // Centred, or forming up again and again would be a free move.
  const [right, front] = centreOf(places);
  return places.map(([x, y]) => [x - right, y - front]);
}

/** A line faces the nearest enemy (FL-33), and the other shapes the way their leader does. */
function frontOf(table: Table, shape: Shape, leader: Ship, members: readonly Ship[]): number {
  const middle = { at: centreOf(members.map(({ at }) => at)), radius: 0 };
  const foe = shape === 'line' ? nearest(middle, foesOf(table, leader)) : undefined;
  return foe ? compass(Math.round(bearing(middle.at, foe.at))) : leader.heading;
}

function mayJoin(table: Table, shape: Shape, ship: Ship): boolean {
  const { needs } = FORMATIONS[shape];
  const isFree = !ship.moved && !ship.formation && !isInAtmosphere(table, ship.at);
  return ship.class === 4 && isFree && (!needs || has(table, ship, needs));
}

/** Straight there, within what is left of its move, with nothing to stop it and nothing to dodge. */
function canReach(table: Table, ship: Ship, at: Point): boolean {
  const length = distance(ship.at, at);
  const { halt, reckless } = chart(table, ship, [{ turn: turnBetween(ship.heading, bearing(ship.at, at)), length }]);
  return within(length, bandOf(table, ship).most) && !halt && !reckless;
}

interface Rank {
  readonly ship: Ship;
  readonly at: Point;
}

/** The first place is the leader's. Each of the others goes to the nearest ship that is left, escort or charge. */
function assign(places: readonly Point[], escorts: readonly Ship[], guarded: readonly Ship[]): Rank[] {
  const ranks: Rank[] = [];
  for (const [index, at] of places.entries()) {
    const left = (index < escorts.length ? escorts : guarded).filter((each) =>
      ranks.every(({ ship }) => ship !== each),
    );
    ranks.push({ at, ship: must(index === 0 ? left[0] : nearest({ at, radius: 0 }, left), 'member') });
  }
  return ranks;
}

/** Where the members would stand, the leader first. `guarded` are those of them that an escort protects. */
function ranksOf(table: Table, shape: Shape, members: readonly Ship[], guarded: readonly Ship[]): Rank[] | Refusal {
  const { rule, setting, most } = FORMATIONS[shape];
  if (!uses(table, setting)) return fault(rule, 'rule-off');
  const free = members.every((ship) => mayJoin(table, shape, ship));
  const outnumbered = shape === 'escort' ? mayGuard(members, guarded) : guarded.length === 0;
  if (!free || !outnumbered || members.length < 3 || members.length > most || clusters(members, 5).length > 1) {
    return fault(rule, 'no-formation', { shape });
  }
  const escorts = members.filter((ship) => !guarded.includes(ship));
  const heading = frontOf(table, shape, must(escorts[0], 'leader'), members);
  const others = { ...table, ships: table.ships.filter((ship) => !members.includes(ship)) };
  const around = (centre: Point): Rank[] => {
    const places = slots(shape, members.length, guarded.length).map(([right, front]) =>
      snapped(ahead(ahead(centre, heading + 90, right), heading, front)),
    );
    return assign(places, escorts, guarded);
  };
  const fits = (centre: Point): boolean =>
    around(centre).every(({ ship, at }) => !checkRoom(others, ship, at, rule) && canReach(others, ship, at));
  const centre =
    members.every(({ radius }) => radius * 2 <= PITCH) &&
    nearestSpot(centreOf(members.map(({ at }) => at)), 6, 2, fits);
  return centre ? around(centre) : fault(rule, 'no-room');
}

function mayGuard(members: readonly Ship[], guarded: readonly Ship[]): boolean {
  return guarded.length > 0 && guarded.length * 2 < members.length;
}

/** Every choice of charges with which a group can form an escort, the fewest first. */
function* chargeChoices(table: Table, group: readonly Ship[]): Generator<Ship[]> {
  if (group.length > FORMATIONS.escort.most) return;
  for (const guarded of subsets(group).reverse()) {
    if (mayGuard(group, guarded) && !isRefusal(ranksOf(table, 'escort', group, guarded))) yield guarded;
  }
}

function canForm(table: Table, shape: Shape, group: readonly Ship[]): boolean {
  return shape === 'escort' ? !chargeChoices(table, group).next().done : !isRefusal(ranksOf(table, shape, group, []));
}

function spellTags(ships: readonly Ship[]): string {
  return tagsOf(ships).join('+');
}

function groupsFor(table: Table, seat: Seat, shape: Shape): string[] {
  const { setting, most } = FORMATIONS[shape];
  if (!uses(table, setting)) return [];
  const able = afloat(table, seat).filter((ship) => mayJoin(table, shape, ship));
  return clusters(able, 5)
    .map((group) => group.slice(0, most))
    .filter((group) => canForm(table, shape, group))
    .map(spellTags);
}

export function formationOffers(table: Table, seat: Seat): Offer[] {
  const shapes = SHAPES.filter((shape) => groupsFor(table, seat, shape).length > 0);
  const leaders = afloat(table, seat).filter((ship) => ship.formation?.leader === ship.tag && !ship.moved);
  const groups = field('from', ({ how }) => groupsFor(table, seat, how as Shape));
  const offers: Offer[] = [];
  if (shapes.length > 0) offers.push(offer('form', oneOf('how', shapes), groups));
  if (leaders.length > 0) offers.push(offer('disband', oneOf('from', tagsOf(leaders))));
  return offers;
}

function formUp(play: Play, shape: Shape, members: readonly Ship[], guarded: readonly Ship[]): void {
  const ranks = granted(ranksOf(play.table, shape, members, guarded));
  const leader = must(ranks[0], 'leader').ship;
  const heading = frontOf(play.table, shape, leader, members);
  for (const { ship, at } of ranks) {
    const length = snap(distance(ship.at, at));
    ship.spent = snap(ship.spent + length);
    ship.at = at;
    ship.heading = heading;
    ship.host = null;
    ship.formation = { leader: leader.tag, shape, charge: guarded.includes(ship) };
    if (length > 0) play.announce('moved', { piece: ship.tag, length, ...placeOf(ship) });
  }
  play.announce('formed', { pieces: spellTags(members), word: shape });
}

export const form: Handler<Spec, 'form'> = (play, seat, { how, from, to }) => {
  const { table } = play;
  const shape = SHAPES.find((each) => each === how) ?? refuse(fault(32, 'unknown'));
  const named = (tags: readonly number[]): Ship[] =>
    [...new Set(tags)].map((tag) => ownShip(table, seat, tag, FORMATIONS[shape].rule));
  const members = named([...numbersOf(from), ...numbersOf(to)]);
  if (shape !== 'escort' || to !== undefined) formUp(play, shape, members, named(numbersOf(to)));
  else if (canForm(table, shape, members))
    play.interrupt({ name: 'charges', seats: [seat], facts: { pieces: spellTags(members) } });
  // No choice of charges would do, so any one of them gives the reason.
  else granted(ranksOf(table, shape, members, members.slice(-1)));
};

function escortOf(table: Table, { facts }: TaskOf<Spec, 'charges'>): Ship[] {
  return numbersOf(facts.pieces).map((tag) => shipOf(table, tag));
}

/** FL-32: whom an escort protects, where its order did not say. */
export const charges: Rules<'charges'> = {
  rule: 32,
  idle(table, _seat, task) {
    const group = escortOf(table, task);
    return group.some(({ berth }) => berth !== 'table') || !canForm(table, 'escort', group);
  },
  ask({ table }, _seat, task, heuristics) {
    const group = escortOf(table, task);
    const usual = heuristics.usualCharges(table, group);
    const isUsual = (guarded: readonly Ship[]): boolean =>
      guarded.length === usual.length && guarded.every((ship) => usual.includes(ship));
    const choices = memo(table, 'charges', () => [...chargeChoices(table, group)]);
    const first = spellTags(must(best(choices, (guarded) => Number(isUsual(guarded)))[0], 'charges'));
    return {
      offers: [offer('form', oneOf('to', [...new Set([first, ...choices.map(spellTags)])]))],
      fallback: action('form', { to: first }),
      stint: `${table.round}:movement`,
    };
  },
  verbs: {
    form(play, seat, { how = 'escort', to }, task) {
      if (how !== 'escort') refuse(fault(32, 'not-now'));
      const group = escortOf(play.table, task);
      const guarded = [...new Set(numbersOf(to))].map((tag) => pickPiece(group, tag, fault(32, 'unknown')));
      formUp(play, 'escort', group, guarded);
      finish(task, seat);
    },
  },
};

export const disband: Handler<Spec, 'disband'> = (play, seat, { from }) => {
  const ship = ownShip(play.table, seat, from, 32);
  if (!ship.formation) refuse(fault(32, 'unknown'));
  const wing = wingOf(play.table, ship);
  for (const member of wing) member.formation = null;
  play.announce('disbanded', { pieces: spellTags(wing) });
};
