// The movement phase (BR-29).

import { oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { type Roll, type Rolled, rollFully, rollOf } from '../../../tabletop/effects/amounts.ts';
import type { Formation } from '../../../tabletop/formations.ts';
import { readPosts } from '../../../tabletop/notation.ts';
import { pointMeant, whyNoPoint } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { distance, type Point } from '../../../tabletop/point.ts';
import { granted, isRefusal, refuse } from '../../../tabletop/refusals.ts';
import { done } from '../../../tabletop/tasks.ts';
import { announceRules } from './credit.ts';
import { banOn } from './figures.ts';
import { afterMove, Mover, paceOf } from './formation.ts';
import { effectsOn } from './gathering.ts';
import { type Heuristics, MARCHES, type March } from './heuristics.ts';
import { formationField, formationIn } from './ranks.ts';
import { rolling } from './rolls.ts';
import { action, fault, type Offer, offer, type Play, type Rules } from './spec.ts';
import {
  centre,
  did,
  fielded,
  is,
  isEngaged,
  isInfantry,
  type Model,
  note,
  type Table,
  type Unit,
  whereIs,
} from './state.ts';
import { offeredUnit, ownUnit } from './tags.ts';
import { alighting, boarding, disembark, embark, transportOffers } from './transports.ts';

const GROUPS = ['all', 'group-infantry', 'group-vehicles'] as const;

/** A die below this is worth rolling again. */
const FAIR_ADVANCE = 4;

export function movers(table: Table, seat: Seat, group: Value = 'all'): Unit[] {
  const inGroup = (unit: Unit): boolean => group === 'all' || (group === 'group-infantry') === isInfantry(table, unit);
  return fielded(table, seat).filter((unit) => !did(unit, 'halted') && !is(table, unit, 'building') && inGroup(unit));
}

export function planMove(
  table: Table,
  unit: Unit,
  text: Value | undefined,
  formation?: Formation,
): readonly Model[] | Refusal {
  const mover = new Mover(table, unit);
  const { from, pace } = mover;
  const posts = readPosts(text);
  if (posts) return formation ? fault(29, 'stray-argument') : mover.formationOn(posts);
  // Placing a unit is costly, so only a few spots of a square are tried.
  let triesLeft = 12;
  const isLegal = (spot: Point): boolean =>
    distance(spot, from) <= pace && triesLeft-- > 0 && !isRefusal(mover.formationAt(spot, formation));
  const at = pointMeant(table, text, from, isLegal);
  if (!at) return whyNoPoint(table, text, fault(29, 'unreadable'));
  return distance(at, from) < 0.02 && !formation ? unit.models : mover.formationAt(at, formation);
}

export function move(play: Play, unit: Unit, to: Value | undefined, formation?: Formation): void {
  const models = granted(planMove(play.table, unit, to, formation));
  const from = centre(unit);
  note(unit, 'halted');
  if (models === unit.models) return;
  Object.assign(unit, afterMove(play.table, unit, models));
  const end = centre(unit);
  unit.trail = [from, end];
  if (banOn(play.table, unit, 'turn-about')) unit.heading = [end[0] - from[0], end[1] - from[1]];
  const length = Math.round(distance(from, end) * 10) / 10;
  play.announce(did(unit, 'fell-back') ? 'fell-back' : 'moved', { ...whereIs(unit), length });
}

export function mayAdvance(table: Table, unit: Unit): boolean {
  return !did(unit, 'advanced') && paceOf(table, unit) > 0 && !isEngaged(table, unit) && !banOn(table, unit, 'advance');
}

function checkAdvance(table: Table, unit: Unit): void {
  const word = banOn(table, unit, 'advance');
  if (word) refuse(fault(39, 'forbidden', { piece: unit.tag, word }));
  if (!mayAdvance(table, unit)) refuse(fault(29, 'cannot-advance', { piece: unit.tag }));
}

function advanceRoll(table: Table, unit: Unit): Roll {
  return { ...rollOf(effectsOn(table, unit, 'advance'), 'advance', 'D6'), least: 0, enough: FAIR_ADVANCE };
}

function advance(play: Play, unit: Unit, { total, rerolledBy }: Rolled): void {
  announceRules(play, unit, 'advance', effectsOn(play.table, unit, 'advance'), rerolledBy);
  unit.haste = total;
  note(unit, 'advanced');
  play.announce('advances', { piece: unit.tag, length: total });
}

export const advancing: Rules<'advancing'> = {
  rule: 29,
  close(play, task) {
    const unit = offeredUnit(play.table, task.facts.piece);
    const stake = { seat: unit.seat, piece: unit.tag, die: 'advance', grade: 'tests', needs: FAIR_ADVANCE } as const;
    const roll = rolling(play, task, (rolls) => rolls.test(stake, advanceRoll(play.table, unit)));
    if (roll !== undefined) advance(play, unit, roll);
  },
};

function unmoved(table: Table, seat: Seat, tag: Value | undefined): Unit {
  const unit = ownUnit(table, seat, tag, 29);
  if (is(table, unit, 'building')) refuse(fault(29, 'immobile', { piece: unit.tag }));
  return did(unit, 'halted') ? refuse(fault(29, 'has-moved', { piece: unit.tag })) : unit;
}

function march(play: Play, seat: Seat, group: Value, how: March): void {
  const { table } = play;
  for (let waiting = movers(table, seat, group); waiting.length > 0; waiting = movers(table, seat, group)) {
    const chosen = play.choose(['move', 'advance'], (heuristics) => heuristics.march(table, waiting, how));
    const unit = pickPiece(waiting, chosen.args.from, fault(29, 'no-piece'));
    if (chosen.verb === 'move') move(play, unit, chosen.args.to);
    else if (how === 'rush') {
      checkAdvance(table, unit);
      advance(play, unit, rollFully(play.dice, advanceRoll(table, unit)));
    } else refuse(fault(29, 'unknown'));
  }
}

function moveOffers(table: Table, seat: Seat, heuristics: Heuristics): Offer[] {
  const units = movers(table, seat);
  if (units.length === 0) return [];
  const isPart = (group: Value): boolean => ![0, units.length].includes(movers(table, seat, group).length);
  const groups = GROUPS.filter((group) => group === 'all' || isPart(group));
  const place = placeOffer('move', table, units, (unit) => heuristics.moveProposals(table, unit), centre);
  const formations = formationField(table, (unit, to, formation) => planMove(table, unit, to, formation));
  const offers: Offer[] = [
    { ...place, fields: [...place.fields, formations] },
    { verb: 'group', fields: [oneOf('from', groups), oneOf('how', MARCHES)], preview: () => [] },
  ];
  const runners = tagsOf(units.filter((unit) => mayAdvance(table, unit)));
  if (runners.length > 0) offers.push(offer('advance', oneOf('from', runners)));
  return offers;
}

export const movement: Rules<'movement'> = {
  rule: 29,
  idle: (table, seat) =>
    movers(table, seat).length === 0 && boarding(table, seat).length === 0 && alighting(table, seat).length === 0,
  ask: ({ table }, seat, _task, heuristics) => ({
    offers: [...moveOffers(table, seat, heuristics), ...transportOffers(table, seat, heuristics), offer('done')],
    fallback: action('done'),
    stint: `${table.round}:movement`,
  }),
  verbs: {
    move: (play, seat, { from, to, how }) => move(play, unmoved(play.table, seat, from), to, formationIn(how)),
    advance(play, seat, { from }) {
      const unit = unmoved(play.table, seat, from);
      checkAdvance(play.table, unit);
      play.interrupt({ name: 'advancing', seats: [], facts: { piece: unit.tag } });
    },
    group(play, seat, { from, how }) {
      const order = MARCHES.find((each) => each === how);
      const group = GROUPS.find((each) => each === from);
      const count = group ? movers(play.table, seat, group).length : 0;
      if (!order || !group || count === 0) refuse(fault(29, 'unknown'));
      march(play, seat, group, order);
      play.announce('marched', { seat, word: order, count });
    },
    embark,
    disembark,
    done,
  },
};
