// Which of a player's models fall (BR-30, BR-32).

import { oneOf, type Value } from '../../../engine/decision.ts';
import { numbersOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { takeLosses } from './damage.ts';
import { exposed, picksCasualty } from './exposure.ts';
import { decline, notePick } from './rolls.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { CASUALTIES, centre, fielded, type Model, sideOf, type Table, woundsLeft } from './state.ts';
import { offeredUnit } from './tags.ts';

/** Asked once for the enemy's whole turn, so that no volley has to wait. */
export const casualties: Rules<'casualties'> = {
  rule: 30,
  reaction: true,
  idle: (table, seat) => !fielded(table, seat).some(({ models }) => models.length > 1),
  ask: ({ table }, seat) => ({
    offers: [offer('casualties', oneOf('answer', CASUALTIES))],
    fallback: action('casualties', { answer: sideOf(table, seat).casualties }),
  }),
  verbs: {
    casualties({ table }, seat, { answer }, task) {
      sideOf(table, seat).casualties = CASUALTIES.find((each) => each === answer) ?? refuse(fault(30, 'unknown'));
      finish(task, seat);
    },
  },
};

/** An answer is a model's number in its unit, from 1. */
function modelOffers(indexes: readonly number[]): Offer[] {
  const numbers = indexes.map((index) => index + 1);
  return [offer('casualties', oneOf('answer', numbers)), offer('done')];
}

function readModel(indexes: readonly number[], answer: Value | undefined): number {
  return indexes.find((index) => index + 1 === answer) ?? refuse(fault(30, 'unknown'));
}

/** Who takes one wound of an attack, before its save. */
export const victim: Rules<'victim'> = {
  rule: 30,
  reaction: true,
  ask: (_view, _seat, { facts }) => ({ offers: modelOffers(numbersOf(facts.models)), fallback: action('done') }),
  verbs: {
    casualties({ table }, seat, { answer }, task) {
      notePick(table, readModel(numbersOf(task.facts.models), answer));
      finish(task, seat);
    },
    done({ table }, seat, _args, task) {
      decline(table, 'victim', seat);
      finish(task, seat);
    },
  },
};

type Losses = TaskOf<Spec, 'losses'>;

function exposedIndexes(table: Table, { facts }: Losses): number[] {
  const unit = offeredUnit(table, facts.piece);
  return exposed(table, unit).map((model) => unit.models.indexOf(model));
}

/** As much of the loss as one model can bear. */
function takeOn(play: Play, task: Losses, model: Model | undefined): void {
  const { piece, loss, count } = task.facts;
  if (!model) return;
  const borne = loss === 'wounds' ? Math.min(count, model.wounds) : 1;
  task.facts = { ...task.facts, count: count - borne };
  takeLosses(play, offeredUnit(play.table, piece), loss, borne, model.at, model);
}

/** Who suffers a mortal wound, dies in a wreck or flees. */
export const losses: Rules<'losses'> = {
  rule: 30,
  reaction: true,
  open(play, task) {
    const [only, another] = exposed(play.table, offeredUnit(play.table, task.facts.piece));
    if (!another) takeOn(play, task, only);
  },
  idle(table, _seat, { facts: { piece, loss, count } }) {
    const unit = offeredUnit(table, piece);
    const whole = loss === 'wounds' ? woundsLeft(unit) : unit.models.length;
    return count === 0 || count >= whole || !picksCasualty(table, unit);
  },
  ask: ({ table }, _seat, task) => ({ offers: modelOffers(exposedIndexes(table, task)), fallback: action('done') }),
  verbs: {
    casualties(play, _seat, { answer }, task) {
      const index = readModel(exposedIndexes(play.table, task), answer);
      takeOn(play, task, offeredUnit(play.table, task.facts.piece).models[index]);
    },
    done,
  },
  close(play, { facts: { piece, loss, count } }) {
    const unit = offeredUnit(play.table, piece);
    if (count > 0 && unit.models.length > 0) takeLosses(play, unit, loss, count, centre(unit));
  },
};
