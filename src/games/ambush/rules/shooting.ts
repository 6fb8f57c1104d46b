// The shooting phase (AM-14), and being seen (AM-13).
import { action, offer, oneOf, type Seat } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { chanceOfAtLeast } from '../../../tabletop/d6.ts';
import { field } from '../../../tabletop/offers.ts';
import { gapTo, toSegment } from '../../../tabletop/outline.ts';
import { gap, toward, within } from '../../../tabletop/point.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { finish, granted, isRefusal, refuse, tagsOf } from '../../../tabletop/table.ts';
import { MISSILE_WEAPONS, type MissileWeapon } from './arms.ts';
import { roofAt } from './ground.ts';
import {
  fault,
  fielded,
  foesOf,
  foeTagged,
  has,
  is,
  isEngaged,
  isSteady,
  type Model,
  mark,
  opponentsOf,
  ownModel,
  type Play,
  type Rules,
  type Table,
  unmark,
  warriorOf,
} from './state.ts';
import { type Blow, chanceToHurt, type Onslaught, strike } from './wounds.ts';

export interface Shot {
  readonly weapon: string;
  readonly target: Model;
  readonly needs: number;
  /** What one shot alone would need, which tells how easy a target is. */
  readonly single: number;
  readonly count: number;
  readonly blow: Blow;
}

/** Standing up is no move. */
function hasMoved(model: Model): boolean {
  return (model.move !== null && model.move !== 'stayed') || is(model, 'arrived');
}

/** The missile weapons that a model could fire now. */
export function readyWeapons(table: Table, model: Model): string[] {
  const { gear } = warriorOf(table, model);
  const busy = model.move === 'ran' || model.move === 'failed' || model.move === 'charged';
  const weapons = gear.filter((item) => MISSILE_WEAPONS[item]);
  if (
    weapons.length === 0 ||
    busy ||
    !isSteady(model) ||
    (['shot', 'rallied', 'stupid'] as const).some((each) => is(model, each)) ||
    isEngaged(table, model)
  )
    return [];
  const pair = weapons.filter((item) => item.endsWith('pistol')).length > 1;
  return [...new Set(weapons)].filter((key) => {
    const { heavy, slow } = MISSILE_WEAPONS[key] as MissileWeapon;
    const loading = slow && model.fired === table.round - 1 && !(pair && key.endsWith('pistol'));
    return !loading && !(heavy && hasMoved(model)) && !(key === 'blunderbuss' && is(model, 'spent'));
  });
}

/** Leaving aside which enemy is nearest. */
function aim(table: Table, model: Model, key: string, target: Model): Shot | Refusal {
  const { range, strength = model.profile.S, piercing = 0, accuracy = 0 } = MISSILE_WEAPONS[key] as MissileWeapon;
  const [apart, tags] = [gap(model, target), { piece: model.tag, target: target.tag }];
  if (!within(apart, range)) return fault(14, 'out-of-range', { by: apart - range });
  if (is(target, 'hidden')) return fault(13, 'hidden', tags);
  if (opponentsOf(table, target).length > 0) return fault(14, 'into-melee', tags);
  const sight = sightOf(model, target, table.terrain);
  if (sight === 'none') return fault(14, 'no-sight', tags);
  const penalties =
    Number(sight === 'partial') + (key === 'knives' ? 0 : Number(!within(apart, range / 2)) + Number(hasMoved(model)));
  const single = 7 - model.profile.BS + penalties - accuracy - Number(has(table, target, 'large'));
  const rapid = key === 'repeater' || (key === 'sling' && !hasMoved(model) && within(apart, 9));
  const twice = rapid && 2 * chanceOfAtLeast(single + 1) > chanceOfAtLeast(single);
  const needs = key === 'blunderbuss' ? 1 : single + Number(twice);
  return { weapon: key, target, needs, single, count: twice ? 2 : 1, blow: { kind: 'missile', strength, piercing } };
}

/** The nearer enemy that must be shot at instead, if any. */
function takesPrecedence(table: Table, model: Model, shot: Shot, others: readonly Shot[]): Shot | undefined {
  const { target, weapon, single } = shot;
  if (has(table, target, 'large') || weapon === 'long-rifle' || weapon === 'blunderbuss') return undefined;
  const roof = model.level > 2 ? roofAt(table, model.at) : undefined;
  const isUp = (other: Model): boolean => roof !== undefined && gapTo(other.at, roof.outline) < 0;
  if (roof) return isUp(target) ? undefined : others.find((other) => isUp(other.target) && isSteady(other.target));
  return others.find(
    (other) =>
      isSteady(other.target) && !within(gap(model, target), gap(model, other.target)) && other.single <= single,
  );
}

function aimAtAll(table: Table, model: Model, key: string): Shot[] {
  return foesOf(table, model.seat)
    .map((foe) => aim(table, model, key, foe))
    .filter((shot): shot is Shot => !isRefusal(shot));
}

export function shotsOf(table: Table, model: Model): Shot[] {
  return readyWeapons(table, model).flatMap((key) => {
    const shots = aimAtAll(table, model, key);
    return shots.filter((shot) => shot.needs < 7 && !takesPrecedence(table, model, shot, shots));
  });
}

/** A blunderbuss hits all on a line an inch wide, friends too. */
function struckBy(table: Table, model: Model, { weapon, target }: Shot): Model[] {
  if (weapon !== 'blunderbuss') return [target];
  const end = toward(model.at, target.at, 16 + model.radius);
  return fielded(table).filter(
    (other) =>
      other.tag !== model.tag &&
      toSegment(other.at, model.at, end) < other.radius + 0.5 &&
      sightOf(model, other, table.terrain) !== 'none',
  );
}

/** Wounds to be expected, counting a friend's against it. */
export function worthOf(table: Table, model: Model, shot: Shot): number {
  const foes = foesOf(table, model.seat);
  const harm = struckBy(table, model, shot).reduce(
    (total, other) => total + chanceToHurt(table, other, shot.blow) * (foes.includes(other) ? 1 : -2),
    0,
  );
  return shot.count * chanceOfAtLeast(shot.needs) * harm;
}

function shoot(play: Play, model: Model, shot: Shot): void {
  const { weapon, target, needs, count, blow } = shot;
  const [victims, onslaught]: [Model[], Onslaught] = [
    struckBy(play.table, model, shot),
    { attacker: model, critical: false },
  ];
  if (MISSILE_WEAPONS[weapon]?.slow) model.fired = play.table.round;
  mark(model, 'shot');
  unmark(model, 'hidden');
  if (weapon === 'blunderbuss') mark(model, 'spent');
  play.announce('shoots', { piece: model.tag, target: target.tag, word: weapon });
  for (let fired = 0; fired < count; fired++) {
    const roll = weapon === 'blunderbuss' ? 6 : play.dice.roll(6);
    const facts = {
      piece: model.tag,
      target: target.tag,
      seat: model.seat,
      roll,
      needs: Math.max(1, needs),
      chance: chanceOfAtLeast(needs),
    };
    if (weapon !== 'blunderbuss') play.announce('to-hit', { ...facts, passed: Number(roll >= needs) });
    for (const victim of roll >= needs ? victims : []) strike(play, victim, blow, onslaught);
  }
}

function shooters(table: Table, seat: Seat): Model[] {
  return fielded(table, seat).filter((model) => shotsOf(table, model).length > 0);
}

export const shooting: Rules = {
  rule: 14,
  idle: (table, seat) => !fielded(table, seat).some((model) => shotsOf(table, model).length > 0),
  ask({ table }, seat) {
    const shotsFrom = (from: unknown): Shot[] =>
      fielded(table, seat)
        .filter(({ tag }) => tag === from)
        .flatMap((model) => shotsOf(table, model));
    const fire = offer(
      'fire',
      oneOf('from', tagsOf(shooters(table, seat))),
      field('to', ({ from }) => [...new Set(shotsFrom(from).map(({ target }) => target.tag))]),
      field(
        'with',
        ({ from, to }) =>
          shotsFrom(from)
            .filter(({ target }) => target.tag === to)
            .map(({ weapon }) => weapon),
        true,
      ),
    );
    return {
      offers: [offer('volley'), fire, offer('done')],
      fallback: action('volley'),
      stint: `${table.round}:shooting`,
    };
  },
  verbs: {
    volley(play, seat, _args, step) {
      for (const model of fielded(play.table, seat)) {
        const [shot] = best(shotsOf(play.table, model), (each) => worthOf(play.table, model, each));
        if (shot && worthOf(play.table, model, shot) > 0) shoot(play, model, shot);
      }
      finish(step, seat);
    },
    fire(play, seat, { from, to, with: named }) {
      const { table } = play;
      const [model, target] = [ownModel(table, seat, from, 14), foeTagged(table, seat, to, 14)];
      const fitting = shotsOf(table, model).find((each) => each.target === target)?.weapon;
      const weapon =
        readyWeapons(table, model).find((key) => (named ?? fitting ?? key) === key) ??
        refuse(fault(14, 'cannot-shoot', { piece: model.tag }));
      const shot = granted(aim(table, model, weapon, target));
      const nearer = takesPrecedence(table, model, shot, aimAtAll(table, model, weapon));
      if (nearer) refuse(fault(14, 'not-nearest', { other: nearer.target.tag }));
      if (shot.needs > 6) refuse(fault(14, 'hopeless', { needs: shot.needs }));
      shoot(play, model, shot);
    },
    done: (_play, seat, _args, step) => finish(step, seat),
  },
};

/** The enemy who has a clear view of a model, or is within their Initiative in inches. */
export function spotter(table: Table, model: Model): Model | undefined {
  return foesOf(table, model.seat).find(
    (foe) =>
      foe.state === 'standing' &&
      (within(gap(foe, model), foe.profile.I) || sightOf(foe, model, table.terrain) === 'clear'),
  );
}

export function checkHiding(table: Table, model: Model): Refusal | undefined {
  const covered = table.terrain.some(
    ({ height, outline }) => height > 0 && within(gapTo(model.at, outline) - model.radius, 1),
  );
  if (!covered || has(table, model, 'large')) return fault(13, 'no-cover');
  const foe = spotter(table, model);
  return foe && fault(13, 'spotted', { other: foe.tag });
}
