// Previews: where a unit's models would stand, what they could shoot from there, and where things may go.

import type { Action, Args, Seat, Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { sortedBy } from '../../../engine/lists.ts';
import { FORMATIONS, type Formation } from '../../../tabletop/formations.ts';
import { readPosts } from '../../../tabletop/notation.ts';
import { type Origin, type Proposal, pointMeant } from '../../../tabletop/offers.ts';
import { disc } from '../../../tabletop/outline.ts';
import { placeOf } from '../../../tabletop/pieces.ts';
import { centreOf, distance, type Point } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { type Planner, plannerOf, rehearse, type Sketch, sketchRequest, type Token } from '../../../tabletop/sketch.ts';
import type { RemarkOf } from '../../../tabletop/spec.ts';
import { rules } from '../referee.ts';
import { approachOf } from '../rules/approach.ts';
import { arrival, arrivals, zoneCheck } from '../rules/arrivals.ts';
import { afterMove, paceOf, tableWith } from '../rules/formation.ts';
import { planMove } from '../rules/movement.ts';
import { isOpenSite } from '../rules/objectives.ts';
import { teleportCheck, teleported } from '../rules/powers.ts';
import { landing, type Site } from '../rules/room.ts';
import type { Spec } from '../rules/spec.ts';
import {
  centre,
  fielded,
  hostOf,
  type Model,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  type View,
  WORKS,
  type WorkKind,
} from '../rules/state.ts';
import { CONTESTED_WITHIN, SECURED_WITHIN } from '../rules/victory.ts';
import { siteCheck, WORK_RULES } from '../rules/works.ts';
import { openTargets } from './aims.ts';
import { arrivalProposals } from './deployment.ts';
import { closingProposals } from './fight.ts';
import { carrierOf, leewayOf } from './leeway.ts';
import { moveProposals } from './march.ts';
import { landingProposals, objectiveProposals, siteProposals, teleportProposals } from './places.ts';

type Preview = Sketch<RemarkOf<Spec>>;

function fieldOfFire(table: Table, unit: Unit): Preview {
  const targets = sortedBy(openTargets(table, unit), ({ damage }) => -damage).slice(0, 5);
  return {
    shots: targets.map(({ target, damage }) => ({
      from: centre(hostOf(table, unit)),
      to: centre(target),
      label: damage.toFixed(1),
    })),
    remarks: targets.map(({ target, damage }) => ({ type: 'shot', target: target.tag, damage })),
  };
}

function sketchMove(table: Table, unit: Unit, to: Value | undefined, formation: Formation | undefined): Preview {
  const from = centre(unit);
  const reach = [disc({ at: from, radius: paceOf(table, unit) })];
  const models = to === undefined ? undefined : planMove(table, unit, to, formation);
  const asked = to === undefined ? undefined : pointMeant(table, to, from);
  if (!models || isRefusal(models)) return { reach, ghosts: asked && [{ at: asked, radius: 1 }] };
  const there = afterMove(table, unit, models);
  const at = centre(there);
  const { shots, remarks = [] } = fieldOfFire(tableWith(table, there), there);
  const travel = { type: 'moves', length: distance(from, at), ...placeOf({ at }) } as const;
  return {
    reach,
    shots,
    ghosts: models,
    paths: [[from, at]],
    remarks: [
      ...(models === unit.models ? [] : [travel]),
      ...(remarks.length > 0 ? remarks : [{ type: 'no-shot' } as const]),
    ],
  };
}

function sketchPlacing(
  table: Table,
  to: Value | undefined,
  from: Origin,
  place: (at: Site) => Model[] | Refusal,
): Sketch['ghosts'] {
  const posts = readPosts(to);
  if (posts) {
    const models = place({ posts });
    return isRefusal(models) ? [] : models;
  }
  const at = to === undefined ? undefined : pointMeant(table, to, from, (spot) => !isRefusal(place(spot)));
  const models = at && place(at);
  return at && (models && !isRefusal(models) ? models : [{ at, radius: 1 }]);
}

function isPlacingObjective({ agenda: [task] }: Table): boolean {
  return task?.name === 'objective' || task?.name === 'next-objective';
}

function sketchObjective(table: Table, to: Value | undefined): Preview {
  const isLegal = (spot: Point): boolean => isOpenSite(table, spot);
  const at = to === undefined ? undefined : pointMeant(table, to, undefined, isLegal);
  if (!at) return { isLegal };
  const reach = [SECURED_WITHIN, CONTESTED_WITHIN].map((radius) => disc({ at, radius }));
  return { isLegal, reach, ghosts: [{ at, radius: 1 }] };
}

function sketchArrival(table: Table, unit: Unit, to: Value | undefined, formation: Formation | undefined): Preview {
  const checkZone = zoneCheck(table, unit);
  return {
    isLegal: (at) => !checkZone({ at, radius: 0 }),
    ghosts: sketchPlacing(table, to, undefined, (at) => arrival(table, unit, at, undefined, formation)),
  };
}

function sketchGroup(view: View, seat: Seat, begun: Action): Preview {
  const after = rehearse(rules, view, seat, begun)?.table ?? view.table;
  const moved = fielded(after, seat).filter(({ tag, models }) => tagged(view.table, tag)?.models !== models);
  const count = { type: 'group', count: moved.length } as const;
  return {
    paths: moved.map(({ trail }) => trail),
    ghosts: moved.flatMap(({ models }) => models),
    remarks: begun.args.how === 'rush' ? [count, { type: 'rush' }] : [count],
  };
}

function sketchWork(table: Table, unit: Unit, kind: WorkKind, to: Value | undefined): Preview {
  const check = siteCheck(table, unit, kind);
  const isLegal = (spot: Point): boolean => !check(spot);
  const at = to === undefined ? undefined : pointMeant(table, to, centre(unit), isLegal);
  return { isLegal, ghosts: at ? [{ at, radius: WORK_RULES[kind].radius }] : [] };
}

function sketchClosing(view: View, seat: Seat, unit: Unit, begun: Action, allowance: number): Preview {
  const from = centre(unit);
  const reach = [disc({ at: from, radius: allowance })];
  const asked = begun.args.to === undefined ? undefined : pointMeant(view.table, begun.args.to, from);
  const after = begun.args.to === undefined ? undefined : rehearse(rules, view, seat, begun)?.table;
  const there = after && tagged(after, unit.tag);
  if (!there) return { reach, ghosts: asked && [{ at: asked, radius: 1 }] };
  const at = centre(there);
  const travel = { type: 'moves', length: distance(from, at), ...placeOf({ at }) } as const;
  return { reach, ghosts: there.models, paths: [[from, at]], remarks: [travel] };
}

function sketchTeleport(table: Table, unit: Unit, to: Value | undefined): Preview {
  const check = teleportCheck(table, unit);
  return {
    isLegal: (at) => !check({ at, radius: 0 }),
    ghosts: sketchPlacing(table, to, centre(unit), (at) => teleported(table, unit, at)),
  };
}

function sketch(view: View, begun: Action): Preview {
  const { table, viewer } = view;
  const { verb, args } = begun;
  if (viewer === 'spectator') return {};
  if (isPlacingObjective(table)) return sketchObjective(table, args.to);
  const unit = tagged(table, args.from);
  const formation = FORMATIONS.find((each) => each === args.how);
  const [task] = table.agenda;
  const arriving =
    task?.name === 'deploy' || task?.name === 'deploy-posted' ? (unit ?? arrivals(table, viewer)[0]) : undefined;
  if (arriving) return sketchArrival(table, arriving, args.to, formation);
  if (verb === 'group' && args.how) return sketchGroup(view, viewer, begun);
  if (verb === 'advance') return { remarks: [{ type: 'advance' }] };
  if (!unit || unit.status === 'destroyed') return {};
  const kind = WORKS.find((each) => each === args.name);
  if (verb === 'build' && kind) return sketchWork(table, unit, kind, args.to);
  if (task?.name === 'closing') return sketchClosing(view, viewer, unit, begun, task.facts.length);
  if (task?.name === 'teleport') return sketchTeleport(table, unit, args.to);
  if (verb === 'disembark') {
    const carrier = carrierOf(table, unit);
    const middle = centreOf(carrier.map(({ at }) => at));
    return { ghosts: sketchPlacing(table, args.to, middle, (at) => landing(table, unit, carrier, at)) };
  }
  if (verb === 'move') return sketchMove(table, unit, args.to, formation);
  return verb === 'fire' || verb === 'split' ? { shots: fieldOfFire(table, unit).shots } : {};
}

function proposals({ table }: View, verb: string, { from, name }: Args): readonly Proposal[] | undefined {
  const unit = tagged(table, from);
  const kind = WORKS.find((each) => each === name);
  // The panel lists these as it opens, before any action is begun.
  if (verb === 'objective' || (verb === 'look' && isPlacingObjective(table))) return objectiveProposals(table);
  if (!unit) return undefined;
  const [task] = table.agenda;
  if (task?.name === 'closing') return closingProposals(table, approachOf(table, task));
  if (task?.name === 'teleport') return teleportProposals(table, unit);
  if (verb === 'build') return kind && siteProposals(table, unit, kind);
  if (verb === 'deploy') return arrivalProposals(table, unit);
  if (verb === 'disembark') return landingProposals(table, unit, carrierOf(table, unit));
  return verb === 'move' ? moveProposals(table, unit) : undefined;
}

function tokenOf(table: Table, unit: Unit): Token {
  const at = centre(unit);
  const extent = Math.max(0, ...unit.models.map((model) => distance(model.at, at) + model.radius));
  return {
    tag: unit.tag,
    seat: unit.seat < 0 ? null : unit.seat,
    name: sheetOf(table, unit).name,
    at,
    radius: unit.models.length > 1 ? extent * 0.75 : extent,
    onTable: unit.status === 'table',
    bases: unit.models,
  };
}

export const planner: Planner<View, RemarkOf<Spec>> = plannerOf({
  proposals,
  leeway: leewayOf,
  sketch,
  request: (view) => sketchRequest(rules, planner.tokens, view),
  tokens: ({ table }) => table.units.map((unit) => tokenOf(table, unit)),
});
