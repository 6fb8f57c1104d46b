// Building the fleets (FL-1), and deploying them (FL-3, FL-4).
import { action, between, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { readDestination, spellPoint } from '../../../tabletop/notation.ts';
import {
  distinct,
  openField,
  type Proposal,
  pointMeant,
  proposeSpot,
  readSpot,
  spotNudges,
} from '../../../tabletop/offers.ts';
import { type Outline, overhang } from '../../../tabletop/outline.ts';
import { ahead, leastGap, type Point, within } from '../../../tabletop/point.ts';
import { nearestSpot, strip } from '../../../tabletop/spots.ts';
import { finish, insist, placeOf, refuse, type Step, tagsOf } from '../../../tabletop/table.ts';
import type { Card, Face } from './cards.ts';
import { lose } from './fire.ts';
import { checkRoom } from './room.ts';
import {
  afloat,
  cardOf,
  costOf,
  fault,
  has,
  isNimble,
  jumpsIn,
  ownShip,
  type Play,
  type Rules,
  SEATS,
  type Ship,
  sideOf,
  type Table,
  tagged,
  uses,
} from './state.ts';

const MOST_SHIPS = 60;
const USUAL_SPEED = 2;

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

function isSeaworthy(table: Table, list: readonly number[]): boolean {
  return list.some((card) => cardOf(table, { card }).class < 4);
}

/** The higher of two d20, rolled again on a tie (FL-3, FL-5). */
export function rollOff(play: Play, purpose: string): Seat {
  for (;;) {
    const [first, second] = [play.dice.roll(20), play.dice.roll(20)];
    const seat = Number(second > first);
    if (first === second) continue;
    play.announce('roll-off', { seat, purpose, high: Math.max(first, second), low: Math.min(first, second) });
    return seat;
  }
}

function commission(table: Table, seat: Seat, index: number): void {
  const card = cardOf(table, { card: index });
  table.ships.push({
    ...{ tag: table.ships.length + 1, seat, card: index, class: card.class, radius: card.base / 2, berth: 'reserve' },
    ...{ at: [0, 0], heading: seat * 180, speed: 0, damage: 0, hits: 0, moved: false, trail: [], launched: 0 },
    ...{ fired: [], played: [], boosts: [], host: null, formation: null },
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
  const steps = [1, 2, 3, 4].flatMap((size) =>
    [1 - second, second].map((seat) => ({ name: 'deploy' as const, seats: [seat], facts: { size } })),
  );
  return jammer === undefined
    ? steps
    : steps.sort((a, b) => Number(a.seats[0] === jammer) - Number(b.seats[0] === jammer));
}

/** FL-36: the same fighter as carried aboard, at its printed cost. */
function carried(card: Card): Card {
  const plain = (face: Face): Face => ({ ...face, abilities: face.abilities.filter((each) => each !== 'hyperspace') });
  return { ...card, full: plain(card.full), damaged: card.damaged && plain(card.damaged) };
}

export const muster: Rules = {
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
    const choose = (verb: string, cards: readonly number[]): Offer[] =>
      cards.length > 0
        ? [
            offer(
              verb,
              oneOf(
                'name',
                cards.map((card) => `card-${card}`),
              ),
            ),
          ]
        : [];
    const affordable = catalogue.filter((card) => !checkRecruit(table, list, card));
    return {
      offers: [
        ...choose('recruit', affordable),
        ...choose('dismiss', [...new Set(list)]),
        ...(list.length === 0 || isSeaworthy(table, list) ? [offer('done')] : []),
      ],
      fallback:
        list.length === 0 || isSeaworthy(table, list) ? action('done') : action('dismiss', { name: `card-${list[0]}` }),
    };
  },
  verbs: {
    recruit(play, seat, { name }) {
      const side = sideOf(play.table, seat);
      const index = side.catalogue.find((card) => `card-${card}` === name) ?? refuse(fault(1, 'unknown'));
      insist(checkRecruit(play.table, side.list, index));
      side.list = [...side.list, index].sort((a, b) => a - b);
    },
    dismiss({ table }, seat, { name }) {
      const side = sideOf(table, seat);
      const at = side.list.findIndex((card) => `card-${card}` === name);
      side.list = at < 0 ? refuse(fault(1, 'unknown')) : side.list.toSpliced(at, 1);
    },
    done({ table }, seat, _args, step) {
      const { list } = sideOf(table, seat);
      if (list.length > 0 && !isSeaworthy(table, list)) refuse(fault(9, 'only-fighters'));
      finish(step, seat);
    },
  },
  close(play) {
    const { table } = play;
    for (const [seat, side] of table.sides.entries()) {
      if (side.list.length === 0) side.list = side.ready;
      for (const index of side.list.toSorted(
        (a, b) => cardOf(table, { card: a }).class - cardOf(table, { card: b }).class,
      ))
        commission(table, seat, index);
      play.announce('mustered', { seat, count: side.list.length, points: spent(table, side.list) });
    }
    table.agenda.push({ name: 'tactics', seats: SEATS }, ...orderOfDeployment(play), { name: 'turn', seats: [] });
  },
};

export function zoneOf(table: Table, seat: Seat): Outline {
  return strip(table, seat === 0 ? 'south' : 'north', 20);
}

export function checkDeployment(table: Table, ship: Ship, at: Point): Refusal | undefined {
  const by = overhang({ at, radius: ship.radius }, zoneOf(table, ship.seat));
  return within(by, 0) ? checkRoom(table, ship, at, 3) : fault(3, 'outside-zone', { by });
}

function undeployed(table: Table, seat: Seat, { facts }: Step): Ship[] {
  const deploys = (ship: Ship): boolean => ship.class < 4 || jumpsIn(table, cardOf(table, ship));
  return table.ships.filter(
    (ship) => ship.seat === seat && ship.berth === 'reserve' && ship.class === facts?.size && deploys(ship),
  );
}

/** With room to turn, and nothing fatal dead ahead, if that can be had. */
function berthNear(table: Table, ship: Ship, x: number): Point | undefined {
  const wish: Point = [x, ship.seat === 0 ? table.height - 20 + ship.radius : 20 - ship.radius];
  const isLegal = (at: Point): boolean => !checkDeployment(table, ship, at);
  const lane = (at: Point): Point[] => [12, 24].map((run) => ahead(at, ship.heading, run));
  const isRoomy = (at: Point): boolean =>
    leastGap({ at, radius: ship.radius }, afloat(table)) > 5 &&
    (ship.class > 2 || lane(at).every((point) => !checkRoom(table, ship, point, 3)));
  return nearestSpot(wish, 45, 3, (at) => isLegal(at) && isRoomy(at)) ?? nearestSpot(wish, 120, 1.5, isLegal);
}

export function deploymentProposals(table: Table, ship: Ship): Proposal[] {
  const spots = [
    ['centre', 60],
    ['west', 35],
    ['east', 85],
  ] as const;
  return distinct(
    spots.map(([intent, x]) => proposeSpot(intent, berthNear(table, ship, x))),
    2,
  );
}

function hasSpeed(table: Table, ship: Ship): boolean {
  return !isNimble(table, ship) && !has(table, ship, 'station');
}

function put(play: Play, ship: Ship, at: Point, heading: number, speed: number): void {
  Object.assign(ship, { berth: 'table', at, heading, speed: hasSpeed(play.table, ship) ? speed : 0 });
  play.announce('deployed', { piece: ship.tag, ...placeOf(ship) });
}

export const deploy: Rules = {
  rule: 3,
  idle: (table, seat, step) => undeployed(table, seat, step).length === 0,
  ask({ table }, seat, step) {
    const shipOf = (from: unknown): Ship => tagged(table, Number(from)) as Ship;
    const place: Offer = {
      verb: 'deploy',
      fields: [
        oneOf('from', tagsOf(undeployed(table, seat, step))),
        {
          name: 'count',
          aside: true,
          choices: ({ from }) => (hasSpeed(table, shipOf(from)) ? { ...between(1, 4), usual: USUAL_SPEED } : undefined),
        },
        openField('to', ({ from }) => deploymentProposals(table, shipOf(from))),
      ],
      preview({ from, to }) {
        const at = pointMeant(table, to, shipOf(from).at) ?? [60, 60];
        const facing = readDestination(String(to), table)?.facing ?? shipOf(from).heading;
        const turns = [-45, -15, 15, 45].map((turn) => ({
          label: `${turn < 0 ? '↺' : '↻'} ${Math.abs(turn)}°`,
          args: { to: spellPoint(at, facing + turn) },
        }));
        return [...spotNudges(table, at, facing), turns];
      },
    };
    return { offers: [place, offer('done')], fallback: action('done'), stint: 'deployment' };
  },
  verbs: {
    deploy(play, seat, { from, to, count = USUAL_SPEED }, step) {
      const { table } = play;
      const ship = ownShip(table, seat, from, 3, 'reserve');
      if (!undeployed(table, seat, step).includes(ship))
        refuse(fault(3, 'wrong-class', { size: step.facts?.size ?? 0 }));
      const speed = [1, 2, 3, 4].find((each) => each === count) ?? refuse(fault(3, 'speed-range'));
      const at = readSpot(table, to, ship.at, fault(3, 'unreadable'), (spot) => checkDeployment(table, ship, spot));
      put(play, ship, at, readDestination(String(to), table)?.facing ?? ship.heading, speed);
    },
    done(play, seat, _args, step) {
      for (const ship of undeployed(play.table, seat, step)) {
        const at = berthNear(play.table, ship, 60);
        if (at) put(play, ship, at, ship.heading, USUAL_SPEED);
        else lose(play, ship, 'edge');
      }
    },
  },
};
