// Building the fleets (FL-1), and the order in which they deploy (FL-3, FL-4).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { D20 } from './attack.ts';
import { type Card, CLASSES, type Face } from './cards.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import { cardOf, costOf, has, jumpsIn, SEATS, sideOf, type Table, uses } from './state.ts';

const MOST_SHIPS = 60;

export function spent(table: Table, list: readonly number[]): number {
  return sum(list.map((card) => costOf(table, cardOf(table, { card }))));
}

export function checkRecruit(table: Table, list: readonly number[], index: number): Refusal | undefined {
  const card = cardOf(table, { card: index });
  const over = spent(table, [...list, index]) - table.points;
  if (card.full.abilities.includes('station') && !uses(table, 'stations')) return fault(39, 'no-stations');
  // By name, as a hyperspace fighter has two cards.
  const again = list.some((each) => cardOf(table, { card: each }).name === card.name);
  if (card.full.abilities.includes('unique') && again) return fault(1, 'unique');
  if (list.length >= MOST_SHIPS) return fault(1, 'too-many-ships', { count: MOST_SHIPS });
  return over > 0 ? fault(1, 'over-budget', { count: over }) : undefined;
}

/** An empty list is sound: it stands for the ready-made fleet. */
function isOnlyFighters(table: Table, list: readonly number[]): boolean {
  return list.length > 0 && list.every((card) => cardOf(table, { card }).class === 4);
}

/** As the argument `name` gives a card, from its place among the table's. */
export function cardName(index: number): string {
  return `card-${index}`;
}

/** The higher of two d20, rolled again on a tie (FL-3, FL-5). */
export function rollOff(play: Play, purpose: 'deployment' | 'initiative'): Seat {
  for (;;) {
    const first = play.dice.roll(D20);
    const second = play.dice.roll(D20);
    const seat = Number(second > first);
    if (first === second) continue;
    play.announce('roll-off', { seat, purpose, high: Math.max(first, second), low: Math.min(first, second) });
    return seat;
  }
}

function commission(table: Table, seat: Seat, index: number): void {
  const card = cardOf(table, { card: index });
  table.ships.push({
    tag: table.ships.length + 1,
    seat,
    card: index,
    class: card.class,
    radius: card.base / 2,
    berth: 'reserve',
    at: [0, 0],
    heading: seat * 180,
    speed: 0,
    damage: 0,
    hits: 0,
    moved: false,
    spent: 0,
    trail: [],
    launched: 0,
    fired: [],
    played: [],
    boosts: [],
    host: null,
    formation: null,
  });
}

function orderOfDeployment(play: Play): Table['agenda'] {
  const { table } = play;
  const jamming = SEATS.filter((seat) =>
    table.ships.some((ship) => ship.seat === seat && has(table, ship, 'interdictor')),
  );
  const [jammer] = jamming.length === 1 ? jamming : [];
  if (jammer !== undefined) play.announce('interdicted', { seat: jammer });
  const second = jammer ?? rollOff(play, 'deployment');
  const tasks = CLASSES.flatMap((size) =>
    [1 - second, second].map((seat) => ({ name: 'deploy' as const, seats: [seat], facts: { size } })),
  );
  return jammer === undefined
    ? tasks
    : tasks.sort((a, b) => Number(a.seats[0] === jammer) - Number(b.seats[0] === jammer));
}

/** FL-36: the same fighter as carried aboard, at its printed cost. */
function carried(card: Card): Card {
  const plain = (face: Face): Face => ({ ...face, abilities: face.abilities.filter((each) => each !== 'hyperspace') });
  return { ...card, full: plain(card.full), damaged: card.damaged && plain(card.damaged) };
}

export const muster: Rules<'muster'> = {
  rule: 1,
  open({ table }, { seats }) {
    for (const side of seats.map((seat) => sideOf(table, seat))) {
      side.catalogue = side.catalogue.flatMap((index) => {
        const card = cardOf(table, { card: index });
        if (!jumpsIn(table, card)) return [index];
        table.cards = [...table.cards, carried(card)];
        return [index, table.cards.length - 1];
      });
    }
  },
  ask({ table }, seat) {
    const { catalogue, list } = sideOf(table, seat);
    const choose = (verb: 'recruit' | 'dismiss', cards: readonly number[]): Offer[] =>
      cards.length > 0 ? [offer(verb, oneOf('name', cards.map(cardName)))] : [];
    const affordable = catalogue.filter((card) => !checkRecruit(table, list, card));
    const offers = [...choose('recruit', affordable), ...choose('dismiss', [...new Set(list)])];
    return isOnlyFighters(table, list)
      ? { offers, fallback: action('dismiss', { name: cardName(list[0] ?? 0) }), stint: 'muster' }
      : { offers: [...offers, offer('done')], fallback: action('done'), stint: 'muster' };
  },
  verbs: {
    recruit(play, seat, { name }) {
      const side = sideOf(play.table, seat);
      const index = side.catalogue.find((card) => cardName(card) === name) ?? refuse(fault(1, 'unknown'));
      insist(checkRecruit(play.table, side.list, index));
      side.list = [...side.list, index].sort((a, b) => a - b);
    },
    dismiss({ table }, seat, { name }) {
      const side = sideOf(table, seat);
      const at = side.list.findIndex((card) => cardName(card) === name);
      side.list = at < 0 ? refuse(fault(1, 'unknown')) : side.list.toSpliced(at, 1);
    },
    done({ table }, seat, _args, task) {
      if (isOnlyFighters(table, sideOf(table, seat).list)) refuse(fault(9, 'only-fighters'));
      finish(task, seat);
    },
  },
  close(play) {
    const { table } = play;
    for (const [seat, side] of table.sides.entries()) {
      if (side.list.length === 0) side.list = side.ready;
      const classOf = (card: number): number => cardOf(table, { card }).class;
      const largestFirst = side.list.toSorted((a, b) => classOf(a) - classOf(b));
      for (const index of largestFirst) commission(table, seat, index);
      play.announce('mustered', { seat, count: side.list.length, points: spent(table, side.list) });
    }
    table.agenda.push({ name: 'tactics', seats: SEATS }, ...orderOfDeployment(play), { name: 'turn', seats: [] });
  },
};
