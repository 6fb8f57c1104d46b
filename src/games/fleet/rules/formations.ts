// Fighters that fly as one (FL-32 to FL-34).
import type { Args, Offer, Seat } from '../../../engine/decision.ts';
import { offer, oneOf } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { field } from '../../../tabletop/offers.ts';
import {
  ahead,
  bearing,
  centreOf,
  clusters,
  compass,
  distance,
  gap,
  nearest,
  type Point,
  snapped,
  toward,
  within,
} from '../../../tabletop/point.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { granted, insist, isRefusal, numbersOf, refuse, tagsOf } from '../../../tabletop/table.ts';
import { checkRoom } from './room.ts';
import {
  afloat,
  cardOf,
  faceOf,
  fault,
  foesOf,
  has,
  ownShip,
  type Play,
  SHAPES,
  type Shape,
  type Ship,
  type Table,
  uses,
} from './state.ts';

const RULES = { escort: 32, line: 33, vee: 34 } as const;
const SETTINGS = { escort: 'escorts', line: 'lines', vee: 'vees' } as const;
const MOST = { escort: 9, line: 5, vee: 6 } as const;
const PITCH = 3.2;

export function wingOf(table: Table, ship: Ship): Ship[] {
  const { formation } = ship;
  return formation ? afloat(table, ship.seat).filter((other) => other.formation?.leader === formation.leader) : [ship];
}

/** Each member's place, as its distance to the right of the middle and ahead of it. */
function slots(shape: Shape, count: number, charges: number): Point[] {
  const places = Array.from({ length: count }, (_, at): Point => {
    const rank = Math.ceil(at / 2) * (at % 2 ? 1 : -1);
    if (shape !== 'escort')
      return [rank * PITCH * (shape === 'vee' ? 0.75 : 1), shape === 'vee' ? (1 - Math.abs(rank)) * PITCH * 0.75 : 0];
    const inner = charges > 1 ? PITCH * 0.71 : 0;
    const escorts = count - charges;
    const [x, y] =
      at < escorts
        ? ahead([0, 0], (360 * at) / escorts, Math.max(inner + PITCH, (escorts * PITCH) / 6))
        : ahead([0, 0], (360 * (at - escorts)) / charges, inner);
    return [x, -y];
  });
  // Centred, or forming up again and again would be a free move.
  const [right, front] = centreOf(places);
  return places.map(([x, y]) => [x - right, y - front]);
}

/** A line faces the nearest enemy (FL-33), and the other shapes the way their leader does. */
function frontOf(table: Table, shape: Shape, members: readonly Ship[]): number {
  const leader = members[0] as Ship;
  const middle = { at: centreOf(members.map(({ at }) => at)), radius: 0 };
  const foe = shape === 'line' ? nearest(middle, foesOf(table, leader)) : undefined;
  return foe ? compass(Math.round(bearing(middle.at, foe.at))) : leader.heading;
}

/** Where the members would stand; the charges come last. */
function ranks(table: Table, shape: Shape, members: readonly Ship[], charges: number): Point[] | Refusal {
  const rule = RULES[shape];
  if (!uses(table, SETTINGS[shape])) return fault(rule, 'rule-off');
  const free = members.every(
    (ship) =>
      ship.class === 4 && !ship.moved && !ship.formation && (shape !== 'line' || has(table, ship, 'interceptor')),
  );
  const outnumbered = shape === 'escort' ? charges > 0 && charges * 2 < members.length : charges === 0;
  if (!free || !outnumbered || members.length < 3 || members.length > MOST[shape] || clusters(members, 5).length > 1) {
    return fault(rule, 'no-formation', { shape });
  }
  const heading = frontOf(table, shape, members);
  const others = { ...table, ships: table.ships.filter((ship) => !members.includes(ship)) };
  const around = (centre: Point): Point[] =>
    slots(shape, members.length, charges).map(([right, front]) =>
      snapped(ahead(ahead(centre, heading + 90, right), heading, front)),
    );
  const fits = (centre: Point): boolean =>
    around(centre).every((at, index) => !checkRoom(others, members[index] as Ship, at, rule));
  const centre =
    members.every(({ radius }) => radius * 2 <= PITCH) &&
    nearestSpot(centreOf(members.map(({ at }) => at)), 6, 2, fits);
  return centre ? around(centre) : fault(rule, 'no-room');
}

/** Unless the player names them, the charges are the frailest: as many as the rest outnumber. */
function arranged(
  table: Table,
  shape: Shape,
  group: readonly Ship[],
  named?: readonly number[],
): [members: Ship[], charges: number] {
  if (shape !== 'escort') return [[...group], named?.length ?? 0];
  const frailty = (ship: Ship): number =>
    named
      ? Number(named.includes(ship.tag))
      : cardOf(table, ship).cost / faceOf(table, ship).defence[0] + Number(has(table, ship, 'bomber'));
  return [group.toSorted((a, b) => frailty(a) - frailty(b)), named?.length ?? Math.floor((group.length - 1) / 2)];
}

export function usualCharges(table: Table, group: readonly Ship[]): Ship[] {
  const [members, charges] = arranged(table, 'escort', group);
  return members.slice(members.length - charges);
}

function groupsFor(table: Table, seat: Seat, shape: Shape): string[] {
  const able = afloat(table, seat).filter(
    (ship) =>
      ship.class === 4 && !ship.moved && !ship.formation && (shape !== 'line' || has(table, ship, 'interceptor')),
  );
  return (uses(table, SETTINGS[shape]) ? clusters(able, 5) : [])
    .map((group) => group.slice(0, MOST[shape]))
    .filter((group) => !isRefusal(ranks(table, shape, ...arranged(table, shape, group))))
    .map((group) => tagsOf(group).join('+'));
}

export function formationOffers(table: Table, seat: Seat): Offer[] {
  const shapes = SHAPES.filter((shape) => groupsFor(table, seat, shape).length > 0);
  const leaders = afloat(table, seat).filter((ship) => ship.formation?.leader === ship.tag && !ship.moved);
  return [
    ...(shapes.length > 0
      ? [
          offer(
            'form',
            oneOf('how', shapes),
            field('from', ({ how }) => groupsFor(table, seat, how as Shape)),
          ),
        ]
      : []),
    ...(leaders.length > 0 ? [offer('disband', oneOf('from', tagsOf(leaders)))] : []),
  ];
}

export function form(play: Play, seat: Seat, { how, from, to }: Args): void {
  const { table } = play;
  const shape = SHAPES.find((each) => each === how) ?? refuse(fault(32, 'unknown'));
  const named = to === undefined ? undefined : [...new Set(numbersOf(to))];
  const group = [...new Set([...numbersOf(from), ...(named ?? [])])].map((tag) =>
    ownShip(table, seat, tag, RULES[shape]),
  );
  const [members, charges] = arranged(table, shape, group, named);
  const places = granted(ranks(table, shape, members, charges));
  const [leader, heading] = [(members[0] as Ship).tag, frontOf(table, shape, members)];
  for (const [index, ship] of members.entries()) {
    Object.assign(ship, {
      at: places[index],
      heading,
      host: null,
      formation: { leader, shape, charge: index >= members.length - charges },
    });
  }
  play.announce('formed', { pieces: tagsOf(members).join('+'), word: shape });
}

export function disband(play: Play, seat: Seat, { from }: Args): void {
  const ship = ownShip(play.table, seat, from, 32);
  insist(ship.formation ? undefined : fault(32, 'unknown'));
  const wing = wingOf(play.table, ship);
  for (const member of wing) member.formation = null;
  play.announce('disbanded', { pieces: tagsOf(wing).join('+') });
}

/** Strays leave, then charges whom the escort no longer outnumbers; fewer than three are no formation. */
export function dress(table: Table): void {
  for (const ship of afloat(table)) {
    const wing = ship.formation ? wingOf(table, ship) : [];
    if (wing[0] !== ship) continue;
    const kept = best(clusters(wing, 5), (group) => group.length)[0] ?? [];
    const charges = (): Ship[] => kept.filter(({ formation }) => formation?.charge);
    while (charges().length > 0 && charges().length * 2 >= kept.length)
      kept.splice(kept.indexOf(charges().at(-1) as Ship), 1);
    const stands = kept.length >= 3 && (ship.formation?.shape !== 'escort' || charges().length > 0);
    const leader = kept.find(({ tag, formation }) => tag === formation?.leader) ?? kept[0];
    for (const member of wing)
      member.formation =
        stands && leader && member.formation && kept.includes(member)
          ? { ...member.formation, leader: leader.tag }
          : null;
  }
}

/** FL-32: the nearest escort steps between an enemy fighter that stops close by and the charges. */
export function interpose(play: Play, intruder: Ship): void {
  const { table } = play;
  const near = afloat(table, 1 - intruder.seat).find(
    (ship) => ship.formation?.shape === 'escort' && within(gap(ship, intruder), 5),
  );
  const wing = near && intruder.class === 4 ? wingOf(table, near) : [];
  const charge = nearest(
    intruder,
    wing.filter(({ formation }) => formation?.charge),
  );
  const escort = nearest(
    intruder,
    wing.filter(({ formation }) => !formation?.charge),
  );
  if (!charge || !escort) return;
  const at = snapped(toward(charge.at, intruder.at, charge.radius + escort.radius + 0.1));
  if (distance(at, escort.at) < 0.5 || checkRoom(table, escort, at, 32)) return;
  escort.at = at;
  play.announce('interposed', { piece: escort.tag, other: intruder.tag });
}
