// Push your luck across open ground. The first to dig in at the far end wins.
import { action, offer, type Seat } from '../../engine/decision.ts';
import type { Game, Result, Transition } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';

export interface State {
  readonly goal: number;
  /** Where each seat has dug in; null once it has conceded. */
  readonly trenches: readonly (number | null)[];
  /** What the seat that plays has gained since it left its trench. */
  readonly ahead: number;
  readonly seat: Seat;
  readonly turn: number;
}

export interface Event {
  readonly type: 'rushed' | 'pinned' | 'dug' | 'conceded';
  readonly seat: Seat;
  readonly paces: number;
}

function playing({ trenches }: State): Seat[] {
  return upTo(trenches.length).filter((seat) => trenches[seat] !== null);
}

function winnerOf(state: State): Seat | undefined {
  const seats = playing(state);
  return seats.find((seat) => seats.length === 1 || (state.trenches[seat] ?? 0) >= state.goal);
}

function nextTurn(state: State): State {
  const seats = playing(state);
  return { ...state, ahead: 0, turn: state.turn + 1, seat: seats.find((seat) => seat > state.seat) ?? seats[0] ?? 0 };
}

function told(state: State, event: Event): Result<Transition<State, Event>> {
  return { ok: true, value: { state, events: [{ audience: 'everyone', event }] } };
}

export const rules: Game<State, State, Event> = {
  id: 'sortie',
  seats: { min: 2, max: 4 },
  verbs: ['rush', 'dig'],
  settings: [{ id: 'goal', values: () => ['30', '60'] }],
  setup: ({ goal }, seats) => ({
    state: { goal: Number(goal), trenches: upTo(seats).map(() => 0), ahead: 0, seat: 0, turn: 0 },
    events: [],
  }),
  decisions(state) {
    const { seat, turn } = state;
    const offers = [offer('rush'), offer('dig')];
    const decision = { seat, kind: 'turn', sitting: `turn ${turn}`, offers, fallback: action('dig') };
    return winnerOf(state) === undefined ? [decision] : [];
  },
  apply(state, seat, { verb }, dice) {
    const { trenches, ahead } = state;
    const refusal = { ok: false, error: { rule: 'SO-1', reason: 'not-now', facts: {} } } as const;
    if (winnerOf(state) !== undefined || !playing(state).includes(seat)) return refusal;
    if (verb === 'concede') {
      const without = { ...state, trenches: trenches.with(seat, null) };
      return told(seat === state.seat ? nextTurn(without) : without, { type: 'conceded', seat, paces: 0 });
    }
    if (seat !== state.seat || !['rush', 'dig'].includes(verb)) return refusal;
    if (verb === 'dig') {
      const paces = (trenches[seat] ?? 0) + ahead;
      return told(nextTurn({ ...state, trenches: trenches.with(seat, paces) }), { type: 'dug', seat, paces });
    }
    const paces = dice.roll(6);
    if (paces === 1) return told(nextTurn(state), { type: 'pinned', seat, paces });
    return told({ ...state, ahead: ahead + paces }, { type: 'rushed', seat, paces });
  },
  // Nothing is secret here. A game with secrets builds each view by adding what its viewer may see.
  view: (state) => state,
  progress(state) {
    const winner = winnerOf(state);
    return {
      chapter: String(state.turn),
      round: 1 + Math.floor(state.turn / state.trenches.length),
      playing: playing(state),
      outcome: winner === undefined ? null : { winners: [winner], reason: 'across' },
    };
  },
};
