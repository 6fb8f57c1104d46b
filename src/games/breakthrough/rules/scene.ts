// What is true of a unit just now, as the conditions of effects ask it (BR-39).

import { applying, doing, isBetween, type Judge } from '../../../tabletop/effects/active.ts';
import { meanOf } from '../../../tabletop/effects/amounts.ts';
import { fits, folded } from '../../../tabletop/effects/keywords.ts';
import type { Test } from '../../../tabletop/effects/vocabulary.ts';
import { lengthOf } from '../../../tabletop/path.ts';
import { within } from '../../../tabletop/point.ts';
import type { Profile, Weapon } from './army.ts';
import { bookOf, keywordsOn, spellIndex } from './book.ts';
import { hasCover } from './sight.ts';
import {
  type Activity,
  apart,
  did,
  fielded,
  foesOf,
  fullWounds,
  hostOf,
  is,
  isEngaged,
  isWithin,
  kindOf,
  type Model,
  passengersOf,
  profileOf,
  sheetOf,
  type Table,
  type Unit,
  woundsLeft,
} from './state.ts';

/** The weapon of an attack, whichever side it is seen from. */
export interface Arm {
  readonly weapon: Weapon;
  readonly isOverwatch: boolean;
  readonly distance: number;
  /** Undefined until its range is settled. */
  readonly isClose?: boolean;
  /** Before any special rule. */
  readonly strength: number;
}

/** Where a lost wound comes from. */
export interface Cause {
  readonly isMortal: boolean;
  readonly source?: 'melee' | 'ranged' | 'psychic';
  /** Nothing lets it be ignored. */
  readonly isSure?: boolean;
}

export interface Scene {
  readonly table: Table;
  readonly unit: Unit;
  readonly model?: Model;
  readonly foe?: Unit;
  readonly arm?: Arm;
  readonly cause?: Cause;
  /** It is the one attacked or charged. */
  readonly isDefending?: boolean;
  /** Where the attack has settled it already. */
  readonly isCovered?: boolean;
}

export function keywordsOf(table: Table, unit: Unit, model?: Model): ReadonlySet<string> {
  const { ofUnit, ofKinds } = keywordsOn(sheetOf(table, unit));
  return (model && ofKinds[model.kind]) ?? ofUnit;
}

/** A defence that hangs on how a unit moved holds through the enemy's turn. */
function went({ table, unit, isDefending }: Scene, activity: Activity): boolean {
  return did(unit, activity) || (isDefending === true && unit.seat !== table.active && unit.earlier.includes(activity));
}

function hasMoved(scene: Scene): boolean {
  return went(scene, 'moved') || went(scene, 'disembarked');
}

function wentUnderHalf(scene: Scene): boolean {
  const { table, unit } = scene;
  if (!hasMoved(scene)) return true;
  const pace = Math.min(...unit.models.map((model) => profileOf(table, unit, model).M));
  return unit.trail.length > 1 && lengthOf(unit.trail) < pace / 2;
}

function isNamed({ name, mount }: Weapon, part: string): boolean {
  return [name, mount].some((each) => folded(each).includes(folded(part)));
}

function carried({ table, unit, model }: Scene, name: string): number {
  const count = (each: Model): number =>
    kindOf(table, unit, each).weapons.filter((weapon) => isNamed(weapon, name)).length;
  return Math.max(0, ...(model ? [model] : unit.models).map(count));
}

function foeFigures({ table, foe }: Scene, stat: 'W' | 'T' | 'Sv'): Profile[typeof stat][] {
  return foe?.models.map((model) => profileOf(table, foe, model)[stat]) ?? [];
}

function measured(scene: Scene, measure: Test['is']): number | undefined {
  const { table, unit, foe, arm } = scene;
  switch (measure) {
    case 'models':
      return unit.models.length;
    case 'round':
      return table.round;
    case 'foe-models':
      return foe?.models.length;
    case 'range':
      return arm?.distance ?? (foe && apart(unit, foe));
    case 'W':
      return Math.max(...sheetOf(table, unit).kinds.map(({ profile }) => profile.W));
    case 'foe-W':
      return foe && Math.max(...foeFigures(scene, 'W'));
    case 'foe-T':
      return foe && Math.max(...foeFigures(scene, 'T'));
    case 'foe-Sv':
      return foe && Math.min(...foeFigures(scene, 'Sv'));
    case 'strength':
      return arm?.strength;
    case 'AP':
      return arm?.weapon.ap;
    case 'damage':
      return arm && meanOf({ amount: arm.weapon.damage });
    default:
      return undefined;
  }
}

function sourceOf({ arm, cause }: Scene): Cause['source'] {
  if (!arm) return cause?.source;
  return arm.weapon.type === 'melee' ? 'melee' : 'ranged';
}

function isSheltered(table: Table, unit: Unit | undefined, from: Unit | undefined): boolean {
  const [shooter] = from ? hostOf(table, from).models : [];
  return unit?.status === 'table' && shooter !== undefined && hasCover(table, unit, shooter);
}

/** One that was switched on comes before the datasheet's. */
function stanceOf(scene: Scene): string | undefined {
  const { table, unit } = scene;
  const shelves = [...unit.spells.map(spellIndex), bookOf(sheetOf(table, unit))];
  const stances = shelves.flatMap(({ own }) => doing(own.get('stance') ?? [], 'stance'));
  return applying(stances, judgeOf(scene))[0]?.effect.name;
}

function verdict(scene: Scene, test: Test): boolean | undefined {
  const { table, unit, model, foe, arm, cause } = scene;
  switch (test.is) {
    case 'melee':
    case 'ranged':
    case 'psychic':
      return sourceOf(scene) === test.is;
    case 'mortal':
      return cause?.isMortal;
    case 'last-wound':
      return model?.wounds === 1;
    case 'overwatch':
      return arm?.isOverwatch;
    case 'half-range':
      return arm?.isClose;
    case 'foe-nearest': {
      const self = hostOf(table, unit);
      return foe && foesOf(table, unit.seat).every((other) => within(apart(self, foe), apart(self, other)));
    }
    case 'in-cover':
      return scene.isCovered ?? isSheltered(table, unit, foe);
    case 'foe-in-cover':
      return isSheltered(table, foe, unit);
    case 'engaged':
      return unit.status === 'table' && isEngaged(table, unit);
    case 'charged':
    case 'was-charged':
    case 'intervened':
    case 'disembarked':
      return did(unit, test.is);
    case 'advanced':
    case 'fell-back':
      return went(scene, test.is);
    case 'moved':
      return hasMoved(scene);
    case 'half-move':
      return wentUnderHalf(scene);
    case 'laden':
      return passengersOf(table, unit).length > 0;
    case 'wounded':
      return woundsLeft(unit) < fullWounds(sheetOf(table, unit));
    case 'self':
      return fits(test.keywords, keywordsOf(table, unit, model));
    case 'foe':
      return foe ? fits(test.keywords, keywordsOf(table, foe)) : fits(test.keywords, new Set());
    case 'weapon': {
      const { types = [], names = [] } = test;
      if (!arm) return undefined;
      const isOfType = types.length === 0 || types.includes(arm.weapon.type);
      return isOfType && (names.length === 0 || names.some((name) => isNamed(arm.weapon, name)));
    }
    case 'stance':
      return folded(stanceOf(scene) ?? '') === folded(test.name);
    case 'army':
      return table.units.every(
        (other) =>
          other.seat !== unit.seat || is(table, other, 'building') || fits(test.keywords, keywordsOf(table, other)),
      );
    case 'carries':
      return carried(scene, test.name) >= test.count;
    case 'near-friend':
    case 'near-enemy': {
      const others = fielded(table, test.is === 'near-friend' ? unit.seat : 1 - unit.seat);
      const isNear = (other: Unit): boolean =>
        other.tag !== unit.tag && fits(test.keywords, keywordsOf(table, other)) && isWithin(unit, other, test.within);
      return unit.status === 'table' && others.some(isNear);
    }
    default: {
      const value = measured(scene, test.is);
      return value === undefined ? undefined : isBetween(value, 'least' in test || 'most' in test ? test : {});
    }
  }
}

export function judgeOf(scene: Scene): Judge {
  return (test) => verdict(scene, test);
}
