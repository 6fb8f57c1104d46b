import type { Coach } from '../../../engine/coach.ts';
import { tableCandidates, tableExplainer } from '../../../tabletop/coach/advice.ts';
import type { Event } from '../rules/spec.ts';
import type { View } from '../rules/state.ts';
import { script } from '../words/script.ts';
import { appraise } from './appraisal.ts';
import { countdownOf, endings, WEIGHTS } from './endings.ts';
import { reasons } from './reasons.ts';

const WEIGHED = [
  'runner',
  'edge',
  'muster',
  'charge',
  'intercept',
  'move',
  'group',
  'escape',
  'fire',
  'volley',
  'done',
];

export const coach: Coach<View, Event> = {
  endings,
  weights: WEIGHTS,
  candidates: tableCandidates(WEIGHED),
  appraise,
  explain: tableExplainer(script, reasons),
  mayLose: ({ table }, _seat, { verb }) =>
    !table.verdict && (verb === 'rout' || table.round >= table.turnLimit || countdownOf(table).lacking === 0),
  // The aftermath's dice are rolled once the battle is settled.
  areDiceIdle(events) {
    const verdict = events.findIndex(({ type }) => type === 'verdict');
    return verdict >= 0 && events.slice(0, verdict).every((event) => !('roll' in event));
  },
};
