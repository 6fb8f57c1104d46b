// Closing with the enemy: a charge's move, a character stepping in, piling in and consolidating (BR-31).

import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import { readPosts } from '../../../tabletop/notation.ts';
import { type Proposal, pointMeant, whyNoPoint } from '../../../tabletop/offers.ts';
import { numbersOf, tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { centreOf, clusters, distance, type Point, within } from '../../../tabletop/point.ts';
import { granted, refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { Crowd, crowdOf, gapToAny } from './crowd.ts';
import { groundFor, pathfinder, surveyFor } from './formation.ts';
import type { Approach } from './heuristics.ts';
import { setOff } from './moments.ts';
import { readPlaces } from './moves.ts';
import { atPosts, COHERENCY, isClearOf } from './room.ts';
import { action, fault, offer, type Play, type Rules, type Spec } from './spec.ts';
import { COMBAT_RANGE, centre, foesOf, foesWithin, isWithin, type Model, note, type Table } from './state.ts';
import { offeredUnit, unitInHand } from './tags.ts';

/** Judges one model's new place, leaving its comrades aside. */
export function approachCheck(table: Table, approach: Approach): (model: Model) => (at: Point) => boolean {
  const { unit, targets, allowance } = approach;
  const engaging = tagsOf(approach.engaging);
  const enemies = targets.map(({ models }) => crowdOf(models));
  const surroundings = surveyFor(table, unit, allowance);
  const ground = groundFor(table, unit, surroundings, engaging);
  return (model) => {
    const range = gapToAny(model, enemies);
    const reaches = pathfinder(model, ground, allowance);
    return (at) => {
      const base = { at, radius: model.radius };
      const isNearer = within(distance(model.at, at), allowance) && gapToAny(base, enemies) < range;
      return isNearer && !surroundings.check(base, engaging) && reaches(at);
    };
  };
}

/** The unit is not broken up, and a charge arrives. */
export function isComplete({ unit, targets, mustReach }: Approach, models: readonly Model[]): boolean {
  const coherent = clusters(models, COHERENCY).length <= clusters(unit.models, COHERENCY).length;
  return coherent && (!mustReach || targets.some((target) => isWithin({ models }, target, COMBAT_RANGE)));
}

/** Each model at the post that its player gave it. */
function closingOn(table: Table, approach: Approach, posts: readonly Point[]): Model[] {
  const { unit, allowance: most } = approach;
  const piece = unit.tag;
  const checkFor = approachCheck(table, approach);
  const surroundings = surveyFor(table, unit, most);
  const check = (model: Model, before: Model): Refusal | undefined => {
    const length = distance(before.at, model.at);
    if (within(length, 0) || checkFor(before)(model.at)) return undefined;
    if (!within(length, most)) return fault(31, 'too-far', { piece, by: length - most, most });
    return surroundings.check(model, tagsOf(approach.engaging)) ?? fault(31, 'no-nearer', { piece });
  };
  const models = granted(atPosts(unit, posts, check, clusters(unit.models, COHERENCY).length));
  return isComplete(approach, models) ? models : refuse(fault(31, 'falls-short', { piece }));
}

/** Whether the unit made the move. */
function closeIn(play: Play, approach: Approach, posts?: readonly Point[]): boolean {
  const { table } = play;
  const { unit, targets } = approach;
  if (targets.length === 0) return false;
  if (posts) {
    unit.models = closingOn(table, approach, posts);
    return true;
  }
  const move = play.chooseIfAny(['close-in'], (heuristics) => heuristics.closeIn(table, approach));
  if (!move) return false;
  const models = readPlaces(unit, move.args, 31);
  const checkFor = approachCheck(table, approach);
  const isLegal = (model: Model, index: number): boolean => {
    const before = must(unit.models[index], 'model');
    if (model === before) return true;
    return isClearOf(model, new Crowd(models.toSpliced(index, 1))) && checkFor(before)(model.at);
  };
  if (!models.every(isLegal) || !isComplete(approach, models)) refuse(fault(31, 'no-way'));
  unit.models = models;
  return true;
}

type Closing = TaskOf<Spec, 'closing'>;

/** Left to the referee, a unit makes only for enemies that it could reach. */
export function approachOf(table: Table, { facts }: Closing, wish?: Point): Approach {
  const { piece, closing, length: allowance, pieces } = facts;
  const unit = offeredUnit(table, piece);
  const foes = foesOf(table, unit.seat);
  if (closing === 'charge') {
    const targets = foes.filter(({ tag }) => numbersOf(pieces).includes(tag));
    return { unit, targets, allowance, engaging: targets, mustReach: true, wish };
  }
  const reach = closing === 'intervention' ? allowance : allowance + COMBAT_RANGE;
  const targets = wish ? foes : foesWithin(table, unit, reach);
  return { unit, targets, allowance, engaging: foes, mustReach: false, wish };
}

function makeMove(play: Play, task: Closing, wish?: Point, posts?: readonly Point[]): boolean {
  const approach = approachOf(play.table, task, wish);
  const { unit, targets, allowance: roll } = approach;
  const { closing, pieces = '' } = task.facts;
  const from = centre(unit);
  const moved = closeIn(play, approach, posts);
  if (closing === 'intervention' && moved) {
    note(unit, 'intervened');
    play.announce('intervenes', { piece: unit.tag });
  }
  if (closing !== 'charge') return moved;
  play.announce('charged', { piece: unit.tag, pieces, roll, passed: Number(moved) });
  if (!moved) return false;
  unit.quarry = tagsOf(targets);
  unit.trail = [from, centre(unit)];
  note(unit, 'charged');
  for (const target of targets) if (isWithin(unit, target, COMBAT_RANGE)) note(target, 'was-charged');
  setOff(play, [unit], 'charge-end');
  return true;
}

export const closing: Rules<'closing'> = {
  rule: 31,
  reaction: true,
  idle(table, seat, { facts }) {
    const unit = offeredUnit(table, facts.piece);
    const enemies = foesOf(table, seat).map(({ models }) => crowdOf(models));
    const canGetNearer = (model: Model): boolean => !within(gapToAny(model, enemies), 0);
    return unit.status !== 'table' || facts.length === 0 || enemies.length === 0 || !unit.models.some(canGetNearer);
  },
  ask({ table }, _seat, task, heuristics) {
    const approach = approachOf(table, task);
    const propose = (): readonly Proposal[] => heuristics.closingProposals(table, approach);
    const place = placeOffer('move', table, [approach.unit], propose, centre);
    const fallback = action('done');
    if (!approach.mustReach) return { offers: [offer('done'), place, offer('hold')], fallback };
    return { offers: propose().length > 0 ? [offer('done'), place] : [offer('done')], fallback };
  },
  verbs: {
    done(play, seat, _args, task) {
      makeMove(play, task);
      finish(task, seat);
    },
    move(play, seat, { from, to, how }, task) {
      if (how !== undefined) refuse(fault(31, 'stray-argument'));
      const { piece, length, closing } = task.facts;
      const start = centre(unitInHand(play.table, piece, from, 31));
      const posts = readPosts(to);
      const meant = posts ? centreOf(posts) : pointMeant(play.table, to, start);
      const wish = meant ?? refuse(whyNoPoint(play.table, to, fault(31, 'unreadable')));
      const by = distance(start, wish) - length;
      if (!within(by, 0)) refuse(fault(31, 'too-far', { piece, by, most: length }));
      const stays = closing !== 'charge' && !posts && within(distance(start, wish), 0);
      if (!stays && !makeMove(play, task, wish, posts))
        refuse(fault(31, closing === 'charge' ? 'falls-short' : 'no-nearer', { piece }));
      finish(task, seat);
    },
    hold(_play, seat, _args, task) {
      if (task.facts.closing === 'charge') refuse(fault(31, 'falls-short', { piece: task.facts.piece }));
      finish(task, seat);
    },
  },
};
