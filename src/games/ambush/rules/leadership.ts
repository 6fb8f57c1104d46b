// Leadership: tests, flight and rout (AM-17, AM-19).

import type { Seat } from '../../../engine/decision.ts';
import { best } from '../../../engine/lists.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { bonusTo, doing, figureOf } from '../../../tabletop/effects/active.ts';
import { rerollsOf } from '../../../tabletop/effects/checks.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { besideEdge, nearestEdge } from '../../../tabletop/spots.ts';
import type { Situation } from './conditions.ts';
import { leave, touchesEdge } from './escape.ts';
import { follow, headFor } from './ground.ts';
import { effectsOn, isPermitted, statOf } from './in-force.ts';
import { cite, rulesAbout } from './rolls.ts';
import { fault, type LeadershipCause, type Play } from './spec.ts';
import {
  bandOf,
  countOf,
  fielded,
  is,
  isSteady,
  type Model,
  mark,
  remainingOf,
  type Table,
  unmark,
  warriorOf,
} from './state.ts';
import { fall } from './wounds.ts';

export const COMMAND_RANGE = 6;

function leaderOf(table: Table, seat: Seat): Model | undefined {
  return table.models.find((model) => model.seat === seat && warriorOf(table, model).rank === 'leader');
}

function leadershipOf(table: Table, model: Model, situation: Situation): number {
  const own = statOf(table, model, 'Ld', situation);
  const leader = leaderOf(table, model.seat);
  if (!leader || !isSteady(leader)) return own;
  const reach = figureOf(effectsOn(table, leader), 'command', COMMAND_RANGE);
  return within(gap(model, leader), reach) ? Math.max(own, statOf(table, leader, 'Ld', situation)) : own;
}

function exemption(effects: readonly Active[]): Active | undefined {
  return doing(effects, 'pass').find(({ effect }) => effect.roll === 'morale');
}

/** 2D6 that must not exceed `needs`. `tell` announces the roll. */
function rollLeadership(play: Play, effects: readonly Active[], needs: number, tell: (roll: number) => void): boolean {
  const throwDice = (): number => roll2D6(play.dice) + bonusTo(effects, 'morale');
  const first = throwDice();
  const reroll = first > needs ? rerollsOf(effects, 'morale')[0] : undefined;
  const roll = reroll ? throwDice() : first;
  tell(roll);
  cite(play, ...rulesAbout(effects, 'morale', 'Ld'), reroll?.rule);
  return roll <= needs;
}

function isExempt(play: Play, model: Model, effects: readonly Active[]): boolean {
  const word = exemption(effects)?.rule;
  if (word) play.announce('unshaken', { piece: model.tag, word });
  return word !== undefined;
}

export function testLeadership(play: Play, model: Model, cause: LeadershipCause, foe?: Model): boolean {
  const situation = { test: cause, foe };
  const effects = effectsOn(play.table, model, situation);
  if (isExempt(play, model, effects)) return true;
  const needs = leadershipOf(play.table, model, situation);
  return rollLeadership(play, effects, needs, (roll) =>
    play.announce(roll <= needs ? 'steady' : 'shaken', { piece: model.tag, cause, roll, needs }),
  );
}

export function isFrenzied(table: Table, model: Model): boolean {
  return !is(model, 'calmed') && isPermitted(table, model, 'frenzy');
}

function isTerrible(table: Table, model: Model): boolean {
  return isPermitted(table, model, 'cause-fear') || isFrenzied(table, model);
}

export function feelsFear(table: Table, model: Model): boolean {
  return !isTerrible(table, model) && !exemption(effectsOn(table, model, { test: 'fear' }));
}

/** A model that has no cause to fear the other takes no test. */
export function failsFearTest(play: Play, model: Model, other: Model): boolean {
  const { table } = play;
  const fears = isPermitted(table, other, 'cause-fear', { foe: model }) && !isTerrible(table, model);
  return fears && !testLeadership(play, model, 'fear', other);
}

/** 2D6 inches towards the nearest edge. On a roof, it jumps first. */
export function flee(play: Play, model: Model): void {
  const { table } = play;
  const length = roll2D6(play.dice);
  mark(model, 'fleeing');
  unmark(model, 'hidden', 'locked', 'entangled');
  model.move = 'ran';
  play.announce('flees', { piece: model.tag, length });
  if (model.level > 0) {
    fall(play, model, model.at);
    return;
  }
  const goal = besideEdge(table, model.at, nearestEdge(table, model.at), model.radius);
  follow(model, headFor(table, model, goal, length).path);
  if (touchesEdge(table, model)) leave(play, model);
}

export function hasLostAQuarter(table: Table, seat: Seat): boolean {
  return countOf(table, seat, 'out') * 4 >= countOf(table, seat);
}

export function mustTestRout(table: Table, seat: Seat): boolean {
  return bandOf(table, seat).role !== 'ambushed' && hasLostAQuarter(table, seat);
}

export function rout(play: Play, seat: Seat): void {
  const { table } = play;
  for (const model of remainingOf(table, seat)) model.state = 'gone';
  table.playing = table.playing.filter((other) => other !== seat);
  play.announce('routed', { seat });
}

export function testRout(play: Play, seat: Seat): void {
  const { table } = play;
  const able = fielded(table, seat).filter(({ state }) => state !== 'stunned');
  const leader = able.find((model) => model === leaderOf(table, seat));
  const leadership = (model: Model): number => statOf(table, model, 'Ld', { test: 'rout' });
  const tester = leader ?? best(able, leadership)[0];
  const effects = tester ? effectsOn(table, tester, { test: 'rout' }) : [];
  if (tester && isExempt(play, tester, effects)) return;
  const needs = tester ? leadership(tester) : 0;
  if (!rollLeadership(play, effects, needs, (roll) => play.announce('rout-test', { seat, roll, needs })))
    rout(play, seat);
}

export function mayRout(table: Table, seat: Seat): boolean {
  return mustTestRout(table, seat) && fielded(table, seat).every((model) => model.move === null || !isSteady(model));
}

export function routByChoice(play: Play, seat: Seat): void {
  if (!mayRout(play.table, seat)) refuse(fault(19, 'no-rout'));
  rout(play, seat);
}
