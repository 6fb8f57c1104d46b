// Fighters that fly as one (FL-32 to FL-34).

import { oneOf } from '../../../engine/decision.ts';
import { best, must } from '../../../engine/lists.ts';
import type { Point } from '../../../tabletop/point.ts';
import { clusters, distance, gap, nearest, snapped, toward, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { finish } from '../../../tabletop/tasks.ts';
import { checkRoom } from './room.ts';
import type { Play, Rules } from './spec.ts';
import { action, fault, offer } from './spec.ts';
import { afloat, foesOf, type Ship, shipOf, type Table } from './state.ts';

export function wingOf(table: Table, ship: Ship): Ship[] {
  const { formation } = ship;
  return formation ? afloat(table, ship.seat).filter((other) => other.formation?.leader === formation.leader) : [ship];
}

/** Strays leave, then charges whom the escort no longer outnumbers; fewer than three are no formation. */
export function dress(table: Table): void {
  for (const ship of afloat(table)) {
    const wing = ship.formation ? wingOf(table, ship) : [];
    if (wing[0] !== ship) continue;
    const kept = best(clusters(wing, 5), (group) => group.length)[0] ?? [];
    const charges = (): Ship[] => kept.filter(({ formation }) => formation?.charge);
    while (charges().length > 0 && charges().length * 2 >= kept.length)
      kept.splice(kept.indexOf(charges().at(-1) as Ship), 1);
    const stands = kept.length >= 3 && (ship.formation?.shape !== 'escort' || charges().length > 0);
    const leader = kept.find(({ tag, formation }) => tag === formation?.leader) ?? kept[0];
    for (const member of wing) {
      const stays = stands && kept.includes(member);
      member.formation = stays && leader && member.formation ? { ...member.formation, leader: leader.tag } : null;
    }
  }
}

/** The place between an enemy fighter and the charge nearest to it, with each escort that could take it. */
function interpositions(table: Table, intruder: Ship): { escort: Ship; at: Point }[] {
  if (intruder.class !== 4 || intruder.berth !== 'table') return [];
  const near = foesOf(table, intruder).find(
    (ship) => ship.formation?.shape === 'escort' && within(gap(ship, intruder), 5),
  );
  const wing = near ? wingOf(table, near) : [];
  const charge = nearest(
    intruder,
    wing.filter(({ formation }) => formation?.charge),
  );
  if (!charge) return [];
  const ways = wing
    .filter(({ formation }) => !formation?.charge)
    .sort((a, b) => gap(a, intruder) - gap(b, intruder))
    .map((escort) => ({ escort, at: snapped(toward(charge.at, intruder.at, charge.radius + escort.radius + 0.1)) }));
  const isCovered = ways.some(({ escort, at }) => distance(at, escort.at) < 0.5);
  return isCovered ? [] : ways.filter(({ escort, at }) => !checkRoom(table, escort, at, 32));
}

export function alertEscort(play: Play, intruder: Ship): void {
  if (interpositions(play.table, intruder).length === 0) return;
  play.interrupt({ name: 'interpose', seats: [1 - intruder.seat], facts: { other: intruder.tag } });
}

/** FL-32: an escort steps between an enemy fighter that stops close by and the charges. The nearest is offered first. */
export const interpose: Rules<'interpose'> = {
  rule: 32,
  reaction: true,
  idle: (table, _seat, { facts }) => interpositions(table, shipOf(table, facts.other)).length === 0,
  ask({ table }, _seat, { facts }) {
    const escorts = interpositions(table, shipOf(table, facts.other)).map(({ escort }) => escort.tag);
    return {
      offers: [offer('intercept', oneOf('from', escorts))],
      fallback: action('intercept', { from: must(escorts[0], 'escort') }),
    };
  },
  verbs: {
    intercept(play, seat, { from }, task) {
      const { other } = task.facts;
      const ways = interpositions(play.table, shipOf(play.table, other));
      const { escort, at } = ways.find((way) => way.escort.tag === from) ?? refuse(fault(32, 'no-escort', { other }));
      escort.at = at;
      play.announce('interposed', { piece: escort.tag, other });
      finish(task, seat);
    },
  },
};
