// Launching (FL-20, FL-35), and leaving a dock (FL-39).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { bonusTo } from '../../../tabletop/effects/active.ts';
import { headingMeant } from '../../../tabletop/notation.ts';
import { field, nudgesFor, openField, readSpot } from '../../../tabletop/offers.ts';
import { pickPiece, placeOf, tagsOf } from '../../../tabletop/pieces.ts';
import { pointOf } from '../../../tabletop/placing.ts';
import { ahead, nearest, type Point, toward } from '../../../tabletop/point.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { done, finish, type Handler } from '../../../tabletop/tasks.ts';
import { ownShip } from './arguments.ts';
import type { Heuristics } from './heuristics.ts';
import { effectsOn } from './in-force.ts';
import { checkBeside, spotBeside } from './room.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { afloat, cardOf, faceOf, foesOf, type Ship, shipOf, type Table, tagged, uses } from './state.ts';

function launchesLeft(table: Table, ship: Ship): number {
  const printed = faceOf(table, ship).launch * (uses(table, 'double-launch') ? 2 : 1);
  return printed + bonusTo(effectsOn(table, ship), 'launch') - ship.launched;
}

function checkLaunch(table: Table, carrier: Ship, ship: Ship): Refusal | undefined {
  if (ship.berth === 'docked') return ship.host === carrier.tag && !ship.moved ? undefined : fault(39, 'not-waiting');
  if (ship.berth !== 'reserve' || ship.seat !== carrier.seat) return fault(20, 'not-waiting');
  if (!carrier.moved) return fault(20, 'move-first', { piece: carrier.tag });
  return launchesLeft(table, carrier) > 0 ? undefined : fault(20, 'no-launch', { piece: carrier.tag });
}

/** The room that a ship finds on that side of its carrier, or else towards the enemy. None means no launch. */
export function launchSpot(table: Table, carrier: Ship, ship: Ship, heading?: number): Point | undefined {
  const foe = heading === undefined ? nearest(carrier, foesOf(table, carrier)) : undefined;
  const reach = carrier.radius + ship.radius + 4.5;
  const wish = foe ? toward(carrier.at, foe.at, reach) : ahead(carrier.at, heading ?? 0, reach);
  return spotBeside(table, ship, carrier, wish);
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

function putOut(play: Play, carrier: Ship, ship: Ship, at: Point): void {
  if (ship.berth === 'reserve') carrier.launched += 1;
  ship.berth = 'table';
  ship.at = at;
  ship.heading = carrier.heading;
  ship.speed = ship.class < 4 ? 1 : 0;
  ship.moved = true;
  ship.host = null;
  ship.trail = [];
  play.announce('launched', { piece: ship.tag, other: carrier.tag });
}

function shipAboard(table: Table, carrier: Ship, tag: Value | undefined): Ship {
  const ship = tagged(table, tag) ?? refuse(fault(20, 'not-waiting'));
  insist(checkLaunch(table, carrier, ship));
  return ship;
}

/** A carrier launches for as long as the heuristic has something to. */
function launchAll(play: Play, carrier: Ship): void {
  const { table } = play;
  for (;;) {
    const move = play.chooseIfAny(['launch'], (heuristics) => {
      const next = heuristics.launch(table, carrier);
      return next && { verb: 'launch', args: { from: carrier.tag, with: next.ship.tag, ...placeOf(next) } };
    });
    if (!move) return;
    pickPiece([carrier], move.args.from, fault(20, 'no-piece'));
    const ship = shipAboard(table, carrier, move.args.with);
    const at = pointOf(move.args, fault(20, 'unreadable'));
    insist(checkBeside(table, ship, at, carrier, 20));
    putOut(play, carrier, ship, at);
  }
}

export const launch: Handler<Spec, 'launch'> = (play, seat, { from, with: tag, to }) => {
  const { table } = play;
  const carrier = ownShip(table, seat, from, 20);
  const ship = shipAboard(table, carrier, tag);
  const check = (at: Point): Refusal | undefined => checkBeside(table, ship, at, carrier, 20);
  putOut(play, carrier, ship, readSpot(table, to, carrier, fault(20, 'unreadable'), check));
  ship.heading = headingMeant(table, String(to), carrier.heading);
};

function mayCarry(ship: Ship): boolean {
  return ship.moved && ship.class < 4;
}

export function carriers(table: Table, seat: Seat): Ship[] {
  return afloat(table, seat).filter((ship) => mayCarry(ship) && launchable(table, ship).length > 0);
}

export function launchOffers(table: Table, seat: Seat, heuristics: Heuristics): Offer[] {
  const able = carriers(table, seat);
  const launching: Offer = {
    verb: 'launch',
    fields: [
      oneOf('from', tagsOf(able)),
      field('with', ({ from }) => tagsOf(launchable(table, shipOf(table, from)))),
      openField('to', (given) =>
        heuristics.launchProposals(table, shipOf(table, given.from), shipOf(table, given.with)),
      ),
    ],
    preview: (args) => nudgesFor(table, shipOf(table, args.from), args),
  };
  return able.length > 0 ? [launching] : [];
}

/** What follows a group order. */
export const launches: Rules<'launches'> = {
  rule: 20,
  idle: (table, seat) =>
    !afloat(table, seat).some(
      (ship) => mayCarry(ship) && launchable(table, ship).some(({ berth }) => berth === 'reserve'),
    ),
  ask: ({ table }, seat, _task, heuristics) => ({
    offers: [offer('done'), ...launchOffers(table, seat, heuristics), offer('hold')],
    fallback: action('done'),
    stint: `${table.round}:movement`,
  }),
  verbs: {
    launch,
    hold: done,
    done(play, seat, _args, task) {
      for (const carrier of carriers(play.table, seat)) launchAll(play, carrier);
      finish(task, seat);
    },
  },
};
