import type { Seat } from '../../engine/decision.ts';
import type { Dice } from '../../engine/dice.ts';
import type { Replayable } from '../../engine/replay.ts';
import type { Match, UndoHistory } from '../../store/records.ts';
import { AgainstTheRules, decline } from '../declined.ts';
import { hasToldOfPact } from '../diplomacy/witness.ts';
import type { Draft } from './draft.ts';
import { type Actor, contender, requireSerial, roundOf } from './queries.ts';

export function mayUndo(match: Match, seat: Seat): boolean {
  return match.status === 'playing' && match.undo?.seat === seat;
}

/** Adds what the transaction did to the undo history, or closes the history if it cannot be taken back. */
export function keepHistory(draft: Draft, tableMoved: boolean): void {
  const { match, module, entries, before } = draft;
  const [first] = entries;
  if (!first || draft.undone.length > 0) return;
  const decision =
    first.by === 'player' ? module.rules.decisions(before).find(({ seat }) => seat === first.seat) : undefined;
  const harmless = entries.every(
    ({ seat, dice, events }) =>
      seat === first.seat && dice.length === 0 && !events.some(({ event }) => module.reveals(event)),
  );
  // Losing the right to undo a secret answer would tell that another seat had given theirs.
  if (!decision || decision.reaction || !harmless || tableMoved || hasToldOfPact(draft)) {
    match.undo = null;
    return;
  }
  const ongoing = match.undo?.seat === decision.seat && !match.undo.isUpgraded ? match.undo : undefined;
  const history = ongoing ?? { seat: decision.seat, state: before, steps: [] };
  const step = { number: first.number, actions: entries.map(({ action, moves }) => ({ ...action, moves })) };
  match.undo = { ...history, steps: [...history.steps, step] };
}

const NO_DICE: Dice = {
  roll() {
    throw new Error('What can be undone rolls no die');
  },
};

export function stateBeforeLastStep(rules: Replayable, { seat, state: first, steps }: UndoHistory): unknown {
  let state = first;
  for (const { moves, ...action } of steps.slice(0, -1).flatMap(({ actions }) => actions)) {
    const result = rules.apply(state, seat, action, NO_DICE, moves);
    if (!result.ok) throw new AgainstTheRules(result.error);
    state = result.value.state;
  }
  return state;
}

export function undo(draft: Draft, actor: Actor, serial?: number): void {
  const { match, module } = draft;
  const player = contender(match, actor.personId);
  requireSerial(player, serial);
  const history = match.undo;
  const last = history?.steps.at(-1);
  if (!history || !last || !mayUndo(match, player.seat)) decline('nothing-to-undo');

  const steps = history.steps.slice(0, -1);
  match.state = stateBeforeLastStep(module.rules, history);
  match.undo = steps.length > 0 ? { ...history, steps } : null;
  draft.undone.push(...last.actions.map((_, offset) => last.number + offset));
  draft.log(player.seat, 'host', { verb: 'undo', args: { to: last.number } });
  draft.present = player.seat;
  player.serial += 1;
  // What is left of it would be played at once, on a position that it was not written for.
  if (player.plan?.status === 'confirmed') player.plan = undefined;
  if (player.nextPlan?.round === roundOf(match)) player.nextPlan = { ...player.nextPlan, status: 'written' };
  // The question comes back with the deadline that it had.
  if (player.sitting === null && player.adjourned) {
    const { sitting, dueAt, rests, reserve } = player.adjourned;
    // The others' clocks may run longer than theirs did.
    if (dueAt !== null && dueAt <= draft.tableTime) decline('too-late-to-undo');
    Object.assign(player, { sitting, dueAt, rests, reserve });
  }
}
