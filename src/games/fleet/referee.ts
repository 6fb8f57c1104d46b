// Hands the fleet battle's rules and heuristics to the referee.
import { type Referee, referee } from '../../tabletop/referee.ts';
import { heuristics } from './orders/heuristics.ts';
import { deploy } from './rules/deployment.ts';
import { fire } from './rules/fire.ts';
import { dress, interpose } from './rules/formations.ts';
import { charges } from './rules/forming.ts';
import { dodge, push } from './rules/giving-way.ts';
import { tactics } from './rules/hand.ts';
import { launches } from './rules/hangar.ts';
import type { Heuristics } from './rules/heuristics.ts';
import { movement, voyage } from './rules/movement.ts';
import { muster } from './rules/muster.ts';
import { type Event, fault, type Spec, VERBS } from './rules/spec.ts';
import { speeds } from './rules/speeds.ts';
import { brace, damage, initiative, repairs, turn } from './rules/turn.ts';
import { hand } from './rules/umpire.ts';

export function refereeWith(judgement: Heuristics): Referee<Spec> {
  return referee<Spec>({
    id: 'fleet',
    fault,
    hand,
    noSecret: { speeds: {}, hand: [] },
    heuristics: judgement,
    pieces: ['ships', 'sides'],
    tasks: {
      muster,
      tactics,
      deploy,
      turn,
      initiative,
      speeds,
      movement,
      voyage,
      launches,
      charges,
      interpose,
      dodge,
      push,
      brace,
      fire,
      repairs,
      damage,
    },
    verbs: VERBS,
    concede: (play, seat) => play.end([1 - seat], 'concession'),
    review({ table }) {
      if (table.ships.some(({ formation }) => formation)) dress(table);
    },
  });
}

export const rules = refereeWith(heuristics);

export function reveals({ type }: Event): boolean {
  return type === 'card' || type === 'speed';
}
