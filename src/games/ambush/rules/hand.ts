// AM-24: what the umpire's hand can do to a model.

import type { Value } from '../../../engine/decision.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { findPiece, placeOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { inEnglish, readFigure, readStat } from '../../../tabletop/stats.ts';
import type { UmpireHand } from '../../../tabletop/umpire.ts';
import { checkStanding, levelAt } from './ground.ts';
import { fault, type Play, type Spec } from './spec.ts';
import { isAttacker, isOnTable, type Model, mark, type Table, tagged, unmark } from './state.ts';
import { STATS } from './warband.ts';
import { dismount, rollInjury } from './wounds.ts';

const RULE = 24;
const SETTABLE = ['state', 'wounds', ...STATS] as const;
const STATES = ['standing', 'down', 'stunned', 'out', 'hidden', 'fleeing'] as const;

function modelOn(table: Table, tag: Value | undefined): Model {
  if (table.verdict) refuse(fault(RULE, 'battle-over'));
  return findPiece(table.models, tag, isOnTable, fault(RULE, 'umpire-piece'));
}

/** A combat is fought in one go, so a charm or a skill can only save a model afterwards. */
function fallen(table: Table, tag: Value | undefined): Model | undefined {
  const model = tagged(table, tag);
  return model?.state === 'out' && !table.verdict && table.playing.includes(model.seat) ? model : undefined;
}

function putBack(table: Table, model: Model): void {
  const isFree = (at: Model['at']): boolean => !checkStanding(table, model, at, levelAt(table, at), true);
  const at = nearestSpot(model.at, 12, 0.4, isFree) ?? refuse(fault(RULE, 'no-piece'));
  model.at = at;
  model.level = levelAt(table, at);
  model.state = 'standing';
}

function setState(table: Table, model: Model, text: Value): void {
  const state = STATES.find((each) => each === inEnglish(text));
  if (!state) refuse(fault(RULE, 'umpire-value', { values: STATES.join(', ') }));
  unmark(model, 'hidden', 'fleeing');
  if (model.state === 'out') putBack(table, model);
  if (state === 'hidden' || state === 'fleeing') mark(model, state);
  if (state !== 'hidden') model.state = state === 'fleeing' ? 'standing' : state;
}

/** AM-16: a model that loses its last wound rolls for an injury. */
function setWounds(play: Play, model: Model, wounds: number): void {
  model.wounds = wounds;
  if (wounds === 0 && model.state === 'standing') rollInjury(play, model, 1);
}

export const hand: UmpireHand<Spec> = {
  rule: RULE,
  stats: SETTABLE,
  states: STATES,
  foes: (table, seat) => table.playing.filter((other) => isAttacker(table, other) !== isAttacker(table, seat)),
  move(play, tag, to) {
    const { table } = play;
    const model = modelOn(table, tag);
    model.at = readSpot(table, to, model.at, fault(RULE, 'unreadable'), (at) =>
      checkStanding(table, model, at, levelAt(table, at), true),
    );
    model.level = levelAt(table, model.at);
    model.climbed = 0;
    if (model.level > 0) dismount(play, model);
    play.announce('umpire-moved', { piece: model.tag, ...placeOf(model) });
  },
  figure(table, tag, name) {
    const { wounds, profile } = modelOn(table, tag);
    if (name === 'wounds') return { value: wounds, least: 0, most: Math.max(wounds, profile.W) };
    const stat = STATS.find((each) => each === name);
    return stat && { value: profile[stat], least: 0, most: 12 };
  },
  set(play, tag, name, text) {
    const { table } = play;
    const stat = readStat(fault, RULE, name, SETTABLE);
    const model = (stat === 'state' ? fallen(table, tag) : undefined) ?? modelOn(table, tag);
    play.announce('umpire-set', { piece: model.tag, stat, value: text });
    if (stat === 'state') setState(table, model, text);
    else if (stat === 'wounds') setWounds(play, model, readFigure(fault, RULE, text, 10));
    else model.profile = { ...model.profile, [stat]: readFigure(fault, RULE, text, 12) };
  },
};
