import type { Seat } from '../../../engine/decision.ts';
import type { Viewer } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import type { Territory } from './board.ts';
import { handOf, newDeck } from './cards.ts';
import type { Card, Phase, PhaseOf, Position, Side, State } from './state.ts';

export type VisiblePhase =
  | Exclude<Phase, { name: 'election' | 'placement' | 'alliance' }>
  | (Omit<PhaseOf<'placement'>, 'wishes'> & { readonly wished: readonly Territory[] })
  | (Omit<PhaseOf<'election'>, 'ballots'> & { readonly voted: readonly Seat[]; readonly ballot: Seat | null })
  | (Omit<PhaseOf<'alliance'>, 'wishes'> & { readonly wish: Side | null });

export interface View extends Position {
  readonly viewer: Viewer;
  readonly phase: VisiblePhase;
  readonly handSizes: readonly number[];
  /** The viewer's own. */
  readonly hand: readonly Card[];
}

function visiblePhase({ phase, playing }: State, viewer: Viewer): VisiblePhase {
  const own = <Secret>(bySeat: readonly (Secret | null)[]): Secret | null =>
    viewer === 'spectator' ? null : (bySeat[viewer] ?? null);
  if (phase.name === 'election') {
    const { name, cause, candidates, runOff, ballots } = phase;
    const voted = playing.filter((seat) => ballots[seat] !== null);
    return { name, cause, candidates, runOff, voted, ballot: own(ballots) };
  }
  if (phase.name === 'placement') {
    const { name, seat, shares, ready, wishes } = phase;
    return { name, seat, shares, ready, wished: own(wishes) ?? [] };
  }
  if (phase.name === 'alliance') return { name: phase.name, assault: phase.assault, wish: own(phase.wishes) };
  return phase;
}

/** How many regiments the viewer, at this seat, may still wish for (AS-5). */
export function unwished({ shares, wished }: Extract<VisiblePhase, { name: 'placement' }>, seat: Seat): number {
  return (shares[seat] ?? 0) - wished.length;
}

/** Field by field, so that a secret added to the state stays out until someone lists it here. */
export function viewOf(state: State, viewer: Viewer): View {
  return {
    viewer,
    board: state.board,
    rules: state.rules,
    seats: state.seats,
    playing: state.playing,
    government: state.government,
    capital: state.capital,
    regiments: state.regiments,
    setsTraded: state.setsTraded,
    round: state.round,
    turnNumber: state.turnNumber,
    turn: state.turn,
    played: state.played,
    resignedThisRound: state.resignedThisRound,
    confidenceSpent: state.confidenceSpent,
    proclaimed: state.proclaimed,
    lastStirred: state.lastStirred,
    phase: visiblePhase(state, viewer),
    handSizes: state.hands.map((hand) => hand.length),
    hand: viewer === 'spectator' ? [] : handOf(state, viewer),
  };
}

/** Those who have voted stand for themselves, and nobody else has answered an alliance yet. */
function imaginedPhase({ phase, seats, viewer }: View): Phase {
  if (phase.name === 'election') {
    const { voted, ballot, ...open } = phase;
    const blank = (seat: Seat): Seat | null => (voted.includes(seat) ? seat : null);
    const ballots = upTo(seats).map((seat) => (seat === viewer ? ballot : blank(seat)));
    return { ...open, ballots };
  }
  if (phase.name === 'placement') {
    const { wished, ...open } = phase;
    return { ...open, wishes: upTo(seats).map((seat) => (seat === viewer ? wished : [])) };
  }
  if (phase.name !== 'alliance') return phase;
  const { wish, ...open } = phase;
  return { ...open, wishes: upTo(seats).map((seat) => (seat === viewer ? wish : null)) };
}

export function imagine(view: View): State {
  const { viewer, hand, handSizes, ...position } = view;
  const blanks = (size: number): Card[] => upTo(size).map(() => ({ arm: 'infantry' }));
  return {
    ...position,
    phase: imaginedPhase(view),
    hands: handSizes.map((size, seat) => (seat === viewer ? hand : blanks(size))),
    deck: newDeck(view.board.territories, view.rules),
    discards: [],
  };
}
