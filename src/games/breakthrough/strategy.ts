// Which objective the computer sends each unit to, and how it gets there.
import { type Action, action, type Seat } from '../../engine/decision.ts';
import { best, sum } from '../../engine/lists.ts';
import { spellPoint } from '../../tabletop/notation.ts';
import { memo } from '../../tabletop/offers.ts';
import { type Point, toward } from '../../tabletop/point.ts';
import { granted } from '../../tabletop/table.ts';
import { blowsAt } from './rules/assault.ts';
import { paceOf, shift } from './rules/manoeuvre.ts';
import { head, marchOf } from './rules/march.ts';
import { mayAdvance, movers } from './rules/movement.ts';
import { heldBy, standing } from './rules/objectives.ts';
import {
  apart,
  centre,
  did,
  fielded,
  foesOf,
  is,
  isEngaged,
  type Objective,
  opponentsOf,
  ROUNDS,
  type Table,
  toPoint,
  type Unit,
  woundsLeft,
} from './rules/state.ts';
import { expectedDamage, targetsOf, worthOf } from './rules/volleys.ts';

/** The attacker of `one-by-one`. */
export function isPursuer({ variant, attacker }: Table, seat: Seat): boolean {
  return variant === 2 && seat === attacker;
}

function troopsOf(table: Table, seat: Seat): Unit[] {
  return fielded(table, seat).filter((unit) => !is(table, unit, 'building'));
}

export function might(table: Table, units: readonly Unit[]): number {
  return sum(units.map((unit) => worthOf(table, Infinity, unit)));
}

export function garrison(table: Table, seat: Seat, { at }: Objective, reach = 13): Unit[] {
  return foesOf(table, seat).filter((foe) => toPoint(foe, at) < reach);
}

/** In turns, advancing. */
function journey(table: Table, unit: Unit, { at }: Objective): number {
  return Math.max(0, toPoint(unit, at) - 3) / (paceOf(table, unit) - unit.haste + 2);
}

/** The easiest objectives that would make a majority. */
function prizes(table: Table, seat: Seat): Objective[] {
  return memo(table, `prizes ${seat}`, () => {
    const troops = troopsOf(table, seat);
    const cost = (goal: Objective): number => {
      const turns = troops.map((unit) => journey(table, unit, goal)).sort((a, b) => a - b);
      return (turns[0] ?? 0) + (turns[2] ?? 0) / 2 + might(table, garrison(table, seat, goal)) / 120;
    };
    const open = standing(table).filter(({ holder }) => holder !== seat || table.variant === 2);
    return open.sort((a, b) => cost(a) - cost(b)).slice(0, Math.max(1, 3 - heldBy(table, seat).length));
  });
}

/** What some damage is worth, in units destroyed. An enemy that keeps a prize from being secured counts most. */
export function gainFrom(table: Table, damage: number, foe: Unit): number {
  const seat = 1 - foe.seat;
  const range = (goals: readonly Objective[]): number => Math.min(99, ...goals.map(({ at }) => toPoint(foe, at)));
  const [prize, ours] = [range(prizes(table, seat)), range(heldBy(table, seat))];
  if (isPursuer(table, seat)) {
    // Every wound near the objective has to go, whoever bears it; in the last round nothing else matters.
    const need = prize < 12.5 ? 4 : table.round === ROUNDS ? 0.2 : prize < 24 ? 2 : 0.6;
    const share = Math.min(damage, woundsLeft(foe)) / (table.round === ROUNDS ? woundsLeft(foe) / 0.7 : 10);
    return need * (share + worthOf(table, damage, foe) / 400);
  }
  const weight = prize < 12.5 ? 4 : prize < 20 || ours < 14 ? 2 : 0.6;
  return weight * (Math.min(1, damage / woundsLeft(foe)) * 0.7 + worthOf(table, damage, foe) / 400);
}

/** A runner for each prize, a guard for each objective that the enemy could take, and the rest where the fight is. */
function assign(table: Table, seat: Seat): Map<Unit, Objective> {
  const posts = new Map<Unit, Objective>();
  const free = (): Unit[] => troopsOf(table, seat).filter((unit) => !posts.has(unit));
  const goals = prizes(table, seat);
  const threatened = standing(table).filter(
    (goal) => goal.holder === seat && foesOf(table, seat).some((foe) => toPoint(foe, goal.at) < paceOf(table, foe) + 8),
  );
  for (const goal of threatened) {
    const near = free().filter((unit) => toPoint(unit, goal.at) < 11 + paceOf(table, unit));
    const [guard] = best(near, (unit) => -might(table, [unit]) - 10 * paceOf(table, unit));
    if (guard) posts.set(guard, goal);
  }
  for (const goal of goals) {
    const [runner] = best(free(), (unit) => -journey(table, unit, goal));
    if (runner) posts.set(runner, goal);
  }
  for (const unit of free().sort((a, b) => might(table, [b]) - might(table, [a]))) {
    const want = (goal: Objective): number => {
      const sent = [...posts].flatMap(([other, post]) => (post === goal ? [other] : []));
      const odds = might(table, sent) / (60 + might(table, garrison(table, seat, goal, 18)));
      return -journey(table, unit, goal) - odds;
    };
    const [goal] = best(goals, want);
    if (goal) posts.set(unit, goal);
  }
  return posts;
}

/** A guard only keeps within 12 inches. The others take the objective, or close on those who contest it. */
function aimOf(table: Table, unit: Unit, post: Objective | undefined): Point | undefined {
  if (!post) return undefined;
  const [prize = post] = prizes(table, unit.seat);
  if (post.holder === unit.seat) return toward(post.at, prize.at, 8);
  const [foe] = best(garrison(table, unit.seat, post), (each) => -apart(unit, each));
  const manned = troopsOf(table, unit.seat).some((other) => other !== unit && toPoint(other, post.at) < 3);
  return foe && (manned || (table.round < ROUNDS && !is(table, unit, 'vehicle') && toPoint(unit, post.at) < 12))
    ? toward(centre(foe), centre(unit), 3)
    : post.at;
}

export function firepower(table: Table, unit: Unit): number {
  return Math.max(0, ...targetsOf(table, unit).map(({ target, damage }) => gainFrom(table, damage, target)));
}

/** It stays in a fight that it is winning, since falling back would cost its turn. */
function holdsOn(table: Table, unit: Unit): boolean {
  return (
    !is(table, unit, 'fly') &&
    opponentsOf(table, unit).some((foe) => expectedDamage(table, blowsAt(table, unit, foe), foe) * 2 > woundsLeft(foe))
  );
}

function shouldAdvance(table: Table, unit: Unit, post: Objective, spot: Point): boolean {
  const there: Unit = { ...unit, models: granted(shift(table, unit, spot)), deeds: ['moved'] };
  const short = toPoint(there, post.at) - 3;
  if (short <= 0 || post.holder === unit.seat) return false;
  const foes = garrison(table, unit.seat, post);
  if (foes.length === 0 && short < 4.5) return true;
  if (!is(table, unit, 'vehicle') && foes.some((foe) => apart(there, foe) < 9)) return false;
  return firepower(table, there) < 0.5;
}

/** The next order of the movement phase. Those in front go first, and leave room. */
export function nextMove(table: Table, seat: Seat): Action | undefined {
  const posts = assign(table, seat);
  const lead = (unit: Unit): number =>
    did(unit, 'advanced') ? Infinity : -toPoint(unit, posts.get(unit)?.at ?? centre(unit));
  const [unit] = best(movers(table, seat), lead);
  if (!unit) return undefined;
  const post = posts.get(unit);
  const aim = holdsOn(table, unit) ? undefined : aimOf(table, unit, post);
  const onward = aim && head(table, unit, aim);
  const spot = onward ?? (aim && isEngaged(table, unit) ? marchOf(table, unit, 'withdraw') : undefined);
  return post && spot && mayAdvance(table, unit) && shouldAdvance(table, unit, post, spot)
    ? action('advance', { from: unit.tag })
    : action('move', { from: unit.tag, to: spot ? spellPoint(spot) : '^0' });
}
