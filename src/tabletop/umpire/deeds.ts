// Doing what the umpire's hand was asked.
import type { Args, Seat, Value } from '../../engine/decision.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { LONGEST_REQUEST } from '../../engine/requests.ts';
import type { Fault } from '../builders.ts';
import type { Play } from '../play.ts';
import { Refused, refuse } from '../refusals.ts';
import type { TableSpec } from '../spec.ts';
import { readStat } from '../stats.ts';
import {
  type Condition,
  type Deed,
  MOST_DICE,
  MOST_SIDES,
  readDice,
  readRequest,
  type Step,
  THAT_MANY,
} from './request.ts';

const MOST_STEPS = 8;

/** A stat as it stands, and how far it can go. */
export interface Figure {
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

/** Its two changes refuse what the game could not carry on from, such as overlapping bases. */
export interface UmpireHand<S extends TableSpec = TableSpec> {
  /** The rulebook's number for it. */
  readonly rule: number;
  /** What it can set, and for a stat that is no number, to what. */
  readonly stats: readonly string[];
  readonly states?: readonly string[];
  foes(table: S['table'], seat: Seat): readonly Seat[];
  move(play: Play<S>, piece: Value | undefined, to: Value | undefined): void;
  set(play: Play<S>, piece: Value | undefined, stat: string, value: Value): void;
  /** Undefined for a stat that cannot be added to. */
  figure(table: S['table'], piece: Value, stat: string): Figure | undefined;
}

interface Rolled {
  readonly dice: readonly number[];
  readonly total: number;
}

const NO_ROLL: Rolled = { dice: [], total: 0 };

/** How many times a step happens. */
function timesFor(when: Condition | undefined, { dice, total }: Rolled, hasHeld: boolean): number {
  if (!when) return 1;
  if (when.test === 'otherwise') return Number(!hasHeld);
  return (when.test === 'each' ? dice : [total]).filter((each) => each >= when.least && each <= when.most).length;
}

export class Deeds {
  constructor(
    readonly hand: UmpireHand,
    readonly fault: Fault,
    /** A copy to try things on, where every die is a 1. */
    private readonly spareOf: (play: Play) => Play,
  ) {}

  stepsOf({ deed, text = '', dice = '', from = '', to = '', stat = '', value = '' }: Args): Step[] {
    const { hand, fault } = this;
    if (deed === 'move') return [{ deed, from, to }];
    if (deed === 'set') return [{ deed, from, stat: String(stat), value }];
    if (deed !== 'ask') return [{ deed: 'roll', dice: deed === 'roll' ? String(dice) : '' }];
    const tooLong = fault(hand.rule, 'umpire-long', { steps: MOST_STEPS, count: LONGEST_REQUEST });
    if (String(text).length > LONGEST_REQUEST) refuse(tooLong);
    const read = readRequest(String(text));
    if (!read.ok) refuse(fault(hand.rule, 'umpire-unread', { text: read.error }));
    return read.value.length > MOST_STEPS ? refuse(tooLong) : read.value;
  }

  /** Tries each way that the dice could send it, so that nobody is asked to consent to the impossible. */
  check(play: Play, steps: readonly Step[]): void {
    for (const way of new Set(steps.map(({ when }) => when))) {
      const spare = this.spareOf(play);
      for (const step of steps.filter(({ when }) => !when || when === way)) this.take(spare, step, NO_ROLL, 1);
    }
  }

  carryOut(play: Play, args: Args): void {
    let last = NO_ROLL;
    let hasHeld = false;
    for (const step of this.stepsOf(args)) {
      if (step.deed === 'roll') {
        last = this.roll(play, step.dice);
        hasHeld = false;
        continue;
      }
      const times = timesFor(step.when, last, hasHeld);
      if (times === 0) continue;
      hasHeld ||= step.when !== undefined && step.when.test !== 'otherwise';
      // The dice have been seen, so what an earlier step has made impossible is passed over, not refused.
      if (args.deed !== 'ask' || this.isPossible(play, step)) this.take(play, step, last, times);
      else play.announce('umpire-skipped', { piece: Number(step.from) });
    }
  }

  private isPossible(play: Play, deed: Deed): boolean {
    try {
      this.take(this.spareOf(play), deed, NO_ROLL, 1);
      return true;
    } catch (thrown) {
      if (thrown instanceof Refused) return false;
      throw thrown;
    }
  }

  private roll(play: Play, typed: Value, times = 1): Rolled {
    const { hand, fault } = this;
    const asked = readDice(typed) ?? refuse(fault(hand.rule, 'umpire-dice', { count: MOST_DICE, sides: MOST_SIDES }));
    const dice = upTo(asked.count * times).map(() => play.dice.roll(asked.sides));
    const total = sum(dice) + asked.bonus * times;
    play.announce('umpire-rolled', { rolls: dice.join(' '), total });
    return { dice, total };
  }

  private amountOf(play: Play, typed: Value, last: Rolled, times: number): number {
    if (typed === THAT_MANY) return last.total * times;
    return /^\d+$/.test(String(typed)) ? Number(typed) * times : this.roll(play, typed, times).total;
  }

  private take(play: Play, deed: Deed, last: Rolled, times: number): void {
    const { hand, fault } = this;
    if (deed.deed === 'roll') this.roll(play, deed.dice);
    else if (deed.deed === 'move') hand.move(play, deed.from, deed.to);
    else if (deed.deed === 'set') hand.set(play, deed.from, deed.stat, deed.value);
    else {
      const stat = readStat(fault, hand.rule, deed.stat, hand.stats);
      const { value, least, most } =
        hand.figure(play.table, deed.from, stat) ?? refuse(fault(hand.rule, 'umpire-fixed', { stat }));
      const amount = Math.max(0, this.amountOf(play, deed.value, last, times));
      const next = deed.deed === 'gain' ? Math.min(most, value + amount) : Math.max(least, value - amount);
      hand.set(play, deed.from, stat, next);
    }
  }
}
