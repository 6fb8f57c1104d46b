// The umpire's hand: a player does what the rules do not model, with the other side's consent, on trust, or by a ruling.
import { type Args, oneOf, type Seat } from '../engine/decision.ts';
import { LONGEST_REASON } from '../engine/requests.ts';
import type { Setting } from '../engine/settings.ts';
import type { Play } from './play.ts';
import { refuse } from './refusals.ts';
import type { TableSpec } from './spec.ts';
import { type Task, TRUSTS, type UmpireTask } from './table.ts';
import { finish, type Question } from './tasks.ts';
import type { Deeds } from './umpire/deeds.ts';
import { rebuffsAfter } from './umpire/provisional.ts';
import type { Step } from './umpire/request.ts';

export type { UmpireHand } from './umpire/deeds.ts';

export const UMPIRE_VERBS = {
  umpire: ['deed', 'dice', 'from', 'to', 'stat', 'value', 'why', 'text'],
  consent: ['answer'],
  accept: [],
  object: [],
  /** The referee has no seat, so the host plays their word in that of the player who asked. */
  ruling: ['answer'],
  refer: [],
  retract: [],
} as const;

export const TRUST: Setting = { id: 'trust', values: () => TRUSTS };

const MOST_REBUFFS = 3;

const BLANK = { dice: '', to: '', stat: '', value: '' };

function announceStep(play: Play, { when, ...deed }: Step): void {
  const piece = deed.deed === 'roll' ? 0 : deed.from;
  const range = when && when.test !== 'otherwise' ? when.text : '';
  play.announce('umpire-step', { ...BLANK, ...deed, piece, test: when?.test ?? 'none', range });
}

/** A request of several steps is told as it was understood. */
function announceRequest(play: Play, seat: Seat, args: Args, steps: readonly Step[]): void {
  const { from: piece = 0, why = '', ...rest } = args;
  const reasoned = String(Boolean(why));
  if (args.deed === 'ask') {
    play.announce('umpire-listed', { seat, why, reasoned });
    for (const step of steps) announceStep(play, step);
  } else play.announce('umpire-asked', { ...BLANK, why, ...rest, piece, seat, reasoned });
}

/** Returns those who may object, if it was carried out on trust. */
export function petition(play: Play, deeds: Deeds, seat: Seat, args: Args): readonly Seat[] {
  const { table } = play;
  const { hand, fault } = deeds;
  const rebuffs = table.rebuffs[seat] ?? 0;
  if (rebuffs >= MOST_REBUFFS) refuse(fault(hand.rule, 'umpire-rebuffed', { count: MOST_REBUFFS }));
  if (String(args.why ?? '').length > LONGEST_REASON)
    refuse(fault(hand.rule, 'umpire-reason', { count: LONGEST_REASON }));
  const steps = deeds.stepsOf(args);
  deeds.check(play, steps);
  announceRequest(play, seat, args, steps);
  const foes = hand.foes(table, seat);
  // After an objection, doing it again at once would only start a tug of war.
  if (table.trust === 'at-once' && rebuffs === 0) {
    deeds.carryOut(play, args);
    return steps.every(({ deed }) => deed === 'roll') ? [] : foes;
  }
  const facts = { ...args, seat };
  if (table.trust === 'referee') play.interrupt({ name: 'ruling', seats: [seat], facts });
  else play.interrupt({ name: 'consent', seats: foes, facts });
  return [];
}

interface UmpireSpec extends TableSpec {
  readonly verbs: typeof UMPIRE_VERBS;
}

interface UmpireTaskRules {
  readonly rule: number;
  readonly reaction: true;
  ask(): Question<UmpireSpec>;
  readonly verbs?: Readonly<Record<string, (play: Play, seat: Seat, args: Args, task: Task) => void>>;
  close?(play: Play, task: Task): void;
}

function turnDown({ table }: Play, task: Task): void {
  table.agenda.shift();
  table.rebuffs = rebuffsAfter(table, Number(task.facts?.seat));
}

export function umpireTasks(deeds: Deeds): Record<UmpireTask, UmpireTaskRules> {
  const { hand, fault } = deeds;
  const { rule } = hand;
  const close = (play: Play, { facts = {} }: Task): void => deeds.carryOut(play, facts);
  const answering =
    (event: 'umpire-answered' | 'umpire-ruled') =>
    (play: Play, seat: Seat, { answer }: Args, task: Task): void => {
      if (answer !== 'yes' && answer !== 'no') refuse(fault(rule, 'unknown'));
      play.announce(event, { seat, answer });
      finish(task, seat);
      if (answer === 'no') turnDown(play, task);
    };
  return {
    consent: {
      rule,
      reaction: true,
      ask: () => ({
        offers: [{ verb: 'consent', fields: [oneOf('answer', ['yes', 'no'])] }],
        fallback: { verb: 'consent', args: { answer: 'no' } },
      }),
      verbs: { consent: answering('umpire-answered') },
      close,
    },
    ruling: {
      rule,
      reaction: true,
      ask: () => ({
        offers: [
          { verb: 'refer', fields: [] },
          { verb: 'retract', fields: [] },
        ],
        fallback: { verb: 'refer', args: {} },
      }),
      verbs: {
        ruling: answering('umpire-ruled'),
        refer(play, seat, _args, { facts = {} }) {
          play.table.agenda.shift();
          play.announce('umpire-referred', { seat });
          announceRequest(play, seat, facts, deeds.stepsOf(facts));
          play.interrupt({ name: 'consent', seats: hand.foes(play.table, seat), facts });
        },
        retract(play, seat, _args, task) {
          play.announce('umpire-retracted', { seat });
          turnDown(play, task);
        },
      },
      close,
    },
    // Its verbs are legal at any time, so the referee takes them.
    'last-word': {
      rule,
      reaction: true,
      ask: () => ({
        offers: [
          { verb: 'accept', fields: [] },
          { verb: 'object', fields: [] },
        ],
        fallback: { verb: 'accept', args: {} },
      }),
    },
  };
}
