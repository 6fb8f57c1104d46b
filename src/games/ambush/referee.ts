// Hands the ambush's rules and heuristics to the referee.
import { type Referee, referee } from '../../tabletop/referee.ts';
import { HEURISTICS } from './orders/heuristics.ts';
import { charges, charging, intercept } from './rules/charges.ts';
import { rewards } from './rules/choices.ts';
import { arrival, deploy } from './rules/deployment.ts';
import { edge } from './rules/edges.ts';
import { concede, parting, review } from './rules/ending.ts';
import { hand } from './rules/hand.ts';
import { lull, melee, strike, wield } from './rules/melee.ts';
import { movement } from './rules/movement.ts';
import { entry, runner } from './rules/reinforcements.ts';
import { scatter } from './rules/scatter.ts';
import { shooting } from './rules/shooting.ts';
import { fault, type Heuristics, type Spec, VERBS } from './rules/spec.ts';
import { trading } from './rules/trading.ts';
import { compulsory, recovery, round } from './rules/turn.ts';

export function refereeWith(heuristics: Heuristics): Referee<Spec> {
  return referee<Spec>({
    id: 'ambush',
    fault,
    verbs: VERBS,
    noSecret: null,
    tasks: {
      runner,
      edge,
      deploy,
      scatter,
      round,
      dawn: recovery,
      entry,
      arrival,
      charges,
      charging,
      intercept,
      compulsory,
      movement,
      shooting,
      melee,
      wield,
      strike,
      lull,
      rewards,
      trading,
      parting,
    },
    heuristics,
    pieces: ['models', 'bands'],
    hand,
    concede,
    review,
  });
}

export const rules = refereeWith(HEURISTICS);

/** It has no secrets. */
export function reveals(): boolean {
  return false;
}
