import type { Coach } from '../../../engine/coach.ts';
import { tableCandidates, tableExplainer } from '../../../tabletop/coach/advice.ts';
import type { Event } from '../rules/spec.ts';
import { hullLeft, type View } from '../rules/state.ts';
import { survivors } from '../rules/turn.ts';
import { script } from '../words/script.ts';
import { appraise } from './appraisal.ts';
import { endings, WEIGHTS } from './endings.ts';
import { reasons } from './reasons.ts';

const WEIGHED = ['initiative', 'speed', 'deploy', 'move', 'group', 'launch', 'fire', 'volley', 'dodge', 'done'];

export const coach: Coach<View, Event> = {
  endings,
  weights: WEIGHTS,
  candidates: tableCandidates(WEIGHED),
  appraise,
  explain: tableExplainer(script, reasons),
  mayLose({ table }, seat) {
    const sound = survivors(table, seat).filter((ship) => hullLeft(table, ship) > 0);
    return table.round >= table.turnLimit || (table.round > 0 && sound.length <= 2);
  },
};
