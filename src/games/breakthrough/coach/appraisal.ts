// What a move of the breakthrough is worth, in points, and why.
import { type Appraisal, UNADVISED } from '../../../engine/coach.ts';
import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { unmeasured } from '../../../tabletop/coach/advice.ts';
import { rehearse } from '../../../tabletop/sketch.ts';
import { blowsAt } from '../orders/fight.ts';
import { targetsOf } from '../orders/volley.ts';
import { expectedWorth, worthOf } from '../orders/worth.ts';
import { rules } from '../referee.ts';
import { expectedDamage } from '../rules/attack.ts';
import { chanceToReach } from '../rules/charges.ts';
import {
  fielded,
  foesOf,
  type Objective,
  standing,
  type Table,
  tagged,
  toPoint,
  type Unit,
  type View,
} from '../rules/state.ts';
import { CONTESTED_WITHIN, SECURED_WITHIN } from '../rules/victory.ts';
import { oddsByTarget } from '../words/odds.ts';
import { reasons } from './reasons.ts';

const MOVING = ['move', 'group', 'deploy', 'disembark'];
/** What a unit is taken to earn by standing on an objective, and for each inch nearer to one. */
const SECURING = 40;
const INCH = 1.5;

function attack(table: Table, seat: Seat, action: Action): Appraisal | undefined {
  const struck = oddsByTarget(table, seat, action).map(({ target, odds }) => ({
    target,
    odds,
    worth: worthOf(table, odds.wounds, target),
  }));
  const [chief] = best(struck, ({ worth }) => worth);
  if (!chief) return undefined;
  const { target, odds } = chief;
  const points = sum(struck.map(({ worth }) => worth));
  const isContesting = standing(table).some(({ at }) => toPoint(target, at) <= CONTESTED_WITHIN);
  const facts = {
    target: target.tag,
    points: Math.ceil(points),
    targets: struck.length,
    destroy: odds.destroy,
    contesting: String(isContesting),
  };
  return { worth: points, reason: { why: odds.destroy >= 0.1 ? 'kill' : 'harm', facts } };
}

function charge(table: Table, { args }: Action): Appraisal {
  const unit = tagged(table, args.from);
  const target = tagged(table, args.to);
  if (!unit || !target) return { worth: UNADVISED };
  const chance = chanceToReach(table, unit, target);
  const blows = blowsAt(table, unit, target);
  const replies = blowsAt(table, target, unit);
  const facts = { chance, dealt: expectedDamage(table, blows, target), taken: expectedDamage(table, replies, unit) };
  const worth = chance * (expectedWorth(table, blows, target) - expectedWorth(table, replies, unit));
  return { worth, reason: { why: 'assault', facts } };
}

function goalOf(table: Table, unit: Unit): Objective | undefined {
  return best(standing(table), ({ at }) => -toPoint(unit, at))[0];
}

function isSecuring(table: Table, unit: Unit, { at }: Objective): boolean {
  const isContested = foesOf(table, unit.seat).some((foe) => toPoint(foe, at) <= CONTESTED_WITHIN);
  return !isContested && toPoint(unit, at) <= SECURED_WITHIN;
}

function firepower(table: Table, unit: Unit): number {
  return Math.max(0, ...targetsOf(table, unit).map(({ target, damage }) => worthOf(table, damage, target)));
}

function worthOfPlace(table: Table, unit: Unit | undefined): number {
  const goal = unit?.status === 'table' ? goalOf(table, unit) : undefined;
  if (!unit || !goal) return -CONTESTED_WITHIN * INCH * 4;
  return firepower(table, unit) + SECURING * Number(isSecuring(table, unit, goal)) - INCH * toPoint(unit, goal.at);
}

function manoeuvre(view: View, seat: Seat, action: Action): Appraisal | undefined {
  const { table } = view;
  const after = rehearse(rules, view, seat, action)?.table;
  const hasMoved = ({ tag, models, deeds }: Unit): boolean =>
    tagged(table, tag)?.models !== models || tagged(table, tag)?.deeds !== deeds;
  const moved = after ? fielded(after, seat).filter(hasMoved) : [];
  const ways = moved.flatMap((unit) => {
    const goal = after && goalOf(after, unit);
    return goal ? [{ unit, goal, length: toPoint(unit, goal.at) }] : [];
  });
  const [nearest] = best(ways, ({ length }) => -length);
  if (!after || !nearest) return undefined;
  const { unit, goal, length } = nearest;
  const worth = sum(moved.map((each) => worthOfPlace(after, each) - worthOfPlace(table, tagged(table, each.tag))));
  const facts = {
    count: moved.length,
    number: after.objectives.indexOf(goal) + 1,
    length,
    shooters: moved.filter((each) => firepower(after, each) > 0).length,
  };
  if (isSecuring(after, unit, goal)) return { worth, reason: { why: 'secure', facts } };
  return { worth, reason: { why: length <= CONTESTED_WITHIN ? 'deny-objective' : 'march', facts } };
}

function measured(view: View, seat: Seat, action: Action): Appraisal | undefined {
  if (action.verb === 'charge') return charge(view.table, action);
  return MOVING.includes(action.verb) ? manoeuvre(view, seat, action) : attack(view.table, seat, action);
}

export function appraise(view: View, decision: Decision, action: Action): Appraisal {
  return measured(view, decision.seat, action) ?? unmeasured(reasons, decision, action);
}
