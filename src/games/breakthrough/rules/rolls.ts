// Dice that can stop for a question: a re-roll (BR-35), or which model takes a wound (BR-30).
// The task is put back with all that it has rolled, and runs again from its start once the question is answered.

import { oneOf, type Seat } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import { best, must } from '../../../engine/lists.ts';
import { type Roll, type Rolled, rollFully } from '../../../tabletop/effects/amounts.ts';
import { numbersOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { action, fault, offer, type Play, type Rules, type Spec } from './spec.ts';
import { type DieName, REROLLS, type Rolling, type Side, sideOf, type Table, type Unit } from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';

type Resumable = TaskOf<Spec, 'places' | 'advancing' | 'casting' | 'denying' | 'attack' | 'charging' | 'morale-test'>;
type Question = 'reroll' | 'victim';

export interface Stake {
  readonly seat: Seat;
  /** 0 if it is no unit's. */
  readonly piece: number;
  readonly die: DieName;
  /** The least choice of `REROLLS` that offers it. */
  readonly grade: Exclude<Side['rerolls'], 'never'>;
  /** The result that would do: the least, or for morale the most. */
  readonly needs: number;
}

/** No unit has so many models. */
const NO_PICK = 999;

class Pause extends Error {
  constructor(readonly question: TaskOf<Spec, Question>) {
    super(question.name);
  }
}

export class Rolls implements Dice {
  readonly made: number[] = [];
  private readonly earlier: readonly number[];
  private readonly bought: readonly number[];
  private readonly declined: string;

  constructor(
    private readonly play: Play,
    { rolled, bought, declined = '' }: Rolling,
  ) {
    this.earlier = numbersOf(rolled);
    this.bought = numbersOf(bought);
    this.declined = declined;
  }

  roll(sides: number): number {
    const value = this.earlier[this.made.length] ?? this.play.dice.roll(sides);
    this.made.push(value);
    return value;
  }

  /** Whether the last die is one that a player paid to roll again. */
  wasBought(): boolean {
    return this.bought.includes(this.made.length - 1);
  }

  private isOffered({ seat, grade }: Stake): boolean {
    const { table } = this.play;
    const wanted = REROLLS.indexOf(table.sides[seat]?.rerolls ?? 'never');
    if (wanted < REROLLS.indexOf(grade)) return false;
    return !this.declined.includes(`reroll-${seat}`) && !checkStratagem(table, seat, 'reroll');
  }

  /** What `roll` gives. If that is not what is needed, its worst die may be rolled again. */
  attempt(stake: Stake, roll: () => number, isPoor = (total: number): boolean => total < stake.needs): number {
    const start = this.made.length;
    const total = roll();
    if (isPoor(total)) this.offer(stake, start, total);
    return total;
  }

  /** Stops for the question, if the dice from `start` on are new and their player wants to be asked. */
  private offer(stake: Stake, start: number, total: number, isPerilous = false): void {
    const isFresh = this.made.length > Math.max(start, this.earlier.length);
    if (!isFresh || !this.isOffered(stake)) return;
    const { seat, piece, die, needs } = stake;
    const worst = must(best(this.made.slice(start), (value) => -value)[0], 'die');
    const facts = {
      piece,
      die,
      needs,
      total,
      roll: worst,
      index: this.made.indexOf(worst, start),
      perils: Number(isPerilous),
    };
    throw new Pause({ name: 'reroll', seats: [seat], facts });
  }

  /** A test's dice. If a rule rolls them again, no CP can. A dangerous roll is offered even if it passes. */
  test(stake: Stake, roll: Roll, isDangerous?: (rolled: Rolled) => boolean): Rolled {
    const start = this.made.length;
    const rolled = rollFully(this, { ...roll, enough: stake.needs });
    const isPerilous = isDangerous?.(rolled) === true;
    if (!roll.reroll && (isPerilous || rolled.total < stake.needs)) this.offer(stake, start, rolled.total, isPerilous);
    return rolled;
  }

  /** The one of these models that the unit's player picks; undefined if they have left it to the referee. */
  pick({ tag, seat }: Unit, models: readonly number[], weapon: string): number | undefined {
    if (this.made.length < this.earlier.length) {
      const picked = this.roll(0);
      return models.includes(picked) ? picked : undefined;
    }
    if (this.declined.includes(`victim-${seat}`)) {
      this.made.push(NO_PICK);
      return undefined;
    }
    throw new Pause({ name: 'victim', seats: [seat], facts: { piece: tag, models: models.join('+'), word: weapon } });
  }
}

/** Undefined if the task has stopped for a question. `resolve` must change nothing, as it may run again. */
export function rolling<Result>(play: Play, task: Resumable, resolve: (rolls: Rolls) => Result): Result | undefined {
  const rolls = new Rolls(play, task.facts);
  try {
    return resolve(rolls);
  } catch (thrown) {
    if (!(thrown instanceof Pause)) throw thrown;
    task.facts = { ...task.facts, rolled: rolls.made.join(' ') };
    play.interrupt(thrown.question, task);
    return undefined;
  }
}

/** The task that waits behind the question. */
function stopped({ agenda }: Table): Resumable {
  return must(agenda[1], 'task') as Resumable;
}

export function notePick(table: Table, model: number): void {
  const task = stopped(table);
  task.facts = { ...task.facts, rolled: `${task.facts.rolled} ${model}` };
}

function replaceDie(table: Table, index: number, value: number): void {
  const task = stopped(table);
  const { rolled, bought = '' } = task.facts;
  task.facts = { ...task.facts, rolled: numbersOf(rolled).with(index, value).join(' '), bought: `${bought} ${index}` };
}

/** The question is not put to this player again during the task. */
export function decline(table: Table, question: Question, seat: Seat): void {
  const task = stopped(table);
  task.facts = { ...task.facts, declined: `${task.facts.declined ?? ''} ${question}-${seat}` };
}

export const reroll: Rules<'reroll'> = {
  rule: 35,
  reaction: true,
  ask({ table }) {
    const offers = [offer('stratagem', oneOf('name', ['reroll'])), offer('done')];
    return {
      offers: stopped(table).name === 'attack' ? [...offers, offer('hold')] : offers,
      fallback: action('done'),
    };
  },
  verbs: {
    stratagem(play, seat, { name = 'reroll' }, task) {
      if (name !== 'reroll') refuse(fault(35, 'not-now'));
      pay(play, seat, 'reroll');
      const again = play.dice.roll(6);
      replaceDie(play.table, task.facts.index, again);
      play.announce('rerolled', { roll: task.facts.roll, again });
      finish(task, seat);
    },
    hold({ table }, seat, _args, task) {
      decline(table, 'reroll', seat);
      finish(task, seat);
    },
    done,
  },
};

/** Asked once for a whole turn, so that no other die has to wait. */
export const rerolls: Rules<'rerolls'> = {
  rule: 35,
  reaction: true,
  overtakes: ['casualties'],
  idle: (table, seat) => sideOf(table, seat).points === 0,
  ask: ({ table }, seat) => ({
    offers: [offer('rerolls', oneOf('answer', REROLLS))],
    fallback: action('rerolls', { answer: sideOf(table, seat).rerolls }),
  }),
  verbs: {
    rerolls({ table }, seat, { answer }, task) {
      sideOf(table, seat).rerolls = REROLLS.find((each) => each === answer) ?? refuse(fault(35, 'unknown'));
      finish(task, seat);
    },
  },
};
