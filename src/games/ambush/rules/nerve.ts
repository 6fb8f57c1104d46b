// Leadership: tests, flight and rout (AM-17, AM-19).
import type { Seat } from '../../../engine/decision.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import { endOf } from '../../../tabletop/path.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { besideEdge, margin, nearestEdge } from '../../../tabletop/spots.ts';
import { approach } from '../../../tabletop/walk.ts';
import { checkStanding, footingFor, wallsFor } from './ground.ts';
import {
  bandOf,
  countOf,
  fielded,
  has,
  is,
  isOnTable,
  isSteady,
  type Model,
  mark,
  type Play,
  type Table,
  unmark,
  warriorOf,
} from './state.ts';
import { fall } from './wounds.ts';

function leaderOf(table: Table, seat: Seat): Model | undefined {
  return table.models.find((model) => model.seat === seat && warriorOf(table, model).rank === 'leader');
}

function leadershipOf(table: Table, model: Model): number {
  const leader = leaderOf(table, model.seat);
  return Math.max(
    model.profile.Ld,
    leader && isSteady(leader) && within(gap(model, leader), 6) ? leader.profile.Ld : 0,
  );
}

export function testNerve(play: Play, model: Model, cause: 'fear' | 'alone' | 'rally' | 'stupidity'): boolean {
  const [roll, needs] = [roll2D6(play.dice), leadershipOf(play.table, model)];
  play.announce(roll <= needs ? 'steady' : 'shaken', { piece: model.tag, cause, roll, needs });
  return roll <= needs;
}

export function isFrenzied(table: Table, model: Model): boolean {
  return has(table, model, 'frenzy') && !is(model, 'calmed');
}

export function fears(table: Table, model: Model, other: Model): boolean {
  return (
    has(table, other, 'fear') &&
    !has(table, model, 'fear') &&
    !has(table, model, 'fearless') &&
    !isFrenzied(table, model)
  );
}

export function leave(play: Play, model: Model): void {
  model.state = 'gone';
  play.announce(bandOf(play.table, model.seat).role === 'ambushed' ? 'escaped' : 'fled', { piece: model.tag });
}

/** 2D6 inches towards the nearest edge. On a roof, it jumps first. */
export function flee(play: Play, model: Model): void {
  const { table } = play;
  const length = roll2D6(play.dice);
  mark(model, 'fleeing');
  unmark(model, 'hidden', 'locked');
  model.move = 'ran';
  play.announce('flees', { piece: model.tag, length });
  if (model.level > 0) {
    fall(play, model, model.at, model.level);
    return;
  }
  const goal = besideEdge(table, model.at, nearestEdge(table, model.at), model.radius);
  const { path } = approach(
    model,
    goal,
    length,
    footingFor(table, model, length),
    wallsFor(table, model),
    (at) => !checkStanding(table, model, at, 0),
  );
  Object.assign(model, { at: endOf(path), trail: path });
  if (margin(table, model) < 0.1) leave(play, model);
}

export function mustTestRout(table: Table, seat: Seat): boolean {
  return bandOf(table, seat).role !== 'ambushed' && countOf(table, seat, 'out') * 4 >= countOf(table, seat);
}

export function rout(play: Play, seat: Seat): void {
  const { table } = play;
  for (const model of table.models)
    if (model.seat === seat && (isOnTable(model) || model.state === 'waiting')) model.state = 'gone';
  table.playing = table.playing.filter((other) => other !== seat);
  play.announce('routed', { seat });
}

export function testRout(play: Play, seat: Seat): void {
  const { table } = play;
  const able = fielded(table, seat).filter(({ state }) => state !== 'stunned');
  const leader = able.find((model) => model === leaderOf(table, seat));
  const [roll, needs] = [
    roll2D6(play.dice),
    leader?.profile.Ld ?? Math.max(0, ...able.map(({ profile }) => profile.Ld)),
  ];
  play.announce('rout-test', { seat, roll, needs });
  if (roll > needs) rout(play, seat);
}
