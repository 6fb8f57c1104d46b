// The hard level: it lists the plans that a decision allows, and races them.

import type { Action, Decision } from '../../../engine/decision.ts';
import { unwished } from '../rules/view.ts';
import { openingPlans } from './opening-plans.ts';
import { politicalPlans } from './political-plans.ts';
import type { Plan, Race } from './race.ts';
import { TurnPlans } from './turn-plans.ts';

/** See `Race.best`. */
const EFFORT = 15_000;
/** On a small board a game turns on fewer decisions, so each gets more: on France, about 50 rollouts a plan. */
const SMALL_BOARD = { territories: 25, effort: 36_000 };

/** None where there is nothing to search for. */
export function plansFor(race: Race, decision: Decision): Plan[] {
  const { view, me } = race;
  const { phase } = view;
  const { theatre } = race.start;
  switch (phase.name) {
    case 'deployment':
      return openingPlans(race, decision, phase.reserve);
    case 'placement':
      return openingPlans(race, decision, unwished(phase, me));
    case 'reinforcement':
      return new TurnPlans(race, decision).reinforcements(phase.reserve);
    case 'combat':
      return new TurnPlans(race, decision).fights();
    case 'advance': {
      const route = { from: theatre.indexOf(phase.from), to: theatre.indexOf(phase.to) };
      return new TurnPlans(race, decision).advances(route, phase.least);
    }
    case 'election':
    case 'politics':
    case 'deadlock':
    case 'succession':
      return view.round > 0 ? politicalPlans(race, decision) : [];
    default:
      return [];
  }
}

export function search(race: Race, decision: Decision): Action | undefined {
  const plans = plansFor(race, decision);
  const effort = race.start.size <= SMALL_BOARD.territories ? SMALL_BOARD.effort : EFFORT;
  return plans.length > 0 ? race.best(plans, effort).action : undefined;
}
