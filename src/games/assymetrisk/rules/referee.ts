// Routes each question and each action to the rules of the current phase.
import type { Action, Decision, Seat } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import { CONCEDE, type Game, type Progress, type Result, type Transition } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import { Moves } from '../../../engine/moves.ts';
import { alliance, losses } from './alliance.ts';
import { advance, defence, engagement } from './battle.ts';
import type { Board } from './board.ts';
import { newDeck } from './cards.ts';
import { combat } from './combat.ts';
import { concede } from './concession.ts';
import { tellCutOff } from './cut-off.ts';
import { election } from './election.ts';
import type { Event } from './events.ts';
import type { Heuristics } from './heuristics.ts';
import { type PhaseRules, Play } from './play.ts';
import { Refused, refuse } from './refusals.ts';
import { reinforcement } from './reinforcement.ts';
import { award, capital, deployment } from './setup.ts';
import type { PhaseName, Rules, State } from './state.ts';
import { conversion, deadlock, politics, succession } from './succession.ts';
import { trade } from './trade.ts';
import { placement } from './wishes.ts';

type LivePhase = Exclude<PhaseName, 'over'>;

export const PHASES: { readonly [Name in LivePhase]: PhaseRules<Name> } = {
  election,
  deployment,
  capital,
  award,
  placement,
  reinforcement,
  trade,
  combat,
  alliance,
  engagement,
  defence,
  losses,
  advance,
  politics,
  deadlock,
  succession,
  conversion,
};

/** Every verb of the game, with the arguments that it may take. */
export const VERBS = {
  vote: ['player'],
  place: ['to', 'count'],
  spread: [],
  recall: [],
  capital: ['territory'],
  award: ['player'],
  trade: ['set', 'cards', 'to'],
  reinforce: ['to', 'count'],
  attack: ['from', 'to', 'dice', 'until'],
  ally: ['with'],
  engage: ['against'],
  defend: ['dice'],
  share: ['count'],
  disagree: [],
  roll: ['against', 'dice', 'until'],
  infiltrate: ['count'],
  advance: ['count'],
  move: ['from', 'to', 'count'],
  done: [],
  next: ['player'],
  resign: [],
  confidence: [],
  appoint: ['player'],
  succeed: ['answer'],
  convert: ['territory', 'count'],
} as const;

export type Verb = keyof typeof VERBS;

function rulesOf(name: LivePhase): PhaseRules<LivePhase> {
  // The table pairs each name with its own rules, which the compiler cannot follow through a union.
  return PHASES[name] as unknown as PhaseRules<LivePhase>;
}

export function newGame(board: Board, rules: Rules, seats: number): State {
  const playing = upTo(seats);
  return {
    board,
    rules,
    seats,
    playing,
    government: null,
    capital: null,
    regiments: Object.fromEntries(board.territories.map((territory) => [territory, playing.map(() => 0)])),
    setsTraded: 0,
    round: 0,
    turnNumber: 0,
    turn: null,
    played: [],
    resignedThisRound: false,
    confidenceSpent: [],
    proclaimed: [],
    lastStirred: 0,
    phase: { name: 'election', cause: 'opening', candidates: playing, runOff: false, ballots: playing.map(() => null) },
    hands: playing.map(() => []),
    deck: newDeck(board.territories, rules),
    discards: [],
  };
}

function decisions(heuristics: Heuristics, state: State): Decision[] {
  const { phase } = state;
  if (phase.name === 'over') return [];
  const rules = rulesOf(phase.name);
  return rules
    .asks(state, phase)
    .map((seat) => ({ seat, kind: phase.name, ...rules.decision(state, seat, phase, heuristics) }));
}

function resolve(play: Play, seat: Seat, { verb, args }: Action): void {
  const { phase, playing } = play.state;
  if (phase.name === 'over') refuse(27, 'over');
  if (!playing.includes(seat)) refuse(24, 'out');
  const known: readonly string[] = Object.hasOwn(VERBS, verb) ? VERBS[verb as Verb] : [];
  if (Object.keys(args).some((name) => !known.includes(name))) refuse(7, 'stray-argument');
  if (verb === CONCEDE.verb) {
    concede(play, seat);
    return;
  }
  const rules = rulesOf(phase.name);
  if (!rules.asks(play.state, phase).includes(seat)) refuse(rules.rule, 'not-asked');
  const handler = Object.hasOwn(rules.verbs, verb) ? rules.verbs[verb] : undefined;
  if (!handler && verb === 'resign') refuse(31, 'resign-later');
  if (!handler && verb === 'confidence') refuse(32, 'no-confidence');
  if (!handler) refuse(rules.rule, 'not-now');
  handler(play, seat, args, phase);
}

function apply(
  heuristics: Heuristics,
  state: State,
  seat: Seat,
  action: Action,
  dice: Dice,
  logged?: readonly Action[],
): Result<Transition<State, Event>> {
  const play = new Play(state, dice, heuristics, new Moves(logged));
  try {
    resolve(play, seat, action);
    tellCutOff(play, state);
  } catch (thrown) {
    if (thrown instanceof Refused) return { ok: false, error: thrown.refusal };
    throw thrown;
  }
  return { ok: true, value: { state: play.state, events: play.events, moves: play.moves.made } };
}

export function referee(heuristics: Heuristics): Pick<Game<State, unknown, Event>, 'decisions' | 'apply'> {
  return {
    decisions: (state) => decisions(heuristics, state),
    apply: (state, seat, action, dice, logged) => apply(heuristics, state, seat, action, dice, logged),
  };
}

function chapterOf({ phase, turnNumber, playing, round, government }: State): string {
  const table = `${turnNumber}:${playing.length}:${government}`;
  if (phase.name === 'election') return `${table}:election:${phase.runOff}`;
  if (phase.name === 'placement') return `${table}:placement`;
  return phase.name === 'over' ? 'over' : `${table}:${round}`;
}

export function progress(state: State): Progress {
  const outcome = state.phase.name === 'over' ? state.phase.outcome : null;
  return { chapter: chapterOf(state), round: state.round, playing: state.playing, outcome };
}
