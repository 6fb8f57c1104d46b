// A unit's shots, all declared before any die: their targets, then whether to overcharge (BR-30).

import { type Args, oneOf, type Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { upTo } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import { field } from '../../../tabletop/offers.ts';
import { tagsOf } from '../../../tabletop/pieces.ts';
import { within } from '../../../tabletop/point.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import type { TaskOf } from '../../../tabletop/spec.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import { weaponEffects } from './book.ts';
import type { FireMode } from './gunnery.ts';
import type { Heuristics, Shot } from './heuristics.ts';
import { readSalvos, type Salvo, spellSalvos, spellUse } from './moves.ts';
import {
  canFireAt,
  foesInReach,
  goesWith,
  hasWeaponLeft,
  isSingleUse,
  mountsOf,
  reachOf,
  shotsAt,
  shotsByModel,
} from './shots.ts';
import { seesAny } from './sight.ts';
import { action, fault, type Offer, offer, type Play, type Rules, type Spec } from './spec.ts';
import { apart, type Declared, did, hostOf, isEngaged, kindOf, type Table, type Unit } from './state.ts';
import { foeTagged, offeredUnit, unitInHand } from './tags.ts';
import { checkTarget, firingModels } from './targets.ts';

type Salvos = readonly Salvo<Shot>[];

export function shotsOf(salvos: Salvos): Shot[] {
  return salvos.flatMap(({ uses }) => uses);
}

/** The shots of a `fire` move, checked, and checked against those that the unit has declared already. */
export function readFire(table: Table, unit: Unit, args: Partial<Args>, mode: FireMode, earlier: Salvos = []): Salvos {
  const salvos = readSalvos(table, unit, args, 30, (target) => {
    if (mode === 'shoots') insist(checkTarget(table, unit, target));
    return shotsAt(table, unit, target, mode);
  });
  const unarmed = salvos.find(({ uses }) => uses.length === 0);
  if (unarmed) refuse(fault(30, 'nothing-bears', { piece: unit.tag, target: unarmed.target.tag }));
  const all = [...earlier, ...salvos];
  const shots = shotsOf(all);
  if (!shots.every((shot, index) => goesWith(shot, shots.slice(0, index)))) refuse(fault(30, 'unknown'));
  const targets = new Set(all.map(({ target }) => target));
  return [...targets].map((target) => ({ target, uses: shotsOf(all.filter((salvo) => salvo.target === target)) }));
}

function modeOf({ how }: Declared): FireMode {
  return how === 'overwatch' ? how : 'shoots';
}

export function readDeclared(table: Table, declared: Declared): Salvos {
  const { piece, to, with: uses } = declared;
  return readFire(table, offeredUnit(table, piece), { from: piece, to, with: uses }, modeOf(declared));
}

function declared(unit: Unit, salvos: Salvos, how: Declared['how'], named = ''): Declared {
  const { args } = spellSalvos('fire', unit, salvos);
  return { piece: unit.tag, to: String(args.to), with: String(args.with), how, named };
}

/** The unit fires these, once its player has said whether to overcharge. */
function fireOrAsk(play: Play, unit: Unit, salvos: Salvos, facts: Declared): void {
  const mayOverheat = ({ weapon, bearer }: Shot): boolean =>
    kindOf(play.table, unit, bearer).weapons.some(
      (each) => each.mount === weapon.mount && doing(weaponEffects(each), 'backfire').length > 0,
    );
  if (shotsOf(salvos).some(mayOverheat)) play.interrupt({ name: 'overcharge', seats: [unit.seat], facts });
  else play.interrupt({ name: 'attack', seats: [], facts });
}

/** A weapon that fires once in a game, and that its player has not asked for by name. */
function isPrecious(shot: Shot, named = ''): boolean {
  return isSingleUse(shot.weapon) && !named.split(' ').includes(spellUse(shot));
}

/** The same, once they have said whether to spend what fires only once. */
export function openFire(play: Play, unit: Unit, salvos: Salvos, mode: FireMode, named?: string): void {
  const facts = declared(unit, salvos, mode, named);
  if (shotsOf(salvos).some((shot) => isPrecious(shot, named)))
    play.interrupt({ name: 'spending', seats: [unit.seat], facts });
  else fireOrAsk(play, unit, salvos, facts);
}

/** BR-40. */
export const spending: Rules<'spending'> = {
  rule: 40,
  reaction: true,
  ask({ table }, _seat, { facts }, heuristics) {
    const isWorthIt = ({ target, uses }: Salvo<Shot>): boolean =>
      uses.some((shot) => isPrecious(shot, facts.named) && heuristics.isWorthSpending(table, shot, target));
    return {
      offers: [offer('volley'), offer('done')],
      fallback: action(readDeclared(table, facts).some(isWorthIt) ? 'volley' : 'done'),
    };
  },
  verbs: {
    volley(play, seat, _args, task) {
      const { facts } = task;
      finish(task, seat);
      fireOrAsk(play, offeredUnit(play.table, facts.piece), readDeclared(play.table, facts), facts);
    },
    done(play, seat, _args, task) {
      const { piece, how, named } = task.facts;
      const unit = offeredUnit(play.table, piece);
      const all = readDeclared(play.table, task.facts);
      const trimmed = all.map(({ target, uses }) => ({
        target,
        uses: uses.filter((shot) => !isPrecious(shot, named)),
      }));
      const salvos = trimmed.filter(({ uses }) => uses.length > 0);
      finish(task, seat);
      if (salvos.length > 0) fireOrAsk(play, unit, salvos, declared(unit, salvos, how, named));
      else if (how === 'shoots') unit.fired = mountsOf(shotsOf(all));
    },
  },
};

/** Why no weapon bears, if none does. */
function checkRange(table: Table, unit: Unit, target: Unit): Refusal | undefined {
  if (canFireAt(table, unit, target, 'shoots')) return undefined;
  const piece = unit.tag;
  const models = firingModels(table, unit);
  const reach = reachOf(table, unit);
  if (reach === 0) return fault(30, 'cannot-shoot', { piece, why: 'unarmed' });
  const by = apart({ models }, target) - reach;
  if (!within(by, 0)) return fault(30, 'out-of-range', { by });
  if (isEngaged(table, hostOf(table, unit))) return fault(30, 'engaged', { piece });
  if (did(unit, 'advanced') && canFireAt(table, { ...unit, deeds: [] }, target, 'shoots'))
    return fault(30, 'cannot-shoot', { piece, why: 'advanced' });
  const sees = seesAny(table, models, target.models);
  return fault(30, sees ? 'nothing-bears' : 'no-sight', { piece, target: target.tag });
}

/** Whether a shot at a target is still free, among those wanted. */
function hasSpareShot(
  table: Table,
  unit: Unit,
  target: Unit,
  taken: readonly Shot[],
  isWanted: (shot: Shot) => boolean = () => true,
): boolean {
  for (const shots of shotsByModel(table, unit, target, 'shoots'))
    if (shots.some((shot) => isWanted(shot) && goesWith(shot, taken))) return true;
  return false;
}

type Order = Partial<Record<'to' | 'with' | 'count', Value>>;

/** Points some of a unit's weapons at a target. It fires once none is left that its player might aim elsewhere. */
export function declareFire(play: Play, unit: Unit, order: Order, before?: Declared): void {
  const { table } = play;
  const { to, with: gun = 'all', count } = order;
  const target = foeTagged(table, unit.seat, to, 30);
  insist(checkTarget(table, unit, target) ?? checkRange(table, unit, target));
  const earlier = before ? readDeclared(table, before) : [];
  const taken = shotsOf(earlier);
  if (!hasSpareShot(table, unit, target, taken))
    refuse(fault(30, 'nothing-bears', { piece: unit.tag, target: target.tag }));
  const move = play.chooseIfAny(['fire'], (heuristics) => heuristics.fire(table, unit, target, gun, taken, count));
  if (move?.args.to !== String(target.tag)) refuse(fault(30, 'unknown'));
  const salvos = readFire(table, unit, move.args, 'shoots', earlier);
  const named = [before?.named, gun === 'all' ? '' : move.args.with].join(' ').trim();
  const shots = shotsOf(salvos);
  const mounts = mountsOf(shots);
  // A player who says “all” does not mean to part the models that carry one weapon.
  const isOpen = ({ weapon }: Shot): boolean => gun !== 'all' || !mounts.includes(weapon.mount);
  const hasMore =
    hasWeaponLeft(table, unit, shots) &&
    foesInReach(table, unit).some((foe) => hasSpareShot(table, unit, foe, shots, isOpen));
  if (hasMore) play.interrupt({ name: 'aim', seats: [unit.seat], facts: declared(unit, salvos, 'shoots', named) });
  else openFire(play, unit, salvos, 'shoots', named);
}

export function targetsFor(table: Table, unit: Unit, taken: readonly Shot[] = []): number[] {
  return tagsOf(foesInReach(table, unit).filter((foe) => hasSpareShot(table, unit, foe, taken)));
}

/** Which unit, at whom, with which weapon, and how many of that. */
export function splitOffer(table: Table, units: readonly Unit[], heuristics: Heuristics, taken: Shot[] = []): Offer {
  const guns = ({ from, to }: Args): ReadonlyMap<Value, number> =>
    heuristics.guns(table, offeredUnit(table, from), offeredUnit(table, to));
  const counts = (given: Args): number[] | undefined => {
    const most = guns(given).get(given.with ?? '') ?? 0;
    return most > 1 ? upTo(most).map((fewer) => most - fewer) : undefined;
  };
  return offer(
    'split',
    oneOf('from', tagsOf(units)),
    field('to', ({ from }) => targetsFor(table, offeredUnit(table, from), taken)),
    field('with', (given) => [...guns(given).keys()]),
    field('count', counts),
  );
}

function aimMore(play: Play, seat: number, args: Order & { from?: Value }, task: TaskOf<Spec, 'aim'>): void {
  finish(task, seat);
  declareFire(play, unitInHand(play.table, task.facts.piece, args.from, 30), args, task.facts);
}

export const aim: Rules<'aim'> = {
  rule: 30,
  reaction: true,
  ask({ table }, _seat, { facts }, heuristics) {
    const split = splitOffer(table, [offeredUnit(table, facts.piece)], heuristics, shotsOf(readDeclared(table, facts)));
    return { offers: [split, offer('volley'), offer('done')], fallback: action('volley') };
  },
  verbs: {
    split: aimMore,
    fire: aimMore,
    volley(play, seat, _args, task) {
      const { table } = play;
      const unit = offeredUnit(table, task.facts.piece);
      const earlier = readDeclared(table, task.facts);
      const move = play.chooseIfAny(['fire'], (heuristics) => heuristics.volley(table, [unit], shotsOf(earlier)));
      finish(task, seat);
      openFire(
        play,
        unit,
        move ? readFire(table, unit, move.args, 'shoots', earlier) : earlier,
        'shoots',
        task.facts.named,
      );
    },
    done(play, seat, _args, task) {
      const { facts } = task;
      finish(task, seat);
      openFire(play, offeredUnit(play.table, facts.piece), readDeclared(play.table, facts), 'shoots', facts.named);
    },
  },
};

/** The same shots, with every weapon that has both a safe profile and a risky one set to one of them. */
function withCharge(table: Table, facts: Declared, risky: boolean): Declared {
  const unit = offeredUnit(table, facts.piece);
  const named = (facts.named ?? '').split(' ');
  const chosen: Shot[] = [];
  const salvos = readDeclared(table, facts).map(({ target, uses }) => {
    const legal = shotsAt(table, unit, target, modeOf(facts));
    const reset = (shot: Shot): Shot => {
      const isSettled =
        (shot.endangers !== undefined) === risky || named.includes(spellUse(shot)) || shot.combines?.isWeakest;
      const isTwin = (other: Shot): boolean =>
        other.model === shot.model &&
        !other.combines?.isWeakest &&
        other.weapon.mount === shot.weapon.mount &&
        (other.endangers !== undefined) === risky;
      const twin = isSettled ? undefined : legal.find((other) => isTwin(other) && goesWith(other, chosen));
      chosen.push(twin ?? shot);
      return twin ?? shot;
    };
    return { target, uses: uses.map(reset) };
  });
  const isSound = chosen.every((shot, index) => goesWith(shot, chosen.slice(0, index)));
  return isSound ? declared(unit, salvos, facts.how, facts.named) : facts;
}

export const overcharge: Rules<'overcharge'> = {
  rule: 30,
  reaction: true,
  idle: (table, _seat, { facts }) => withCharge(table, facts, true).with === withCharge(table, facts, false).with,
  ask: () => ({
    offers: [offer('overcharge', oneOf('answer', ['yes', 'no'])), offer('done')],
    fallback: action('done'),
  }),
  verbs: {
    overcharge({ table }, seat, { answer }, task) {
      if (answer !== 'yes' && answer !== 'no') refuse(fault(30, 'unknown'));
      task.facts = withCharge(table, task.facts, answer === 'yes');
      finish(task, seat);
    },
    done,
  },
  close: (play, { facts }) => play.interrupt({ name: 'attack', seats: [], facts }),
};
