import { seededDice } from '../engine/chance.ts';
import { type Action, forcedAction, type Seat } from '../engine/decision.ts';
import { WatchedDice } from '../engine/dice.ts';
import type { Level } from '../engine/game.ts';
import type { Duty } from '../engine/pact.ts';
import type { Mind } from './character.ts';
import type { GameModule } from './module.ts';
import { Word } from './pacts.ts';

export interface Puzzle {
  readonly state: unknown;
  readonly seat: Seat;
  readonly level: Level;
  readonly seed: number;
  readonly duties?: readonly Duty[];
  /** For a seat that has a character. */
  readonly mind?: Mind;
}

/** An action, with the moves that it comes to where no die has a say in them. They spare the host its heuristics. */
export interface Thought extends Action {
  readonly moves?: readonly Action[];
}

const LONGEST_THOUGHT = 40;

/** A seat's next actions, up to the first that rolls, reveals or passes the word. The player is shown only its view. */
export function thinkAhead(
  { rules, computerPlayer, reveals, pacts }: GameModule,
  { state: start, seat, level, seed, duties = [], mind }: Puzzle,
): Thought[] {
  const random = seededDice(seed);
  const actions: Thought[] = [];
  const { chapter } = rules.progress(start);
  const first = rules.decisions(start).find((each) => each.seat === seat);
  let state = start;
  let decision = first;
  while (decision && actions.length < LONGEST_THOUGHT) {
    const view = rules.view(state, seat);
    const word = new Word(pacts, view, duties);
    const action =
      forcedAction(decision) ??
      (mind && computerPlayer.character?.choose(view, decision, level, random, mind)) ??
      word.kept(decision, computerPlayer.choose(view, word.narrowed(decision), level, random));
    const dice = new WatchedDice(random);
    const result = rules.apply(state, seat, action, dice);
    const moves = result.ok && !dice.hasRolled ? result.value.moves : undefined;
    actions.push(moves?.length ? { moves, ...action } : action);
    if (!result.ok || dice.hasRolled || result.value.events.some(({ event }) => reveals(event))) break;
    state = result.value.state;
    const [next, another] = rules.decisions(state);
    const goesOn = next?.seat === seat && next.sitting === first?.sitting && next.stint === first.stint;
    decision = goesOn && !another && !next.reaction && rules.progress(state).chapter === chapter ? next : undefined;
  }
  return actions;
}
