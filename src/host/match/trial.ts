// An action that has been tried, and rolled no die, need not be worked out again when it is tried once more or played.
import type { Action, Seat } from '../../engine/decision.ts';
import { type Dice, WatchedDice } from '../../engine/dice.ts';
import type { Game } from '../../engine/game.ts';

type Applied = ReturnType<Game['apply']>;

/** By state, the latest. */
const trials = new WeakMap<object, { readonly key: string; readonly result: Applied }>();

function keyOf(seat: Seat, { verb, args }: Action): string {
  return JSON.stringify([seat, verb, args]);
}

/** The same as `rules.apply`, for a preview or a rehearsal. */
export function tryAction(rules: Game, state: unknown, seat: Seat, action: Action, dice: Dice): Applied {
  const key = keyOf(seat, action);
  const known = trials.get(state as object);
  if (known?.key === key) return known.result;
  const watched = new WatchedDice(dice);
  const result = rules.apply(state, seat, action, watched);
  if (!watched.hasRolled) trials.set(state as object, { key, result });
  return result;
}

/** The same, for real. The past state lets go of its trial, so that it keeps no later one alive. */
export function playAction(rules: Game, state: unknown, seat: Seat, action: Action, dice: Dice): Applied {
  const known = trials.get(state as object);
  trials.delete(state as object);
  return known?.key === keyOf(seat, action) ? known.result : rules.apply(state, seat, action, dice);
}
