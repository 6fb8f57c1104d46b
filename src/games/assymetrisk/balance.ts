// AS-36: what the balanced preset makes of a board and a number of players.
// The figures were fitted to self-play; docs/computers.md has the measurements.
import { sum } from '../../engine/lists.ts';
import { type Board, exitsOf } from './rules/board.ts';
import type { Rules } from './rules/state.ts';

/** The deal puts a lone insurgent in every territory, one reinforcement away from a coup. */
export const GRACE_ROUNDS = 2;

const WEARINESS = { from: 7, percent: 5 };

/** The figures below are for a board of this many territories, with this many neighbours each. */
const USUAL_SIZE = 40;
const USUAL_NEIGHBOURS = 4;

/** Fewer could be cleared in the first turn. */
const LEAST_SECESSION = 3;

/** Up to this size, the Government keeps up with any number of insurgents. */
const SMALL_BOARD = 26;
const LARGE_BOARD = 60;
/** With more players, the insurgents' minimum reinforcements together outgrow the Government's income. */
const MOST_WITHOUT_LEVY = 4;

/** 1, or how many times larger than a large board. */
function vastness(board: Board): number {
  return Math.max(1, board.territories.length / LARGE_BOARD);
}

/** Negative where territories have few neighbours, and so are easy to hold. */
function openness(board: Board): number {
  const exits = sum(board.territories.map((territory) => exitsOf(board, territory).length));
  return exits / board.territories.length - USUAL_NEIGHBOURS;
}

function secessionAmongRivals(board: Board, seats: number): number {
  const usual = seats === 3 ? 5.2 : 4.5;
  const scaled = usual * (board.territories.length / USUAL_SIZE) ** 0.8 * 0.88 ** openness(board);
  // Islands, once cleared, can never be taken back.
  const shelter = Math.min(1, Math.max(0, board.islands.length - 1) / 4);
  return scaled + shelter;
}

export function tunedSecession(board: Board, seats: number): number {
  const size = board.territories.length;
  // A lone insurgent starts in every territory.
  const count = seats <= 2 ? 0.3 * size : secessionAmongRivals(board, seats);
  return Math.min(size, Math.max(LEAST_SECESSION, Math.round(count)));
}

/** Luck evens out on a vast board, where a duel would stay level for long. */
export function tunedWeariness(board: Board, seats: number): Rules['weariness'] {
  return seats <= 2 ? { ...WEARINESS, percent: Math.round(WEARINESS.percent * Math.sqrt(vastness(board))) } : WEARINESS;
}

/** `worth` is what a regiment a turn is worth in regiments at the start, which make up for the rounding. */
function levyOf(deployed: number, income: number, worth: number): Rules['levy'] {
  const eachTurn = Math.round(income);
  return { deployed: Math.round(deployed + worth * (income - eachTurn)), eachTurn };
}

/** A lone insurgent earns from the whole board, where the Government earns only from its majorities. */
function duelLevy(board: Board): Rules['levy'] {
  const size = board.territories.length;
  const growth = 0.037 * Math.log(size / USUAL_SIZE) + 0.02 * Math.log(vastness(board));
  return levyOf(size / 2, size * Math.max(0, 0.066 + growth - 0.005 * openness(board)), 3);
}

export function tunedLevy(board: Board, seats: number): Rules['levy'] {
  if (seats <= 2) return duelLevy(board);
  const size = board.territories.length;
  const crowd = size > SMALL_BOARD ? Math.max(0, seats - MOST_WITHOUT_LEVY) : 0;
  // Behind few borders, a secession takes more regiments to break.
  const narrowness = 0.8 ** Math.min(0, openness(board));
  // With one regiment in each territory, the Government could neither attack nor reinforce (AS-12).
  return levyOf(size / 10, crowd * vastness(board) ** 0.75 * narrowness, 6);
}
