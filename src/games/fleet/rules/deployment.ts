// Deployment, one class at a time (FL-3, FL-36).

import { between, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { readDestination } from '../../../tabletop/notation.ts';
import { openField, readSpot } from '../../../tabletop/offers.ts';
import { type Outline, overhang } from '../../../tabletop/outline.ts';
import { findPiece, placeOf, tagsOf } from '../../../tabletop/pieces.ts';
import { choosePlace } from '../../../tabletop/placing.ts';
import { type Point, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { strip } from '../../../tabletop/spots.ts';
import { readSpeed } from './arguments.ts';
import { lose } from './damage.ts';
import { checkRoom } from './room.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { cardOf, hasSpeed, jumpsIn, type Ship, shipOf, type Table } from './state.ts';

const USUAL_SPEED = 2;

export function zoneOf(table: Table, seat: Seat): Outline {
  return table.zones?.[seat] ?? strip(table, seat === 0 ? 'south' : 'north', 20);
}

export function checkDeployment(table: Table, ship: Ship, at: Point): Refusal | undefined {
  const by = overhang({ at, radius: ship.radius }, zoneOf(table, ship.seat));
  return within(by, 0) ? checkRoom(table, ship, at, 3) : fault(3, 'outside-zone', { by });
}

function undeployed(table: Table, seat: Seat, { facts }: TaskOf<Spec, 'deploy'>): Ship[] {
  const deploys = (ship: Ship): boolean => ship.class < 4 || jumpsIn(table, cardOf(table, ship));
  return table.ships.filter(
    (ship) => ship.seat === seat && ship.berth === 'reserve' && ship.class === facts.size && deploys(ship),
  );
}

function put(play: Play, ship: Ship, at: Point, heading: number, speed: number): void {
  ship.berth = 'table';
  ship.at = at;
  ship.heading = heading;
  ship.speed = hasSpeed(play.table, ship) ? speed : 0;
  play.announce('deployed', { piece: ship.tag, ...placeOf(ship) });
}

export const deploy: Rules<'deploy'> = {
  rule: 3,
  idle: (table, seat, task) => undeployed(table, seat, task).length === 0,
  ask({ table }, seat, task, heuristics) {
    const place: Offer = {
      verb: 'deploy',
      fields: [
        oneOf('from', tagsOf(undeployed(table, seat, task))),
        {
          name: 'count',
          aside: true,
          choices: ({ from }) =>
            hasSpeed(table, shipOf(table, from)) ? { ...between(1, 4), usual: USUAL_SPEED } : undefined,
        },
        openField('to', ({ from }) => heuristics.deploymentProposals(table, shipOf(table, from))),
      ],
      preview: ({ from, to }) => heuristics.deploymentNudges(table, shipOf(table, from), to),
    };
    return { offers: [place, offer('done')], fallback: action('done'), stint: 'deployment' };
  },
  verbs: {
    deploy(play, seat, { from, to, count = USUAL_SPEED }, task) {
      const { table } = play;
      const isWaiting = (each: Ship): boolean => each.seat === seat && each.berth === 'reserve';
      const ship = findPiece(table.ships, from, isWaiting, fault(3, 'not-waiting'));
      if (!undeployed(table, seat, task).includes(ship)) refuse(fault(3, 'wrong-class', { size: task.facts.size }));
      const speed = readSpeed(count, 3);
      const at = readSpot(table, to, undefined, fault(3, 'unreadable'), (spot) => checkDeployment(table, ship, spot));
      put(play, ship, at, readDestination(String(to), table)?.facing ?? ship.heading, speed);
    },
    done(play, seat, _args, task) {
      const { table } = play;
      for (const ship of undeployed(table, seat, task)) {
        const at = choosePlace(
          play,
          ship,
          (heuristics) => heuristics.deploy(table, ship),
          fault(3, 'unreadable'),
          (spot) => checkDeployment(table, ship, spot),
        );
        if (at) put(play, ship, at, ship.heading, USUAL_SPEED);
        else lose(play, ship, 'undeployed');
      }
    },
  },
};
