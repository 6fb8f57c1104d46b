// The turn that a seat can plan while others play. All of it comes from that seat's view.
import type { Decision, Seat } from '../../engine/decision.ts';
import { moduleOf } from '../../games/index.ts';
import type { Match, Player } from '../../store/records.ts';
import { decisionFor, playerAt, roundOf, stillPlaying, viewFor } from './queries.ts';

/** On a table it takes a round of passes, and one reply asks for it several times. */
const foreseenStates = new WeakMap<object, Map<Seat, unknown>>();

/** The match at the seat's present turn, or else its next, with no secret but its own. It is never stored. */
export function foreseen(match: Match, seat: Seat): Match | undefined {
  const states = foreseenStates.get(match.state as object) ?? new Map<Seat, unknown>();
  foreseenStates.set(match.state as object, states);
  if (!states.has(seat)) states.set(seat, moduleOf(match.game).clerk?.foresight?.foresee(viewFor(match, seat)));
  const state = states.get(seat);
  return state === undefined ? undefined : { ...match, state, undo: null };
}

/** Quick, and true of every seat that can plan now. */
export function mayPlanAhead(match: Match, seat: Seat): boolean {
  const isWaiting = match.status === 'playing' && stillPlaying(match).includes(seat) && !decisionFor(match, seat);
  return isWaiting && roundOf(match) > 0 && moduleOf(match.game).clerk?.foresight !== undefined;
}

/** The coming turn of a seat that waits, with its next plan as if it had just been written for that turn. */
export function comingTurn(match: Match, seat: Seat): Match | undefined {
  const then = mayPlanAhead(match, seat) ? foreseen(match, seat) : undefined;
  const sitting = then && decisionFor(then, seat)?.sitting;
  if (!then || sitting === undefined) return undefined;
  const player = playerAt(match, seat);
  const round = roundOf(then);
  // A confirmed plan that waits for an answer has the rest of this turn already.
  if (player.plan?.status === 'confirmed' && round === roundOf(match)) return undefined;
  const planner: Player = {
    ...player,
    plan: { lines: [], ...player.nextPlan, sitting, round, status: 'written' },
    dueAt: null,
  };
  return { ...then, players: match.players.with(seat, planner) };
}

/** Whose plan has reached its turn, confirmed or not. */
export function arrivedPlanners(match: Match): Player[] {
  const foresight = moduleOf(match.game).clerk?.foresight;
  return match.players.filter(({ seat, nextPlan }) => {
    const decision = nextPlan && decisionFor(match, seat);
    return decision && nextPlan.round === roundOf(match) && foresight?.isTurn(decision);
  });
}

/** Whose confirmed plan is to be played now. */
export function duePlanner(match: Match): Player | undefined {
  return arrivedPlanners(match).find(({ nextPlan }) => nextPlan?.status === 'confirmed');
}

/** No standing order answers ahead of a plan that is due, or in the place of someone whom their plan has stopped to call. */
export function isKeptForPlan(match: Match, { seat, sitting }: Decision): boolean {
  const { plan, nextPlan } = playerAt(match, seat);
  if (plan?.status === 'halted' && plan.round !== undefined && plan.sitting === sitting) return true;
  return nextPlan?.status === 'confirmed' && arrivedPlanners(match).some((player) => player.seat === seat);
}
