import type { Action, Decision, Seat } from '../../src/engine/decision.ts';
import type { Dice, Roll } from '../../src/engine/dice.ts';
import type { Transition } from '../../src/engine/game.ts';
import { must } from '../../src/engine/lists.ts';

/** One action of a random game. */
export interface Step<State = unknown, Event = unknown> extends Transition<State, Event> {
  readonly before: State;
  readonly seat: Seat;
  /** Undefined where nothing offered the action: a concession, or the umpire's hand. */
  readonly decision?: Decision;
  readonly action: Action;
  readonly rolls: readonly Roll[];
}

export function isOneIn(count: number, random: Dice): boolean {
  return random.roll(count) === 1;
}

/** Dice that fall as the step's did. */
export function diceOf({ rolls }: Pick<Step, 'rolls'>): Dice {
  let count = 0;
  return { roll: () => must(rolls[count++], 'roll').value };
}
