// FL-42: what the umpire's hand can do to a ship.
import type { Value } from '../../../engine/decision.ts';
import { readDestination } from '../../../tabletop/notation.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { placeOf, refuse } from '../../../tabletop/table.ts';
import { type Hand, readFigure, readStat } from '../../../tabletop/umpire.ts';
import type { Face } from './cards.ts';
import { feel } from './fire.ts';
import { checkRoom } from './room.ts';
import { cardOf, fault, type Secret, type Ship, type Table, tagged } from './state.ts';

const RULE = 42;
const STATS = ['damage', 'speed', 'heading', 'defence', 'launch'] as const;

function shipOn(table: Table, tag: Value | undefined): Ship {
  const ship = tagged(table, tag);
  return ship?.berth === 'table' ? ship : refuse(fault(RULE, 'umpire-piece'));
}

export const hand: Hand<Table, Secret> = {
  rule: RULE,
  stats: STATS,
  foes: (_table, seat) => [1 - seat],
  move(play, tag, to) {
    const { table } = play;
    const ship = shipOn(table, tag);
    ship.at = readSpot(table, to, ship.at, fault(RULE, 'unreadable'), (at) => checkRoom(table, ship, at, RULE));
    ship.heading = readDestination(String(to), table)?.facing ?? ship.heading;
    play.announce('umpire-moved', { piece: ship.tag, ...placeOf(ship) });
  },
  set(play, tag, name, text) {
    const { table } = play;
    const [ship, stat] = [shipOn(table, tag), readStat(fault, RULE, name, STATS)];
    const value = readFigure(
      fault,
      RULE,
      text,
      { speed: 4, heading: 359 }[stat as string] ?? 99,
      Number(stat === 'speed'),
    );
    play.announce('umpire-set', { piece: ship.tag, stat, value });
    if (stat === 'damage') feel(play, ship, value - ship.damage);
    else if (stat === 'speed' || stat === 'heading') ship[stat] = value;
    else {
      const card = cardOf(table, ship);
      const altered = (face: Face): Face => ({
        ...face,
        ...(stat === 'launch' ? { launch: value } : { defence: [value, value, value] }),
      });
      ship.card = table.cards.length;
      table.cards = [
        ...table.cards,
        { ...card, full: altered(card.full), damaged: card.damaged && altered(card.damaged) },
      ];
    }
  },
};
