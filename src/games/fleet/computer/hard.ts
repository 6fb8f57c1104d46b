// The hard admiral, who searches for its speeds and courses, and spends each weapon where it counts.

import type { Action, Seat } from '../../../engine/decision.ts';
import { best, must } from '../../../engine/lists.ts';
import { memo } from '../../../engine/remembered.ts';
import { spellLegs, spellPoint } from '../../../tabletop/notation.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { steer } from '../orders/helm.ts';
import { deploymentSpot } from '../orders/places.ts';
import { expectedDamage, type Shot } from '../rules/attack.ts';
import { chartAllowed } from '../rules/avoidance.ts';
import { readCourse } from '../rules/course.ts';
import { gunName } from '../rules/fire.ts';
import { shotsAt } from '../rules/gunnery.ts';
import { movers } from '../rules/movement.ts';
import { action } from '../rules/spec.ts';
import { helmed, speedsFor } from '../rules/speeds.ts';
import { afloat, foesOf, hasSpeed, hullLeft, type Ship, type Table, uses, type View } from '../rules/state.ts';
import { checkWingCourse } from '../rules/wing.ts';
import { planMoves, planSpeeds } from './search/plans.ts';
import { hullWorths } from './worth.ts';

/** For classes I and II: the least speed with room for two turns. */
const CRUISE = 2;

/** A phase takes many actions, and is planned once: until the enemy's ships are elsewhere, or the game is read anew. */
function plannedOnce<Plan>(table: Table, seat: Seat, plan: () => Plan): Plan {
  const [task] = table.agenda;
  const foes = foesOf(table, { seat }).filter((foe) => foe.class < 4);
  return memo(
    table.cards,
    JSON.stringify([seat, table.round, task?.name, task?.facts, foes.map(({ at }) => at)]),
    plan,
  );
}

/** Where the referee would, but class III at full speed, by which it loses nothing. */
export function deployShip(table: Table, ship: Ship): Action | undefined {
  const at = hasSpeed(table, ship) ? deploymentSpot(table, ship) : undefined;
  return at && action('deploy', { from: ship.tag, count: ship.class === 3 ? 4 : CRUISE, to: spellPoint(at) });
}

/** It is better to move second in the turn when the fleets meet than in the first, when they are far apart (FL-5). */
export function takeInitiative(table: Table): Action | undefined {
  return table.round === 1 && !uses(table, 'simple-initiative') ? action('initiative', { answer: 'first' }) : undefined;
}

export function setSpeed({ table, secret }: View, seat: Seat): Action | undefined {
  const all = helmed(table, seat);
  const ship = all.find(({ tag }) => secret?.speeds[tag] === undefined);
  if (!ship || !secret) return undefined;
  const open = speedsFor(table, ship, secret);
  if (ship.class === 3) return action('speed', { from: ship.tag, count: Math.max(...open) });
  const capitals = all.filter((each) => each.class < 3);
  const nearCruise = (a: number, b: number): number => Math.abs(a - CRUISE) - Math.abs(b - CRUISE);
  const speeds = capitals.map((each) => speedsFor(table, each, secret).sort(nearCruise));
  const planned = plannedOnce(table, seat, () => planSpeeds(table, seat, capitals, speeds))[capitals.indexOf(ship)];
  // Another ship may have taken the card that it needs.
  return action('speed', { from: ship.tag, count: open.find((speed) => speed === planned) ?? ship.speed });
}

function isAllowed(table: Table, ship: Ship, to: string): boolean {
  const course = must(readCourse(table, ship, to), 'course');
  return !checkWingCourse(table, ship, course) && !isRefusal(chartAllowed(table, ship, course));
}

/** The plan's next course. A ship that has been crowded out of its own steers as a group order would have it. */
export function moveShip(table: Table, seat: Seat): Action | undefined {
  const waiting = movers(table, seat);
  for (const { ship: planned, course } of plannedOnce(table, seat, () => planMoves(table, seat))) {
    const ship = waiting.find(({ tag }) => tag === planned.tag);
    if (!ship) continue;
    const wanted = spellLegs(course);
    const to = isAllowed(table, ship, wanted) ? wanted : spellLegs(steer(table, ship, 'attack').course);
    if (isAllowed(table, ship, to)) return action('move', { from: ship.tag, to });
  }
  return undefined;
}

/** The weapon with the most to lose by waiting fires first, so that those with a choice see what is left. */
export function fireGun(table: Table, seat: Seat): Action | undefined {
  const worths = hullWorths(table);
  const worthOf = (shot: Shot): number => {
    const useful = Math.min(1, hullLeft(table, shot.target) / Math.max(1, shot.damage));
    return expectedDamage(shot) * useful * (worths[shot.target.tag - 1] ?? 0);
  };
  const foes = foesOf(table, { seat }).filter((foe) => hullLeft(table, foe) > 0);
  const options = afloat(table, seat).flatMap((ship) => {
    const shots = foes.flatMap((foe) => shotsAt(table, ship, foe)).map((shot) => ({ shot, worth: worthOf(shot) }));
    shots.sort((a, b) => b.worth - a.worth);
    return [...new Set(shots.map(({ shot }) => shot.gun.key))].map((key) => {
      const [first, second] = shots.filter(({ shot }) => shot.gun.key === key);
      const { shot, worth } = must(first, 'shot');
      return { shot, urgency: 1 - (second?.worth ?? 0) / (worth || 1) + worth / 20 };
    });
  });
  const shot = best(options, ({ urgency }) => urgency)[0]?.shot;
  if (!shot) return action('done');
  const hasOthers = shotsAt(table, shot.ship, shot.target).length > 1;
  return action('fire', { from: shot.ship.tag, to: shot.target.tag, with: hasOthers ? gunName(shot.gun) : 'all' });
}
