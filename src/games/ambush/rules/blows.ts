// A model's attacks in close combat (AM-15, AM-17, AM-26).

import { sum } from '../../../engine/lists.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { doing, figureOf } from '../../../tabletop/effects/active.ts';
import type { Effect } from '../../../tabletop/effects/vocabulary.ts';
import type { HandWeapon } from './arms.ts';
import type { Attack, Encounter, Modifier } from './attack.ts';
import { encounterOf, underEffects } from './attack.ts';
import { toHitByShooting, toHitInMelee } from './charts.ts';
import type { Situation } from './conditions.ts';
import { effectsAgainst, effectsOn } from './in-force.ts';
import { isFrenzied } from './leadership.ts';
import type { Loadout } from './loadout.ts';
import { loadoutOf } from './loadout.ts';
import { MOUNTS } from './mounts.ts';
import { rulesAbout } from './rolls.ts';
import { missileWeapon } from './shots.ts';
import type { Model, Table } from './state.ts';
import { is, isCharged, isInFirstRound, mountOf } from './state.ts';
import type { Held } from './weapons.ts';
import { armOf } from './weapons.ts';

const SPELL_STRENGTH = 2;

/** As it stands to an enemy, with its main weapon in hand. */
export function fighting(table: Table, model: Model, foe?: Model): Situation {
  const { main } = loadoutOf(table, model);
  return { kind: 'melee', foe, arm: armOf(main.item, main) };
}

function weaponSkillOf(model: Model, effects: readonly Active[]): number {
  const skill = Math.max(0, figureOf(effects, 'WS', model.profile.WS));
  return is(model, 'entangled') ? Math.max(1, skill - 2) : skill;
}

function hitsOn(model: Model, target: Model): Attack['hitsOn'] {
  if (target.state === 'down' || target.profile.WS === 0) return 'no-roll';
  return is(model, 'afraid') ? 'six' : undefined;
}

function extraAttacks(effects: readonly Active[]): number {
  return sum(doing(effects, 'extra-attacks').map(({ effect }) => Number(effect.count)));
}

/** With the main weapon. No effect takes a model's last attack. */
function countAttacks(table: Table, { model, all }: Encounter, main: HandWeapon): number {
  if (main.unarmed) return 1;
  const cracks = main.lashes && (is(model, 'charging') || isCharged(table, model));
  const own = model.profile.A * (isFrenzied(table, model) ? 2 : 1);
  const attacks = Math.max(Math.min(1, own), figureOf(all, 'A', own));
  return attacks + [main.paired, cracks].filter(Boolean).length + extraAttacks(all);
}

const FINISHING: Effect = { does: 'reroll', roll: 'wound', which: 'failed' };

/** Those of the main weapon come first, and a mount's last. Attacks that are alike are one object. */
export function attacksOf(table: Table, model: Model, loadout: Loadout, target: Model): Attack[] {
  const firstRound = isInFirstRound(model);
  const diving = is(model, 'diving');
  const mount = mountOf(table, model);
  const guard = effectsOn(table, target, fighting(table, target, model));
  const enemySkill = weaponSkillOf(target, guard);

  function usual({ all }: Encounter): Omit<Attack, 'hit' | 'modifiers'> {
    return {
      chart: toHitInMelee(weaponSkillOf(model, all), enemySkill),
      hitsOn: hitsOn(model, target),
      parriable: true,
      rules: rulesAbout([...all, ...guard], 'WS'),
    };
  }

  function blows(weapon: Held<HandWeapon>, isMain: boolean): Attack[] {
    const { item, strength = 0, opening = 0, impetus = 0, accuracy = 0, lashes, flurries } = weapon;
    const finishes = weapon.finishes && target.state === 'down';
    const arm = armOf(item, finishes ? { ...weapon, effects: [FINISHING] } : weapon);
    const encounter = encounterOf(table, model, target, 'melee', arm);
    const own = figureOf(encounter.all, 'S', model.profile.S) + (is(model, 'mighty') ? SPELL_STRENGTH : 0);
    const momentum = (firstRound ? opening : 0) + (mount && is(model, 'charging') ? impetus : 0) + Number(diving);
    const plain = usual(encounter);
    const modifiers: Modifier[] = [
      { name: 'diving', by: 1, applies: diving },
      { name: 'accurate', by: accuracy, applies: accuracy > 0 },
    ];
    const rules = [...(plain.rules ?? []), ...rulesAbout(isMain ? encounter.all : [], 'A', 'extra-attacks')];
    const blow = underEffects(
      encounter,
      { chart: plain.chart, hitsOn: plain.hitsOn, modifiers, rules, flurries, parriable: !lashes },
      weapon,
      own + strength + momentum,
    );
    const ofWeapon = encounter.own.filter((active) => arm.effects.includes(active));
    return Array(isMain ? countAttacks(table, encounter, weapon) : 1 + extraAttacks(ofWeapon)).fill(blow);
  }

  function shot(item: string): Attack {
    const weapon = missileWeapon(table, model, item);
    const { strength = model.profile.S, accuracy = 0 } = weapon;
    const encounter = encounterOf(table, model, target, 'melee', armOf(item, weapon));
    const aimed = weapon.pistol === 'aimed';
    const plain = usual(encounter);
    const chart = aimed ? toHitByShooting(figureOf(encounter.all, 'BS', model.profile.BS)) : plain.chart;
    const modifiers: Modifier[] = [
      { name: 'accurate', by: accuracy, applies: accuracy > 0 },
      { name: 'point-blank', by: -2, applies: aimed },
    ];
    return underEffects(encounter, { ...plain, chart, modifiers }, weapon, strength);
  }

  /** It has none of its rider's skills. */
  function kick(item: string, { WS, S }: { WS: number; S: number }): Attack {
    const arm = armOf(item, {});
    const all = effectsAgainst(table, target, { kind: 'melee', against: arm, foe: model });
    const plain = {
      chart: toHitInMelee(WS, enemySkill),
      hitsOn: hitsOn(model, target),
      modifiers: [],
      parriable: true,
      rules: [item],
    };
    return underEffects({ model, kind: 'melee', arm, own: [], all, denials: [] }, plain, {}, S);
  }

  const { main, second, pistol } = loadout;
  const attacks = blows(main, true);
  if (pistol && firstRound) attacks.push(shot(pistol));
  else if (second) attacks.push(...blows(second, false));
  const fights = MOUNTS[mount ?? '']?.fights;
  if (mount && fights) attacks.push(kick(mount, fights));
  return attacks;
}
