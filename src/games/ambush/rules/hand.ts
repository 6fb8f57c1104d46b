// AM-24: what the umpire's hand can do to a model.
import type { Value } from '../../../engine/decision.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { nearestSpot } from '../../../tabletop/spots.ts';
import { placeOf, refuse } from '../../../tabletop/table.ts';
import { type Hand, inEnglish, readFigure, readStat } from '../../../tabletop/umpire.ts';
import { checkStanding, levelAt } from './ground.ts';
import { fault, isAttacker, isOnTable, type Model, mark, type Table, tagged, unmark } from './state.ts';
import { STATS } from './warband.ts';

const RULE = 24;
const SETTABLE = ['state', 'wounds', ...STATS] as const;
const STATES = ['standing', 'down', 'stunned', 'out', 'hidden', 'fleeing'] as const;

function modelOn(table: Table, tag: Value | undefined): Model {
  const model = tagged(table, tag);
  return model && isOnTable(model) ? model : refuse(fault(RULE, 'umpire-piece'));
}

/** A combat is fought in one go, so a charm or a skill can only save a model afterwards. */
function fallen(table: Table, tag: Value | undefined): Model | undefined {
  const model = tagged(table, tag);
  return model?.state === 'out' && table.playing.includes(model.seat) ? model : undefined;
}

function putBack(table: Table, model: Model): void {
  const isFree = (at: Model['at']): boolean => !checkStanding(table, model, at, levelAt(table, at), true);
  const at = nearestSpot(model.at, 12, 0.4, isFree) ?? refuse(fault(RULE, 'no-piece'));
  Object.assign(model, { at, level: levelAt(table, at), state: 'standing' });
}

export const hand: Hand<Table, null> = {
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
    play.announce('umpire-moved', { piece: model.tag, ...placeOf(model) });
  },
  set(play, tag, name, text) {
    const { table } = play;
    const stat = readStat(fault, RULE, name, SETTABLE);
    const model = (stat === 'state' ? fallen(table, tag) : undefined) ?? modelOn(table, tag);
    play.announce('umpire-set', { piece: model.tag, stat, value: text });
    if (stat === 'wounds') model.wounds = readFigure(fault, RULE, text, 10);
    else if (stat !== 'state') model.profile = { ...model.profile, [stat]: readFigure(fault, RULE, text, 12) };
    else {
      const state =
        STATES.find((each) => each === inEnglish(text)) ??
        refuse(fault(RULE, 'umpire-value', { values: STATES.join(', ') }));
      unmark(model, 'hidden', 'fleeing');
      if (model.state === 'out') putBack(table, model);
      if (state === 'hidden' || state === 'fleeing') mark(model, state);
      if (state !== 'hidden') model.state = state === 'fleeing' ? 'standing' : state;
    }
  },
};
