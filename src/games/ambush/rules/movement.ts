// The movement phase: moves, hiding, escapes and group orders (AM-13, AM-18).
import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { field, type Proposal } from '../../../tabletop/offers.ts';
import { lengthOf } from '../../../tabletop/path.ts';
import { placeOf, tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer, pointOf } from '../../../tabletop/placing.ts';
import { granted, insist, isRefusal, refuse } from '../../../tabletop/refusals.ts';
import { EDGES, type Edge } from '../../../tabletop/spots.ts';
import { done } from '../../../tabletop/tasks.ts';
import type { Walk } from '../../../tabletop/walk.ts';
import { climbing } from './climbing.ts';
import { leave, wayOut, whyNoWayOut } from './escape.ts';
import { follow } from './ground.ts';
import { GROUP_ORDERS, type GroupOrder, groupsOf, membersOf } from './groups.ts';
import { checkHiding } from './hiding.ts';
import { mayRout, routByChoice } from './leadership.ts';
import { mayMove, movers } from './pace.ts';
import { action, fault, type Heuristics, type Offer, offer, type Play, type Rules } from './spec.ts';
import { bandOf, isEngaged, type Model, mark, modelOf, type Table, unmark } from './state.ts';
import { insistOnModel, ownModel } from './tags.ts';
import { gaitOf, mayHide, planMove, standingStill, wayTo } from './walking.ts';

function mover(table: Table, seat: Seat, tag: Value | undefined): Model {
  const model = ownModel(table, seat, tag, 13);
  if (mayMove(table, model)) return model;
  return refuse(fault(13, isEngaged(table, model) ? 'engaged' : 'cannot-move', { piece: model.tag }));
}

function wantsToHide(how: Value = 'openly'): boolean {
  return how === 'openly' || how === 'hide' ? how === 'hide' : refuse(fault(13, 'unknown'));
}

function go(play: Play, model: Model, way: Walk): void {
  model.move = gaitOf(play.table, model, way);
  follow(model, way.path);
  if (model.move === 'ran' || checkHiding(play.table, model)) unmark(model, 'hidden');
  if (way.cost === 0) return;
  play.announce('moved', { piece: model.tag, length: Math.round(lengthOf(way.path) * 10) / 10, ...placeOf(model) });
}

function hide(play: Play, model: Model): void {
  insist(model.move === 'ran' ? fault(13, 'hide-running') : checkHiding(play.table, model));
  mark(model, 'hidden');
  play.announce('hid', { piece: model.tag });
}

function escapeBy(play: Play, model: Model, edges: readonly Edge[]): void {
  const way = wayOut(play.table, model, edges) ?? refuse(whyNoWayOut(play.table, model, edges));
  go(play, model, way);
  leave(play, model);
}

function obey(play: Play, model: Model, order: GroupOrder): void {
  const { table } = play;
  const move = play.choose(['march', 'stay', 'escape'], (heuristics) => heuristics.march(table, model, order));
  insistOnModel(model, move.args.from, 13);
  if (move.verb === 'escape') {
    const edges = EDGES.filter((edge) => (move.args.to ?? edge) === edge);
    escapeBy(play, model, edges);
    return;
  }
  if (move.verb === 'stay') go(play, model, standingStill(model));
  else go(play, model, granted(wayTo(table, model, pointOf(move.args, fault(13, 'unreadable')))));
  if (wantsToHide(move.args.how)) hide(play, model);
}

function moveOffer(table: Table, models: readonly Model[], heuristics: Heuristics): Offer {
  const place = placeOffer(
    'move',
    table,
    models,
    (model) => heuristics.proposals(table, model, 'move'),
    ({ at }) => at,
  );
  const manners = ({ from, to }: Args): Value[] => {
    const model = modelOf(table, from);
    const way = planMove(table, model, to);
    return !isRefusal(way) && mayHide(table, model, way) ? ['openly', 'hide'] : ['openly'];
  };
  return { ...place, fields: [...place.fields, field('how', manners, true)] };
}

function groupOffer(table: Table, seat: Seat): Offer {
  const orders = GROUP_ORDERS.filter((order) => order !== 'escape' || bandOf(table, seat).role === 'ambushed');
  return { ...offer('group', oneOf('from', groupsOf(table, seat)), oneOf('how', orders)), preview: () => [] };
}

function climbingOffers(table: Table, models: readonly Model[], heuristics: Heuristics): Offer[] {
  return (['climb', 'jump'] as const).flatMap((how) => {
    const propose = (model: Model): readonly Proposal[] => heuristics.proposals(table, model, how);
    const able = models.filter((model) => propose(model).length > 0);
    return able.length > 0 ? [placeOffer(how, table, able, propose, ({ at }) => at)] : [];
  });
}

export const movement: Rules<'movement'> = {
  rule: 13,
  idle: (table, seat) => movers(table, seat).length === 0,
  ask({ table }, seat, _task, heuristics) {
    const models = movers(table, seat);
    const offers = [
      moveOffer(table, models, heuristics),
      groupOffer(table, seat),
      ...climbingOffers(table, models, heuristics),
    ];
    const leaving = tagsOf(models.filter((model) => wayOut(table, model)));
    if (leaving.length > 0) offers.push(offer('escape', oneOf('from', leaving)));
    if (mayRout(table, seat)) offers.push(offer('rout'));
    return { offers: [...offers, offer('done')], fallback: action('done'), stint: `${table.round}:movement` };
  },
  verbs: {
    move(play, seat, { from, to, how }) {
      const model = mover(play.table, seat, from);
      const hiding = wantsToHide(how);
      go(play, model, granted(planMove(play.table, model, to)));
      if (hiding) hide(play, model);
    },
    group(play, seat, { from, how }) {
      const order = GROUP_ORDERS.find((each) => each === how);
      const group = groupsOf(play.table, seat).find((each) => each === from);
      if (!order || !group) refuse(fault(13, 'unknown'));
      const models = membersOf(play.table, seat, group);
      for (const model of models) obey(play, model, order);
      play.announce('marched', { seat, word: order, count: models.length });
    },
    escape: (play, seat, { from }) => escapeBy(play, mover(play.table, seat, from), EDGES),
    climb: climbing('climb'),
    jump: climbing('jump'),
    rout: routByChoice,
    done,
  },
};
