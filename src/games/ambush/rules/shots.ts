// Who can shoot at whom, and how well (AM-14).

import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import { figureOf, permitting } from '../../../tabletop/effects/active.ts';
import { gapTo, toSegment } from '../../../tabletop/outline.ts';
import { distance, gap, toward, within } from '../../../tabletop/point.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { worn } from './armour.ts';
import type { Encounter } from './attack.ts';
import { type Attack, chanceToHit, encounterOf, type Modifier, scoreNeeded, underEffects } from './attack.ts';
import { IMPOSSIBLE, toHitByShooting } from './charts.ts';
import { roofAt } from './ground.ts';
import { effectsOn, isForbidden, isPermitted } from './in-force.ts';
import { type MissileWeapon, pistolsIn, type Rate } from './missiles.ts';
import { rulesAbout } from './rolls.ts';
import { fault } from './spec.ts';
import {
  fielded,
  foesOf,
  hasMoved,
  is,
  isAny,
  isEngaged,
  isLevelWith,
  isSteady,
  knacksOf,
  type Model,
  mountOf,
  opponentsOf,
  type Table,
  warriorOf,
} from './state.ts';
import { armOf, missileWeaponsOf } from './weapons.ts';

export interface Shot {
  readonly weapon: string;
  readonly target: Model;
  readonly attack: Attack;
  /** How many times the attack is made. */
  readonly count: number;
  /** Set where the shooter has the choice. */
  readonly rate?: Rate;
  /** What one shot alone would need, which tells how easy a target is. */
  readonly difficulty: number;
}

export function missileWeapon(table: Table, model: Model, item: string): MissileWeapon {
  return must(missileWeaponsOf(warriorOf(table, model)).get(item), item);
}

function mayShoot(table: Table, model: Model): boolean {
  const ran = model.move === 'ran' && !isPermitted(table, model, 'shoot-after-advancing');
  const hurried = ran || model.move === 'failed' || model.move === 'charged';
  return (
    !hurried &&
    isSteady(model) &&
    !isAny(model, ['shot', 'rallied', 'stupid', 'burning']) &&
    model.climbed === 0 &&
    !isEngaged(table, model) &&
    !isForbidden(table, model, 'shoot')
  );
}

function isLoaded(table: Table, model: Model, { reload, pistol, family }: MissileWeapon): boolean {
  if (reload === 'never') return !is(model, 'spent');
  if (reload === undefined || model.fired < table.round - 1) return true;
  const { pistolier, reloadsGuns } = knacksOf(table, model);
  return pistol ? pistolier || hasPairOfPistols(table, model) : reloadsGuns && family === 'gun';
}

function hasPairOfPistols(table: Table, model: Model): boolean {
  return pistolsIn(warriorOf(table, model).gear).length > 1;
}

/** The missile weapons that a model could fire now. */
export function readyWeapons(table: Table, model: Model): string[] {
  const carried = missileWeaponsOf(warriorOf(table, model));
  if (carried.size === 0 || !mayShoot(table, model)) return [];
  const isReady = ([item, weapon]: [string, MissileWeapon]): boolean => {
    if (model.broken.includes(item) || !isLoaded(table, model, weapon)) return false;
    if (!weapon.heavy || !hasMoved(model)) return true;
    return isPermitted(table, model, 'move-and-fire', { kind: 'missile', arm: armOf(item, weapon) });
  };
  return [...carried].filter(isReady).map(([item]) => item);
}

function countShots(table: Table, { model, all }: Encounter, { pistol }: MissileWeapon): number {
  const firesPair =
    pistol && knacksOf(table, model).pistolier && hasPairOfPistols(table, model) && model.fired < table.round - 1;
  return Math.max(1, figureOf(all, 'shots', firesPair ? 2 : 1));
}

function modifiersOf({ model, all }: Encounter, weapon: MissileWeapon, isFar: boolean, covered: boolean): Modifier[] {
  const modifiers: Modifier[] = [
    { name: 'cover', by: -1, applies: covered && !permitting(all, 'ignore-cover') },
    { name: 'long-range', by: -1, applies: isFar },
    { name: 'moved', by: -1, applies: hasMoved(model) },
    { name: 'accurate', by: weapon.accuracy ?? 0, applies: weapon.accuracy !== undefined },
  ];
  return modifiers.filter(({ name }) => !weapon.ignores?.some((ignored) => ignored === name));
}

/** Leaving aside which enemy is nearest. With no `rate`, the one that promises more hits. */
export function aim(table: Table, model: Model, item: string, target: Model, rate?: Rate): Shot | Refusal {
  const weapon = missileWeapon(table, model, item);
  const arm = armOf(item, weapon);
  const range = weapon.line
    ? weapon.range
    : figureOf(effectsOn(table, model, { kind: 'missile', arm, foe: target }), 'range', weapon.range);
  const apart = gap(model, target);
  const tags = { piece: model.tag, target: target.tag };
  if (!within(apart, range)) return fault(14, 'out-of-range', { by: apart - range });
  if (is(target, 'hidden')) return fault(13, 'hidden', tags);
  if (opponentsOf(table, target).length > 0) return fault(14, 'into-melee', tags);
  const sight = sightOf(model, target, table.terrain);
  if (sight === 'none') return fault(14, 'no-sight', tags);
  const shelter = effectsOn(table, target, { kind: 'missile', against: arm, foe: model });
  const isScreened = worn(warriorOf(table, target).gear, 'screens') || permitting(shelter, 'cover');
  const covered = sight === 'partial' || Boolean(isScreened);
  const encounter = encounterOf(table, model, target, 'missile', arm, covered);
  const { all } = encounter;
  const plain: Omit<Attack, 'hit'> = {
    chart: weapon.hitsOn ?? toHitByShooting(figureOf(all, 'BS', model.profile.BS)),
    modifiers: weapon.hitsOn ? [] : modifiersOf(encounter, weapon, !within(apart, range / 2), covered),
    hitsOn: weapon.line ? 'no-roll' : undefined,
    mishap: weapon.mishap,
    rules: [
      ...rulesAbout(all, 'BS', 'shots', 'range'),
      ...rulesAbout(covered ? [...all, ...shelter] : [], 'ignore-cover', 'cover'),
    ],
  };
  const strength = weapon.strength ?? figureOf(all, 'S', model.profile.S) + (weapon.heft ?? 0);
  const attack = underEffects(encounter, plain, weapon, strength);
  const count = countShots(table, encounter, weapon);
  const single: Shot = { weapon: item, target, attack, count, difficulty: scoreNeeded(attack) };
  const { rapid } = weapon;
  const hasty: Attack = { ...attack, modifiers: [...attack.modifiers, { name: 'rapid', by: -1, applies: true }] };
  const mayHurry = rapid && within(apart, rapid.within ?? range) && !(rapid.unmoved && hasMoved(model));
  if (!mayHurry || scoreNeeded(hasty) >= IMPOSSIBLE) return rate === 'rapid' ? fault(14, 'one-shot') : single;
  const hurries = rate ? rate === 'rapid' : rapid.shots * chanceToHit(hasty) > count * chanceToHit(attack);
  return hurries ? { ...single, attack: hasty, count: rapid.shots, rate: 'rapid' } : { ...single, rate: 'single' };
}

export function aimAtAll(table: Table, model: Model, item: string): Shot[] {
  return foesOf(table, model.seat)
    .map((foe) => aim(table, model, item, foe))
    .filter((shot): shot is Shot => !isRefusal(shot));
}

/** The shot at a nearer enemy that must be taken instead, if any. */
export function takesPrecedence(table: Table, model: Model, shot: Shot, others: readonly Shot[]): Shot | undefined {
  const standsOut = knacksOf(table, shot.target).largeTarget || mountOf(table, shot.target);
  if (standsOut || missileWeapon(table, model, shot.weapon).picksTarget) return undefined;
  const roof = model.level > 2 ? roofAt(table, model.at) : undefined;
  if (roof) {
    const sharesRoof = ({ target }: Shot): boolean => gapTo(target.at, roof.outline) < 0;
    return sharesRoof(shot) ? undefined : others.find((other) => sharesRoof(other) && isSteady(other.target));
  }
  const isNearer = ({ target }: Shot): boolean => !within(gap(model, shot.target), gap(model, target));
  return others.find((other) => isSteady(other.target) && isNearer(other) && other.difficulty <= shot.difficulty);
}

/** Every shot that a model may take now. */
export function shotsOf(table: Table, model: Model): Shot[] {
  return readyWeapons(table, model).flatMap((item) => {
    const shots = aimAtAll(table, model, item);
    return shots.filter((shot) => scoreNeeded(shot.attack) < IMPOSSIBLE && !takesPrecedence(table, model, shot, shots));
  });
}

/** The target, and whoever else is within a blast on it. */
export function caughtAround(table: Table, target: Model, blast: number): Model[] {
  return fielded(table).filter(
    (other) => isLevelWith(other, target) && distance(other.at, target.at) < blast + other.radius,
  );
}

/** A weapon that hits a whole line, or bursts, spares no friend. */
export function struckBy(table: Table, model: Model, { weapon, target }: Shot): Model[] {
  const { line, range, blast } = missileWeapon(table, model, weapon);
  if (blast) return caughtAround(table, target, blast);
  if (!line) return [target];
  const end = toward(model.at, target.at, range + model.radius);
  return fielded(table).filter(
    (other) =>
      other.tag !== model.tag &&
      toSegment(other.at, model.at, end) < other.radius + line / 2 &&
      sightOf(model, other, table.terrain) !== 'none',
  );
}
