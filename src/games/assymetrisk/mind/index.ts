import { type Action, action, type Decision } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Level } from '../../../engine/game.ts';
import type { Mind } from '../../box.ts';
import type { View } from '../rules/view.ts';
import { Campaign } from './campaign.ts';
import { Field } from './field.ts';
import { Politics } from './politics.ts';
import { TEMPERS } from './temper.ts';

function choose(view: View, decision: Decision, level: Level, whim: Dice): Action {
  const { phase } = view;
  const temper = TEMPERS[level];
  const campaign = (): Campaign => new Campaign(new Field(view, decision.seat), decision, temper, whim);
  const politics = (): Politics => new Politics(new Field(view, decision.seat), temper.judgement);
  switch (phase.name) {
    case 'election':
      return politics().vote(phase.candidates, decision);
    case 'capital':
      return politics().capital();
    case 'placement':
      return campaign().place();
    case 'reinforcement':
      return campaign().reinforce(phase.reserve);
    case 'combat':
      return campaign().fight();
    case 'advance':
      return campaign().advance(phase.from, phase.to, phase.least);
    case 'alliance':
      return politics().ally();
    case 'politics':
      return politics().passTheTurn(phase.mayResign);
    case 'deadlock':
      return politics().deadlock();
    case 'succession':
      return politics().succeed();
    default:
      // An even deployment, the most dice, the weakest foe and a fair share of the losses.
      return decision.fallback;
  }
}

export const mind: Mind<View> = {
  choose,
  accepts: (view, seat, pact) => new Politics(new Field(view, seat), TEMPERS.normal.judgement).accepts(pact),
  overture: (view, seat, strangers) =>
    view.round > 0 ? new Politics(new Field(view, seat), TEMPERS.normal.judgement).overture(strangers) : undefined,
  cast: ({ phase, seats }, draw) =>
    phase.name === 'election' && phase.cause === 'opening' ? action('vote', { player: draw % seats }) : undefined,
};
