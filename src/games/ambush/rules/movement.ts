// Ordinary moves, hiding, escapes and group orders (AM-13, AM-18).
import { action, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { field, memo, nudgesFor, openField, type Proposal, pointMeant } from '../../../tabletop/offers.ts';
import { endOf } from '../../../tabletop/path.ts';
import { distance, type Point, within } from '../../../tabletop/point.ts';
import { EDGES } from '../../../tabletop/spots.ts';
import { finish, granted, insist, isRefusal, placeOf, refuse, tagsOf } from '../../../tabletop/table.ts';
import { type Walk, walk } from '../../../tabletop/walk.ts';
import { routOffered, withdraw } from './charges.ts';
import { checkStanding, footingFor, roofAt } from './ground.ts';
import { MARCHES, type March, marchOf, moveProposals, wayOut } from './march.ts';
import { leave } from './nerve.ts';
import { fullPace, mayMove, mayRun, walkingPace } from './pace.ts';
import { checkHiding } from './shooting.ts';
import {
  bandOf,
  fault,
  fielded,
  is,
  isEngaged,
  type Model,
  mark,
  ownModel,
  type Play,
  type Rules,
  type Table,
  tagged,
  unmark,
  warriorOf,
} from './state.ts';
import { type Vault, vault, vaultProposals } from './vault.ts';

export function movers(table: Table, seat: Seat): Model[] {
  return fielded(table, seat).filter((model) => mayMove(table, model));
}

/** `group-heroes`, or `group-` and a warrior's place in the band. */
export function groupOf(table: Table, model: Model): string {
  return `group-${warriorOf(table, model).rank === 'henchmen' ? model.warrior : 'heroes'}`;
}

export function groupsOf(table: Table, seat: Seat): string[] {
  const groups = new Set(movers(table, seat).map((model) => groupOf(table, model)));
  return ['all', ...(groups.size > 1 ? groups : [])];
}

function planTo(table: Table, model: Model, at: Point): Walk | Refusal {
  if (distance(at, model.at) < 0.02) return { path: [model.at], cost: 0 };
  const most = fullPace(table, model);
  const objection =
    roofAt(table, at) !== roofAt(table, model.at)
      ? fault(13, 'other-level')
      : checkStanding(table, model, at, model.level);
  if (objection) return objection;
  const found = walk(model, at, footingFor(table, model, Math.max(most, distance(at, model.at)) + 6));
  if (!found) return fault(13, 'no-way');
  const reason = is(model, 'wary') && within(found.cost, 2 * most) ? 'no-running' : 'too-far';
  return within(found.cost, most) ? found : fault(13, reason, { piece: model.tag, by: found.cost - most, most });
}

export function planMove(table: Table, model: Model, text: Value | undefined): Walk | Refusal {
  const at = pointMeant(
    table,
    text,
    model.at,
    (spot) => within(distance(spot, model.at), fullPace(table, model)) && !isRefusal(planTo(table, model, spot)),
  );
  return at ? planTo(table, model, at) : fault(13, 'unreadable');
}

export function gaitOf(table: Table, model: Model, { cost }: Walk): Model['move'] {
  return cost === 0 ? 'stayed' : mayRun(table, model) && !within(cost, walkingPace(table, model)) ? 'ran' : 'walked';
}

export function mayHide(table: Table, model: Model, way: Walk | Refusal): boolean {
  return (
    !isRefusal(way) && gaitOf(table, model, way) !== 'ran' && !checkHiding(table, { ...model, at: endOf(way.path) })
  );
}

function go(play: Play, model: Model, way: Walk): void {
  Object.assign(model, { move: gaitOf(play.table, model, way), at: endOf(way.path), trail: way.path });
  if (model.move === 'ran' || checkHiding(play.table, model)) unmark(model, 'hidden');
  if (way.cost > 0)
    play.announce('moved', { piece: model.tag, length: Math.round(way.cost * 10) / 10, ...placeOf(model) });
}

function hide(play: Play, model: Model): void {
  mark(model, 'hidden');
  play.announce('hid', { piece: model.tag });
}

function march(play: Play, model: Model, how: March): void {
  const { table } = play;
  const edge = EDGES.find((each) => each === how);
  const out = how === 'escape' || edge ? wayOut(table, model, edge ? [edge] : EDGES) : undefined;
  go(play, model, out ?? marchOf(table, model, how) ?? { path: [model.at], cost: 0 });
  if (out) leave(play, model);
  else if (how === 'cover' && !is(model, 'hidden') && !checkHiding(table, model)) hide(play, model);
}

function mover(table: Table, seat: Seat, tag: Value | undefined): Model {
  const model = ownModel(table, seat, tag, 13);
  return mayMove(table, model)
    ? model
    : refuse(fault(13, isEngaged(table, model) ? 'engaged' : 'cannot-move', { piece: model.tag }));
}

export function proposalsFor(table: Table, model: Model, verb: 'move' | Vault): Proposal[] {
  return memo(table, `${verb} ${model.tag}`, () =>
    verb === 'move' ? moveProposals(table, model) : vaultProposals(table, model, verb),
  );
}

export const movement: Rules = {
  rule: 13,
  idle: (table, seat) => movers(table, seat).length === 0,
  ask({ table }, seat) {
    const models = movers(table, seat);
    const modelOf = (tag: Value | undefined): Model => tagged(table, tag) as Model;
    const going = (verb: 'move' | Vault): Offer[] => {
      const able = verb === 'move' ? models : models.filter((model) => proposalsFor(table, model, verb).length > 0);
      const stealth = field(
        'how',
        ({ from, to }) =>
          mayHide(table, modelOf(from), planMove(table, modelOf(from), to)) ? ['openly', 'hide'] : ['openly'],
        true,
      );
      const fields = [
        oneOf('from', tagsOf(able)),
        openField('to', ({ from }) => proposalsFor(table, modelOf(from), verb)),
        ...(verb === 'move' ? [stealth] : []),
      ];
      return able.length > 0
        ? [{ verb, fields, preview: (args) => nudgesFor(table, modelOf(args.from).at, args) }]
        : [];
    };
    const marches = MARCHES.filter((how) => how !== 'escape' || bandOf(table, seat).role === 'ambushed');
    const together: Offer = {
      verb: 'group',
      fields: [oneOf('from', groupsOf(table, seat)), oneOf('how', marches)],
      preview: () => [],
    };
    const leaving = tagsOf(models.filter((model) => wayOut(table, model)));
    const others = [
      ...(leaving.length > 0 ? [offer('escape', oneOf('from', leaving))] : []),
      ...(routOffered(table, seat) ? [offer('rout')] : []),
    ];
    return {
      offers: [...going('move'), together, ...going('climb'), ...going('jump'), ...others, offer('done')],
      fallback: action('done'),
      stint: `${table.round}:movement`,
    };
  },
  verbs: {
    move(play, seat, { from, to, how = 'openly' }) {
      const model = mover(play.table, seat, from);
      if (how !== 'openly' && how !== 'hide') refuse(fault(13, 'unknown'));
      go(play, model, granted(planMove(play.table, model, to)));
      if (how !== 'hide') return;
      insist(model.move === 'ran' ? fault(13, 'hide-running') : checkHiding(play.table, model));
      hide(play, model);
    },
    group(play, seat, { from, how }) {
      const { table } = play;
      const order = MARCHES.find((each) => each === how);
      if (!order || !groupsOf(table, seat).includes(String(from))) refuse(fault(13, 'unknown'));
      const models = movers(table, seat).filter((model) => from === 'all' || groupOf(table, model) === from);
      for (const model of models) march(play, model, order);
      play.announce('marched', { seat, word: order, count: models.length });
    },
    escape(play, seat, { from }) {
      const model = mover(play.table, seat, from);
      go(play, model, wayOut(play.table, model) ?? refuse(fault(18, 'no-escape', { piece: model.tag })));
      leave(play, model);
    },
    ...{ climb: vault('climb'), jump: vault('jump'), rout: withdraw },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};
