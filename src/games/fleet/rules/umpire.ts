// FL-42: what the umpire's hand can do to a ship.

import type { Value } from '../../../engine/decision.ts';
import { headingMeant } from '../../../tabletop/notation.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { findPiece, placeOf } from '../../../tabletop/pieces.ts';
import { readFigure, readStat } from '../../../tabletop/stats.ts';
import type { UmpireHand } from '../../../tabletop/umpire.ts';
import type { Face } from './cards.ts';
import { feel } from './damage.ts';
import { checkRoom } from './room.ts';
import { fault, type Spec } from './spec.ts';
import { cardOf, type Ship, type Table } from './state.ts';

const RULE = 42;
const STATS = ['damage', 'speed', 'heading', 'defence', 'launch'] as const;
const LIMITS = {
  damage: { least: 0, most: 99 },
  speed: { least: 1, most: 4 },
  heading: { least: 0, most: 359 },
  defence: { least: 0, most: 99 },
  launch: { least: 0, most: 99 },
};

function shipOn(table: Table, tag: Value | undefined): Ship {
  return findPiece(table.ships, tag, ({ berth }) => berth === 'table', fault(RULE, 'umpire-piece'));
}

/** Other ships may share its card, so it gets one of its own. */
function alterCard(table: Table, ship: Ship, change: Partial<Face>): void {
  const card = cardOf(table, ship);
  const altered = {
    ...card,
    full: { ...card.full, ...change },
    damaged: card.damaged && { ...card.damaged, ...change },
  };
  ship.card = table.cards.length;
  table.cards = [...table.cards, altered];
}

export const hand: UmpireHand<Spec> = {
  rule: RULE,
  stats: STATS,
  foes: (_table, seat) => [1 - seat],
  move(play, tag, to) {
    const { table } = play;
    const ship = shipOn(table, tag);
    ship.at = readSpot(table, to, ship, fault(RULE, 'unreadable'), (at) => checkRoom(table, ship, at, RULE));
    ship.heading = headingMeant(table, String(to), ship.heading);
    play.announce('umpire-moved', { piece: ship.tag, ...placeOf(ship) });
  },
  figure(table, tag, stat) {
    const ship = shipOn(table, tag);
    return stat === 'damage' || stat === 'speed' ? { ...LIMITS[stat], value: ship[stat] } : undefined;
  },
  set(play, tag, name, text) {
    const { table } = play;
    const ship = shipOn(table, tag);
    const stat = readStat(fault, RULE, name, STATS);
    const { least, most } = LIMITS[stat];
    const value = readFigure(fault, RULE, text, most, least);
    play.announce('umpire-set', { piece: ship.tag, stat, value });
    if (stat === 'damage') feel(play, ship, value - ship.damage);
    else if (stat === 'speed' || stat === 'heading') ship[stat] = value;
    else alterCard(table, ship, stat === 'launch' ? { launch: value } : { defence: [value, value, value] });
  },
};
