// The exact odds of fire. They are the rules themselves, run on every way that the dice can fall.

import { must } from '../../../engine/lists.ts';
import { Moves } from '../../../engine/moves.ts';
import { memo } from '../../../engine/remembered.ts';
import type { Outcome } from '../../../tabletop/outcomes.ts';
import { certain, following, meanOf, merged, outcomesOf } from '../../../tabletop/outcomes.ts';
import { Play } from '../../../tabletop/play.ts';
import type { Shot } from '../rules/attack.ts';
import { shoot } from '../rules/fire.ts';
import type { Spec } from '../rules/spec.ts';
import type { Ship, Table } from '../rules/state.ts';
import { cardOf, hullLeft } from '../rules/state.ts';
import { heuristics } from './heuristics.ts';

export interface Odds {
  /** That any shot hits. */
  readonly hit: number;
  /** The mean, as far as the target has hull left. */
  readonly damage: number;
  /** That it ends the turn on its damaged side, which it was not on, and that it is destroyed. Earlier hits count. */
  readonly crippled: number;
  readonly destroyed: number;
}

/** What has come of the dice so far. */
interface World {
  readonly isHit: boolean;
  readonly damage: number;
  /** By tag, the cards that a ship has left, once it has used one. */
  readonly boosts: Readonly<Record<number, Ship['boosts']>>;
}

function keyOf({ isHit, damage, boosts }: World): string {
  return `${isHit} ${damage} ${Object.entries(boosts)}`;
}

/** What one shot does, and the cards that it leaves its ship. */
interface Blow {
  readonly isHit: boolean;
  readonly damage: number;
  readonly boosts: Ship['boosts'];
}

function blowsOf(table: Table, shot: Shot, boosts: Ship['boosts']): Outcome<Blow>[] {
  return outcomesOf((dice) => {
    const ship = { ...shot.ship, boosts };
    const target = { ...shot.target, hits: 0 };
    const play = new Play<Spec>(table, [], dice, new Moves([]), heuristics);
    shoot(play, { ...shot, ship, target });
    return { isHit: play.events.some(({ event }) => event.type === 'hit'), damage: target.hits, boosts: ship.boosts };
  });
}

function afterShot(table: Table, world: World, shot: Shot, target: Ship): Outcome<World>[] {
  const { tag } = shot.ship;
  const held = world.boosts[tag] ?? shot.ship.boosts;
  const left = Math.max(0, hullLeft(table, target));
  const isOnTarget = shot.target.tag === target.tag;
  // A shot does the same whatever damage has been done before it.
  return memo(shot, held.join(), () => blowsOf(table, shot, held)).map(({ result: blow, chance }) => ({
    result: {
      isHit: world.isHit || (isOnTarget && blow.isHit),
      damage: isOnTarget ? Math.min(world.damage + blow.damage, left) : world.damage,
      boosts: blow.boosts.length === held.length ? world.boosts : { ...world.boosts, [tag]: blow.boosts },
    },
    chance,
  }));
}

/** A shot at another ship counts where it may use up a card. */
function oddsOn(table: Table, shots: readonly Shot[], target: Ship): Odds {
  const counted = shots.filter((shot) => shot.target.tag === target.tag || shot.ship.boosts.length > 0);
  let worlds = certain<World>({ isHit: false, damage: 0, boosts: {} });
  for (const shot of counted)
    worlds = merged(
      following(worlds, (world) => afterShot(table, world, shot, target)),
      keyOf,
    );
  const left = hullLeft(table, target);
  const { full } = cardOf(table, target);
  const flips = ({ damage }: World): boolean =>
    target.damage < full.hull && target.damage + target.hits + damage >= full.hull;
  return {
    hit: meanOf(worlds, ({ isHit }) => isHit),
    damage: meanOf(worlds, ({ damage }) => damage),
    crippled: meanOf(worlds, (world) => flips(world) && world.damage < left),
    destroyed: meanOf(worlds, ({ damage }) => damage >= left),
  };
}

/** For each target, if every shot is fired as it is listed. */
export function volleyOdds(table: Table, shots: readonly Shot[]): { target: Ship; odds: Odds }[] {
  const targets = new Map(shots.map(({ target }) => [target.tag, target]));
  return [...targets.values()].map((target) => ({ target, odds: oddsOn(table, shots, target) }));
}

/** Of one shot or more, all at one target. */
export function salvoOdds(table: Table, shots: readonly Shot[]): Odds {
  return oddsOn(table, shots, must(shots[0], 'shot').target);
}
