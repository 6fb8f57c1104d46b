// Charges and interceptions (AM-13, AM-17).
import { action, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best, must } from '../../../engine/lists.ts';
import { field } from '../../../tabletop/offers.ts';
import { closestOn, closestOnSegment } from '../../../tabletop/outline.ts';
import { endOf, type Path, segmentsOf } from '../../../tabletop/path.ts';
import { distance, gap, type Point, snapped, within } from '../../../tabletop/point.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { finish, insist, refuse, type Step, tagsOf } from '../../../tabletop/table.ts';
import { approach, contactSpots, walkWithin } from '../../../tabletop/walk.ts';
import { checkStanding, footingFor, roofAt, wallsFor } from './ground.ts';
import { fears, flee, isFrenzied, mustTestRout, rout, testNerve } from './nerve.ts';
import { paceOf } from './pace.ts';
import {
  fault,
  fielded,
  foesOf,
  foeTagged,
  is,
  isEngaged,
  isLevelWith,
  isOnTable,
  isSteady,
  type Model,
  mark,
  opponentsOf,
  ownModel,
  type Play,
  type Rules,
  type Table,
  tagged,
  unmark,
} from './state.ts';
import { fall, testInitiative } from './wounds.ts';

function mayCharge(table: Table, model: Model): boolean {
  const hindered = (['stood', 'rallied', 'stupid', 'arrived', 'blind'] as const).some((each) => is(model, each));
  return isSteady(model) && model.move === null && !hindered && !isEngaged(table, model);
}

function checkDeclaration(table: Table, model: Model, target: Model): Refusal | undefined {
  const [apart, most, tags] = [gap(model, target), 3 * paceOf(table, model), { piece: model.tag, target: target.tag }];
  if (!within(apart, most)) return fault(13, 'too-far', { ...tags, by: apart - (most * 2) / 3, most: (most * 2) / 3 });
  if (is(target, 'hidden')) return fault(13, 'hidden', tags);
  if (target.level > 0 && roofAt(table, target.at) !== roofAt(table, model.at)) return fault(13, 'climb-first', tags);
  return within(apart, 4) || sightOf(model, target, table.terrain) !== 'none' ? undefined : fault(13, 'no-sight', tags);
}

/** The way into contact, if twice its move reaches. From a roof it is a dive. */
export function chargePath(table: Table, model: Model, target: Model): Path | undefined {
  const allowance = 2 * paceOf(table, model);
  if (!within(gap(model, target), allowance)) return undefined;
  const roof = isLevelWith(model, target) ? undefined : roofAt(table, model.at);
  const footing = footingFor(table, model, allowance);
  for (const at of contactSpots(model, target)) {
    if (checkStanding(table, model, at, target.level, true)) continue;
    const brink = roof && closestOn(at, roof.outline);
    const dives =
      brink &&
      model.level <= 6 &&
      within(distance(brink, at), 2 + model.radius) &&
      within(distance(model.at, at), allowance);
    const path = brink ? dives && [model.at, at] : walkWithin(model, at, footing, allowance)?.path;
    if (path) return path;
  }
  return undefined;
}

export function targetsFor(table: Table, model: Model): Model[] {
  const foes = mayCharge(table, model) ? foesOf(table, model.seat) : [];
  return foes.filter((foe) => !checkDeclaration(table, model, foe)).sort((a, b) => gap(model, a) - gap(model, b));
}

export function nearestInReach(table: Table, model: Model): Model | undefined {
  return targetsFor(table, model).find((foe) => chargePath(table, model, foe));
}

function engage(play: Play, model: Model, path: Path, target: Model): void {
  Object.assign(model, { at: endOf(path), level: target.level, trail: path, move: 'charged' });
  mark(model, 'charging');
  unmark(model, 'locked');
  play.announce('charged', { piece: model.tag, target: target.tag, diving: Number(is(model, 'diving')) });
  if (is(target, 'fleeing')) flee(play, target);
  else if (target.state === 'standing' && fears(play.table, target, model) && !testNerve(play, target, 'fear'))
    mark(target, 'afraid');
}

interface Interception {
  readonly model: Model;
  readonly at: Point;
  /** The charger's, cut short. */
  readonly path: Path;
}

/** Each unengaged enemy within 2 inches of the charge, with where the two would meet. */
export function interceptions(table: Table, charger: Model, target: Model): Interception[] {
  const path = isLevelWith(charger, target) ? (chargePath(table, charger, target) ?? []) : [];
  const able = foesOf(table, charger.seat).filter(
    (model) => model !== target && isSteady(model) && !is(model, 'stupid') && isLevelWith(model, charger),
  );
  return able.flatMap((model) => {
    const feet = segmentsOf(path).map(([from, to], index) => ({
      index,
      foot: snapped(closestOnSegment(model.at, from, to)),
    }));
    const { index = 0, foot } = best(feet, (each) => -distance(each.foot, model.at))[0] ?? {};
    const between = foot && distance(foot, charger.at) > 0.1 && distance(foot, endOf(path)) > 0.1;
    if (
      !foot ||
      !between ||
      !within(distance(foot, model.at) - model.radius, 2) ||
      opponentsOf(table, model).length > 0
    )
      return [];
    const stopped = { ...charger, at: foot };
    const moved = { ...table, models: table.models.with(charger.tag - 1, stopped) };
    const at = contactSpots(model, stopped)
      .slice(0, 3)
      .find((spot) => !checkStanding(moved, model, spot, model.level, true));
    return at && !checkStanding(table, charger, foot, charger.level, true)
      ? [{ model, at, path: [...path.slice(0, index + 1), foot] }]
      : [];
  });
}

function charge(play: Play, model: Model, target: Model): void {
  const { table } = play;
  const tags = { piece: model.tag, target: target.tag };
  unmark(model, 'hidden');
  if (sightOf(model, target, table.terrain) === 'none' && !testInitiative(play, model)) {
    mark(model, 'blind');
    play.announce('unseen', tags);
    return;
  }
  const path = chargePath(table, model, target);
  model.move = 'failed';
  if (fears(table, model, target) && !testNerve(play, model, 'fear')) return;
  if (!path) {
    const pace = paceOf(table, model);
    const isFree = (at: Point): boolean => !checkStanding(table, model, at, model.level);
    model.trail = approach(model, target.at, pace, footingFor(table, model, pace), wallsFor(table, model), isFree).path;
    model.at = endOf(model.trail);
    play.announce('fell-short', tags);
  } else if (!isLevelWith(model, target)) {
    const landed = Array.from({ length: Math.floor(model.level / 2) }).every(() => testInitiative(play, model));
    if (landed) mark(model, 'diving');
    if (landed) engage(play, model, path, target);
    else fall(play, model, endOf(path), model.level);
  } else {
    const seats = [...new Set(interceptions(table, model, target).map((each) => each.model.seat))];
    if (seats.length > 0) play.interrupt({ name: 'intercept', seats, facts: tags });
    else engage(play, model, path, target);
  }
}

export function underWay(table: Table, { facts }: Step): [charger: Model, target: Model] {
  return [must(tagged(table, facts?.piece), 'charger'), must(tagged(table, facts?.target), 'target')];
}

export const intercept: Rules = {
  rule: 13,
  reaction: true,
  // Either end of the charge may leave the table meanwhile, by conceding.
  idle: (table, _seat, step) => !underWay(table, step).every(isOnTable),
  ask({ table }, seat, step) {
    const able = interceptions(table, ...underWay(table, step)).filter(({ model }) => model.seat === seat);
    return {
      offers: [
        offer(
          'intercept',
          oneOf(
            'from',
            able.map(({ model }) => model.tag),
          ),
        ),
        offer('done'),
      ],
      fallback: action('done'),
    };
  },
  verbs: {
    intercept(play, seat, { from }, step) {
      const { table } = play;
      const [charger, target] = underWay(table, step);
      const model = ownModel(table, seat, from, 13);
      const { at, path } =
        interceptions(table, charger, target).find((each) => each.model === model) ??
        refuse(fault(13, 'cannot-intercept'));
      Object.assign(model, { at, trail: [model.at, at] });
      unmark(model, 'hidden');
      play.announce('intercepted', { piece: model.tag, other: charger.tag });
      engage(play, charger, path, model);
      if (fears(table, charger, model) && !testNerve(play, charger, 'fear')) mark(charger, 'afraid');
      step.seats = [];
    },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
  close(play, step) {
    const [charger, target] = underWay(play.table, step);
    const path =
      charger.move === 'failed' &&
      isSteady(charger) &&
      foesOf(play.table, charger.seat).includes(target) &&
      chargePath(play.table, charger, target);
    if (path) engage(play, charger, path, target);
  },
};

/** Sends in the next of those who charge the nearest, and comes back for the rest. */
export const charging: Rules = {
  rule: 13,
  close(play, step) {
    const { table } = play;
    const able = fielded(table, Number(step.facts?.seat)).filter(
      (model) => !step.facts?.frenzied || isFrenzied(table, model),
    );
    for (const model of able) {
      const target = nearestInReach(table, model);
      if (!target) continue;
      play.interrupt({ name: 'charging', seats: [], facts: step.facts });
      charge(play, model, target);
      return;
    }
  },
};

export function routOffered(table: Table, seat: Seat): boolean {
  return mustTestRout(table, seat) && fielded(table, seat).every((model) => model.move === null || !isSteady(model));
}

export function withdraw(play: Play, seat: Seat): void {
  if (!routOffered(play.table, seat)) refuse(fault(19, 'no-rout'));
  rout(play, seat);
}

export const charges: Rules = {
  rule: 13,
  idle: (table, seat) => !fielded(table, seat).some((model) => nearestInReach(table, model)),
  ask({ table }, seat) {
    const chargers = fielded(table, seat).filter((model) => targetsFor(table, model).length > 0);
    const targets = (from: Value | undefined): Value[] =>
      from === 'all' ? ['nearest'] : tagsOf(targetsFor(table, tagged(table, from) as Model));
    return {
      offers: [
        offer(
          'charge',
          oneOf('from', ['all', ...tagsOf(chargers)]),
          field('to', ({ from }) => targets(from)),
        ),
        offer('done'),
        ...(routOffered(table, seat) ? [offer('rout')] : []),
      ],
      fallback: action('done'),
      stint: `${table.round}:charges`,
    };
  },
  verbs: {
    charge(play, seat, { from, to }) {
      const { table } = play;
      if (from === 'all') {
        if (to !== 'nearest') refuse(fault(13, 'unknown'));
        play.interrupt({ name: 'charging', seats: [], facts: { seat } });
        return;
      }
      const [model, target] = [ownModel(table, seat, from, 13), foeTagged(table, seat, to, 13)];
      if (!mayCharge(table, model))
        refuse(fault(is(model, 'arrived') ? 12 : 13, 'cannot-charge', { piece: model.tag }));
      insist(checkDeclaration(table, model, target));
      charge(play, model, target);
    },
    done: (_play, seat, _args, step) => finish(step, seat),
    rout: withdraw,
  },
};
