// Screening (FL-23) and docking (FL-39).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { insist } from '../../../tabletop/refusals.ts';
import type { Handler } from '../../../tabletop/tasks.ts';
import { ownShip } from './arguments.ts';
import { isClean } from './avoidance.ts';
import { bandOf, checkCourse } from './course.ts';
import { offBow } from './gunnery.ts';
import { fault, type Offer, offer, type Spec } from './spec.ts';
import { afloat, type Course, has, type Ship, shipOf, type Table } from './state.ts';
import { chart, type Voyage } from './voyage.ts';

/** With the number of each one's rule. */
const SHELTERS = { screen: 23, dock: 39 } as const;
type Shelter = keyof typeof SHELTERS;

function mayDock(table: Table, ship: Ship, host: Ship): boolean {
  const hasDocks = has(table, host, 'station') && host.class < 3;
  const isSlowEnough = ship.class > 2 || (ship.speed === 1 && !ship.moved);
  return hasDocks && isSlowEnough && !has(table, ship, 'station');
}

function mayScreen(table: Table, ship: Ship, host: Ship): boolean {
  return host.class <= ship.class && host.host === null && !table.ships.some((other) => other.host === ship.tag);
}

function checkShelter(table: Table, ship: Ship, host: Ship, verb: Shelter): Refusal | undefined {
  const rule = SHELTERS[verb];
  if (verb === 'screen' && ((ship.moved && !host.moved) || has(table, ship, 'station')))
    return fault(rule, 'has-moved', { piece: ship.tag });
  const suits = verb === 'dock' ? mayDock(table, ship, host) : mayScreen(table, ship, host);
  if (!suits || ship === host || ship.formation) return fault(rule, verb === 'dock' ? 'no-dock' : 'no-screen');
  if (!within(gap(ship, host), 5)) return fault(rule, 'not-beside', { by: gap(ship, host) - 5 });
  // Hiding behind a ship that has already moved is staying put, which inertia may forbid.
  const { least } = bandOf(table, ship);
  return verb === 'screen' && host.moved && !ship.moved && least > 0
    ? fault(rule, 'too-short', { by: least, least, piece: ship.tag })
    : undefined;
}

/** FL-23: a legal move, through no danger and no enemy, to within 5 cm astern of the screen. */
export function chartFollowing(table: Table, ship: Ship, host: Ship, course: Course): Voyage | Refusal {
  const illegal = checkCourse(table, ship, course);
  if (illegal) return illegal;
  const voyage = chart(table, ship, course);
  const there = { at: voyage.at, radius: ship.radius };
  const isSafe = isClean(voyage) && !voyage.reckless && voyage.swept.length === 0;
  const isAstern = within(gap(there, host), 5) && offBow(host, there) >= 135;
  return isSafe && isAstern ? voyage : fault(23, 'cannot-follow', { piece: ship.tag });
}

export function shelter(verb: Shelter): Handler<Spec, Shelter> {
  return (play, seat, { from, to }) => {
    const ship = ownShip(play.table, seat, from, SHELTERS[verb]);
    const host = ownShip(play.table, seat, to, SHELTERS[verb]);
    insist(checkShelter(play.table, ship, host, verb));
    const inside = verb === 'dock' && ship.class > 2;
    ship.host = host.tag;
    ship.moved = host.moved;
    ship.berth = inside ? 'docked' : 'table';
    if (inside) for (const guest of play.table.ships) if (guest.host === ship.tag) guest.host = null;
    play.announce('sheltered', { piece: ship.tag, other: host.tag, how: inside ? 'inside' : verb });
  };
}

export function shelterOffers(table: Table, seat: Seat): Offer[] {
  const friends = afloat(table, seat);
  return (['screen', 'dock'] as const).flatMap((verb) => {
    const hosts = (ship: Ship): Ship[] =>
      friends.filter(
        (host) => within(gap(ship, host), 5) && ship.host !== host.tag && !checkShelter(table, ship, host, verb),
      );
    const able = friends.filter((ship) => hosts(ship).length > 0);
    const behind = field('to', ({ from }) => tagsOf(hosts(shipOf(table, from))));
    return able.length > 0 ? [offer(verb, oneOf('from', tagsOf(able)), behind)] : [];
  });
}
