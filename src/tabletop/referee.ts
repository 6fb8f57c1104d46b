// Runs a table game from its agenda.

import type { Action, Decision, Seat } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import { CONCEDE, type Game, type Progress, type Transition, type Viewer } from '../engine/game.ts';
import { must, upTo } from '../engine/lists.ts';
import { Moves } from '../engine/moves.ts';
import { memo } from '../engine/remembered.ts';
import { type LibraryItems, type Options, resolveOptions } from '../engine/settings.ts';
import type { Fault } from './builders.ts';
import { Play } from './play.ts';
import { Refused, refuse } from './refusals.ts';
import type { EventOf, StateOf, TableSpec, TaskName, ViewOf } from './spec.ts';
import { type Event, type Provisional, type State, type Table, type Task, TRUSTS, type View } from './table.ts';
import type { AskingRules, AutomaticRules, TaskRules } from './tasks.ts';
import { Deeds } from './umpire/deeds.ts';
import {
  awaitLastWord,
  beforeConcession,
  objectorsOf,
  putBack,
  type Restored,
  stopAwaiting,
  withConcession,
  withoutObjector,
  withRequest,
} from './umpire/provisional.ts';
import { petition, TRUST, UMPIRE_VERBS, type UmpireHand, umpireTasks } from './umpire.ts';

export interface TableRules<S extends TableSpec> {
  readonly id: string;
  readonly fault: Fault<S>;
  readonly verbs: S['verbs'];
  readonly tasks: { readonly [Name in TaskName<S>]: TaskRules<S, Name> };
  readonly heuristics: S['heuristics'];
  /** The lists whose items a play changes in place. Nothing deeper is ever changed in place. */
  readonly pieces: readonly (keyof S['table'])[];
  readonly hand: UmpireHand<S>;
  /** What a seat that holds nothing has. */
  readonly noSecret: S['secret'];
  concede(play: Play<S>, seat: Seat): void;
  /** What holds after every action and every task, such as the end of the game. */
  review?(play: Play<S>): void;
}

/** How a game begins. It brings in the ready-made forces and their readers, which a browser does without. */
export interface Lobby<S extends TableSpec> extends Pick<Game, 'seats' | 'settings' | 'objection' | 'warning'> {
  setup(options: Options, seats: number, dice: Dice, library: LibraryItems): StateOf<S>;
}

export type TableGame<S extends TableSpec> = Game<StateOf<S>, ViewOf<S>, EventOf<S>>;

/** The rules of a game that has begun. */
export interface Referee<S extends TableSpec> extends Omit<TableGame<S>, keyof Lobby<S>> {
  /** Works a first table's agenda down to its first question. */
  open(state: StateOf<S>, dice: Dice): Transition<StateOf<S>, EventOf<S>>;
}

type AnyState = State<Table, unknown>;

interface AnyReferee extends Omit<Game<AnyState, View, Event>, keyof Lobby<TableSpec>> {
  open(state: AnyState, dice: Dice): Transition<AnyState, Event>;
}

/** A task's rules as the referee sees them, who knows no game's verbs. */
interface AnyTaskRules
  extends AutomaticRules<TableSpec, Task>,
    Pick<AskingRules<TableSpec, Task>, 'reaction' | 'idle'> {
  readonly overtakes?: readonly string[];
  ask?(view: View, seat: Seat, task: Task, heuristics: unknown): Pick<Decision, 'offers' | 'fallback'>;
  readonly verbs?: Readonly<Record<string, (play: Play, seat: Seat, args: Action['args'], task: Task) => void>>;
}

interface AnyRules extends Omit<TableRules<TableSpec>, 'verbs' | 'tasks'> {
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  readonly tasks: Readonly<Record<string, AnyTaskRules>>;
}

function progress({ table: { sitting, round, playing, outcome } }: AnyState): Progress {
  return { chapter: outcome ? 'over' : String(sitting), phased: true, round, playing, outcome };
}

function transitionOf(play: Play, provisional: readonly Provisional[] = []): Transition<AnyState, Event> {
  const { table, secrets, events, moves } = play;
  awaitLastWord(play, provisional);
  return { state: { table, secrets, ...(provisional.length > 0 && { provisional }) }, events, moves: moves.made };
}

/** Of players who decide together, one finishing begins no new sitting for the rest. */
function sit(table: Table, task: Task, reaction: boolean | undefined): void {
  const sitters = String(task.facts?.sitters ?? `${table.round}:${task.seats}`);
  task.facts = { ...task.facts, sitters };
  if (reaction || sitters === table.sitters) return;
  table.sitters = sitters;
  table.sitting += 1;
  table.rebuffs = [];
}

function runAgenda(rules: AnyRules): AnyReferee {
  const { id, fault, hand, heuristics } = rules;
  const deeds = new Deeds(hand, fault, (play) => begin(play, { roll: () => 1 }, play.moves));
  const tasks: AnyRules['tasks'] = { ...rules.tasks, ...umpireTasks(deeds) };
  const known: AnyRules['verbs'] = { ...rules.verbs, ...UMPIRE_VERBS, [CONCEDE.verb]: [] };
  const rulesOf = ({ name }: Task): AnyTaskRules => must(tasks[name], `task ${name}`);

  /** What a seat is asked: the present task, or a later one that need not wait for the others. */
  function taskFor(table: Table, seat: Seat): Task | undefined {
    const passed: string[] = [];
    for (const task of table.agenda) {
      const { overtakes = [], idle } = rulesOf(task);
      if (!passed.every((name) => overtakes.includes(name))) return undefined;
      const isPresent = passed.length === 0;
      if (task.seats.includes(seat) && (isPresent || (table.playing.includes(seat) && !idle?.(table, seat, task))))
        return task;
      passed.push(task.name);
    }
    return undefined;
  }

  /** Words, pictures and heuristics take the first task for the present one, so a seat that is ahead has its own there. */
  function tableFor(table: Table, seat: Seat): Table {
    const own = taskFor(table, seat);
    if (!own || own === table.agenda[0]) return table;
    return memo(table, `ahead:${seat}`, () => ({
      ...table,
      agenda: [own, ...table.agenda.filter((task) => task !== own)],
    }));
  }

  function view({ table, secrets }: AnyState, viewer: Viewer): View {
    if (viewer === 'spectator') return { table, viewer, secret: null };
    return { table: tableFor(table, viewer), viewer, secret: secrets[viewer] ?? null };
  }

  function begin({ table, secrets }: AnyState, dice: Dice, moves: Moves): Play {
    const lists = [...rules.pieces, 'agenda' as const].map((key) => [
      key,
      (table[key] as object[]).map((item) => ({ ...item })),
    ]);
    return new Play({ ...table, ...Object.fromEntries(lists) }, [...secrets], dice, moves, heuristics);
  }

  /** Works down the agenda until somebody has to decide. */
  function proceed(play: Play): void {
    const { table } = play;
    for (rules.review?.(play); table.agenda[0]; rules.review?.(play)) {
      const [task] = table.agenda;
      const { open, idle, close, reaction } = rulesOf(task);
      if (!task.opened) {
        task.opened = true;
        open?.(play, task);
        continue;
      }
      task.seats = task.seats.filter((seat) => table.playing.includes(seat) && !idle?.(table, seat, task));
      if (task.seats.length > 0) {
        sit(table, task, reaction);
        break;
      }
      table.agenda.shift();
      close?.(play, task);
    }
  }

  function concede(play: Play, seat: Seat): void {
    const { table } = play;
    stopAwaiting(play);
    if (table.outcome) return;
    if (table.agenda[0]?.name === 'consent' || table.agenda[0]?.name === 'ruling') table.agenda.shift();
    play.announce('conceded', { seat });
    rules.concede(play, seat);
  }

  function resume(state: Restored, dice: Dice, moves: Moves): Play {
    const play = begin(state, dice, moves);
    for (const seat of state.conceded ?? []) {
      if (play.table.playing.includes(seat)) concede(play, seat);
      proceed(play);
    }
    return play;
  }

  /** Returns what can still be objected to afterwards. */
  function dispatch(state: AnyState, play: Play, seat: Seat, { verb, args }: Action): AnyState['provisional'] {
    const own = taskFor(play.table, seat);
    const task = own ?? play.table.agenda[0];
    if (!task) refuse(fault(hand.rule, 'over'));
    const { rule, verbs = {}, reaction } = rulesOf(task);
    if (!play.table.playing.includes(seat)) refuse(fault(rule, 'out'));
    if (!Object.hasOwn(known, verb)) refuse(fault(rule, 'not-now'));
    if (Object.keys(args).some((name) => !known[verb]?.includes(name))) refuse(fault(rule, 'stray-argument'));
    if (verb === CONCEDE.verb) {
      concede(play, seat);
      proceed(play);
      return play.table.outcome ? [] : withConcession(state.provisional ?? [], seat);
    }
    if (verb === 'umpire') {
      if (reaction) refuse(fault(hand.rule, 'umpire-busy'));
      return withRequest(state, seat, petition(play, deeds, seat, args));
    }
    if (!own) refuse(fault(rule, 'not-asked'));
    const handler = verbs[verb] ?? refuse(fault(rule, 'not-now'));
    handler(play, seat, args, task);
    return state.provisional;
  }

  function resolve(state: AnyState, seat: Seat, action: Action, dice: Dice, moves: Moves): Transition<AnyState, Event> {
    const { verb, args } = action;
    if (verb !== 'accept' && verb !== 'object') {
      const present = verb === CONCEDE.verb ? beforeConcession(state, seat) : state;
      const play = resume(present, dice, moves);
      const provisional = dispatch(present, play, seat, action);
      proceed(play);
      return transitionOf(play, provisional);
    }
    if (Object.keys(args).length > 0) refuse(fault(hand.rule, 'stray-argument'));
    const earlier = putBack(state, seat) ?? refuse(fault(hand.rule, 'umpire-settled'));
    if (verb === 'object') {
      const play = resume(earlier, dice, moves);
      play.announce('umpire-objected', { seat });
      return transitionOf(play, earlier.provisional);
    }
    const play = begin(state, dice, moves);
    stopAwaiting(play);
    return transitionOf(play, withoutObjector(state.provisional ?? [], seat));
  }

  function decision(state: AnyState, seat: Seat, task: Task): Decision {
    const { sitting, round } = state.table;
    const { ask, reaction } = rulesOf(task);
    return {
      seat,
      kind: task.name,
      reaction,
      sitting: reaction ? `${sitting}:${task.name}:${JSON.stringify(task.facts)}` : String(sitting),
      // The computer can be asked to finish any phase.
      ...(!reaction && { stint: `${round}:${task.name}` }),
      ...must(ask, 'question')(view(state, seat), seat, task, heuristics),
    };
  }

  /** The present task's first. */
  function decisions(state: AnyState): Decision[] {
    const { agenda, playing } = state.table;
    return [...new Set([...(agenda[0]?.seats ?? []), ...playing])].flatMap((seat) => {
      const task = taskFor(state.table, seat);
      return task ? decision(state, seat, task) : [];
    });
  }

  return {
    id,
    verbs: Object.keys({ ...rules.verbs, ...UMPIRE_VERBS }),
    view,
    progress,
    decisions,
    objectors: objectorsOf,
    imagine: ({ table, viewer, secret }) => ({
      table,
      secrets: upTo(table.seats).map((seat) => (seat === viewer ? secret : rules.noSecret)),
    }),
    open(state, dice) {
      const play = begin(state, dice, new Moves());
      proceed(play);
      return transitionOf(play);
    },
    apply(state, seat, action, dice, logged) {
      try {
        return { ok: true, value: resolve(state, seat, action, dice, new Moves(logged)) };
      } catch (thrown) {
        if (thrown instanceof Refused) return { ok: false, error: thrown.refusal };
        throw thrown;
      }
    },
  };
}

/** The rules have been checked against their declaration, which the referee then has no need of. */
export function referee<S extends TableSpec>(rules: TableRules<S>): Referee<S> {
  return runAgenda(rules as unknown as AnyRules) as unknown as Referee<S>;
}

export function tableGame<S extends TableSpec>({ open, ...rules }: Referee<S>, lobby: Lobby<S>): TableGame<S> {
  const settings = [...lobby.settings, TRUST];
  return {
    ...rules,
    ...lobby,
    settings,
    setup(options, count, dice, library = []) {
      const chosen = resolveOptions(settings, options, library);
      const { table, secrets } = lobby.setup(chosen, count, dice, library);
      const trust = TRUSTS.slice(1).find((each) => each === chosen.trust);
      return open({ table: { ...table, ...(trust && { trust }) }, secrets }, dice);
    },
  };
}
