// Morale (BR-32), and the stratagem that passes a test (BR-35).

import { oneOf } from '../../../engine/decision.ts';
import type { Dice } from '../../../engine/dice.ts';
import { sum } from '../../../engine/lists.ts';
import { type Active, bonusTo, doing, permitting } from '../../../tabletop/effects/active.ts';
import { FACES } from '../../../tabletop/effects/checks.ts';
import { leastGap, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { announceRules } from './credit.ts';
import { suffer } from './damage.ts';
import { statsOf } from './figures.ts';
import { bearersOf, effectsOn, type Held } from './gathering.ts';
import { rolling } from './rolls.ts';
import { action, fault, offer, type Rules } from './spec.ts';
import { did, note, type Table, type Unit } from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';
import { offeredUnit } from './tags.ts';

const FLAG_RANGE = 3;

function lent(table: Table, unit: Unit, { effect, carrier, source = unit }: Held<'leadership'>): number {
  return effect.from === 'models'
    ? source.models.length
    : Math.max(...statsOf(table, source, 'Ld', bearersOf(source, carrier)));
}

/** The rules that lend it more than its own. */
function loansTo(table: Table, unit: Unit): Held<'leadership'>[] {
  const loans = doing(effectsOn(table, unit, 'leadership'), 'leadership');
  return loans.filter((loan) => lent(table, unit, loan) > Math.max(...statsOf(table, unit, 'Ld')));
}

/** BR-16: a flag adds 1, whoever raised it. */
export function leadershipOf(table: Table, unit: Unit): number {
  const flag = table.works.some((work) => work.kind === 'post' && within(leastGap(work, unit.models), FLAG_RANGE));
  return (
    Math.max(...statsOf(table, unit, 'Ld'), ...loansTo(table, unit).map((loan) => lent(table, unit, loan))) +
    Number(flag)
  );
}

export function fleeing(table: Table, unit: Unit, die: number): number {
  const effects = effectsOn(table, unit, 'morale');
  if (doing(effects, 'pass').length > 0 || doing(effects, 'rally').some(({ effect }) => die >= effect.needs)) return 0;
  const limits = doing(effectsOn(table, unit, 'most-flee'), 'most-flee').map(({ effect }) => effect.count);
  const margin = die + bonusTo(effects, 'morale') + unit.losses - leadershipOf(table, unit);
  const count = Math.min(unit.models.length, Math.max(0, margin), ...limits);
  return permitting(effects, 'half-flight') ? Math.ceil(count / 2) : count;
}

function rollMorale(dice: Dice, effects: readonly Active[]): number {
  const die = dice.roll(6);
  return doing(effects, 'extra-die').length > 0 ? Math.min(die, dice.roll(6)) : die;
}

/** A second die may be worse, so a rule rolls it only where that is likely to help. */
function isWorthRerolling(table: Table, unit: Unit, die: number): boolean {
  return fleeing(table, unit, die) > sum(FACES.map((face) => fleeing(table, unit, face))) / FACES.length;
}

export const morale: Rules<'morale'> = {
  rule: 32,
  close(play) {
    const shaken = play.table.units.filter(({ status, losses }) => status === 'table' && losses > 0);
    for (const { tag: piece, seat } of shaken.toReversed())
      play.interrupt(
        { name: 'bravery', seats: [seat], facts: { piece } },
        { name: 'morale-test', seats: [], facts: { piece } },
      );
  },
};

export const bravery: Rules<'bravery'> = {
  rule: 35,
  reaction: true,
  idle(table, seat, { facts }) {
    const unit = offeredUnit(table, facts.piece);
    return (
      unit.status !== 'table' ||
      FACES.every((face) => fleeing(table, unit, face) === 0) ||
      checkStratagem(table, seat, 'bravery') !== undefined
    );
  },
  ask: () => ({ offers: [offer('stratagem', oneOf('name', ['bravery'])), offer('done')], fallback: action('done') }),
  verbs: {
    stratagem(play, seat, { name = 'bravery' }, task) {
      if (name !== 'bravery') refuse(fault(35, 'not-now'));
      const { piece } = task.facts;
      pay(play, seat, 'bravery');
      note(offeredUnit(play.table, piece), 'steeled');
      play.announce('steeled', { piece });
      finish(task, seat);
    },
    done,
  },
};

export const moraleTest: Rules<'morale-test'> = {
  rule: 32,
  close(play, task) {
    const { table } = play;
    const unit = offeredUnit(table, task.facts.piece);
    if (unit.status !== 'table' || did(unit, 'steeled')) return;
    const { tag: piece, seat, losses } = unit;
    const effects = effectsOn(table, unit, 'morale');
    if (doing(effects, 'pass').length > 0) {
      announceRules(play, unit, 'morale', doing(effects, 'pass'));
      play.announce('steeled', { piece });
      return;
    }
    const needs = leadershipOf(table, unit);
    const by = bonusTo(effects, 'morale');
    const stake = { seat, piece, die: 'morale', grade: 'tests', needs: needs - losses - by } as const;
    const [reroll] = doing(effects, 'reroll');
    const couldBeBetter = (die: number): boolean => !reroll && fleeing(table, unit, die) > fleeing(table, unit, 1);
    const first = rolling(play, task, (rolls) => rolls.attempt(stake, () => rollMorale(rolls, effects), couldBeBetter));
    if (first === undefined) return;
    const rerolledBy = reroll && isWorthRerolling(table, unit, first) ? reroll.rule : undefined;
    const die = rerolledBy ? rollMorale(play.dice, effects) : first;
    const count = fleeing(table, unit, die);
    const roll = die + by;
    const limits = count < roll + losses - needs ? effectsOn(table, unit, 'most-flee') : [];
    announceRules(
      play,
      unit,
      'morale',
      [...effects, ...effectsOn(table, unit, 'Ld'), ...loansTo(table, unit), ...limits],
      rerolledBy,
    );
    play.announce(count > 0 ? 'broke' : 'steady', { piece, roll, losses, needs, count });
    suffer(play, unit, 'flight', count);
  },
};
