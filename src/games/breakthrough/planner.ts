// Previews: where a unit's models would stand, what they could shoot from there, and where things may go.
import type { Action, Args } from '../../engine/decision.ts';
import type { Refusal } from '../../engine/game.ts';
import { memo, type Proposal, pointMeant } from '../../tabletop/offers.ts';
import { disc } from '../../tabletop/outline.ts';
import { distance, type Point } from '../../tabletop/point.ts';
import { type Planner, rehearse, type Sketch, sketchRequest, type Token } from '../../tabletop/sketch.ts';
import { middle } from '../../tabletop/spots.ts';
import { isRefusal, placeOf } from '../../tabletop/table.ts';
import { game } from './game.ts';
import { arrival, arrivals, berthOf, proposalsForArrival, zoneCheck } from './rules/arrivals.ts';
import { landing } from './rules/damage.ts';
import { siteCheck, siteProposals, WORK_RADII } from './rules/logistics.ts';
import { paceOf } from './rules/manoeuvre.ts';
import { planMove, proposalsFor } from './rules/movement.ts';
import { clearance, proposalsForObjective } from './rules/objectives.ts';
import {
  centre,
  fielded,
  isEngaged,
  type Model,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  type View,
  WORKS,
} from './rules/state.ts';
import { hostOf, landingProposals } from './rules/transports.ts';
import { targetsOf } from './rules/volleys.ts';

function fieldOfFire(table: Table, unit: Unit): Sketch {
  const targets = targetsOf(table, unit)
    .sort((a, b) => b.damage - a.damage)
    .slice(0, 5);
  return {
    shots: targets.map(({ target, damage }) => ({
      from: centre(hostOf(table, unit)),
      to: centre(target),
      label: damage.toFixed(1),
    })),
    remarks: targets.map(({ target, damage }) => ({ type: 'shot', target: target.tag, damage })),
  };
}

function sketchMove(table: Table, unit: Unit, to: Args[string] | undefined): Sketch {
  const from = centre(unit);
  const reach = [disc({ at: from, radius: paceOf(table, unit) })];
  const models = to === undefined ? undefined : planMove(table, unit, to);
  const asked = to === undefined ? undefined : pointMeant(table, to, from);
  if (!models || isRefusal(models)) return { reach, ghosts: asked && [{ at: asked, radius: 1 }] };
  const fleeing = models !== unit.models && isEngaged(table, unit);
  const there: Unit = {
    ...unit,
    models,
    deeds: models === unit.models ? unit.deeds : [...unit.deeds, 'moved', ...(fleeing ? (['fell-back'] as const) : [])],
  };
  const { shots, remarks = [] } = fieldOfFire({ ...table, units: table.units.with(unit.tag - 1, there) }, there);
  return {
    ...{ reach, shots, ghosts: models, paths: [[from, centre(there)]] },
    remarks: [
      { type: 'moves', length: distance(from, centre(there)), ...placeOf({ at: centre(there) }) },
      ...(remarks.length > 0 ? remarks : [{ type: 'no-shot' }]),
    ],
  };
}

function sketchPlacing(
  table: Table,
  to: Args[string] | undefined,
  from: Point,
  place: (at: Point) => Model[] | Refusal,
): Sketch['ghosts'] {
  const at = to === undefined ? undefined : pointMeant(table, to, from, (spot) => !isRefusal(place(spot)));
  const models = at && place(at);
  return at && (models && !isRefusal(models) ? models : [{ at, radius: 1 }]);
}

function isPlacingObjective({ agenda: [step] }: Table): boolean {
  return step?.name === 'objective' || step?.name === 'next-objective';
}

function sketch(view: View, begun: Action): Sketch {
  const { table, viewer } = view;
  const { verb, args } = begun;
  const [unit, step, kind] = [
    tagged(table, args.from),
    table.agenda[0]?.name,
    WORKS.find((each) => each === args.name),
  ];
  if (viewer === 'spectator') return {};
  if (isPlacingObjective(table)) {
    const at =
      args.to === undefined
        ? undefined
        : pointMeant(table, args.to, middle(table), (spot) => clearance(table, spot) >= 0);
    return {
      isLegal: (spot) => clearance(table, spot) >= 0,
      ghosts: at && [{ at, radius: 1 }],
      reach: at && [3, 12].map((radius) => disc({ at, radius })),
    };
  }
  const comer = step === 'deploy' ? (unit ?? arrivals(table, viewer)[0]) : undefined;
  if (comer) {
    const allowed = zoneCheck(table, comer, berthOf(table, viewer));
    return {
      isLegal: (at) => !allowed({ at, radius: 0 }),
      ghosts: sketchPlacing(table, args.to, middle(table), (at) => arrival(table, comer, at)),
    };
  }
  if (verb === 'group' && args.how) {
    const { table: after = table } = rehearse(game, view, viewer, begun) ?? {};
    const moved = fielded(after, viewer).filter(({ tag, models }) => tagged(table, tag)?.models !== models);
    return {
      paths: moved.map(({ trail }) => trail),
      ghosts: moved.flatMap(({ models }) => models),
      remarks: [{ type: 'group', count: moved.length }, ...(args.how === 'rush' ? [{ type: 'rush' }] : [])],
    };
  }
  if (verb === 'advance') return { remarks: [{ type: 'advance' }] };
  if (!unit || unit.status === 'destroyed') return {};
  if (verb === 'build' && kind) {
    const check = siteCheck(table, unit, kind);
    const at = args.to === undefined ? undefined : pointMeant(table, args.to, centre(unit), (spot) => !check(spot));
    return { isLegal: (spot) => !check(spot), ghosts: at ? [{ at, radius: WORK_RADII[kind] }] : [] };
  }
  const host = hostOf(table, unit);
  if (verb === 'disembark')
    return { ghosts: sketchPlacing(table, args.to, centre(host), (at) => landing(table, unit, host.models, at)) };
  if (verb === 'move') return sketchMove(table, unit, args.to);
  return verb === 'fire' ? { shots: fieldOfFire(table, unit).shots } : {};
}

function proposals({ table }: View, verb: string, { from, name }: Args): readonly Proposal[] | undefined {
  const [unit, kind] = [tagged(table, from), WORKS.find((each) => each === name)];
  // The panel lists these as it opens, before any action is begun.
  if (verb === 'objective' || (verb === 'look' && isPlacingObjective(table))) return proposalsForObjective(table);
  if (!unit) return undefined;
  if (verb === 'build') return kind && siteProposals(table, unit, kind);
  if (verb === 'deploy') return proposalsForArrival(table, unit);
  return verb === 'disembark' ? landingProposals(table, unit) : proposalsFor(table, unit);
}

function tokenOf(table: Table, unit: Unit): Token {
  const [at, onTable] = [centre(unit), unit.status === 'table'];
  const radius =
    Math.max(0, ...unit.models.map((model) => distance(model.at, at) + model.radius)) *
    (unit.models.length > 1 ? 0.75 : 1);
  return {
    tag: unit.tag,
    seat: unit.seat < 0 ? null : unit.seat,
    name: sheetOf(table, unit).name,
    at,
    radius,
    onTable,
    bases: unit.models,
  };
}

export const planner: Planner<View> = {
  proposals,
  sketch: (view, begun) => memo(view.table, JSON.stringify([view.viewer, begun]), () => sketch(view, begun)),
  request: (view) => sketchRequest(game, planner.tokens, view),
  tokens: ({ table }) => table.units.map((unit) => tokenOf(table, unit)),
};
