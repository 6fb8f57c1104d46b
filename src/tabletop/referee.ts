// Runs a table game from its agenda.
import type { Action, Args, Decision, Seat } from '../engine/decision.ts';
import type { Dice } from '../engine/dice.ts';
import { CONCEDE, type Game, type Viewer } from '../engine/game.ts';
import { must } from '../engine/lists.ts';
import { type Options, resolveOptions, type Setting, type Stock } from '../engine/settings.ts';
import {
  type Event,
  type Fault,
  Play,
  Refused,
  refuse,
  type State,
  type Step,
  type Table,
  type View,
} from './table.ts';
import { consent, type Hand, petition, UMPIRE } from './umpire.ts';

export type Question = Pick<Decision, 'offers' | 'fallback' | 'stint' | 'discreet'>;

export interface StepRules<Public extends Table, Secret> {
  readonly rule: number;
  readonly reaction?: boolean;
  /** Runs when the step comes up. */
  open?(play: Play<Public, Secret>, step: Step): void;
  /** Whether a seat has nothing left to decide. It sees no secret, so passing tells none. */
  idle?(table: Public, seat: Seat, step: Step): boolean;
  ask?(view: View<Public, Secret>, seat: Seat, step: Step): Question;
  readonly verbs?: Readonly<Record<string, (play: Play<Public, Secret>, seat: Seat, args: Args, step: Step) => void>>;
  /** Runs once nobody is left to ask, with the step off the agenda. */
  close?(play: Play<Public, Secret>, step: Step): void;
}

export interface TableRules<Public extends Table, Secret> {
  readonly id: string;
  readonly format: number;
  readonly seats: Game['seats'];
  readonly settings: readonly Setting[];
  readonly fault: Fault;
  /** Every verb, with the arguments that it may take. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  readonly steps: Readonly<Record<Public['agenda'][number]['name'], StepRules<Public, Secret>>>;
  /** The lists whose items a play changes in place. Nothing deeper is ever changed in place. */
  readonly pieces: readonly (keyof Public)[];
  readonly hand: Hand<Public, Secret>;
  readonly objection?: Game['objection'];
  setup(options: Options, seats: number, dice: Dice, stock: Stock): State<Public, Secret>;
  concede(play: Play<Public, Secret>, seat: Seat): void;
  /** What holds after every action and every step, such as the end of the game. */
  review?(play: Play<Public, Secret>): void;
}

export function tableGame<Public extends Table, Secret>(
  rules: TableRules<Public, Secret>,
): Game<State<Public, Secret>, View<Public, Secret>, Event> {
  type Whole = State<Public, Secret>;
  const { id, format, seats, settings, fault } = rules;
  const steps: Record<string, StepRules<Public, Secret>> = { ...rules.steps, consent: consent(rules.hand, fault) };
  const rulesOf = ({ name }: Step): StepRules<Public, Secret> => must(steps[name], `step ${name}`);
  const view = ({ table, secrets }: Whole, viewer: Viewer): View<Public, Secret> => ({
    table,
    viewer,
    secret: viewer === 'spectator' ? null : (secrets[viewer] ?? null),
  });

  function begin({ table, secrets }: Whole, dice: Dice): Play<Public, Secret> {
    const lists = [...rules.pieces, 'agenda' as const].map((key) => [
      key,
      (table[key] as object[]).map((item) => ({ ...item })),
    ]);
    return new Play({ ...table, ...Object.fromEntries(lists) }, [...secrets], dice);
  }

  /** Works down the agenda until somebody has to decide. */
  function proceed(play: Play<Public, Secret>): { state: Whole; events: Play<Public>['events'] } {
    const { table, secrets, events } = play;
    for (rules.review?.(play); table.agenda[0]; rules.review?.(play)) {
      const [step] = table.agenda;
      const { open, idle, close, reaction } = rulesOf(step);
      if (!step.opened) {
        step.opened = true;
        open?.(play, step);
        continue;
      }
      const asked = step.seats.filter((seat) => table.playing.includes(seat) && !idle?.(table, seat, step));
      step.seats = asked;
      if (asked.length === 0) {
        table.agenda.shift();
        close?.(play, step);
        continue;
      }
      // Of players who decide together, one finishing begins no new sitting for the rest.
      const sitters = step.facts?.sitters ?? `${table.round}:${asked}`;
      step.facts = { ...step.facts, sitters };
      if (!reaction && sitters !== table.sitters)
        Object.assign(table, { sitters, sitting: table.sitting + 1, rebuffs: [] });
      break;
    }
    return { state: { table, secrets }, events };
  }

  function resolve(play: Play<Public, Secret>, seat: Seat, { verb, args }: Action): void {
    const [step] = play.table.agenda;
    if (!step) refuse(fault(rules.hand.rule, 'over'));
    const { rule, verbs = {}, reaction } = rulesOf(step);
    if (!play.table.playing.includes(seat)) refuse(fault(rule, 'out'));
    const known = { ...rules.verbs, ...UMPIRE, [CONCEDE.verb]: [] } as TableRules<Public, Secret>['verbs'];
    if (!Object.hasOwn(known, verb)) refuse(fault(rule, 'not-now'));
    if (Object.keys(args).some((name) => !known[verb]?.includes(name))) refuse(fault(rule, 'stray-argument'));
    if (verb === CONCEDE.verb) {
      if (step.name === 'consent') play.table.agenda.shift();
      play.announce('conceded', { seat });
      rules.concede(play, seat);
    } else if (verb === 'umpire') {
      if (reaction) refuse(fault(rules.hand.rule, 'umpire-busy'));
      petition(play, begin(play, { roll: () => 1 }), rules.hand, fault, seat, args);
    } else {
      if (!step.seats.includes(seat)) refuse(fault(rule, 'not-asked'));
      (verbs[verb] ?? refuse(fault(rule, 'not-now')))(play, seat, args, step);
    }
  }

  return {
    ...{ id, format, seats, settings, view, objection: rules.objection },
    setup: (options, count, dice, stock = []) =>
      proceed(begin(rules.setup(resolveOptions(settings, options, stock), count, dice, stock), dice)),
    decisions(state) {
      const {
        agenda: [step],
        sitting,
      } = state.table;
      if (!step) return [];
      const { ask, reaction } = rulesOf(step);
      return step.seats.map((seat) => ({
        ...{ seat, kind: step.name, reaction },
        sitting: reaction ? `${sitting}:${step.name}:${JSON.stringify(step.facts)}` : String(sitting),
        ...must(ask, 'question')(view(state, seat), seat, step),
      }));
    },
    apply(state, seat, action, dice) {
      const play = begin(state, dice);
      try {
        resolve(play, seat, action);
      } catch (thrown) {
        if (thrown instanceof Refused) return { ok: false, error: thrown.refusal };
        throw thrown;
      }
      return { ok: true, value: proceed(play) };
    },
    progress: ({ table: { sitting, round, playing, outcome } }) => ({
      chapter: outcome ? 'over' : String(sitting),
      phased: true,
      round,
      playing,
      outcome,
    }),
  };
}
