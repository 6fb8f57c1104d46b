// The few places that the panel proposes, of all those that are legal.
import { memo } from '../../../engine/remembered.ts';
import { distinct, MOST_PROPOSALS, type Proposal, proposeSpot } from '../../../tabletop/offers.ts';
import { closestOn, gapTo, isNear } from '../../../tabletop/outline.ts';
import { endOf } from '../../../tabletop/path.ts';
import { ahead, centreOf, gap, nearest, type Point, snapped, toward } from '../../../tabletop/point.ts';
import type { Walk } from '../../../tabletop/walk.ts';
import { checkClimbing } from '../rules/climbing.ts';
import { housesOf, levelAt } from '../rules/ground.ts';
import type { Climbing, Placing } from '../rules/spec.ts';
import { bandOf, fielded, foesOf, isSteady, type Model, type Scenery, type Table, warriorOf } from '../rules/state.ts';
import { deploymentSpot } from './deployment.ts';
import {
  awayFrom,
  safestEdge,
  toCover,
  toCoverFacing,
  toFriend,
  toShoot,
  toStandOff,
  toTheEdge,
  toTheFoe,
  toTheWall,
} from './marches.ts';

const STRAGGLING = 3;

function deploymentProposals(table: Table, model: Model): Proposal[] {
  const flank = bandOf(table, model.seat).edge ? 12 : 6;
  const proposals = [0, -flank, flank].map((shift) =>
    proposeSpot(shift === 0 ? 'centre' : 'flank', deploymentSpot(table, model, shift)),
  );
  return distinct(proposals, 1);
}

function proposeWay(intent: string, way: Walk | undefined, target?: Model): Proposal | undefined {
  return proposeSpot(intent, way && endOf(way.path), target?.tag);
}

/** The leader, once he has gone on ahead. */
function leaderToFollow(table: Table, model: Model): Model | undefined {
  const leader = fielded(table, model.seat).find((each) => warriorOf(table, each).rank === 'leader');
  return leader?.move && gap(model, leader) > STRAGGLING ? leader : undefined;
}

function moveProposals(table: Table, model: Model): Proposal[] {
  const foe = nearest(model, foesOf(table, model.seat));
  const exit = bandOf(table, model.seat).role === 'ambushed' ? safestEdge(table, model) : undefined;
  const leader = leaderToFollow(table, model);
  const usual = distinct(
    [
      exit && proposeWay(exit, toTheEdge(table, model, exit)),
      proposeWay('shoot', toShoot(table, model)),
      proposeWay('close', toTheFoe(table, model, false), foe),
      foe && isSteady(foe) && proposeWay('stand-off', toStandOff(table, model, foe), foe),
      foe && proposeWay('cover-facing', toCoverFacing(table, model, foe), foe),
      proposeWay('cover', toCover(table, model)),
      leader && proposeWay('follow', toFriend(table, model, leader), leader),
      foe && proposeWay('withdraw', awayFrom(table, model, foe)),
    ],
    0.3,
  ).slice(0, MOST_PROPOSALS - 2);
  const moves = distinct([...usual, proposeSpot('stay', model.at)], 0.3);
  // However near another proposal, as only this one is sure to touch the wall.
  const wall = proposeWay('wall', toTheWall(table, model));
  return wall && moves.every(({ value }) => value !== wall.value) ? [...moves, wall] : moves;
}

/** Just inside a ruin's brink for a model outside it, and just outside its walls for one on top. */
function landings(model: Model, { outline }: Scenery): Point[] {
  const brink = closestOn(model.at, outline);
  if (gapTo(model.at, outline) > 0) return [toward(brink, centreOf(outline.points), model.radius)];
  const sides = [0, 90, 180, 270].map((heading) => closestOn(ahead(model.at, heading, 20), outline));
  return [brink, ...sides].map((side) => toward(side, model.at, -model.radius - 0.2));
}

function climbingProposals(table: Table, model: Model, how: Climbing): Proposal[] {
  const reach = model.level > 0 ? 6 : model.radius + 0.3;
  const proposals = housesOf(table)
    .filter(({ outline }) => isNear(model.at, reach, outline))
    .flatMap((house) => landings(model, house))
    .map(snapped)
    .filter((at) => !checkClimbing(table, model, how, at))
    .map((at) => proposeSpot(levelAt(table, at) > 0 ? 'up' : 'down', at));
  return distinct(proposals, 2.5);
}

export function proposalsFor(table: Table, model: Model, verb: Placing): Proposal[] {
  return memo(table, `${verb} ${model.tag}`, () => {
    if (verb === 'deploy') return deploymentProposals(table, model);
    return verb === 'move' ? moveProposals(table, model) : climbingProposals(table, model, verb);
  });
}
