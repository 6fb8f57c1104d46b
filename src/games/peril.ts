// Moves that lose at once.

import { seededDice } from '../engine/chance.ts';
import { type Action, forcedAction, type Seat } from '../engine/decision.ts';
import { WatchedDice } from '../engine/dice.ts';
import { eventsFor } from '../engine/game.ts';
import { samplesOf } from '../engine/samples.ts';
import { endingsOf, imagined } from './chances.ts';
import type { GameModule } from './module.ts';

/** More than the questions with one answer that can follow a move. */
const MOST_FORCED = 10;

export interface Peril {
  /** Those who win by it, if that is settled. */
  readonly winners: readonly Seat[];
}

/** The state after the action, and after what the seat then has no choice but to do. Undefined if dice or secrets have a say. */
function sureState(module: GameModule, start: unknown, seat: Seat, action: Action): unknown {
  const { rules, coach, reveals } = module;
  const anyDice = seededDice(0);
  let state = start;
  let next: Action | undefined = action;
  for (let step = 0; next && step < MOST_FORCED; step++) {
    const dice = new WatchedDice(anyDice);
    const result = rules.apply(state, seat, next, dice);
    if (!result.ok) return undefined;
    const events = eventsFor('spectator', result.value.events);
    const isUnsure = events.some(reveals) || (dice.hasRolled && !coach?.areDiceIdle?.(events));
    if (isUnsure) return step === 0 ? undefined : state;
    state = result.value.state;
    const own = rules.decisions(state).find((decision) => decision.seat === seat);
    next = own && forcedAction(own);
  }
  return state;
}

function lossAfter(module: GameModule, state: unknown, seat: Seat, action: Action): Peril | undefined {
  const after = sureState(module, state, seat, action);
  if (after === undefined) return undefined;
  const endings = endingsOf(module, module.rules.view(after, seat));
  const [won, another] = endings.filter(({ winners }) => winners.length > 0);
  if (!won || endings.some(({ winners }) => winners.includes(seat))) return undefined;
  return { winners: another ? [] : won.winners };
}

/**
 * Set if the action loses the game whatever the dice, and another would not. It is played on a state made from the
 * view, with made-up dice, so the answer tells the player nothing that they could not work out.
 */
export function perilOf(module: GameModule, view: unknown, seat: Seat, action: Action): Peril | undefined {
  if (!module.coach?.mayLose(view, seat, action)) return undefined;
  const state = imagined(module, view);
  const decision = module.rules.decisions(state).find((each) => each.seat === seat);
  if (!decision?.offers.some(({ verb }) => verb === action.verb) || decision.among) return undefined;
  if (!endingsOf(module, view).some(({ winners }) => winners.includes(seat))) return undefined;
  const peril = lossAfter(module, state, seat, action);
  const isAvoidable = (): boolean =>
    decision.offers.some((offer) => samplesOf(offer, 2).some((other) => !lossAfter(module, state, seat, other)));
  return peril && isAvoidable() ? peril : undefined;
}
