// The order of a turn, its secret speeds and the battle's end (FL-5 to FL-7, FL-9, FL-38).
import { action, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { finish, refuse, tagsOf } from '../../../tabletop/table.ts';
import type { Tactic } from './cards.ts';
import { feel, targetsOf } from './fire.ts';
import { rollOff } from './muster.ts';
import {
  afloat,
  fault,
  has,
  isNimble,
  ownShip,
  type Play,
  type Rules,
  SEATS,
  type Secret,
  type Ship,
  secretOf,
  sideOf,
  type Table,
  tagged,
  uses,
} from './state.ts';
import { cardWindow, lay } from './tactics.ts';

function isBeaten({ ships }: Table, seat: Seat): boolean {
  return !ships.some((ship) => ship.seat === seat && ship.class < 4 && ship.berth !== 'lost');
}

/** Closes the last turn, and opens the next. */
export const turn: Rules = {
  rule: 9,
  close(play) {
    const { table } = play;
    for (const ship of table.ships) {
      const { hits, berth } = ship;
      ship.hits = 0;
      // Under FL-38, a ship can dock after it is hit.
      if (hits > 0 && (berth === 'table' || berth === 'docked')) feel(play, ship, hits);
    }
    const standing = SEATS.filter((seat) => !isBeaten(table, seat));
    if (standing.length < 2) return play.end(standing, 'destruction');
    if (table.round >= table.turnLimit)
      return play.end(
        SEATS.filter((seat) => sideOf(table, seat).lost < sideOf(table, 1 - seat).lost),
        'points',
      );
    table.round += 1;
    play.announce('turn', { round: table.round });
    for (const ship of table.ships) {
      const still = has(table, ship, 'station') || (ship.class === 4 && table.round === 1);
      Object.assign(ship, { moved: still, launched: 0, fired: [], boosts: [] });
    }
    const rolled = uses(table, 'simple-initiative') || table.round % 2 === 1;
    if (rolled) table.agenda.push({ name: 'initiative', seats: [rollOff(play, 'initiative')] });
    else table.first = 1 - table.first;
    table.agenda.push({ name: 'speeds', seats: SEATS });
    return undefined;
  },
};

export const initiative: Rules = {
  rule: 5,
  ask: () => ({
    offers: [offer('initiative', oneOf('answer', ['second', 'first']))],
    fallback: action('initiative', { answer: 'second' }),
  }),
  verbs: {
    initiative(play, seat, { answer }, step) {
      if (answer !== 'first' && answer !== 'second') refuse(fault(5, 'unknown'));
      play.table.first = answer === 'first' ? seat : 1 - seat;
      play.announce('first', { seat: play.table.first });
      finish(step, seat);
    },
  },
};

export function helmed(table: Table, seat: Seat): Ship[] {
  return afloat(table, seat).filter((ship) => !isNimble(table, ship) && !has(table, ship, 'station'));
}

/** The card that lets a ship change speed by two. */
function leapCard(ship: Ship): Tactic | undefined {
  const title = ship.class === 2 ? 'surge' : 'manoeuvre';
  return ship.class === 1 || ship.played.includes(title) ? undefined : `${title}-${ship.class}`;
}

function speedsFor(table: Table, ship: Ship, { hand, speeds }: Secret): number[] {
  const card = leapCard(ship);
  const promised = helmed(table, ship.seat).filter(
    (other) =>
      other !== ship && leapCard(other) === card && Math.abs((speeds[other.tag] ?? other.speed) - other.speed) > 1,
  );
  const reach = hand.filter((each) => each === card).length > promised.length ? 2 : 1;
  return [1, 2, 3, 4].filter((speed) => Math.abs(speed - ship.speed) <= reach);
}

function reveal(play: Play): void {
  const { table } = play;
  for (const seat of SEATS) {
    const { speeds } = secretOf(play, seat);
    for (const ship of helmed(table, seat)) {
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
  const [first, second] = [table.first, 1 - table.first];
  const moves = (seat: Seat, late = 0): Table['agenda'][number] => ({
    name: 'movement',
    seats: [seat],
    facts: { late },
  });
  const fires = (seat: Seat): Table['agenda'] => [
    { name: 'brace', seats: [1 - seat] },
    { name: 'fire', seats: [seat] },
  ];
  const order = uses(table, 'simple-initiative')
    ? [moves(first), ...fires(first), moves(second), moves(first, 1), ...fires(second)]
    : [moves(first), moves(second), moves(first, 1), ...fires(second), ...fires(first)];
  table.agenda.push(...order, { name: 'repairs', seats: SEATS }, { name: 'turn', seats: [] });
}

export const speeds: Rules = {
  rule: 6,
  idle: (table, seat) => helmed(table, seat).length === 0,
  ask({ table, secret }, seat) {
    const ships = helmed(table, seat);
    const set = offer(
      'speed',
      oneOf('from', [...(ships.length > 1 ? ['all'] : []), ...tagsOf(ships)]),
      field('count', ({ from }) => {
        const ship = tagged(table, from);
        return ship && secret ? speedsFor(table, ship, secret) : [1, 2, 3, 4];
      }),
    );
    return { offers: [set, offer('done')], fallback: action('done'), stint: `${table.round}:speeds` };
  },
  verbs: {
    speed(play, seat, { from, count }) {
      const { table } = play;
      const secret = secretOf(play, seat);
      const speed = [1, 2, 3, 4].find((each) => each === count) ?? refuse(fault(6, 'speed-range'));
      const ships = from === 'all' ? helmed(table, seat) : [ownShip(table, seat, from, 6)];
      const chosen = ships.map((ship) => {
        if (from === 'all') return [ship.tag, ship.speed + Math.sign(speed - ship.speed)];
        if (!helmed(table, seat).includes(ship)) refuse(fault(13, 'no-speed', { piece: ship.tag }));
        return speedsFor(table, ship, secret).includes(speed)
          ? [ship.tag, speed]
          : refuse(fault(6, 'speed-step', { piece: ship.tag, speed: ship.speed }));
      });
      play.secrets[seat] = { ...secret, speeds: { ...secret.speeds, ...Object.fromEntries(chosen) } };
      play.whisper(seat, 'plotted', { piece: from ?? 'all', speed });
    },
    done(play, seat, _args, step) {
      play.announce('ready', { seat });
      finish(step, seat);
    },
  },
  close: reveal,
};

export const brace = cardWindow((table, seat) =>
  afloat(table, 1 - seat).some((foe) => targetsOf(table, foe).length > 0),
);
export const repairs = cardWindow((table, seat) => afloat(table, seat).some(({ hits }) => hits > 0));
