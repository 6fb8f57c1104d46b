// Deployment (BR-5, BR-6), and each round's arrivals (BR-9, BR-10).
import { action, type Offer, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import {
  distinct,
  memo,
  nudgesFor,
  openField,
  type Proposal,
  proposeSpot,
  readSpot,
} from '../../../tabletop/offers.ts';
import { gapTo, overhang } from '../../../tabletop/outline.ts';
import { type Base, centreOf, distance, leastGap, type Point, toward, within } from '../../../tabletop/point.ts';
import { middle, nearestSpot } from '../../../tabletop/spots.ts';
import { finish, isRefusal, refuse, tagsOf } from '../../../tabletop/table.ts';
import { standing } from './objectives.ts';
import { setDown } from './room.ts';
import {
  fault,
  fielded,
  foesOf,
  is,
  isInfantry,
  type Model,
  type Objective,
  type Play,
  type Rules,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  toPoint,
  type Unit,
  whereIs,
} from './state.ts';

function firstLine(table: Table): Objective | undefined {
  return best(table.objectives, ({ at }) => -gapTo(at, table.zone))[0];
}

/** The objectives by which a side may come in. */
export function beacons(table: Table, seat: Seat): Objective[] {
  if (table.round === 0)
    return seat === table.attacker ? [] : table.objectives.filter((each) => each === firstLine(table));
  if (seat !== table.attacker) return standing(table).filter(({ holder }) => holder !== table.attacker);
  return table.objectives.filter(({ holder }) => holder === seat).slice(table.variant === 2 ? -1 : 0);
}

function ruleFor({ round, attacker }: Table, seat: Seat): number {
  return round === 0 ? 5 + Number(seat === attacker) : 10 - Number(seat === attacker);
}

/** Judges one base's place. By an objective, it must keep `berth` from the enemy. */
export function zoneCheck(table: Table, unit: Unit, berth: number): (base: Base) => Refusal | undefined {
  const { seat } = unit;
  const attacking = seat === table.attacker;
  const rule = ruleFor(table, seat);
  const points = beacons(table, seat).map(({ at }) => ({ at, radius: 0 }));
  const foes = foesOf(table, seat);
  const enemies = foes.flatMap(({ models }) => models);
  return (base) => {
    const fromZone = gapTo(base.at, table.zone) - base.radius;
    if (table.round === 0 && unit.logistics)
      return within(12, fromZone) ? undefined : fault(5, 'near-zone', { by: 12 - fromZone });
    const home = attacking
      ? overhang(base, table.zone)
      : table.round === 0
        ? Infinity
        : table.width - base.at[0] + base.radius - 6;
    const out = leastGap(base, points) - 6;
    if (within(home, 0)) return undefined;
    if (!within(out, 0)) return fault(rule, 'outside-zone', { by: Math.min(home, out) });
    const room = leastGap(base, enemies);
    return within(room, berth)
      ? fault(rule, 'too-close', {
          other: foes.find(({ models }) => leastGap(base, models) === room)?.tag ?? 0,
          by: berth + 0.03 - room,
        })
      : undefined;
  };
}

export function berthOf(table: Table, seat: Seat): number {
  return sideOf(table, seat).ruse ? 9 : 12;
}

export function arrival(table: Table, unit: Unit, at: Point, berth = berthOf(table, unit.seat)): Model[] | Refusal {
  return setDown(table, unit, at, zoneCheck(table, unit, berth));
}

export function arrivals(table: Table, seat: Seat): Unit[] {
  const { places, wave } = sideOf(table, seat);
  const deployed = fielded(table, seat).some(({ logistics }) => logistics);
  const mayCome = (unit: Unit): boolean =>
    table.round === 0 && unit.logistics ? seat !== table.attacker && !deployed : places > 0 || unit.tag === wave;
  return table.units.filter((unit) => unit.seat === seat && unit.status === 'reserve' && mayCome(unit));
}

/** Where the unit is most needed first. */
function arrivalProposals(table: Table, unit: Unit, most = 5): Proposal[] {
  const { seat } = unit;
  const attacking = seat === table.attacker;
  const friends = fielded(table, seat);
  const goals = standing(table).filter(({ holder }) => holder !== seat);
  const need = ({ at }: Objective): number => {
    const guard = friends.filter((friend) => toPoint(friend, at) < 9).length;
    return attacking
      ? -Math.min(99, ...goals.map((goal) => distance(at, goal.at)))
      : -guard * 40 - gapTo(at, table.zone);
  };
  const front =
    best(goals.length > 0 ? goals : table.objectives, ({ at }) => (attacking ? -gapTo(at, table.zone) : at[0]))[0]
      ?.at ?? middle(table);
  const home: Point = attacking ? toward(centreOf(table.zone.points), front, 4) : [table.width - 3.5, front[1]];
  // The attacker comes in on the side of an objective that faces the next.
  const onward = ({ at }: Objective): Point =>
    attacking ? toward(at, best(goals, (goal) => -distance(at, goal.at))[0]?.at ?? at, 5) : at;
  const wishes: [string, Point, number][] = [
    ...beacons(table, seat)
      .sort((a, b) => need(b) - need(a))
      .map((each): [string, Point, number] => ['objective', onward(each), table.objectives.indexOf(each) + 1]),
    ...(table.round > 0 || attacking || unit.logistics
      ? [[attacking ? 'zone' : 'edge', home, 0] satisfies [string, Point, number]]
      : []),
  ];
  const allowed = zoneCheck(table, unit, berthOf(table, seat));
  const found: (Proposal | undefined)[] = [];
  for (const [intent, wish, number] of wishes) {
    let patience = 12;
    const isLegal = (at: Point): boolean => {
      if (patience === 0 || allowed({ at, radius: unit.models[0]?.radius ?? 0 })) return false;
      const placed = arrival(table, unit, at);
      patience -= Number(isRefusal(placed) && placed.reason === 'no-room');
      return !isRefusal(placed);
    };
    if (found.filter(Boolean).length < most)
      found.push(
        proposeSpot(
          intent,
          nearestSpot(wish, { objective: attacking ? 12 : 7, zone: 14 }[intent] ?? 30, 1.5, isLegal),
          `#${number}`,
        ),
      );
  }
  return distinct(found, 2);
}

export function proposalsForArrival(table: Table, unit: Unit): Proposal[] {
  return memo(table, `arrival ${unit.tag}`, () => arrivalProposals(table, unit));
}

function bringOn(play: Play, unit: Unit, at: Point): void {
  const { table } = play;
  const side = sideOf(table, unit.seat);
  const plain = arrival(table, unit, at, 12);
  const models = isRefusal(plain) ? arrival(table, unit, at) : plain;
  if (isRefusal(plain)) side.ruse = false;
  if (unit.tag === side.wave) side.wave = null;
  else if (table.round > 0 || !unit.logistics) side.places -= 1;
  Object.assign(unit, { status: 'table', models, trail: [] });
  play.announce('deployed', whereIs(unit));
}

/** The heaviest first, and logistics last. */
function priority(table: Table, unit: Unit): number {
  const fast = unit.seat === table.attacker && !isInfantry(table, unit);
  return sheetOf(table, unit).points * (fast ? 1.5 : 1) * (is(table, unit, 'character') || unit.logistics ? 0.5 : 1);
}

export const deploy: Rules = {
  rule: 9,
  idle: (table, seat) => arrivals(table, seat).length === 0,
  ask({ table }, seat) {
    const able = arrivals(table, seat).filter((unit) => arrivalProposals(table, unit, 1).length > 0);
    const place: Offer = {
      verb: 'deploy',
      fields: [
        oneOf('from', tagsOf(able)),
        openField('to', ({ from }) => proposalsForArrival(table, tagged(table, from) as Unit)),
      ],
      preview: (args) => nudgesFor(table, middle(table), args),
    };
    const optional = table.round > 0 || seat === table.attacker || sideOf(table, seat).places === 0;
    return {
      offers: [...(able.length > 0 ? [place] : []), offer('done'), ...(optional ? [offer('hold')] : [])],
      fallback: action('done'),
      stint: `${table.round}:arrivals`,
    };
  },
  verbs: {
    deploy(play, seat, { from, to }) {
      const { table } = play;
      const unit =
        arrivals(table, seat).find(({ tag }) => tag === from) ?? refuse(fault(ruleFor(table, seat), 'not-waiting'));
      const check = (at: Point): Refusal | undefined => [arrival(table, unit, at)].find(isRefusal);
      bringOn(play, unit, readSpot(table, to, middle(table), fault(ruleFor(table, seat), 'unreadable'), check));
    },
    done(play, seat, _args, step) {
      const { table } = play;
      for (const unit of arrivals(table, seat).sort((a, b) => priority(table, b) - priority(table, a))) {
        const [spot] = arrivals(table, seat).includes(unit) ? arrivalProposals(table, unit, 1) : [];
        if (spot) bringOn(play, unit, spot.at);
      }
      finish(step, seat);
    },
    hold({ table }, seat, _args, step) {
      if (table.round === 0 && seat !== table.attacker && sideOf(table, seat).places > 0)
        refuse(fault(5, 'must-deploy'));
      finish(step, seat);
    },
  },
};
