// Who can shoot what at whom, and what it is likely to do (BR-13, BR-16, BR-23, BR-30).
import type { Refusal } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { disc, firstContact, gapTo } from '../../../tabletop/outline.ts';
import { gap, leastGap, within } from '../../../tabletop/point.ts';
import { type Figure, type Sight, sightOf } from '../../../tabletop/sight.ts';
import { meanOf, strengthOf, toWound, type Weapon } from './army.ts';
import { type Hit, nextCasualty, saveOf, toughnessOf } from './damage.ts';
import {
  apart,
  centre,
  did,
  fault,
  foesOf,
  fullWounds,
  is,
  isEngaged,
  isInfantry,
  kindOf,
  type Model,
  passengersOf,
  profileOf,
  sheetOf,
  type Table,
  tagged,
  type Unit,
  woundsLeft,
} from './state.ts';

const HEAVY = { type: 'heavy', ap: 0, damage: '1', traits: [] } as const;
const POST_GUN: Weapon = { ...HEAVY, name: 'post-gun', mount: 'post-gun', range: 36, shots: '3', strength: '4' };
const ARTILLERY: Weapon = {
  ...HEAVY,
  name: 'artillery',
  mount: 'artillery',
  range: 240,
  shots: 'D6',
  strength: '9',
  ap: 3,
  damage: 'D3',
  traits: ['barrage'],
};

/** One model's use of one weapon. */
export interface Attack {
  readonly weapon: Weapon;
  readonly bearer?: Model;
  /** Times its shots: 2 for rapid fire. */
  readonly rate: number;
  /** The score needed to hit; 0 hits without a roll. */
  readonly needs: number;
  readonly rerolls: boolean;
  readonly hit: Hit;
}

export function chanceToHit({ needs, rerolls }: Attack): number {
  return needs === 0 ? 1 : (Math.max(0, 7 - needs) / 6) * (rerolls ? 7 / 6 : 1);
}

export function expectedHits(attack: Attack): number {
  return meanOf(attack.weapon.shots, attack.weapon.traits.includes('barrage')) * attack.rate * chanceToHit(attack);
}

/** Wounds lost, taking the next casualty as typical of the unit. */
export function expectedDamage(table: Table, attacks: readonly Attack[], target: Unit): number {
  const [first] = attacks;
  if (!first) return 0;
  const [model, toughness] = [nextCasualty(table, target, first.hit.from), toughnessOf(table, target)];
  const through = ({ hit }: Attack): number =>
    ((7 - toWound(hit.strength, toughness)) / 6) *
    ((saveOf(table, target, model, hit) - 1) / 6) *
    meanOf(hit.damage, hit.melts, kindOf(table, target, model).profile.W);
  return sum(attacks.map((attack) => expectedHits(attack) * through(attack)));
}

/** In points, and no more than the unit has left. */
export function worthOf(table: Table, damage: number, target: Unit): number {
  const sheet = sheetOf(table, target);
  return (Math.min(damage, woundsLeft(target)) * Math.max(40, sheet.points)) / fullWounds(sheet);
}

function figureOf({ at, radius }: Model): Figure {
  return { at, radius, level: 0, stature: Math.max(1.2, radius * 1.6) };
}

export function sightBetween({ terrain }: Table, from: Model, to: Model): Sight {
  // A building does not hide its own garrison's view, nor itself.
  const between = terrain.filter(
    ({ kind, outline }) => kind !== 'bunker' || (gapTo(from.at, outline) > 0 && gapTo(to.at, outline) > 0),
  );
  return sightOf(figureOf(from), figureOf(to), between);
}

function hasCover(table: Table, target: Unit, shooter: Model): boolean {
  const infantry = isInfantry(table, target);
  const inside = ({ at }: Model): boolean =>
    table.terrain.some(({ kind, outline }) => kind !== 'house' && kind !== 'bunker' && gapTo(at, outline) <= 0);
  const barricades = table.works.filter(({ kind }) => kind === 'barricade');
  const behind = (model: Model): boolean =>
    barricades.some(
      (work) =>
        within(gap(model, work), 1) && firstContact(shooter.at, model.at, model.radius, disc(work)) !== undefined,
    );
  if (infantry && target.models.filter(behind).length * 2 > target.models.length) return true;
  return target.models.every((model) => inside(model) && (infantry || sightBetween(table, shooter, model) !== 'clear'));
}

/** The models that fire, standing where they fire from: a building lets half its capacity shoot out. */
export function firingModels(table: Table, unit: Unit): Model[] {
  const host = tagged(table, unit.host);
  if (unit.status === 'table') return [...unit.models];
  const [walls] = host && is(table, host, 'building') ? host.models : [];
  if (!host || !walls) return [];
  const taken = sum(passengersOf(table, host).map((other) => (other.tag < unit.tag ? other.models.length : 0)));
  return unit.models
    .slice(0, Math.max(0, sheetOf(table, host).capacity / 2 - taken))
    .map((model) => ({ ...model, at: walls.at, radius: walls.radius }));
}

function postedAs(table: Table, unit: Unit): Unit {
  return unit.status === 'table' ? unit : (tagged(table, unit.host) ?? unit);
}

/** What holds for every weapon. */
export function checkTarget(table: Table, unit: Unit, target: Unit): Refusal | undefined {
  const self = postedAs(table, unit);
  const range = apart(self, target);
  const nearer = (): Unit | undefined => foesOf(table, unit.seat).find((foe) => !within(range, apart(self, foe)));
  if (isEngaged(table, self))
    return within(range, 1) && !nearer() ? undefined : fault(30, 'engaged', { piece: unit.tag });
  if (isEngaged(table, target)) return fault(30, 'into-melee', { target: target.tag });
  const sheltered =
    is(table, target, 'character') && sheetOf(table, target).kinds.every(({ profile }) => profile.W < 10);
  const other = sheltered ? nearer() : undefined;
  return other && fault(30, 'not-nearest', { other: other.tag });
}

export function mayShoot(table: Table, unit: Unit): boolean {
  return (
    !unit.fired.includes('*') && (!did(unit, 'fell-back') || is(table, unit, 'fly')) && !is(table, unit, 'building')
  );
}

function armsOf(table: Table, unit: Unit, model: Model, gunner: Model | undefined): readonly Weapon[] {
  const { weapons } = kindOf(table, unit, model);
  return model === gunner ? [...weapons, POST_GUN] : weapons;
}

/** Noted among the weapons fired, since the model that threw a grenade fires nothing else. */
export function throwerMark({ kind }: Model): string {
  return `grenade ${kind}`;
}

/** Everything that the unit could fire at a target, before choosing between pistols, grenades and profiles. */
function options(table: Table, unit: Unit, target: Unit, overwatch: boolean): Attack[][] {
  const [models, locked] = [firingModels(table, unit), isEngaged(table, postedAs(table, unit))];
  const near = (kinds: RegExp, reach: number) => (model: Model) =>
    table.works.some((work) => kinds.test(work.kind) && within(gap(model, work), reach));
  const manned = table.units.some(({ fired }) => fired.includes(POST_GUN.name));
  const gunner = isInfantry(table, unit) && !manned && !overwatch ? models.find(near(/post/, 1)) : undefined;
  const rerolls = !overwatch && models.some(near(/crate|post/, 3));
  const [advanced, moved] = [!overwatch && did(unit, 'advanced'), did(unit, 'moved') || did(unit, 'disembarked')];
  const cover = models[0] !== undefined && hasCover(table, target, models[0]);
  const thrower = overwatch ? undefined : models.find((model) => unit.fired.includes(throwerMark(model)));
  return models.map((model) => {
    if (model === thrower) return [];
    const [range, { BS, S }] = [leastGap(model, target.models), profileOf(table, unit, model)];
    const usable = armsOf(table, unit, model, gunner).filter(
      ({ type, range: reach, mount }) =>
        type !== 'melee' &&
        within(range, reach) &&
        (overwatch || !unit.fired.includes(mount)) &&
        (!locked || type === 'pistol') &&
        (!advanced || type === 'assault'),
    );
    const marks =
      target.models.length > 3 ? target.models.toSorted((a, b) => gap(model, a) - gap(model, b)) : target.models;
    const sees = usable.length > 0 && marks.some((mark) => sightBetween(table, model, mark) !== 'none');
    return usable
      .filter(({ traits }) => (sees || traits.includes('indirect')) && (BS < 7 || traits.includes('automatic')))
      .map((weapon) => {
        const close = within(range, weapon.range / 2);
        const penalty =
          Number(advanced) + Number(moved && weapon.type === 'heavy') + Number(weapon.traits.includes('unwieldy'));
        return {
          ...{ weapon, bearer: model, rerolls, rate: weapon.type === 'rapid' && close ? 2 : 1 },
          needs: weapon.traits.includes('automatic') ? 0 : overwatch ? 6 : Math.max(2, BS + penalty),
          hit: {
            strength: strengthOf(weapon, S),
            ap: weapon.ap,
            damage: weapon.damage,
            melts: close && weapon.traits.includes('melta'),
            ranged: true,
            cover,
            from: model.at,
          },
        };
      });
  });
}

/**
 * Each model fires its pistols or its other weapons, with the best profile of each; one may throw a grenade instead.
 * A model that has already fired some of its guns keeps to them.
 */
export function volleyAt(table: Table, unit: Unit, target: Unit, overwatch = false, mount?: string): Attack[] {
  const worths = new Map<string, number>();
  const worth = (attack: Attack): number => {
    const key = `${attack.weapon.name} ${attack.rate} ${attack.needs}`;
    const value =
      worths.get(key) ??
      expectedDamage(table, [attack], target) * (attack.weapon.traits.includes('overheats') ? 0.4 : 1);
    worths.set(key, value);
    return value;
  };
  const total = (attacks: readonly Attack[]): number => sum(attacks.map(worth));
  const choices = options(table, unit, target, overwatch).map((all) => {
    const bearer = all[0]?.bearer;
    const used =
      overwatch || !bearer
        ? []
        : kindOf(table, unit, bearer).weapons.filter((weapon) => unit.fired.includes(weapon.mount));
    const open = all.filter(
      ({ weapon }) =>
        (mount ?? weapon.mount) === weapon.mount &&
        used.every(
          ({ type }) =>
            type === 'grenade' || (weapon.type !== 'grenade' && (type === 'pistol') === (weapon.type === 'pistol')),
        ),
    );
    const finest = open.filter(
      (attack) =>
        attack.weapon.name ===
        best(
          open.filter(({ weapon }) => weapon.mount === attack.weapon.mount),
          worth,
        )[0]?.weapon.name,
    );
    const ofType = (test: (type: Weapon['type']) => boolean): Attack[] =>
      finest.filter(({ weapon }) => test(weapon.type));
    const [guns = []] = best(
      [ofType((type) => type !== 'pistol' && type !== 'grenade'), ofType((type) => type === 'pistol')],
      total,
    );
    return {
      guns,
      grenade:
        unit.fired.includes('grenade') && !overwatch
          ? []
          : best(
              ofType((type) => type === 'grenade'),
              worth,
            ).slice(0, 1),
    };
  });
  const [thrower] = best(choices, ({ guns, grenade }) => total(grenade) - total(guns));
  return choices
    .flatMap((each) => (each === thrower && total(each.grenade) > total(each.guns) ? each.grenade : each.guns))
    .filter(({ needs }) => needs < 7);
}

export function strikeAt(table: Table, target: Unit): Attack {
  const from = centre(target);
  const cover = hasCover(table, target, { kind: 0, wounds: 1, radius: 0, at: from });
  return {
    weapon: ARTILLERY,
    rate: 1,
    needs: 5,
    rerolls: false,
    hit: { strength: 9, ap: 3, damage: 'D3', melts: false, ranged: true, cover, from },
  };
}

export function reachOf(table: Table, unit: Unit): number {
  const ranges = sheetOf(table, unit).kinds.flatMap(({ weapons }) => weapons.map(({ range }) => range));
  return Math.max(table.works.some(({ kind }) => kind === 'post') ? POST_GUN.range : 0, ...ranges);
}

export function targetsOf(table: Table, unit: Unit): { target: Unit; attacks: Attack[]; damage: number }[] {
  const [self, reach] = [postedAs(table, unit), reachOf(table, unit)];
  return (mayShoot(table, unit) ? foesOf(table, unit.seat) : []).flatMap((target) => {
    const attacks =
      within(apart(self, target), reach) && !checkTarget(table, unit, target) ? volleyAt(table, unit, target) : [];
    return attacks.length > 0 ? [{ target, attacks, damage: expectedDamage(table, attacks, target) }] : [];
  });
}

export function hasTarget(table: Table, unit: Unit): boolean {
  const [self, reach] = [postedAs(table, unit), reachOf(table, unit)];
  const isTarget = (target: Unit): boolean =>
    within(apart(self, target), reach) && !checkTarget(table, unit, target) && volleyAt(table, unit, target).length > 0;
  return mayShoot(table, unit) && foesOf(table, unit.seat).some(isTarget);
}
