// Previews: a course with the shots that it would give, a launch, a volley.
import type { Action, Args } from '../../engine/decision.ts';
import { sum } from '../../engine/lists.ts';
import { readDestination } from '../../tabletop/notation.ts';
import { memo, type Proposal, pointMeant } from '../../tabletop/offers.ts';
import { disc } from '../../tabletop/outline.ts';
import { endOf, type Path, pathOf } from '../../tabletop/path.ts';
import { type Planner, percent, rehearse, type Sketch, sketchRequest } from '../../tabletop/sketch.ts';
import { type Event, isRefusal, placeOf } from '../../tabletop/table.ts';
import { game } from './game.ts';
import { impact, refugeFor } from './rules/collision.ts';
import { bandOf, coursesMeant } from './rules/course.ts';
import { chanceOf, expectedDamage, gunsOf, rangeOf, shotsAt } from './rules/gunnery.ts';
import { launchProposals } from './rules/hangar.ts';
import { chartWing } from './rules/helm.ts';
import { planVoyage, proposalsFor } from './rules/movement.ts';
import { checkDeployment, deploymentProposals, zoneOf } from './rules/muster.ts';
import { afloat, cardOf, foesOf, SEATS, type Ship, type Table, tagged, type View } from './rules/state.ts';

/** The chance that at least one weapon hits, and the mean damage. */
export function prospect(
  table: Table,
  ships: readonly Ship[],
  target: Ship,
): { chance: number; damage: number } | undefined {
  const shots = ships.flatMap((ship) => shotsAt(table, ship, target));
  const miss = shots.reduce((chance, shot) => chance * (1 - chanceOf(shot)), 1);
  return shots.length > 0 ? { chance: 1 - miss, damage: sum(shots.map(expectedDamage)) } : undefined;
}

function fieldOfFire(table: Table, ship: Ship): Sketch {
  const targets = foesOf(table, ship).flatMap((foe) => {
    const odds = prospect(table, [ship], foe);
    return odds ? [{ foe, ...odds }] : [];
  });
  const { at, heading } = ship;
  const arcs = gunsOf(table, ship).flatMap((gun) => {
    const range = ship.radius + rangeOf(ship, gun);
    const lanes = { turbolaser: [0], ion: [0], battery: [0], broadside: [90, -90] }[gun.kind as string];
    const spread = gun.kind === 'battery' || gun.kind === 'broadside' ? 4 : 90;
    return ship.class === 4 ? [] : (lanes ?? []).map((turn) => ({ at, range, spread, heading: heading + turn }));
  });
  const remarks: Event[] = targets.map(({ foe, chance, damage }) => ({
    type: 'shot',
    target: foe.tag,
    chance,
    damage,
  }));
  return {
    arcs: arcs.filter(
      (arc, index) =>
        index === arcs.findIndex(({ spread, heading: lane }) => spread === arc.spread && lane === arc.heading),
    ),
    shots: targets.map(({ foe, chance }) => ({ from: at, to: foe.at, label: percent(chance) })),
    remarks: remarks.length > 0 ? remarks : [{ type: 'no-shot' }],
  };
}

function sketchCourse(table: Table, ship: Ship, to: Args[string] | undefined): Sketch {
  const reach = [disc({ at: ship.at, radius: bandOf(table, ship).most })];
  const pathAlong = (text: Args[string]): Path =>
    pathOf(ship.at, ship.heading, coursesMeant(table, ship, text).next().value ?? []);
  if (to === undefined)
    return {
      reach,
      paths: proposalsFor(table, ship).map(
        ({ value }) => chartWing(table, ship, coursesMeant(table, ship, value).next().value ?? [])[0]?.[1].path ?? [],
      ),
    };
  const voyage = planVoyage(table, ship, to);
  if (isRefusal(voyage))
    return { reach, paths: [pathAlong(to)], ghosts: [{ at: endOf(pathAlong(to)), radius: ship.radius }] };
  const { halt, length, at, heading, reckless } = voyage;
  const there = { ...ship, at, heading };
  const wing = chartWing(table, ship, voyage.course);
  const { remarks = [], ...fire } = fieldOfFire(table, there);
  const other = halt && 'other' in halt ? halt.other : undefined;
  const stop = halt
    ? [{ type: 'halt', cause: halt.cause, other: other?.tag ?? 0, damage: impact(there, other)[0] }]
    : [];
  return {
    ...{ reach, ...fire, paths: wing.map(([, each]) => each.path) },
    ghosts: wing.map(([{ radius }, each]) => ({ at: each.at, heading: each.heading, radius })),
    remarks: [
      { type: 'moves', length, ...placeOf(there) },
      ...stop,
      ...(reckless ? [{ type: 'reckless' }] : []),
      ...remarks,
      ...(ship.class < 3 ? [{ type: 'helm' }] : []),
    ],
  };
}

/** Whoever would be asked to give way is taken to make the safe choice, so that the rest of the group is shown too. */
function rehearseOrder(view: View, seat: number, begun: Action): { table: Table; events: Event[] } {
  let { table = view.table, events = [] } = rehearse(game, view, seat, begun) ?? {};
  while (table.agenda[0]?.name === 'push' || table.agenda[0]?.name === 'dodge') {
    const state = { table, secrets: SEATS.map(() => ({ speeds: {}, hand: [] })) };
    const [asked] = game.decisions(state);
    const result = asked && game.apply(state, asked.seat, asked.fallback, { roll: () => 1 });
    if (!result?.ok) break;
    table = result.value.state.table;
    events = [...events, ...result.value.events.map(({ event }) => event)];
  }
  return { table, events };
}

function sketchOrder(view: View, seat: number, begun: Action): Sketch {
  const { table } = view;
  const { table: after, events } = rehearseOrder(view, seat, begun);
  const moved = afloat(after, seat).filter(({ tag, at }) => tagged(table, tag)?.at !== at);
  const damage = sum(
    afloat(after, seat).map((ship) =>
      Math.max(0, ...foesOf(after, ship).map((foe) => prospect(after, [ship], foe)?.damage ?? 0)),
    ),
  );
  const lost = events.flatMap((event) => (event.type === 'lost' ? [{ type: 'doomed', piece: event.piece ?? 0 }] : []));
  return {
    paths: moved.map(({ trail }) => trail),
    ghosts: moved,
    remarks: [{ type: 'order', count: moved.length, damage }, ...lost],
  };
}

function proposals({ table }: View, verb: string, given: Args): readonly Proposal[] | undefined {
  const [ship, fighter, [step]] = [tagged(table, given.from), tagged(table, given.with), table.agenda];
  if (step && (verb === 'dodge' || verb === 'yield'))
    return step.facts?.course === undefined ? [] : refugeFor(table, step).proposals;
  if (!ship) return undefined;
  if (verb === 'launch') return fighter && launchProposals(table, ship, fighter);
  if (verb === 'deploy') return memo(table, `berths ${ship.tag}`, () => deploymentProposals(table, ship));
  return verb === 'move' ? proposalsFor(table, ship) : undefined;
}

function sketch(view: View, begun: Action): Sketch {
  const { table, viewer } = view;
  const { verb, args } = begun;
  const [ship, [step]] = [tagged(table, args.from), table.agenda];
  const ghost = (of: Ship, from = of.at, isLegal?: (at: Ship['at']) => boolean): Sketch => {
    const at = pointMeant(table, args.to, from, isLegal);
    return at
      ? { ghosts: [{ at, radius: of.radius, heading: readDestination(String(args.to), table)?.facing ?? of.heading }] }
      : {};
  };
  if (viewer === 'spectator' || !step) return {};
  if (step.name === 'dodge' || step.name === 'push') {
    const mover = tagged(table, step.facts?.other) as Ship;
    return {
      ...ghost(refugeFor(table, step).ship),
      paths: [pathOf(mover.at, mover.heading, coursesMeant(table, mover, step.facts?.course).next().value ?? [])],
    };
  }
  if (step.name === 'deploy')
    return {
      reach: [zoneOf(table, viewer)],
      ...(ship && ghost(ship, ship.at, (at) => !checkDeployment(table, ship, at))),
    };
  if (verb === 'group' && args.how) return sketchOrder(view, viewer, begun);
  if (!ship) return {};
  if (verb === 'launch')
    return {
      reach: [disc({ at: ship.at, radius: ship.radius + 5 })],
      ...ghost(tagged(table, args.with) ?? ship, ship.at),
    };
  if (verb === 'move') return sketchCourse(table, ship, args.to);
  return verb === 'fire' ? { ...fieldOfFire(table, ship), remarks: [] } : {};
}

export const planner: Planner<View> = {
  proposals,
  sketch: (view, begun) => memo(view.table, JSON.stringify([view.viewer, begun]), () => sketch(view, begun)),
  request: (view) => sketchRequest(game, planner.tokens, view),
  tokens: ({ table }) =>
    table.ships.map((ship) => ({
      tag: ship.tag,
      seat: ship.seat,
      at: ship.at,
      radius: ship.radius,
      name: cardOf(table, ship).name,
      onTable: ship.berth === 'table',
    })),
};
