// Rounds, recovery and compulsory moves (AM-9, AM-13, AM-17).

import { rollHealing } from '../../../tabletop/effects/healing.ts';
import { ahead, bearing, nearest } from '../../../tabletop/point.ts';
import { middle } from '../../../tabletop/spots.ts';
import { countLosses } from './ending.ts';
import { follow, headFor } from './ground.ts';
import { effectsOn, isPermitted } from './in-force.ts';
import { flee, isFrenzied, mustTestRout, testLeadership, testRout } from './leadership.ts';
import { lookAround, menacesTo, paceOf } from './pace.ts';
import { callReinforcements } from './reinforcements.ts';
import { cite } from './rolls.ts';
import type { Play, Rules } from './spec.ts';
import {
  areFoes,
  bandOf,
  countOf,
  fielded,
  foesOf,
  is,
  isEngaged,
  isSteady,
  type Model,
  mark,
  type Table,
  TURN_MARKS,
  unmark,
} from './state.ts';
import { resolveHit } from './wounds.ts';

export const round: Rules<'round'> = {
  rule: 9,
  close(play) {
    const { table } = play;
    if (table.round >= table.turnLimit) {
      countLosses(play);
      return;
    }
    table.round += 1;
    play.announce('round', { round: table.round });
    for (const seat of table.order) table.agenda.push({ name: 'dawn', seats: [], facts: { seat } });
    table.agenda.push({ name: 'round', seats: [] });
  },
};

function getUp(play: Play, model: Model): void {
  const state = model.state === 'down' ? 'standing' : 'down';
  model.state = state;
  if (state === 'standing') mark(model, 'stood');
  play.announce('recovers', { piece: model.tag, state });
}

function isNearestAnEnemy(table: Table, model: Model): boolean {
  const friends = fielded(table).filter((other) => other !== model && isSteady(other) && !areFoes(table, model, other));
  const closest = nearest(model, [...friends, ...menacesTo(table, model)]);
  return closest !== undefined && areFoes(table, model, closest);
}

function tryToRally(play: Play, model: Model): void {
  if (isNearestAnEnemy(play.table, model) || !testLeadership(play, model, 'rally')) return;
  unmark(model, 'fleeing');
  mark(model, 'rallied');
  play.announce('rallied', { piece: model.tag });
}

/** Flames and bonds are each shaken off on 4 or more. */
function struggle(play: Play, model: Model): void {
  for (const word of ['entangled', 'burning'] as const) {
    if (!is(model, word)) continue;
    if (play.dice.roll(6) >= 4) {
      unmark(model, word);
      play.announce('freed', { piece: model.tag, word });
    } else if (word === 'burning') resolveHit(play, model, { kind: 'fire', strength: 4 }, { criticalSpent: false });
  }
}

function mend(play: Play, model: Model): void {
  const lost = model.profile.W - model.wounds;
  if (lost <= 0 || model.state !== 'standing') return;
  const healing = rollHealing(play.dice, effectsOn(play.table, model), lost);
  if (!healing) return;
  model.wounds += healing.count;
  play.announce('healed', { piece: model.tag, count: model.wounds });
  cite(play, healing.rule);
}

function recover(play: Play, model: Model): void {
  const { table } = play;
  unmark(model, ...TURN_MARKS);
  model.move = null;
  // In the first round, the trails are the scatter.
  if (table.round > 1) model.trail = [];
  if (bandOf(table, model.seat).arrival === table.round) mark(model, 'arrived');
  lookAround(table, model);
  if (model.state !== 'standing') getUp(play, model);
  else if (is(model, 'fleeing')) tryToRally(play, model);
  struggle(play, model);
  mend(play, model);
  const mustTest = isSteady(model) && isPermitted(table, model, 'stupidity') && !isFrenzied(table, model);
  if (mustTest && !testLeadership(play, model, 'stupidity')) mark(model, 'stupid');
}

/** The rout test and recovery; then the turn's phases go on the agenda. */
export const recovery: Rules<'dawn'> = {
  rule: 13,
  close(play, { facts: { seat } }) {
    const { table } = play;
    if (table.playing.includes(seat) && mustTestRout(table, seat)) testRout(play, seat);
    if (!table.playing.includes(seat)) return;
    for (const model of fielded(table, seat)) recover(play, model);
    play.interrupt(
      { name: 'charges', seats: [seat], facts: { seat } },
      { name: 'compulsory', seats: [], facts: { seat } },
      { name: 'movement', seats: [seat] },
      { name: 'shooting', seats: [seat] },
      { name: 'melee', seats: [], facts: { seat } },
    );
    if (bandOf(table, seat).role === 'ambushed' && countOf(table, seat, 'waiting') > 0) callReinforcements(play);
  },
};

/** Models have no facing here, so ahead is towards the nearest enemy. */
function shamble({ table, dice }: Play, model: Model): void {
  const pace = dice.roll(6) <= 3 ? paceOf(table, model) / 2 : 0;
  const lure = nearest(model, foesOf(table, model.seat))?.at ?? middle(table);
  const goal = ahead(model.at, bearing(model.at, lure), pace);
  follow(model, headFor(table, model, goal, pace).path);
  model.move = pace > 0 ? 'walked' : 'stayed';
}

export const compulsory: Rules<'compulsory'> = {
  rule: 17,
  close(play, { facts: { seat } }) {
    for (const model of fielded(play.table, seat)) {
      if (is(model, 'fleeing') && model.move === null) flee(play, model);
      else if (is(model, 'stupid') && !is(model, 'entangled') && !isEngaged(play.table, model)) shamble(play, model);
    }
  },
};
