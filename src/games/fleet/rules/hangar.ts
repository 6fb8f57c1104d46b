// Launching (FL-20, FL-35), screening (FL-23) and docking (FL-39).
import { type Args, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import {
  distinct,
  field,
  nudgesFor,
  openField,
  type Proposal,
  proposeSpot,
  readSpot,
} from '../../../tabletop/offers.ts';
import { ahead, gap, nearest, type Point, toward, within } from '../../../tabletop/point.ts';
import { insist, refuse, tagsOf } from '../../../tabletop/table.ts';
import { bandOf } from './course.ts';
import { checkBeside, spotBeside } from './room.ts';
import {
  afloat,
  cardOf,
  faceOf,
  fault,
  foesOf,
  has,
  ownShip,
  type Play,
  type Ship,
  type Table,
  tagged,
  uses,
} from './state.ts';

/** With the number of each one's rule. */
const SHELTERS = { screen: 23, dock: 39 } as const;
type Shelter = keyof typeof SHELTERS;

function launchesLeft(table: Table, ship: Ship): number {
  return (
    faceOf(table, ship).launch * (uses(table, 'double-launch') ? 2 : 1) +
    Number(ship.boosts.includes('scramble')) -
    ship.launched
  );
}

function checkLaunch(table: Table, carrier: Ship, ship: Ship): Refusal | undefined {
  if (ship.berth === 'docked') return ship.host === carrier.tag && !ship.moved ? undefined : fault(39, 'not-waiting');
  if (ship.berth !== 'reserve' || ship.seat !== carrier.seat) return fault(20, 'not-waiting');
  if (!carrier.moved) return fault(20, 'move-first', { piece: carrier.tag });
  return launchesLeft(table, carrier) > 0 ? undefined : fault(20, 'no-launch', { piece: carrier.tag });
}

function launchSpot(table: Table, carrier: Ship, ship: Ship, heading?: number): Point | undefined {
  const [foe, reach] = [nearest(carrier, foesOf(table, carrier)), carrier.radius + ship.radius + 4.5];
  return spotBeside(
    table,
    ship,
    carrier,
    heading === undefined && foe ? toward(carrier.at, foe.at, reach) : ahead(carrier.at, heading ?? 0, reach),
  );
}

/** One of each card, the dearest first. */
export function launchable(table: Table, carrier: Ship): Ship[] {
  const ready = table.ships.filter((ship) => !checkLaunch(table, carrier, ship));
  const kinds = ready.filter(
    (ship) => ship === ready.find(({ card, berth }) => card === ship.card && berth === ship.berth),
  );
  return kinds
    .filter((ship) => launchSpot(table, carrier, ship))
    .sort((a, b) => cardOf(table, b).cost - cardOf(table, a).cost);
}

export function launchProposals(table: Table, carrier: Ship, ship: Ship): Proposal[] {
  const around = [
    ['bow', 0],
    ['port', -90],
    ['starboard', 90],
    ['astern', 180],
  ] as const;
  const spots = around.map(([intent, turn]) =>
    proposeSpot(intent, launchSpot(table, carrier, ship, carrier.heading + turn)),
  );
  return distinct([proposeSpot('foe', launchSpot(table, carrier, ship)), ...spots], 2);
}

function putOut(play: Play, carrier: Ship, ship: Ship, at: Point): void {
  if (ship.berth === 'reserve') carrier.launched += 1;
  Object.assign(ship, {
    berth: 'table',
    at,
    heading: carrier.heading,
    speed: Number(ship.class < 4),
    moved: true,
    host: null,
    trail: [],
  });
  play.announce('launched', { piece: ship.tag, other: carrier.tag });
}

export function launchAll(play: Play, carrier: Ship): void {
  const next = (): Ship | undefined => launchable(play.table, carrier).find(({ berth }) => berth === 'reserve');
  for (let ship = next(); ship; ship = next())
    putOut(play, carrier, ship, launchSpot(play.table, carrier, ship) as Point);
}

export function launch(play: Play, seat: Seat, { from, with: tag, to }: Args): void {
  const { table } = play;
  const carrier = ownShip(table, seat, from, 20);
  const ship = tagged(table, tag) ?? refuse(fault(20, 'not-waiting'));
  insist(checkLaunch(table, carrier, ship));
  putOut(
    play,
    carrier,
    ship,
    readSpot(table, to, carrier.at, fault(20, 'unreadable'), (at) => checkBeside(table, ship, at, carrier, 20)),
  );
}

function checkShelter(table: Table, ship: Ship, host: Ship, verb: Shelter): Refusal | undefined {
  const rule = SHELTERS[verb];
  if (verb === 'screen' && ((ship.moved && !host.moved) || has(table, ship, 'station')))
    return fault(rule, 'has-moved', { piece: ship.tag });
  const suits =
    verb === 'dock'
      ? has(table, host, 'station') &&
        host.class < 3 &&
        !has(table, ship, 'station') &&
        (ship.class > 2 || (ship.speed === 1 && !ship.moved))
      : host.class <= ship.class && host.host === null && !table.ships.some((other) => other.host === ship.tag);
  if (!suits || ship === host || ship.formation) return fault(rule, verb === 'dock' ? 'no-dock' : 'no-screen');
  if (!within(gap(ship, host), 5)) return fault(rule, 'not-beside', { by: gap(ship, host) - 5 });
  // Hiding behind a ship that has already moved is staying put, which inertia may forbid.
  const { least } = bandOf(table, ship);
  return verb === 'screen' && host.moved && !ship.moved && least > 0
    ? fault(rule, 'too-short', { by: least, least, piece: ship.tag })
    : undefined;
}

export function shelter(verb: Shelter): (play: Play, seat: Seat, args: Args) => void {
  return (play, seat, { from, to }) => {
    const [ship, host] = [
      ownShip(play.table, seat, from, SHELTERS[verb]),
      ownShip(play.table, seat, to, SHELTERS[verb]),
    ];
    insist(checkShelter(play.table, ship, host, verb));
    const inside = verb === 'dock' && ship.class > 2;
    Object.assign(ship, { host: host.tag, moved: host.moved, berth: inside ? 'docked' : 'table' });
    if (inside) for (const guest of play.table.ships) if (guest.host === ship.tag) guest.host = null;
    play.announce('sheltered', { piece: ship.tag, other: host.tag, how: inside ? 'inside' : verb });
  };
}

export function carriers(table: Table, seat: Seat): Ship[] {
  return afloat(table, seat).filter((ship) => ship.moved && ship.class < 4 && launchable(table, ship).length > 0);
}

export function hangarOffers(table: Table, seat: Seat): Offer[] {
  const shipOf = (tag: Value | undefined): Ship => tagged(table, tag) as Ship;
  const [friends, decks] = [afloat(table, seat), carriers(table, seat)];
  const launching: Offer = {
    verb: 'launch',
    fields: [
      oneOf('from', tagsOf(decks)),
      field('with', ({ from }) => tagsOf(launchable(table, shipOf(from)))),
      openField('to', (given) => launchProposals(table, shipOf(given.from), shipOf(given.with))),
    ],
    preview: (args) => nudgesFor(table, shipOf(args.from).at, args),
  };
  const sheltering = (['screen', 'dock'] as const).flatMap((verb) => {
    const hosts = (ship: Ship): Ship[] =>
      friends.filter(
        (host) => within(gap(ship, host), 5) && ship.host !== host.tag && !checkShelter(table, ship, host, verb),
      );
    const able = friends.filter((ship) => hosts(ship).length > 0);
    return able.length > 0
      ? [
          offer(
            verb,
            oneOf('from', tagsOf(able)),
            field('to', ({ from }) => tagsOf(hosts(shipOf(from)))),
          ),
        ]
      : [];
  });
  return [...(decks.length > 0 ? [launching] : []), ...sheltering];
}
