// Previews: a course with the shots that it would give, a launch, a volley.

import { loadedDice } from '../../../engine/chance.ts';
import type { Action, Args, Value } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { headingMeant } from '../../../tabletop/notation.ts';
import { type Proposal, pointMeant } from '../../../tabletop/offers.ts';
import { disc } from '../../../tabletop/outline.ts';
import { endOf, pathOf } from '../../../tabletop/path.ts';
import { placeOf } from '../../../tabletop/pieces.ts';
import type { Point } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { type Planner, percent, plannerOf, rehearse, type Sketch, sketchRequest } from '../../../tabletop/sketch.ts';
import { rules } from '../referee.ts';
import { WEAPON_RULES } from '../rules/cards.ts';
import { impact } from '../rules/collision.ts';
import { bandOf } from '../rules/course.ts';
import { checkDeployment, zoneOf } from '../rules/deployment.ts';
import { refugeFor, underWay } from '../rules/giving-way.ts';
import { gunsOf, rangeOf } from '../rules/gunnery.ts';
import { checkBeside } from '../rules/room.ts';
import type { Event, Remark } from '../rules/spec.ts';
import { afloat, cardOf, foesOf, SEATS, type Ship, shipOf, type Table, tagged, type View } from '../rules/state.ts';
import type { Voyage } from '../rules/voyage.ts';
import { chartLeader, chartWing } from '../rules/wing.ts';
import { courseProposals } from './helm.ts';
import { leewayOf } from './leeway.ts';
import { deploymentProposals, launchProposals, refugeProposals } from './places.ts';
import { plainestCourse, previewVoyage } from './plotting.ts';
import { bestDamage, oddsAgainst } from './targets.ts';

type Preview = Sketch<Remark>;

/** One for each arc or corridor that an unfired weapon has. */
function arcsOf(table: Table, ship: Ship): Preview['arcs'] {
  const guns = ship.class === 4 ? [] : gunsOf(table, ship);
  const arcs = guns.flatMap((gun) => {
    const { frontArc, corridors = [] } = WEAPON_RULES[gun.kind];
    const range = ship.radius + rangeOf(ship, gun);
    const turns = frontArc ? [0] : corridors;
    return turns.map((turn) => ({ at: ship.at, range, spread: frontArc ? 90 : 4, heading: ship.heading + turn }));
  });
  return arcs.filter(
    (arc) => arc === arcs.find(({ spread, heading }) => spread === arc.spread && heading === arc.heading),
  );
}

/** The picture has the others. */
const MOST_SHOTS_TOLD = 3;

function fieldOfFire(table: Table, ship: Ship): Preview {
  const targets = foesOf(table, ship).flatMap((foe) => {
    const odds = oddsAgainst(table, [ship], foe);
    return odds ? [{ foe, ...odds }] : [];
  });
  const likeliest = targets.toSorted((a, b) => b.damage - a.damage).slice(0, MOST_SHOTS_TOLD);
  const remarks = likeliest.map(
    ({ foe, chance, damage }): Remark => ({ type: 'shot', target: foe.tag, chance, damage }),
  );
  return {
    arcs: arcsOf(table, ship),
    shots: targets.map(({ foe, chance }) => ({ from: ship.at, to: foe.at, label: percent(chance) })),
    remarks: remarks.length > 0 ? remarks : [{ type: 'no-shot' }],
  };
}

function sketchVoyage(table: Table, ship: Ship, { course, halt, length, at, heading, reckless }: Voyage): Preview {
  const there = { ...ship, at, heading };
  const wing = chartWing(table, ship, course);
  const { arcs, shots, remarks: odds = [] } = fieldOfFire(table, there);
  const remarks: Remark[] = [{ type: 'moves', length, ...placeOf(there) }];
  if (halt) {
    const other = 'other' in halt ? halt.other : undefined;
    remarks.push({ type: 'halt', cause: halt.cause, other: other?.tag ?? 0, damage: impact(there, other).own });
  }
  if (reckless) remarks.push({ type: 'reckless' });
  remarks.push(...odds);
  if (ship.class < 3) remarks.push({ type: 'helm' });
  return {
    arcs,
    shots,
    paths: wing.map(([, each]) => each.path),
    ghosts: wing.map(([{ radius }, each]) => ({ at: each.at, heading: each.heading, radius })),
    remarks,
  };
}

function sketchCourse(table: Table, ship: Ship, to: Value | undefined): Preview {
  const reach = [disc({ at: ship.at, radius: bandOf(table, ship).most })];
  if (to === undefined) {
    const courses = courseProposals(table, ship).map(({ value }) => plainestCourse(table, ship, value));
    return { reach, paths: courses.map((course) => chartLeader(table, ship, course).path) };
  }
  const voyage = previewVoyage(table, ship, to);
  if (!isRefusal(voyage)) return { reach, ...sketchVoyage(table, ship, voyage) };
  const path = pathOf(ship.at, ship.heading, plainestCourse(table, ship, to));
  return { reach, paths: [path], ghosts: [{ at: endOf(path), radius: ship.radius }] };
}

/** Whoever would be asked to give way or to launch is taken to make the safe choice, so that the rest of the group is shown too. */
function rehearseOrder(view: View, seat: number, begun: Action): { table: Table; events: Event[] } {
  let { table = view.table, events = [] } = rehearse(rules, view, seat, begun) ?? {};
  while (['push', 'dodge', 'launches'].includes(table.agenda[0]?.name ?? '')) {
    const state = { table, secrets: SEATS.map(() => ({ speeds: {}, hand: [] })) };
    const [asked] = rules.decisions(state);
    const result = asked && rules.apply(state, asked.seat, asked.fallback, loadedDice());
    if (!result?.ok) break;
    table = result.value.state.table;
    events = [...events, ...result.value.events.map(({ event }) => event)];
  }
  return { table, events };
}

function sketchOrder(view: View, seat: number, begun: Action): Preview {
  const { table } = view;
  const { table: after, events } = rehearseOrder(view, seat, begun);
  const moved = afloat(after, seat).filter(({ tag, at }) => tagged(table, tag)?.at !== at);
  const damage = sum(afloat(after, seat).map((ship) => bestDamage(after, ship, foesOf(after, ship))));
  const lost = events.filter((event) => event.type === 'lost').map(({ piece }): Remark => ({ type: 'doomed', piece }));
  return {
    paths: moved.map(({ trail }) => trail),
    ghosts: moved,
    remarks: [{ type: 'order', count: moved.length, damage }, ...lost],
  };
}

function proposals({ table }: View, verb: string, given: Args): readonly Proposal[] | undefined {
  const [task] = table.agenda;
  if (task && (verb === 'dodge' || verb === 'yield'))
    return task.name === 'dodge' || task.name === 'push' ? refugeProposals(refugeFor(table, task)) : [];
  const ship = tagged(table, given.from);
  const fighter = tagged(table, given.with);
  if (!ship) return undefined;
  if (verb === 'launch') return fighter && launchProposals(table, ship, fighter);
  if (verb === 'deploy') return deploymentProposals(table, ship);
  return verb === 'move' ? courseProposals(table, ship) : undefined;
}

function sketch(view: View, begun: Action): Preview {
  const { table, viewer } = view;
  const { verb, args } = begun;
  const [task] = table.agenda;
  const ship = tagged(table, args.from);
  const ghost = (of: Ship, from: Ship | undefined, isLegal?: (at: Point) => boolean): Preview => {
    const at = pointMeant(table, args.to, from, isLegal);
    const heading = headingMeant(table, String(args.to), (from ?? of).heading);
    return at ? { ghosts: [{ at, radius: of.radius, heading }] } : {};
  };
  if (viewer === 'spectator' || !task) return {};
  if (task.name === 'dodge' || task.name === 'push') {
    const { mover, course } = underWay(table, task);
    const inTheWay = shipOf(table, task.facts.piece);
    const at = pointMeant(table, args.to, inTheWay);
    return { ghosts: at ? [{ ...inTheWay, at }] : [], paths: [pathOf(mover.at, mover.heading, course)] };
  }
  if (task.name === 'deploy') {
    const placed = ship && ghost(ship, undefined, (at) => !checkDeployment(table, ship, at));
    return { reach: [zoneOf(table, viewer)], ...placed };
  }
  if (verb === 'group' && args.how) return sketchOrder(view, viewer, begun);
  if (!ship) return {};
  if (verb === 'launch') {
    const fighter = tagged(table, args.with) ?? ship;
    const reach = [disc({ at: ship.at, radius: ship.radius + 5 })];
    return { reach, ...ghost(fighter, ship, (at) => !checkBeside(table, fighter, at, ship, 20)) };
  }
  if (verb === 'move') return sketchCourse(table, ship, args.to);
  return verb === 'fire' || verb === 'split' ? { ...fieldOfFire(table, ship), remarks: [] } : {};
}

export const planner: Planner<View, Remark> = plannerOf({
  proposals,
  leeway: leewayOf,
  sketch,
  request: (view) => sketchRequest(rules, planner.tokens, view),
  tokens: ({ table }) =>
    table.ships.map((ship) => ({
      tag: ship.tag,
      seat: ship.seat,
      at: ship.at,
      radius: ship.radius,
      heading: ship.heading,
      name: cardOf(table, ship).name,
      onTable: ship.berth === 'table',
    })),
});
