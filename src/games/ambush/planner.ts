// Previews: a move with the shots that it would give, a charge, a group order.
import type { Action, Args } from '../../engine/decision.ts';
import { chanceOfAtLeast } from '../../tabletop/d6.ts';
import { memo, type Proposal, pointMeant } from '../../tabletop/offers.ts';
import { disc } from '../../tabletop/outline.ts';
import { endOf, type Path } from '../../tabletop/path.ts';
import { gap, within } from '../../tabletop/point.ts';
import { type Planner, percent, rehearse, type Sketch, sketchRequest } from '../../tabletop/sketch.ts';
import { middle } from '../../tabletop/spots.ts';
import { isRefusal, placeOf } from '../../tabletop/table.ts';
import { game } from './game.ts';
import { chargePath, nearestInReach, targetsFor, underWay } from './rules/charges.ts';
import { checkDeployment, deploymentProposals, zoneOf } from './rules/deployment.ts';
import { gaitOf, mayHide, planMove, proposalsFor } from './rules/movement.ts';
import { fullPace, paceOf, walkingPace } from './rules/pace.ts';
import { shotsOf } from './rules/shooting.ts';
import {
  fielded,
  foesOf,
  is,
  isOnTable,
  isSteady,
  type Model,
  type Table,
  tagged,
  type View,
  warriorOf,
} from './rules/state.ts';

function fieldOfFire(table: Table, model: Model): Sketch {
  const shots = shotsOf(table, model).map(({ target, needs, weapon }) => ({
    target,
    weapon,
    chance: chanceOfAtLeast(needs),
  }));
  return {
    shots: shots.slice(0, 6).map(({ target, chance }) => ({ from: model.at, to: target.at, label: percent(chance) })),
    remarks: shots.map(({ target, chance, weapon }) => ({ type: 'shot', target: target.tag, chance, word: weapon })),
  };
}

function sketchMove(table: Table, model: Model, to: Args[string] | undefined): Sketch {
  const reach = [...new Set([walkingPace(table, model), fullPace(table, model)])].map((radius) =>
    disc({ at: model.at, radius }),
  );
  const way = to === undefined ? undefined : planMove(table, model, to);
  const asked = to === undefined ? undefined : pointMeant(table, to, model.at);
  const [length, most] = [walkingPace(table, model), fullPace(table, model)];
  if (!way)
    return {
      reach,
      remarks: [{ type: most > length ? 'pace' : 'slowed', length, most, wary: Number(is(model, 'wary')) }],
    };
  if (isRefusal(way)) return { reach, ghosts: asked && [{ at: asked, radius: model.radius }] };
  const there = { ...model, at: endOf(way.path), move: gaitOf(table, model, way) };
  const { shots, remarks = [] } = fieldOfFire(table, there);
  const threats = foesOf(table, model.seat).filter(
    (foe) => isSteady(foe) && within(gap(foe, there), 2 * paceOf(table, foe)),
  );
  return {
    ...{ reach, shots, paths: [way.path], ghosts: way.cost > 0 ? [there] : [] },
    remarks: [
      ...(way.cost > 0 ? [{ type: there.move === 'ran' ? 'runs' : 'moves', length: way.cost, ...placeOf(there) }] : []),
      ...(threats.length > 0 ? [{ type: 'threatened', count: threats.length }] : []),
      ...(mayHide(table, model, way) ? [{ type: 'may-hide' }] : []),
      ...remarks,
    ],
  };
}

/** For each warrior who can reach an enemy, the way to the nearest. */
function chargesOpen(table: Table, seat: number): Path[] {
  return fielded(table, seat).flatMap((model) => {
    const foe = nearestInReach(table, model);
    const path = foe && chargePath(table, model, foe);
    return path ? [path] : [];
  });
}

function sketch(view: View, begun: Action): Sketch {
  const { table, viewer } = view;
  const { verb, args } = begun;
  const [model, [step]] = [tagged(table, args.from), table.agenda];
  if (viewer === 'spectator' || !step) return {};
  const ghost = (from: Model['at'], isLegal?: (at: Model['at']) => boolean): Sketch['ghosts'] => {
    const at = model && pointMeant(table, args.to, from, isLegal);
    return at && [{ at, radius: model.radius }];
  };
  if (step.name === 'intercept') return { paths: [chargePath(table, ...underWay(table, step)) ?? []] };
  if (step.name === 'deploy')
    return {
      reach: [zoneOf(table, viewer)],
      ghosts: ghost(middle(table), (at) => !checkDeployment(table, model as Model, at)),
    };
  if (verb === 'group' && args.how) {
    const { table: after = table, events = [] } = rehearse(game, view, viewer, begun) ?? {};
    const moved = fielded(table, viewer).flatMap(({ tag, at }) =>
      after.models.filter((each) => each.tag === tag && each.at !== at),
    );
    const count = events.filter(({ type }) => type === 'escaped').length;
    return {
      paths: moved.map(({ trail }) => trail),
      ghosts: moved,
      remarks: [{ type: 'group', count: moved.length }, ...(count > 0 ? [{ type: 'escapes', count }] : [])],
    };
  }
  if (!model) return step.name === 'charges' ? { paths: chargesOpen(table, viewer) } : {};
  if (verb === 'climb' || verb === 'jump')
    return { ghosts: ghost(model.at), remarks: [{ type: 'agility', chance: Math.min(5, model.profile.I) / 6 }] };
  if (verb === 'charge')
    return {
      reach: [disc({ at: model.at, radius: 2 * paceOf(table, model) })],
      paths: targetsFor(table, model).map((foe) => chargePath(table, model, foe) ?? []),
    };
  if (verb === 'move') return sketchMove(table, model, args.to);
  return verb === 'fire' ? { shots: fieldOfFire(table, model).shots } : {};
}

function proposals({ table }: View, verb: string, { from }: Args): readonly Proposal[] | undefined {
  const model = tagged(table, from);
  if (model && verb === 'deploy') return memo(table, `deploy ${model.tag}`, () => deploymentProposals(table, model));
  return model && (verb === 'move' || verb === 'climb' || verb === 'jump')
    ? proposalsFor(table, model, verb)
    : undefined;
}

export const planner: Planner<View> = {
  proposals,
  sketch: (view, begun) => memo(view.table, JSON.stringify([view.viewer, begun]), () => sketch(view, begun)),
  request: (view) => sketchRequest(game, planner.tokens, view),
  tokens: ({ table }) =>
    table.models.map((model) => ({ ...model, name: warriorOf(table, model).name, onTable: isOnTable(model) })),
};
