// The movement phase (BR-29).
import { action, type Offer, offer, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { memo, nudgesFor, openField, type Proposal, pointMeant } from '../../../tabletop/offers.ts';
import { distance } from '../../../tabletop/point.ts';
import { finish, granted, isRefusal, refuse, tagsOf } from '../../../tabletop/table.ts';
import { paceOf, shift } from './manoeuvre.ts';
import { MARCHES, marchOf, moveProposals } from './march.ts';
import {
  apart,
  centre,
  did,
  fault,
  fielded,
  foesOf,
  is,
  isEngaged,
  isInfantry,
  type Model,
  note,
  ownUnit,
  type Play,
  type Rules,
  type Table,
  tagged,
  type Unit,
  whereIs,
} from './state.ts';
import { alighting, boarding, disembark, embark, transportOffers } from './transports.ts';
import { reachOf } from './volleys.ts';

const GROUPS = ['all', 'group-infantry', 'group-vehicles'] as const;

export function movers(table: Table, seat: Seat, group: Value = 'all'): Unit[] {
  const inGroup = (unit: Unit): boolean => group === 'all' || (group === 'group-infantry') === isInfantry(table, unit);
  return fielded(table, seat).filter((unit) => !did(unit, 'halted') && !is(table, unit, 'building') && inGroup(unit));
}

export function planMove(table: Table, unit: Unit, text: Value | undefined): readonly Model[] | Refusal {
  const from = centre(unit);
  let patience = 12;
  const at = pointMeant(
    table,
    text,
    from,
    (spot) => distance(spot, from) <= paceOf(table, unit) && patience-- > 0 && !isRefusal(shift(table, unit, spot)),
  );
  if (!at) return fault(29, 'unreadable');
  return distance(at, from) < 0.02 ? unit.models : shift(table, unit, at);
}

function go(play: Play, unit: Unit, models: readonly Model[]): void {
  const [from, fleeing] = [centre(unit), isEngaged(play.table, unit)];
  note(unit, 'halted');
  if (models === unit.models) return;
  note(unit, 'moved', ...(fleeing ? (['fell-back'] as const) : []));
  Object.assign(unit, { models, trail: [from, centre({ models })] });
  play.announce(fleeing ? 'fell-back' : 'moved', {
    ...whereIs(unit),
    length: Math.round(distance(from, centre(unit)) * 10) / 10,
  });
}

export function mayAdvance(table: Table, unit: Unit): boolean {
  return !did(unit, 'advanced') && paceOf(table, unit) > 0 && !isEngaged(table, unit);
}

function advance(play: Play, unit: Unit): void {
  unit.haste = play.dice.roll(6);
  note(unit, 'advanced');
  play.announce('advances', { piece: unit.tag, length: unit.haste });
}

function mover(table: Table, seat: Seat, tag: Value | undefined): Unit {
  const unit = ownUnit(table, seat, tag, 29);
  return movers(table, seat).includes(unit) ? unit : refuse(fault(29, 'has-moved', { piece: unit.tag }));
}

export function proposalsFor(table: Table, unit: Unit): Proposal[] {
  return memo(table, `move ${unit.tag}`, () => moveProposals(table, unit));
}

export const movement: Rules = {
  rule: 29,
  idle: (table, seat) =>
    movers(table, seat).length === 0 && boarding(table, seat).length === 0 && alighting(table, seat).length === 0,
  ask({ table }, seat) {
    const units = movers(table, seat);
    const unitOf = (tag: Value | undefined): Unit => tagged(table, tag) as Unit;
    const move: Offer = {
      verb: 'move',
      fields: [oneOf('from', tagsOf(units)), openField('to', ({ from }) => proposalsFor(table, unitOf(from)))],
      preview: (args) => nudgesFor(table, centre(unitOf(args.from)), args),
    };
    const groups = GROUPS.filter(
      (group) => group === 'all' || ![0, units.length].includes(movers(table, seat, group).length),
    );
    const together: Offer = {
      verb: 'group',
      fields: [oneOf('from', groups), oneOf('how', MARCHES)],
      preview: () => [],
    };
    const hasty = tagsOf(units.filter((unit) => mayAdvance(table, unit)));
    return {
      offers: [
        ...(units.length > 0 ? [move, together] : []),
        ...(hasty.length > 0 ? [offer('advance', oneOf('from', hasty))] : []),
        ...transportOffers(table, seat),
        offer('done'),
      ],
      fallback: action('done'),
      stint: `${table.round}:movement`,
    };
  },
  verbs: {
    move(play, seat, { from, to }) {
      const unit = mover(play.table, seat, from);
      go(play, unit, granted(planMove(play.table, unit, to)));
    },
    advance(play, seat, { from }) {
      const unit = mover(play.table, seat, from);
      if (!mayAdvance(play.table, unit)) refuse(fault(29, 'cannot-advance', { piece: unit.tag }));
      advance(play, unit);
    },
    group(play, seat, { from, how }) {
      const { table } = play;
      const [order, group] = [MARCHES.find((each) => each === how), GROUPS.find((each) => each === from)];
      const units = group ? movers(table, seat, group) : [];
      if (!order || units.length === 0) refuse(fault(29, 'unknown'));
      // Those in front go first, and leave room.
      const lead = (unit: Unit): number => centre(unit)[0] * (seat === table.attacker ? 1 : -1);
      for (const unit of units.sort((a, b) => lead(b) - lead(a))) {
        const idle = foesOf(table, seat).every(
          (foe) => apart(unit, foe) > Math.max(12, reachOf(table, unit)) + paceOf(table, unit),
        );
        if (order === 'rush' && idle && mayAdvance(table, unit)) advance(play, unit);
        const at = marchOf(table, unit, order);
        go(play, unit, at ? granted(shift(table, unit, at)) : unit.models);
      }
      play.announce('marched', { seat, word: order, count: units.length });
    },
    ...{ embark, disembark },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};
