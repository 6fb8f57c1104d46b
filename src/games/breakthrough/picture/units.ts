// Units as the picture shows them, and their attacks.
import { sum } from '../../../engine/lists.ts';
import type { Icon } from '../../../tabletop/picture/icons.ts';
import { type Attack, iconsWhere, type Likeness, piecesIn } from '../../../tabletop/picture/likeness.ts';
import type { Event } from '../rules/spec.ts';
import {
  type AttackKind,
  centre,
  did,
  fullWounds,
  hostOf,
  is,
  isLarge,
  kindOf,
  NOBODY,
  opponentsOf,
  passengersOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  woundsLeft,
} from '../rules/state.ts';
import { drawUnit, roleOf } from './miniatures.ts';

const MOVES = ['moved', 'deployed', 'fell-back', 'disembarked', 'teleported', 'charged', 'intervenes', 'umpire-moved'];

const KINDS: Readonly<Record<AttackKind, Attack['kind']>> = {
  shoots: 'shot',
  overwatch: 'shot',
  fights: 'blow',
  artillery: 'shell',
};

/** In the phase that its side is playing. */
function hasActed({ agenda: [task] }: Table, unit: Unit): boolean {
  if (!task?.seats.includes(unit.seat)) return false;
  switch (task.name) {
    case 'movement':
      return did(unit, 'moved') || did(unit, 'halted');
    case 'psychic':
      return unit.tried.length > 0;
    case 'shooting':
      return unit.fired.length > 0;
    case 'charges':
      return did(unit, 'declared');
    default:
      return task.name === 'fight' && did(unit, 'fought');
  }
}

/** Models, or wounds for a unit that began with one model. */
function lossOf(table: Table, unit: Unit, events: readonly Event[]): number {
  const isSingle = sum(sheetOf(table, unit).kinds.map(({ count }) => count)) === 1;
  const losses = events.map((event) => {
    if (event.type === 'attacked' && event.target === unit.tag) return isSingle ? event.damage : event.slain;
    if (event.type === 'mortal' && event.piece === unit.tag) return isSingle ? event.count : event.slain;
    return event.type === 'broke' && event.piece === unit.tag ? event.count : 0;
  });
  return sum(losses);
}

function likenessOf(table: Table, unit: Unit, events: readonly Event[]): Omit<Likeness, 'moved'> {
  const { tag, models, trail } = unit;
  const roles = new Set(models.map((model) => roleOf(table, unit, kindOf(table, unit, model))));
  const powers: Icon[] = iconsWhere({ psyker: is(table, unit, 'psyker') });
  const left = woundsLeft(unit);
  const whole = fullWounds(sheetOf(table, unit));
  // A soldier alone is better shown by a marker, which has the same icon and his tag as well.
  const hasMiniature = models.length > 1 || models.some(isLarge);
  return {
    tag,
    seat: unit.seat === NOBODY ? null : unit.seat,
    at: centre(unit),
    trail,
    bases: models,
    icons: [...roles, ...powers],
    miniature: hasMiniature
      ? {
          icons: [...iconsWhere({ logistics: unit.logistics }), ...powers],
          draw: (easel) => drawUnit(easel, table, unit),
        }
      : undefined,
    states: iconsWhere({
      fortified: unit.fortified,
      enchanted: unit.spells.length > 0,
      laden: passengersOf(table, unit).length > 0,
      acted: hasActed(table, unit),
    }),
    health: left < whole ? { left, whole } : undefined,
    loss: lossOf(table, unit, events),
    opponents: unit.seat === NOBODY ? [] : opponentsOf(table, unit).map((foe) => foe.tag),
  };
}

/** A destroyed unit's trail is where it fell. */
function remainsOf({ tag, seat, trail: [at] }: Unit): Likeness[] {
  if (!at) return [];
  const side = seat === NOBODY ? null : seat;
  return [
    {
      tag,
      seat: side,
      at,
      bases: [{ at, radius: 0.5 }],
      icons: [],
      states: [],
      trail: [],
      moved: false,
      fate: 'fallen',
    },
  ];
}

export function likenessesOf(table: Table, events: readonly Event[]): Likeness[] {
  const moved = piecesIn(events, MOVES);
  const marched = events.flatMap((event) => (event.type === 'marched' ? [event.seat] : []));
  const destroyed = piecesIn(events, ['destroyed']);
  return table.units.flatMap((unit) => {
    if (unit.status === 'destroyed' && destroyed.has(unit.tag)) return remainsOf(unit);
    if (unit.status !== 'table') return [];
    const hasMarched = marched.includes(unit.seat) && unit.trail.length > 1;
    return [{ ...likenessOf(table, unit, events), moved: moved.has(unit.tag) || hasMarched }];
  });
}

export function attacksIn(table: Table, events: readonly Event[]): Attack[] {
  // A garrison's fire comes from its building.
  const shownAs = (tag: number): number => {
    const unit = tagged(table, tag);
    return unit ? hostOf(table, unit).tag : tag;
  };
  return events.flatMap((event): Attack[] => {
    if (event.type !== 'attacked' && event.type !== 'smite') return [];
    const pair = { piece: shownAs(event.piece), target: shownAs(event.target) };
    if (event.type === 'smite') return [{ ...pair, kind: 'shot', hit: event.passed === 1 }];
    return [{ ...pair, kind: KINDS[event.how], hit: (event.hits ?? event.damage) > 0 }];
  });
}
