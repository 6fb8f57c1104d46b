// Parrying the best of an enemy's hits (AM-15).

import { type Active, bonusTo, distinct, figureOf, forbidding, permitting } from '../../../tabletop/effects/active.ts';
import { rerollsOf } from '../../../tabletop/effects/checks.ts';
import { handWeaponOf } from './arms.ts';
import type { Attack } from './attack.ts';
import { fighting } from './blows.ts';
import { IMPOSSIBLE } from './charts.ts';
import { effectsOn, statOf } from './in-force.ts';
import { type Loadout, loadoutOf } from './loadout.ts';
import { checkAgainst, cite, rollPassing, rollsAtLeast, rulesAbout } from './rolls.ts';
import type { Play } from './spec.ts';
import type { Model, Table } from './state.ts';
import { is, mark } from './state.ts';
import { priceOf } from './wares.ts';
import { armOf } from './weapons.ts';

interface Guard {
  readonly loadout: Loadout;
  readonly effects: readonly Active[];
  readonly withWeapon: boolean;
}

function tryToBreak(play: Play, attacker: Model, item = ''): void {
  // What has no price is part of its owner.
  if (!priceOf(item) || !handWeaponOf(item) || !rollsAtLeast(play.dice, 4)) return;
  attacker.broken = [...attacker.broken, item];
  attacker.holds = null;
  play.announce('broken', { piece: attacker.tag, word: item });
}

/** What a model has to parry with, and the effects on it. Undefined if it cannot parry this attack, whatever the die. */
export function guardAgainst(table: Table, model: Model, attacker: Model, { hit }: Attack): Guard | undefined {
  const loadout = loadoutOf(table, model);
  const { main, second, guard } = loadout;
  const situation = fighting(table, model, attacker);
  const ofSecond = second ? effectsOn(table, model, { ...situation, arm: armOf(second.item, second) }) : [];
  const effects = distinct([...effectsOn(table, model, situation), ...ofSecond]);
  const withWeapon = Boolean(main.parries || second?.parries || permitting(effects, 'parry'));
  if (!(withWeapon || guard?.parries) || forbidding(effects, 'parry')) return undefined;
  const isTooStrong = figureOf(hit.effects ?? [], 'strength', hit.strength) >= 2 * statOf(table, model, 'S');
  return isTooStrong ? undefined : { loadout, effects, withWeapon };
}

/** The parry is spent on the first enemy to hit, even if it cannot be tried. */
export function parries(play: Play, model: Model, attacker: Model, attack: Attack, toBeat: number): boolean {
  if (is(model, 'parried')) return false;
  mark(model, 'parried');
  const defence = guardAgainst(play.table, model, attacker, attack);
  if (!defence) return false;
  const { loadout, effects, withWeapon } = defence;
  const { main, second, guard } = loadout;
  const needs = Math.max(2, toBeat + 1 - bonusTo(effects, 'parry'));
  if (needs >= IMPOSSIBLE) return false;
  const rerolls = rerollsOf(effects, 'parry');
  const hasTwoTries = (withWeapon && guard?.parries) || main.rerollsParry || second?.rerollsParry;
  const check = checkAgainst(needs, hasTwoTries ? [] : rerolls);
  const first = rollPassing(play.dice, check);
  const { face, passed, rerolledBy } = hasTwoTries && !first.passed ? rollPassing(play.dice, check) : first;
  play.announce('parry', { piece: model.tag, roll: face, needs, passed: Number(passed) });
  cite(play, ...rulesAbout(effects, 'parry'), rerolledBy);
  if (passed && (main.breaks || second?.breaks)) tryToBreak(play, attacker, attack.hit.arm?.item);
  return passed;
}
