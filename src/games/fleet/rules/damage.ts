// Damage once it is felt, and the loss of a ship (FL-7, FL-16, FL-39).

import { rollHealing } from '../../../tabletop/effects/healing.ts';
import { hullOf } from './cards.ts';
import { effectsOn } from './in-force.ts';
import type { LossCause, Play } from './spec.ts';
import { cardOf, costOf, has, type Ship, sideOf } from './state.ts';

export function lose(play: Play, ship: Ship, cause: LossCause): void {
  const { table } = play;
  const returns = cause !== 'edge' && cause !== 'undeployed' && ship.class === 4 && has(table, ship, 'infinite');
  sideOf(table, ship.seat).lost += costOf(table, cardOf(table, ship));
  play.announce('lost', { piece: ship.tag, cause, returns: Number(returns) });
  ship.berth = returns ? 'reserve' : 'lost';
  ship.host = null;
  ship.formation = null;
  ship.trail = [];
  if (returns) {
    ship.damage = 0;
    ship.hits = 0;
  }
  for (const guest of table.ships.filter(({ host }) => host === ship.tag)) {
    guest.host = null;
    if (guest.berth === 'docked') lose(play, guest, 'station');
  }
}

/** By a special rule. A card that has been turned over stays so. */
export function mend(play: Play, ship: Ship): void {
  const { hull } = cardOf(play.table, ship).full;
  const lost = ship.damage - (ship.damage >= hull ? hull : 0);
  const healing = lost > 0 ? rollHealing(play.dice, effectsOn(play.table, ship), lost) : undefined;
  if (!healing) return;
  ship.damage -= healing.count;
  play.announce('mended', { piece: ship.tag, count: healing.count });
  play.announce('by-rule', { word: healing.rule });
}

export function feel(play: Play, ship: Ship, damage: number): void {
  const card = cardOf(play.table, ship);
  const whole = ship.damage < card.full.hull;
  ship.damage += damage;
  if (ship.damage >= hullOf(card)) lose(play, ship, 'damage');
  else if (whole && ship.damage >= card.full.hull) play.announce('crippled', { piece: ship.tag });
}
