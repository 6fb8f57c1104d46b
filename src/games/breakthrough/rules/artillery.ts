// The attacker's guns off the table (BR-23).

import { oneOf, type Seat } from '../../../engine/decision.ts';
import { rollOf } from '../../../tabletop/effects/amounts.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { armOf, hitCheck } from './aiming.ts';
import type { Attack } from './attack.ts';
import { weaponEffects } from './book.ts';
import { gather, inScene } from './gathering.ts';
import { hasCover } from './sight.ts';
import { fault, type Handler, type Offer, offer } from './spec.ts';
import { centre, foesOf, isEngaged, type Table, type Unit } from './state.ts';
import { checkStratagem, pay } from './stratagems.ts';
import { foeTagged } from './tags.ts';
import { ARTILLERY } from './weapons.ts';

const ARTILLERY_SKILL = 5;

export function artilleryStrike(table: Table, target: Unit): Attack {
  const from = centre(target);
  const cover = hasCover(table, target, { at: from, radius: 0 });
  const wielded = armOf(ARTILLERY, 0, ARTILLERY.range, false, false);
  const scene = { table, unit: target, arm: wielded, isDefending: true, isCovered: cover };
  const effects = [...weaponEffects(ARTILLERY), ...inScene(gather(table, target, 'incoming'), scene)];
  return {
    weapon: ARTILLERY,
    wielded,
    from,
    count: rollOf(effects, 'shots', ARTILLERY.shots),
    rate: 1,
    toHit: hitCheck(effects, ARTILLERY_SKILL),
    strength: wielded.strength,
    cover,
    effects,
  };
}

export function artilleryTargets(table: Table, seat: Seat): Unit[] {
  return checkStratagem(table, seat, 'artillery') ? [] : foesOf(table, seat).filter((foe) => !isEngaged(table, foe));
}

export function artilleryOffers(table: Table, seat: Seat): Offer[] {
  const targets = tagsOf(artilleryTargets(table, seat));
  return targets.length > 0 ? [offer('artillery', oneOf('to', targets))] : [];
}

export const artillery: Handler<'artillery'> = (play, seat, { to }) => {
  const { table } = play;
  const target = foeTagged(table, seat, to, 23);
  if (isEngaged(table, target)) refuse(fault(30, 'into-melee', { target: target.tag }));
  pay(play, seat, 'artillery');
  play.interrupt({
    name: 'attack',
    seats: [],
    facts: { piece: 0, to: String(target.tag), with: '', how: 'artillery' },
  });
};
