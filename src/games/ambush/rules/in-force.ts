// The effects in force on a model: of its traits, its equipment and its special rules, and of others' auras.
import { reachesOthers } from '../../../tabletop/effects/about.ts';
import type { Active, Named } from '../../../tabletop/effects/active.ts';
import {
  activesOf,
  applying,
  distinct,
  figureOf,
  forbidding,
  permitting,
  settingsOf,
} from '../../../tabletop/effects/active.ts';
import { fits } from '../../../tabletop/effects/keywords.ts';
import type { Deed, Figure, Permit } from '../../../tabletop/effects/terms.ts';
import type { Scope } from '../../../tabletop/effects/vocabulary.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { ACCESSORIES, ARMOUR } from './armour.ts';
import { IMPOSSIBLE } from './charts.ts';
import type { Situation } from './conditions.ts';
import { judgeOf, keywordsOf } from './conditions.ts';
import type { Ware } from './equipment.ts';
import { MOUNTS, mountIn } from './mounts.ts';
import type { Band, Model, Table } from './state.ts';
import { areFoes, is, isSteady, warriorOf } from './state.ts';
import { ruleOfTrait } from './traits.ts';
import type { Stat, Warband, Warrior } from './warband.ts';

const NONE: readonly Active[] = [];

function isAura({ effect }: Active): boolean {
  return reachesOthers(effect);
}

function listCarried({ traits, gear, rules = [], arms = [] }: Warrior, mount: string | undefined): Active[] {
  const named = (name: string, ware: Ware | undefined): Named => ({ name, effects: ware?.effects ?? [] });
  const worn = gear
    .filter((item) => mount || !ACCESSORIES[item]?.harness)
    .map((item) => named(item, ARMOUR[item] ?? ACCESSORIES[item]));
  const ofWeapons = activesOf(arms.flatMap((arm) => arm.rules)).filter(({ effect }) => effect.to);
  const ridden = mount ? [named(mount, MOUNTS[mount])] : [];
  return [...activesOf([...traits.map(ruleOfTrait), ...worn, ...ridden, ...rules]), ...ofWeapons];
}

interface Carried {
  readonly afoot: readonly Active[];
  readonly riding: readonly Active[];
  readonly auras: readonly Active[];
}

const carried = new WeakMap<Warrior, Carried>();

function carriedBy(warrior: Warrior): Carried {
  const known = carried.get(warrior);
  if (known) return known;
  const all = listCarried(warrior, undefined);
  const lists = {
    afoot: all.filter((active) => !isAura(active)),
    riding: listCarried(warrior, mountIn(warrior.gear)).filter((active) => !isAura(active)),
    auras: all.filter(isAura),
  };
  carried.set(warrior, lists);
  return lists;
}

const radiant = new WeakMap<Warband, boolean>();

function hasAuras({ warband }: Band): boolean {
  const known = radiant.get(warband);
  if (known !== undefined) return known;
  const has = warband.warriors.some((warrior) => carriedBy(warrior).auras.length > 0);
  radiant.set(warband, has);
  return has;
}

function reaches(table: Table, bearer: Model, model: Model, { who, within: reach, keywords, others }: Scope): boolean {
  const isOnSide = who === 'enemies' ? areFoes(table, bearer, model) : bearer.seat === model.seat;
  if (!isOnSide || (others && bearer.tag === model.tag)) return false;
  return (reach === undefined || within(gap(bearer, model), reach)) && fits(keywords, keywordsOf(table, model));
}

/** As a leader's Ld does, an aura needs a bearer who stands firm. */
function aurasOn(table: Table, model: Model): readonly Active[] {
  if (!table.bands.some(hasAuras)) return NONE;
  return table.models
    .filter(isSteady)
    .flatMap((bearer) =>
      carriedBy(warriorOf(table, bearer)).auras.filter(({ effect: { to } }) => to && reaches(table, bearer, model, to)),
    );
}

function inForce(table: Table, model: Model, situation: Situation, incoming: true | undefined): readonly Active[] {
  const own = carriedBy(warriorOf(table, model))[is(model, 'afoot') ? 'afoot' : 'riding'];
  const auras = aurasOn(table, model);
  const ofArm = situation.arm?.effects ?? NONE;
  const all = auras.length + ofArm.length === 0 ? own : distinct([...own, ...ofArm, ...auras]);
  if (all.length === 0) return NONE;
  return applying(
    all.filter(({ effect }) => effect.incoming === incoming),
    judgeOf(table, model, situation),
  );
}

/** Those that change the model, and what it does. */
export function effectsOn(table: Table, model: Model, situation: Situation = {}): readonly Active[] {
  return inForce(table, model, situation, undefined);
}

/** Those that change what its enemy does to it. */
export function effectsAgainst(table: Table, model: Model, situation: Situation): readonly Active[] {
  return inForce(table, model, situation, true);
}

export function statOf(table: Table, model: Model, stat: Stat, situation?: Situation): number {
  return Math.max(0, figureOf(effectsOn(table, model, situation), stat, model.profile[stat]));
}

export function isPermitted(table: Table, model: Model, what: Permit, situation?: Situation): boolean {
  return permitting(effectsOn(table, model, situation), what) !== undefined;
}

export function isForbidden(table: Table, model: Model, what: Deed): boolean {
  return forbidding(effectsOn(table, model), what) !== undefined;
}

/** The lowest of the scores that effects give; 7 is none. */
export function bestScore(effects: readonly Active[], what: Figure): number {
  return Math.min(IMPOSSIBLE, ...settingsOf(effects, what).map(Number));
}
