import type { Coach } from '../../../engine/coach.ts';
import { tableCandidates, tableExplainer } from '../../../tabletop/coach/advice.ts';
import type { Event } from '../rules/spec.ts';
import { fielded, isOneByOne, ROUNDS, standing, toPoint, type View } from '../rules/state.ts';
import { CONTESTED_WITHIN } from '../rules/victory.ts';
import { script } from '../words/script.ts';
import { appraise } from './appraisal.ts';
import { endings, WEIGHTS } from './endings.ts';
import { reasons } from './reasons.ts';

const WEIGHED = [
  'objective',
  'logistics',
  'deploy',
  'move',
  'group',
  'smite',
  'fire',
  'volley',
  'charge',
  'fight',
  'done',
];

export const coach: Coach<View, Event> = {
  endings,
  weights: WEIGHTS,
  candidates: tableCandidates(WEIGHED),
  appraise,
  explain: tableExplainer(script, reasons),
  mayLose({ table }, seat) {
    if (table.round === ROUNDS) return true;
    const attackers = isOneByOne(table) && seat !== table.attacker ? fielded(table, table.attacker) : [];
    return attackers.some((unit) => standing(table).some(({ at }) => toPoint(unit, at) < CONTESTED_WITHIN / 3));
  },
};
