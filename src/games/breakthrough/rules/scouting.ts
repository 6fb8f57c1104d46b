// Moves before the first turn (BR-41).

import type { Seat, Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { pickPiece } from '../../../tabletop/pieces.ts';
import { placeOffer } from '../../../tabletop/placing.ts';
import { within } from '../../../tabletop/point.ts';
import { insist, isRefusal, refuse } from '../../../tabletop/refusals.ts';
import { done } from '../../../tabletop/tasks.ts';
import { effectsOn, type Held } from './gathering.ts';
import { move, planMove } from './movement.ts';
import { action, fault, offer, type Rules } from './spec.ts';
import { apart, centre, did, fielded, foesOf, note, type Table, type Unit } from './state.ts';
import { lapse } from './uses.ts';

function scoutingOf(table: Table, unit: Unit): Held<'scout'> | undefined {
  return best(doing(effectsOn(table, unit, 'scout'), 'scout'), ({ effect }) => effect.distance)[0];
}

function scouts(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => !did(unit, 'halted') && scoutingOf(table, unit));
}

function checkScouting(table: Table, unit: Unit, to: Value | undefined): Refusal | undefined {
  const models = planMove(table, unit, to);
  if (isRefusal(models)) return models;
  const beyond = scoutingOf(table, unit)?.effect.beyond ?? 0;
  const foe =
    models === unit.models
      ? undefined
      : foesOf(table, unit.seat).find((each) => within(apart({ models }, each), beyond));
  return foe && fault(41, 'too-close', { other: foe.tag, by: beyond + 0.03 - apart({ models }, foe) });
}

/** For as long as it lasts, a scout's M is the distance that it may go. */
export const scouting: Rules<'scouting'> = {
  rule: 41,
  open({ table }, { seats }) {
    for (const unit of seats.flatMap((seat) => scouts(table, seat))) {
      const scout = scoutingOf(table, unit);
      if (!scout) continue;
      const value = String(Math.min(99, Math.floor(scout.effect.distance)));
      unit.spells = [
        ...unit.spells,
        { seat: unit.seat, name: scout.rule, until: 'phase', effects: [{ does: 'set', what: 'M', value }] },
      ];
    }
  },
  idle: (table, seat) => scouts(table, seat).length === 0,
  ask({ table }, seat, _task, heuristics) {
    const propose = (unit: Unit): ReturnType<typeof heuristics.moveProposals> =>
      heuristics.moveProposals(table, unit).filter(({ value }) => !checkScouting(table, unit, value));
    const place = placeOffer('move', table, scouts(table, seat), propose, centre);
    return { offers: [offer('group'), place, offer('done')], fallback: action('done') };
  },
  verbs: {
    move(play, seat, { from, to, how }) {
      if (how !== undefined) refuse(fault(41, 'stray-argument'));
      const unit = pickPiece(scouts(play.table, seat), from, fault(41, 'no-piece'));
      insist(checkScouting(play.table, unit, to));
      move(play, unit, to);
    },
    /** Towards the objectives. A scout that would end too near the enemy stays. */
    group(play, seat) {
      const { table } = play;
      for (const unit of scouts(table, seat)) {
        const { args } = play.choose(['move'], (heuristics) => heuristics.scout(table, unit));
        if (args.from !== unit.tag) refuse(fault(41, 'no-piece'));
        if (checkScouting(table, unit, args.to)) note(unit, 'halted');
        else move(play, unit, args.to);
      }
    },
    done,
  },
  close: ({ table }) => lapse(table, 'phase'),
};
