// AM-24: what the umpire's hand can do to a model.
import type { Value } from '../../../engine/decision.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { placeOf, refuse } from '../../../tabletop/table.ts';
import { type Hand, inEnglish, readFigure, readStat } from '../../../tabletop/umpire.ts';
import { checkStanding, levelAt } from './ground.ts';
import { fault, isAttacker, isOnTable, type Model, mark, type Table, tagged, unmark } from './state.ts';
import { STATS } from './warband.ts';

const RULE = 24;
const STATES = ['standing', 'down', 'stunned', 'out', 'hidden', 'fleeing'] as const;

function modelOn(table: Table, tag: Value | undefined): Model {
  const model = tagged(table, tag);
  return model && isOnTable(model) ? model : refuse(fault(RULE, 'no-piece'));
}

export const hand: Hand<Table, null> = {
  rule: RULE,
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
    const [model, stat] = [modelOn(play.table, tag), readStat(fault, RULE, name, ['state', 'wounds', ...STATS])];
    play.announce('umpire-set', { piece: model.tag, stat, value: text });
    if (stat === 'wounds') model.wounds = readFigure(fault, RULE, text, 10);
    else if (stat !== 'state') model.profile = { ...model.profile, [stat]: readFigure(fault, RULE, text, 12) };
    else {
      const state =
        STATES.find((each) => each === inEnglish(text)) ??
        refuse(fault(RULE, 'umpire-value', { values: STATES.join(', ') }));
      unmark(model, 'hidden', 'fleeing');
      if (state === 'hidden' || state === 'fleeing') mark(model, state);
      else model.state = state;
    }
  },
};
