// A table, as the light model sees it.

import type { Seat } from '../../../../engine/decision.ts';
import { must } from '../../../../engine/lists.ts';
import { memo } from '../../../../engine/remembered.ts';
import { centreOf } from '../../../../tabletop/point.ts';
import { arrivesAnywhere } from '../../rules/arrivals.ts';
import { moveOf } from '../../rules/figures.ts';
import {
  centre,
  did,
  hostOf,
  isOneByOne,
  opponentsOf,
  sheetOf,
  standing,
  type Table,
  type Unit,
  woundsLeft,
} from '../../rules/state.ts';
import { buildOf } from './builds.ts';
import { groundOf } from './ground.ts';

import { bySeat, type Camp, NONE, type Position, STEPS, type Step, type Troop } from './position.ts';

function gaitOf(unit: Unit): Troop['gait'] {
  if (unit.fired.length > 0 || unit.jobs > 0 || did(unit, 'fell-back')) return 'spent';
  if (!did(unit, 'halted')) return 'waiting';
  if (did(unit, 'advanced')) return 'advanced';
  return did(unit, 'moved') ? 'moved' : 'halted';
}

const STATUSES = { reserve: 'reserve', table: 'table', embarked: 'table', destroyed: 'destroyed' } as const;

function troopOf(table: Table, unit: Unit): Troop {
  const build = buildOf(sheetOf(table, unit));
  const isOut = unit.status === 'table';
  const host = hostOf(table, unit);
  const isPresent = host.status === 'table';
  const [x, y] = isPresent ? centre(host) : [0, 0];
  const radius = unit.models[0]?.radius ?? 0.5;
  const count = unit.models.length || build.models;
  return {
    index: unit.tag - 1,
    seat: unit.seat,
    build,
    spread: count > 1 ? radius * (0.8 + 0.85 * Math.sqrt(count)) : radius,
    isLogistics: unit.logistics,
    drop: unit.status === 'reserve' ? (arrivesAnywhere(table, unit) ?? 0) : 0,
    duels: [],
    status: STATUSES[unit.status],
    x,
    y,
    wounds: woundsLeft(unit),
    before: woundsLeft(unit),
    pace: isOut && unit.seat === table.active && !did(unit, 'halted') ? moveOf(table, unit) : NONE,
    haste: did(unit, 'advanced') ? unit.haste : NONE,
    gait: gaitOf(unit),
    mayCharge: !did(unit, 'declared') && !did(unit, 'advanced') && !did(unit, 'fell-back'),
    opponent: isOut ? (opponentsOf(table, unit)[0]?.tag ?? 0) - 1 : NONE,
    host: host === unit ? NONE : host.tag - 1,
    order: undefined,
    volley: undefined,
    charge: undefined,
    prize: 0,
  };
}

function stepsOf({ agenda, active }: Table): Step[] {
  return agenda.flatMap((task): Step[] => {
    if (task.name === 'turn') return [{ name: 'turn', seat: task.facts.seat }];
    const name = task.name === 'volley' ? 'shooting' : STEPS.find((each) => each === task.name);
    return name ? [{ name, seat: task.seats[0] ?? active }] : [];
  });
}

/** Not to be changed: work on a `copyOf` it. */
export function positionOf(table: Table): Position {
  return memo(table, 'position', () => {
    const troops = table.units.map((unit) => troopOf(table, unit));
    const camp = (seat: Seat): Camp => {
      const { points, places, wave, ruse, reinforced } = must(table.sides[seat], 'side');
      return {
        points,
        places,
        wave: (wave ?? 0) - 1,
        ruse,
        hasReinforced: reinforced,
        declared: undefined,
      };
    };
    const last = isOneByOne(table) ? table.objectives.findLast(({ taken }) => taken) : undefined;
    return {
      table,
      ground: groundOf(table),
      home: last?.at ?? centreOf(table.zone.points),
      steps: stepsOf(table),
      troops,
      armies: bySeat(troops),
      camps: [camp(0), camp(1)],
      goals: standing(table).map(({ at: [x, y], holder }) => ({ x, y, holder: holder ?? NONE })),
      round: table.round,
      takenIn: NONE,
    };
  });
}
