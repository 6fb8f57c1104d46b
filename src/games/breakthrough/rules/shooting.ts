// The shooting phase (BR-30).

import { type Args, oneOf, type Seat, type Value } from '../../../engine/decision.ts';
import { field } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { artillery, artilleryOffers, artilleryTargets } from './artillery.ts';
import { declareFire, openFire, readFire, splitOffer, targetsFor } from './fire.ts';
import type { Heuristics } from './heuristics.ts';
import { hasTarget } from './shots.ts';
import { action, fault, type Handler, type Offer, offer, type Rules } from './spec.ts';
import { type Table, tagged, type Unit } from './state.ts';
import { offeredUnit, ownUnit } from './tags.ts';
import { shooters } from './targets.ts';
import { build, dismantle, fortify, mayWork, workOffers } from './works.ts';

function fireOffer(table: Table, able: readonly Unit[], heuristics: Heuristics): Offer {
  const targets = ({ from }: Args): number[] => targetsFor(table, offeredUnit(table, from));
  const guns = ({ from, to }: Args): readonly Value[] => {
    const unit = tagged(table, from);
    const target = tagged(table, to);
    return unit && target ? ['all', ...heuristics.guns(table, unit, target).keys()] : ['all'];
  };
  return offer('fire', oneOf('from', tagsOf(able)), field('to', targets), field('with', guns, true));
}

function shooter(table: Table, seat: Seat, tag: Value | undefined): Unit {
  const unit = tagged(table, tag);
  if (unit?.seat !== seat || unit.status !== 'embarked') return ownUnit(table, seat, tag, 30);
  if (shooters(table, seat).includes(unit)) return unit;
  return refuse(fault(33, 'cannot-shoot', { piece: unit.tag, why: 'inside' }));
}

const fire: Handler<'split'> = (play, seat, args) => declareFire(play, shooter(play.table, seat, args.from), args);

/** Everyone fires, a unit at a time, since any of them may stop for a question. */
export const volley: Rules<'volley'> = {
  rule: 30,
  close(play, { facts: { seat, piece = 0 } }) {
    const { table } = play;
    const units = shooters(table, seat).filter(({ tag }) => tag > piece);
    const move = play.chooseIfAny(['fire'], (heuristics) => heuristics.volley(table, units, []));
    if (!move) return;
    const unit = pickPiece(units, move.args.from, fault(30, 'no-piece'));
    play.interrupt({ name: 'volley', seats: [], facts: { seat, piece: unit.tag } });
    openFire(play, unit, readFire(table, unit, move.args, 'shoots'), 'shoots');
  },
};

export const shooting: Rules<'shooting'> = {
  rule: 30,
  idle(table, seat) {
    if (artilleryTargets(table, seat).length > 0) return false;
    const isWorker = (unit: Unit): boolean => unit.seat === seat && mayWork(table, unit);
    return !table.units.some(isWorker) && !shooters(table, seat).some((unit) => hasTarget(table, unit));
  },
  ask({ table }, seat, _task, heuristics) {
    const able = shooters(table, seat).filter((unit) => hasTarget(table, unit));
    const shots = [offer('volley'), fireOffer(table, able, heuristics), splitOffer(table, able, heuristics)];
    return {
      offers: [
        ...(able.length > 0 ? shots : []),
        ...artilleryOffers(table, seat),
        ...workOffers(table, seat, heuristics),
        offer('done'),
      ],
      fallback: action(able.length > 0 ? 'volley' : 'done'),
      stint: `${table.round}:shooting`,
    };
  },
  verbs: {
    volley(play, seat, _args, task) {
      finish(task, seat);
      play.interrupt({ name: 'volley', seats: [], facts: { seat } });
    },
    fire,
    split: fire,
    artillery,
    build,
    dismantle,
    fortify,
    done,
  },
};
