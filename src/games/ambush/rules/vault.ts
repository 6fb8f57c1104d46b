// Climbing, jumping down and leaping gaps (AM-13).
import type { Args, Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { distinct, type Proposal, proposeSpot, readSpot } from '../../../tabletop/offers.ts';
import { closestOn, firstContact, gapTo, spanOn } from '../../../tabletop/outline.ts';
import { ahead, centreOf, distance, type Point, snapped, toward, within } from '../../../tabletop/point.ts';
import { placeOf, refuse } from '../../../tabletop/table.ts';
import { checkStanding, housesOf, levelAt, roofAt } from './ground.ts';
import { mayMove, walkingPace } from './pace.ts';
import { fault, type Model, ownModel, type Play, type Table, unmark } from './state.ts';
import { fall, testInitiative } from './wounds.ts';

export type Vault = 'climb' | 'jump';

function checkClimb(table: Table, model: Model, at: Point): Refusal | undefined {
  const [start, end] = [roofAt(table, model.at), roofAt(table, at)];
  const house = start ? !end && start : end;
  if (!house) return fault(13, 'nothing-to-climb');
  const apart = Math.abs(gapTo(model.at, house.outline)) - model.radius;
  if (!within(apart, 0.25)) return fault(13, 'not-at-wall', { by: apart - 0.25 });
  const [length, most] = [
    house.height + Math.max(0, distance(model.at, at) - 2 * model.radius - 0.5),
    walkingPace(table, model),
  ];
  return within(length, most) ? undefined : fault(13, 'too-far', { piece: model.tag, by: length - most, most });
}

function checkJump(table: Table, model: Model, at: Point): Refusal | undefined {
  const [start, end] = [roofAt(table, model.at), roofAt(table, at)];
  const drop = model.level - (end?.height ?? 0);
  const [length, most] = [distance(model.at, at), walkingPace(table, model)];
  if (!start || start === end || drop < 0 || drop > 6) return fault(13, 'no-jump');
  if (!within(length, most)) return fault(13, 'too-far', { piece: model.tag, by: length - most, most });
  const gap = end
    ? (firstContact(model.at, at, 0, end.outline) ?? 0) - (spanOn(model.at, at, 0, start.outline)?.[1] ?? 0)
    : 0;
  const between = housesOf(table).some(
    (house) => house !== start && house !== end && firstContact(model.at, at, 0, house.outline) !== undefined,
  );
  return between ? fault(13, 'no-way') : within(gap, 3) ? undefined : fault(13, 'too-wide', { by: gap - 3 });
}

function checkVault(table: Table, model: Model, how: Vault, at: Point): Refusal | undefined {
  if (!mayMove(table, model) || model.state !== 'standing') return fault(13, 'has-moved', { piece: model.tag });
  return (
    (how === 'climb' ? checkClimb : checkJump)(table, model, at) ?? checkStanding(table, model, at, levelAt(table, at))
  );
}

export function vaultProposals(table: Table, model: Model, how: Vault): Proposal[] {
  const near = housesOf(table).filter(
    ({ outline }) => gapTo(model.at, outline) < (model.level > 0 ? 6 : model.radius + 0.3),
  );
  const spots = near.flatMap(({ outline }) => {
    const [brink, centre] = [closestOn(model.at, outline), centreOf(outline.points)];
    const outside = [0, 90, 180, 270].map((heading) => closestOn(ahead(model.at, heading, 20), outline));
    if (gapTo(model.at, outline) > 0) return [toward(brink, centre, model.radius)];
    return [brink, ...outside].map((edge) => toward(edge, model.at, -model.radius - 0.2));
  });
  const legal = spots.map(snapped).filter((at) => !checkVault(table, model, how, at));
  return distinct(
    legal.map((at) => proposeSpot(levelAt(table, at) > 0 ? 'up' : 'down', at)),
    2.5,
  );
}

export function vault(how: Vault): (play: Play, seat: Seat, args: Args) => void {
  return (play, seat, { from, to }) => {
    const { table } = play;
    const model = ownModel(table, seat, from, 13);
    if (to === undefined) refuse(fault(13, 'no-ruin', { piece: model.tag }));
    const at = readSpot(table, to, model.at, fault(13, 'unreadable'), (spot) => checkVault(table, model, how, spot));
    const level = levelAt(table, at);
    const tests = how === 'climb' ? 1 : Math.floor((model.level - level) / 2) + Number(level > 0);
    unmark(model, 'hidden');
    if (Array.from({ length: tests }).every(() => testInitiative(play, model))) {
      Object.assign(model, { trail: [model.at, at], at, level, move: 'walked' });
      play.announce('vaulted', { piece: model.tag, how, up: Number(level > 0), ...placeOf(model) });
    } else if (model.level > 0) fall(play, model, at, model.level);
    else {
      model.move = 'stayed';
      play.announce('slipped', { piece: model.tag });
    }
  };
}
