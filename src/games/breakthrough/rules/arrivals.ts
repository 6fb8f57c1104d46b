// Deployment (BR-5, BR-6), and each round's arrivals (BR-9, BR-10).

import type { Args, Seat, Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, must, sum, upTo } from '../../../engine/lists.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import type { Formation } from '../../../tabletop/formations.ts';
import { readPosts } from '../../../tabletop/notation.ts';
import { type Proposal, pointMeant } from '../../../tabletop/offers.ts';
import { gapTo, overhang } from '../../../tabletop/outline.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { type Base, leastGap, type Point, within } from '../../../tabletop/point.ts';
import { isRefusal, refuse } from '../../../tabletop/refusals.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { crowdOf, gapToAny } from './crowd.ts';
import { effectsOn } from './gathering.ts';
import { drawUp, formationField, formationIn } from './ranks.ts';
import { checkRepelled } from './repelling.ts';
import { rolling } from './rolls.ts';
import { readFormation, type Site, setDown } from './room.ts';
import { action, fault, type Handler, type Offer, offer, type Play, type Rules } from './spec.ts';
import { disperse } from './splitting.ts';
import {
  fielded,
  foesOf,
  heldBy,
  isOneByOne,
  type Model,
  type Objective,
  reservesOf,
  sideOf,
  standing,
  type Table,
  tagged,
  type Unit,
  whereIs,
} from './state.ts';

/** How near to an objective or to the defender's edge a unit arrives. */
export const ARRIVAL_DEPTH = 6;
/** How far from the enemy it arrives by an objective (BR-9, BR-21). */
const STAND_OFF = { usual: 12, ruse: 9 };
/** BR-5. */
const LOGISTICS_FROM_ZONE = 12;

/** The objectives by which a side may come in. */
export function arrivalObjectives(table: Table, seat: Seat): Objective[] {
  const attacking = seat === table.attacker;
  if (table.round === 0) return attacking ? [] : best(table.objectives, ({ at }) => -gapTo(at, table.zone)).slice(0, 1);
  if (!attacking) return standing(table).filter(({ holder }) => holder !== table.attacker);
  return isOneByOne(table) ? heldBy(table, seat).slice(-1) : heldBy(table, seat);
}

function ruleFor({ round, attacker }: Table, seat: Seat): number {
  if (round === 0) return seat === attacker ? 6 : 5;
  return seat === attacker ? 9 : 10;
}

/** How far a base sticks out of its side's own ground: the zone, or the strip along the east edge. */
function outsideHome(table: Table, seat: Seat, base: Base): number {
  if (seat === table.attacker) return overhang(base, table.zone);
  return table.round === 0 ? Infinity : table.width - base.at[0] + base.radius - ARRIVAL_DEPTH;
}

function standOffFor(table: Table, { seat }: Unit): number {
  return sideOf(table, seat).ruse ? STAND_OFF.ruse : STAND_OFF.usual;
}

/** BR-41: how far from the enemy it must be, if a rule lets it come on anywhere. None does before the first round. */
export function arrivesAnywhere(table: Table, unit: Unit): number | undefined {
  const distances = doing(effectsOn(table, unit, 'arrive'), 'arrive').map(({ effect }) => effect.beyond);
  return table.round > 0 && distances.length > 0 ? Math.min(...distances) : undefined;
}

/** Judges one base's place. */
export function zoneCheck(
  table: Table,
  unit: Unit,
  standOff = standOffFor(table, unit),
): (base: Base) => Refusal | undefined {
  const { seat } = unit;
  const rule = ruleFor(table, seat);
  const objectives = arrivalObjectives(table, seat).map(({ at }) => ({ at, radius: 0 }));
  const foes = foesOf(table, seat);
  const enemies = foes.map(({ models }) => crowdOf(models));
  const beyond = arrivesAnywhere(table, unit);
  const isRepelled = checkRepelled(table, seat);
  return (base) => {
    if (table.round === 0 && unit.logistics) {
      const fromZone = gapTo(base.at, table.zone) - base.radius;
      if (within(LOGISTICS_FROM_ZONE, fromZone)) return undefined;
      return fault(5, 'near-zone', { by: LOGISTICS_FROM_ZONE - fromZone });
    }
    const fromHome = outsideHome(table, seat, base);
    if (within(fromHome, 0)) return undefined;
    const fromObjectives = leastGap(base, objectives) - ARRIVAL_DEPTH;
    const usual = within(fromObjectives, 0) ? standOff : Infinity;
    const least = Math.min(usual, beyond ?? Infinity);
    if (least === Infinity) return fault(rule, 'outside-zone', { by: Math.min(fromHome, fromObjectives) });
    const room = gapToAny(base, enemies);
    if (!within(room, least)) return isRepelled(base);
    const other = foes[enemies.findIndex((crowd) => crowd.gapTo(base) === room)]?.tag ?? 0;
    return fault(rule, 'too-close', { other, by: least + 0.03 - room });
  };
}

export function arrival(
  table: Table,
  unit: Unit,
  at: Site,
  standOff?: number,
  formation?: Formation,
): Model[] | Refusal {
  const allowed = zoneCheck(table, unit, standOff);
  return formation && !('posts' in at)
    ? drawUp(table, unit, at, formation, allowed)
    : setDown(table, unit, at, allowed);
}

function planArrival(table: Table, unit: Unit, to: Value | undefined, formation: Formation): Model[] | Refusal {
  const place = (at: Point): Model[] | Refusal => arrival(table, unit, at, undefined, formation);
  const at = pointMeant(table, to, undefined, (spot) => !isRefusal(place(spot)));
  return at ? place(at) : fault(ruleFor(table, unit.seat), 'unreadable');
}

export function arrivals(table: Table, seat: Seat): Unit[] {
  const { places, wave } = sideOf(table, seat);
  const deployed = fielded(table, seat).some(({ logistics }) => logistics);
  const mayCome = (unit: Unit): boolean =>
    table.round === 0 && unit.logistics ? seat !== table.attacker && !deployed : places > 0 || unit.tag === wave;
  return reservesOf(table, seat).filter(mayCome);
}

/** The unit that an argument names, or the very reason why it cannot come on. */
function newcomer(table: Table, seat: Seat, tag: Value | undefined): Unit {
  const rule = ruleFor(table, seat);
  const unit = tagged(table, tag) ?? refuse(fault(rule, 'not-waiting'));
  const piece = unit.tag;
  if (arrivals(table, seat).includes(unit)) return unit;
  if (unit.seat !== seat) refuse(fault(rule, 'not-reserve', { piece, status: 'foreign' }));
  if (unit.status !== 'reserve') refuse(fault(rule, 'not-reserve', { piece, status: unit.status }));
  if (table.round > 0 || !unit.logistics) refuse(fault(rule, 'no-places', { piece }));
  return refuse(fault(rule, seat === table.attacker ? 'logistics-waits' : 'one-logistics', { piece }));
}

/** A Ruse is spent on the first unit that needs it. */
function bringOn(play: Play, seat: Seat, { from, to, how }: Partial<Args>): Unit {
  const { table } = play;
  const rule = ruleFor(table, seat);
  const side = sideOf(table, seat);
  const unit = newcomer(table, seat, from);
  const place = to || play.chooseIfAny(['deploy'], (heuristics) => heuristics.deploy(table, [unit]))?.args.to;
  if (!place) refuse(fault(rule, 'no-arrival', { piece: unit.tag }));
  const formation = formationIn(how);
  let models = readFormation(table, place, undefined, rule, (at) => arrival(table, unit, at, undefined, formation));
  if (side.ruse) {
    const posts = readPosts(place);
    const withoutRuse = arrival(
      table,
      unit,
      posts ? { posts } : must(models[0], 'model').at,
      STAND_OFF.usual,
      formation,
    );
    if (isRefusal(withoutRuse)) side.ruse = false;
    else models = withoutRuse;
  }
  if (unit.tag === side.wave) side.wave = null;
  else if (table.round > 0 || !unit.logistics) side.places -= 1;
  unit.status = 'table';
  unit.models = models;
  unit.trail = [];
  play.announce('deployed', whereIs(unit));
  disperse(play, unit);
  return unit;
}

/** BR-5: the defender opens with one unit. */
function mayHold(table: Table, seat: Seat): boolean {
  return table.round > 0 || seat === table.attacker || sideOf(table, seat).places === 0;
}

/** The referee chooses and places as many as may come, and says which found no room. */
const bringOnAll: Handler<'done'> = (play, seat, _args, task) => {
  const { table } = play;
  const waiting = arrivals(table, seat);
  let previous: Unit | undefined;
  while (arrivals(table, seat).length > 0) {
    const move = play.chooseIfAny(['deploy'], (heuristics) => heuristics.deploy(table, waiting, previous));
    if (!move) break;
    previous = bringOn(play, seat, move.args);
  }
  const left = arrivals(table, seat);
  if (left.length > 0) play.announce('crowded', { pieces: tagsOf(left).join('+') });
  finish(task, seat);
};

const hold: Handler<'hold'> = ({ table }, seat, _args, task) => {
  if (!mayHold(table, seat)) refuse(fault(5, 'must-deploy'));
  finish(task, seat);
};

/** `bulk` is the verb that leaves it all to the referee, and `stop` the one that brings on no more. */
function deployment(bulk: 'group' | 'done', stop: 'done' | 'hold'): Rules<'deploy' | 'deploy-posted'> {
  return {
    rule: 9,
    // The defender's first units do not wait for the attacker's preparations.
    overtakes: ['halving', 'logistics', 'objective'],
    idle: (table, seat) => arrivals(table, seat).length === 0,
    ask({ table }, seat, _task, heuristics) {
      const able = arrivals(table, seat).filter((unit) => heuristics.findsArrival(table, unit));
      const propose = (unit: Unit): readonly Proposal[] => heuristics.arrivalProposals(table, unit);
      const place = placeOffer('deploy', table, able, propose, () => undefined);
      const formations = formationField(table, (unit, to, formation) => planArrival(table, unit, to, formation));
      const laidOut = { ...place, fields: [...place.fields, formations] };
      const offers: Offer[] = able.length > 0 ? [laidOut, offer(bulk)] : [offer(bulk)];
      if (mayHold(table, seat)) offers.push(offer(stop));
      return { offers, fallback: action(bulk), stint: `${table.round}:arrivals` };
    },
    verbs: { deploy: bringOn, hold, [stop]: hold, [bulk]: bringOnAll },
  };
}

export const deploy = deployment('group', 'done');
export const deployPosted = deployment('done', 'hold');

/** How many D3 a side rolls for its arrivals, and what it has without them (BR-9, BR-10, BR-20, BR-24). */
function allowanceOf(table: Table, seat: Seat): { dice: number; sure: number } {
  const reinforced = sideOf(table, seat).played.includes('reinforcement');
  if (seat !== table.attacker) return { dice: Number(reinforced), sure: table.round };
  if (reinforced) return { dice: 0, sure: 3 };
  const held = arrivalObjectives(table, seat).length;
  if (held === 0) return { dice: 0, sure: 1 };
  return { dice: table.singleArrival ? 1 : held, sure: 0 };
}

export const places: Rules<'places'> = {
  rule: 9,
  close(play, task) {
    const { table } = play;
    const { seat } = task.facts;
    const { dice, sure } = allowanceOf(table, seat);
    const waiting = reservesOf(table, seat).length;
    const stake = {
      seat,
      piece: 0,
      die: 'arrivals',
      grade: 'tests',
      needs: Math.min(waiting - sure, 2 * dice),
    } as const;
    const rolled = rolling(play, task, (rolls) => rolls.attempt(stake, () => sum(upTo(dice).map(() => rollD3(rolls)))));
    if (rolled === undefined) return;
    const side = sideOf(table, seat);
    side.places = sure + rolled;
    if (seat !== table.attacker) side.reinforced ||= dice > 0;
    if (waiting > 0) play.announce('places', { seat, count: side.places });
  },
};
