// Secret speeds, and the phases that follow once they are revealed (FL-6, FL-7, FL-38).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { ready } from '../../../tabletop/tasks.ts';
import { ownShip, readSpeed } from './arguments.ts';
import type { Tactic } from './cards.ts';
import { action, fault, offer, type Play, type Rules, type Spec } from './spec.ts';
import {
  afloat,
  hasSpeed,
  SEATS,
  type Secret,
  type Ship,
  SPEEDS,
  secretOf,
  type Table,
  tagged,
  uses,
} from './state.ts';
import { lay } from './tactics.ts';

/** The ships that have a speed to set. */
export function helmed(table: Table, seat: Seat): Ship[] {
  return afloat(table, seat).filter((ship) => hasSpeed(table, ship));
}

/** The card that lets a ship change speed by two. */
function leapCard(ship: Ship): Tactic | undefined {
  const title = ship.class === 2 ? 'surge' : 'manoeuvre';
  return ship.class === 1 || ship.played.includes(title) ? undefined : `${title}-${ship.class}`;
}

export function speedsFor(table: Table, ship: Ship, { hand, speeds }: Secret): number[] {
  const card = leapCard(ship);
  const promised = helmed(table, ship.seat).filter(
    (other) =>
      other !== ship && leapCard(other) === card && Math.abs((speeds[other.tag] ?? other.speed) - other.speed) > 1,
  );
  const reach = hand.filter((each) => each === card).length > promised.length ? 2 : 1;
  return SPEEDS.filter((speed) => Math.abs(speed - ship.speed) <= reach);
}

function reveal(play: Play, seat: Seat): void {
  const { speeds } = secretOf(play, seat);
  for (const ship of helmed(play.table, seat)) {
    const card = leapCard(ship);
    // The umpire's hand may have changed its speed since the order was given.
    const reach = card && secretOf(play, seat).hand.includes(card) ? 2 : 1;
    const speed = Math.max(ship.speed - reach, Math.min(ship.speed + reach, speeds[ship.tag] ?? ship.speed));
    if (card && Math.abs(speed - ship.speed) > 1) lay(play, ship, card);
    if (speed !== ship.speed) play.announce('speed', { piece: ship.tag, speed, faster: Number(speed > ship.speed) });
    ship.speed = speed;
  }
  play.secrets[seat] = { ...secretOf(play, seat), speeds: {} };
}

function phasesOf(table: Table): Table['agenda'] {
  const { first } = table;
  const second = 1 - first;
  const moves = (seat: Seat, late: 0 | 1 = 0): TaskOf<Spec, 'movement'> => ({
    name: 'movement',
    seats: [seat],
    facts: { late },
  });
  const fires = (seat: Seat): Table['agenda'] => [
    { name: 'brace', seats: [1 - seat] },
    { name: 'fire', seats: [seat] },
  ];
  const felt: Table['agenda'] = [
    { name: 'repairs', seats: [second] },
    { name: 'damage', seats: [] },
  ];
  return uses(table, 'simple-initiative')
    ? [moves(first), ...fires(first), ...felt, moves(second), moves(first, 1), ...fires(second)]
    : [moves(first), moves(second), moves(first, 1), ...fires(second), ...fires(first)];
}

/** An order to the whole fleet takes each ship one step towards that speed. */
function plotAll(table: Table, seat: Seat, speed: number): Secret['speeds'] {
  return Object.fromEntries(helmed(table, seat).map((ship) => [ship.tag, ship.speed + Math.sign(speed - ship.speed)]));
}

function plotOne(table: Table, ship: Ship, secret: Secret, speed: number): Secret['speeds'] {
  if (!helmed(table, ship.seat).includes(ship)) refuse(fault(13, 'no-speed', { piece: ship.tag }));
  if (!speedsFor(table, ship, secret).includes(speed))
    refuse(fault(6, 'speed-step', { piece: ship.tag, speed: ship.speed }));
  return { [ship.tag]: speed };
}

export const speeds: Rules<'speeds'> = {
  rule: 6,
  idle: (table, seat) => helmed(table, seat).length === 0,
  ask({ table, secret }, seat) {
    const ships = helmed(table, seat);
    const set = offer(
      'speed',
      oneOf('from', [...(ships.length > 1 ? ['all'] : []), ...tagsOf(ships)]),
      field('count', ({ from }) => {
        const ship = tagged(table, from);
        return ship && secret ? speedsFor(table, ship, secret) : SPEEDS;
      }),
    );
    return { offers: [set, offer('done')], fallback: action('done'), stint: `${table.round}:speeds` };
  },
  verbs: {
    speed(play, seat, { from, count }) {
      const { table } = play;
      const secret = secretOf(play, seat);
      const speed = readSpeed(count, 6);
      const plotted =
        from === 'all' ? plotAll(table, seat, speed) : plotOne(table, ownShip(table, seat, from, 6), secret, speed);
      play.secrets[seat] = { ...secret, speeds: { ...secret.speeds, ...plotted } };
      play.whisper(seat, 'plotted', { piece: from ?? 'all', speed });
    },
    done: ready,
  },
  close(play) {
    for (const seat of SEATS) reveal(play, seat);
    play.table.agenda.push(...phasesOf(play.table), { name: 'repairs', seats: SEATS }, { name: 'turn', seats: [] });
  },
};
