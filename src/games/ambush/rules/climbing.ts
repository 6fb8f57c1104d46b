// Climbing, jumping down and leaping gaps (AM-13, AM-25).

import type { Refusal } from '../../../engine/game.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import { firstContact, gapTo, spanOn } from '../../../tabletop/outline.ts';
import { placeOf } from '../../../tabletop/pieces.ts';
import { distance, type Point, within } from '../../../tabletop/point.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import type { Handler } from '../../../tabletop/tasks.ts';
import { worn } from './armour.ts';
import { handWeaponOf } from './arms.ts';
import { checkStanding, follow, housesOf, levelAt, roofAt } from './ground.ts';
import { climbingPace, mayMove, walkingPace } from './pace.ts';
import { type Climbing, fault, type Play, type Spec } from './spec.ts';
import { knacksOf, type Model, type Table, unmark, warriorOf } from './state.ts';
import { ownModel } from './tags.ts';
import { dismount, fall, landsSafely, testInitiative } from './wounds.ts';

const WALL_REACH = 0.25;
export const LONGEST_DROP = 6;
const WIDEST_GAP = 3;

function checkLength(model: Model, length: number, most: number): Refusal | undefined {
  return within(length, most) ? undefined : fault(13, 'too-far', { piece: model.tag, by: length - most, most });
}

function checkClimb(table: Table, model: Model, at: Point): Refusal | undefined {
  const start = roofAt(table, model.at);
  const end = roofAt(table, at);
  const house = start ?? end;
  if (!house || (start && end)) return fault(13, 'nothing-to-climb');
  const apart = Math.abs(gapTo(model.at, house.outline)) - model.radius;
  if (!within(apart, WALL_REACH)) return fault(13, 'not-at-wall', { by: apart - WALL_REACH });
  // Getting over the brink is free.
  const across = Math.max(0, distance(model.at, at) - 2 * model.radius - 0.5);
  const pace = climbingPace(table, model);
  const left = house.height - model.climbed;
  return checkLength(model, within(left, pace) ? left + across : across, pace);
}

/** Leaving aside how far the model may move. */
export function checkLeap(table: Table, model: Model, at: Point): Refusal | undefined {
  const start = roofAt(table, model.at);
  const end = roofAt(table, at);
  const drop = model.level - (end?.height ?? 0);
  if (!start || start === end || drop < 0 || drop > LONGEST_DROP) return fault(13, 'no-jump');
  const others = housesOf(table).filter((house) => house !== start && house !== end);
  if (others.some(({ outline }) => firstContact(model.at, at, 0, outline) !== undefined)) return fault(13, 'no-way');
  if (!end) return undefined;
  const takeOff = spanOn(model.at, at, 0, start.outline)?.[1] ?? 0;
  const landing = firstContact(model.at, at, 0, end.outline) ?? 0;
  const gap = landing - takeOff;
  return within(gap, WIDEST_GAP) ? undefined : fault(13, 'too-wide', { by: gap - WIDEST_GAP });
}

function checkJump(table: Table, model: Model, at: Point): Refusal | undefined {
  return checkLeap(table, model, at) ?? checkLength(model, distance(model.at, at), walkingPace(table, model));
}

export function checkClimbing(table: Table, model: Model, how: Climbing, at: Point): Refusal | undefined {
  if (!mayMove(table, model) || model.state !== 'standing') return fault(13, 'has-moved', { piece: model.tag });
  const objection = how === 'climb' ? checkClimb(table, model, at) : checkJump(table, model, at);
  return objection ?? checkStanding(table, model, at, levelAt(table, at));
}

/** One for each full 2 inches down, and one for a gap. */
export function testsToJump(model: Model, level: number): number {
  return Math.floor((model.level - level) / 2) + Number(level > 0);
}

export function testClimb(play: Play, model: Model): boolean {
  if (knacksOf(play.table, model).scales) return true;
  const { gear } = warriorOf(play.table, model);
  const grip = Math.max(0, ...gear.map((item) => handWeaponOf(item)?.grip ?? 0));
  return (
    testInitiative(play, model, grip) || (worn(gear, 'rerollsClimb') === true && testInitiative(play, model, grip))
  );
}

export function climbing(how: Climbing): Handler<Spec, Climbing> {
  return (play, seat, { from, to }) => {
    const { table } = play;
    const model = ownModel(table, seat, from, 13);
    if (to === undefined) refuse(fault(13, 'no-ruin', { piece: model.tag }));
    const at = readSpot(table, to, model.at, fault(13, 'unreadable'), (spot) => checkClimbing(table, model, how, spot));
    const level = levelAt(table, at);
    unmark(model, 'hidden');
    dismount(play, model);
    const passed = how === 'climb' ? testClimb(play, model) : landsSafely(play, model, testsToJump(model, level));
    const pace = climbingPace(table, model);
    const left = Math.abs(level - model.level) - model.climbed;
    if (passed && how === 'climb' && !within(left, pace)) {
      model.climbed += pace;
      model.move = 'walked';
      play.announce('clings', { piece: model.tag, length: model.climbed, by: left - pace });
    } else if (passed) {
      follow(model, [model.at, at]);
      model.level = level;
      model.move = 'walked';
      play.announce('vaulted', { piece: model.tag, how, up: Number(level > 0), ...placeOf(model) });
    } else if (model.level > 0) fall(play, model, at);
    else {
      model.move = 'stayed';
      play.announce('slipped', { piece: model.tag });
    }
  };
}
