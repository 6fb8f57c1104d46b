// The order of a turn and the battle's end (FL-5, FL-7, FL-9, FL-38).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { feel, mend } from './damage.ts';
import { hasTarget } from './fire.ts';
import { rollOff } from './muster.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { afloat, has, SEATS, type Ship, sideOf, type Table, uses } from './state.ts';
import { cardWindow } from './tactics.ts';

/** Those that keep a side in the battle: classes I to III, docked or not. */
export function survivors({ ships }: Table, seat: Seat): Ship[] {
  return ships.filter((ship) => ship.seat === seat && ship.class < 4 && ship.berth !== 'lost');
}

function feelHits(play: Play): void {
  for (const ship of play.table.ships) {
    const { hits, berth } = ship;
    ship.hits = 0;
    // Under FL-38 of version 1, a ship could dock after it was hit.
    if (hits > 0 && (berth === 'table' || berth === 'docked')) feel(play, ship, hits);
  }
}

function beginTurn(play: Play): void {
  const { table } = play;
  table.round += 1;
  play.announce('turn', { round: table.round });
  for (const ship of table.ships) {
    ship.moved = has(table, ship, 'station') || (ship.class === 4 && table.round === 1);
    ship.spent = 0;
    ship.launched = 0;
    ship.fired = [];
    ship.boosts = [];
  }
  for (const ship of afloat(table)) mend(play, ship);
  const rolled = uses(table, 'simple-initiative') || table.round % 2 === 1;
  if (rolled) table.agenda.push({ name: 'initiative', seats: [rollOff(play, 'initiative')] });
  else table.first = 1 - table.first;
  table.agenda.push({ name: 'speeds', seats: SEATS });
}

/** Closes the last turn, and opens the next. */
export const turn: Rules<'turn'> = {
  rule: 9,
  close(play) {
    const { table } = play;
    feelHits(play);
    const standing = SEATS.filter((seat) => survivors(table, seat).length > 0);
    const leading = SEATS.filter((seat) => sideOf(table, seat).lost < sideOf(table, 1 - seat).lost);
    if (standing.length < 2) play.end(standing, 'destruction');
    else if (table.round >= table.turnLimit) play.end(leading, 'points');
    else beginTurn(play);
  },
};

export const damage: Rules<'damage'> = { rule: 38, close: feelHits };

export const initiative: Rules<'initiative'> = {
  rule: 5,
  ask: ({ table }) => ({
    offers: [offer('initiative', oneOf('answer', ['second', 'first']))],
    fallback: action('initiative', { answer: 'second' }),
    stint: `${table.round}:initiative`,
  }),
  verbs: {
    initiative(play, seat, { answer }, task) {
      if (answer !== 'first' && answer !== 'second') refuse(fault(5, 'unknown'));
      play.table.first = answer === 'first' ? seat : 1 - seat;
      play.announce('first', { seat: play.table.first });
      finish(task, seat);
    },
  },
};

export const brace = cardWindow((table, seat) => afloat(table, 1 - seat).some((foe) => hasTarget(table, foe)));
export const repairs = cardWindow((table, seat) => afloat(table, seat).some(({ hits }) => hits > 0));
