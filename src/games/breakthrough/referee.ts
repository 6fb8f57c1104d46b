// Hands Breakthrough's rules and heuristics to the referee.
import { type Referee, referee } from '../../tabletop/referee.ts';
import { heuristics } from './orders/heuristics.ts';
import { closing } from './rules/approach.ts';
import { deploy, deployPosted, places } from './rules/arrivals.ts';
import { casualties, losses, victim } from './rules/casualties.ts';
import { charges, charging, overwatch, overwatching } from './rules/charges.ts';
import { fight, interrupt, melee, strike } from './rules/fight.ts';
import { aim, overcharge, spending } from './rules/fire.ts';
import { hand } from './rules/hand.ts';
import type { Heuristics } from './rules/heuristics.ts';
import { logistics } from './rules/logistics.ts';
import { phase, trigger } from './rules/moments.ts';
import { bravery, morale, moraleTest } from './rules/morale.ts';
import { advancing, movement } from './rules/movement.ts';
import { nextObjective, objective } from './rules/objectives.ts';
import { casting, denial, denying, manifest, psychic, teleport } from './rules/psychic.ts';
import { attack } from './rules/resolution.ts';
import { reroll, rerolls } from './rules/rolls.ts';
import { scouting } from './rules/scouting.ts';
import { shooting, volley } from './rules/shooting.ts';
import { type Event, fault, type Spec, VERBS } from './rules/spec.ts';
import { halving } from './rules/splitting.ts';
import { stratagems } from './rules/stratagems.ts';
import { wreck } from './rules/transports.ts';
import { round, turn } from './rules/turn.ts';
import { uses } from './rules/uses.ts';
import { secure } from './rules/victory.ts';
import { dismantling, siting } from './rules/works.ts';

export function refereeWith(heuristics: Heuristics): Referee<Spec> {
  return referee<Spec>({
    id: 'breakthrough',
    fault,
    verbs: VERBS,
    noSecret: [],
    tasks: {
      halving,
      logistics,
      objective,
      'next-objective': nextObjective,
      round,
      stratagems,
      places,
      deploy,
      'deploy-posted': deployPosted,
      scouting,
      turn,
      phase,
      uses,
      trigger,
      casualties,
      victim,
      losses,
      wreck,
      rerolls,
      reroll,
      movement,
      advancing,
      psychic,
      casting,
      denial,
      denying,
      manifest,
      teleport,
      shooting,
      volley,
      aim,
      spending,
      overcharge,
      attack,
      siting,
      dismantling,
      charges,
      overwatch,
      overwatching,
      charging,
      closing,
      melee,
      fight,
      strike,
      interrupt,
      morale,
      bravery,
      'morale-test': moraleTest,
      secure,
    },
    heuristics,
    pieces: ['units', 'sides', 'objectives'],
    hand,
    concede: (play, seat) => play.end([1 - seat], 'concession'),
  });
}

export const rules = refereeWith(heuristics);

export function reveals({ type }: Event): boolean {
  return type === 'places';
}
