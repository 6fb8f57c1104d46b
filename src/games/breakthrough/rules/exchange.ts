// The dice of one unit's attacks on one target (BR-30, BR-39).

import type { Seat } from '../../../engine/decision.ts';
import { sum, upTo } from '../../../engine/lists.ts';
import { type Active, doing, permitting } from '../../../tabletop/effects/active.ts';
import { meanOf, type Roll, rollAmount, rollFully } from '../../../tabletop/effects/amounts.ts';
import { type Check, needsOf, rerollFor } from '../../../tabletop/effects/checks.ts';
import {
  type Attack,
  aggravations,
  atStrength,
  causeOf,
  chanceToHit,
  defenceScene,
  extraHitsOf,
  extraRollsOf,
  mortalsOf,
  NO_DIE,
  type Outcome,
  outcomeOf,
  plainHit,
  woundCheck,
  woundOn,
} from './attack.ts';
import type { AttackDie, Credits } from './credit.ts';
import { harm, wear } from './damage.ts';
import { exposed, nextCasualty, picksCasualty, toughnessOf } from './exposure.ts';
import { gather, inScene } from './gathering.ts';
import { interceptorOf, noteSpared, type Spared } from './resilience.ts';
import type { Rolls, Stake } from './rolls.ts';
import { type Model, type Table, type Unit, woundsLeft } from './state.ts';
import { offeredUnit } from './tags.ts';

/** What all the attacks with one weapon rolled. */
export interface Tally {
  readonly weapon: string;
  readonly toHit: number[];
  readonly toWound: number[];
  readonly saves: number[];
  shots: number;
  hits: number;
  expected: number;
  damage: number;
  slain: number;
}

/** The dice harm copies of the units, since they may stop for a question. */
export interface Exchange {
  readonly table: Table;
  readonly rolls: Rolls;
  readonly seat: Seat;
  /** The artillery has no unit. */
  readonly attacker: Unit | undefined;
  readonly target: Unit;
  readonly credits: Credits;
  readonly spared: Spared;
  /** The single re-rolls that the unit has taken, at any of its targets. */
  readonly rerolled: Set<string>;
  /** By weapon, where one roll gives the shots of the whole unit. */
  readonly sharedShots: Map<string, number>;
}

/** One attack being rolled. */
interface Throw extends Exchange {
  readonly attack: Attack;
  readonly tally: Tally;
  /** The rules that have harmed its bearer. */
  readonly backfired: Set<string>;
}

function stakeOf({ seat, attacker, target, attack }: Throw, die: AttackDie, needs: number): Stake {
  const grade = attack.weapon.damage === '1' ? 'every' : 'heavy-dice';
  if (die === 'save') return { seat: target.seat, piece: target.tag, die, needs, grade };
  return { seat, piece: attacker?.tag ?? 0, die, needs, grade };
}

function keyOf({ rule, effect }: Active<'reroll-one'>): string {
  return [rule, ...effect.rolls].join();
}

function singleReroll({ attack, rerolled }: Throw, die: AttackDie): Active<'reroll-one'> | undefined {
  return doing(attack.effects, 'reroll-one').find(
    (single) => single.effect.rolls.some((roll) => roll === die) && !rerolled.has(keyOf(single)),
  );
}

/** No die is rolled a third time, so one that a rule rolls again is not offered for CP. */
function rollDie(thrown: Throw, die: AttackDie, check: Check): number {
  const { rolls, credits } = thrown;
  const needs = needsOf(check);
  const single = singleReroll(thrown, die);
  const isPoor = (face: number): boolean => face < needs && !single && !rerollFor(check, face);
  const first = rolls.attempt(stakeOf(thrown, die, needs), () => rolls.roll(6), isPoor);
  const reroll = rolls.wasBought() || first >= needs ? undefined : (rerollFor(check, first) ?? single);
  if (!reroll) return first;
  if (reroll === single) thrown.rerolled.add(keyOf(single));
  credits.add(die, [reroll.rule]);
  return rolls.roll(6);
}

/** A result below the average, or below `enough`, may be rolled again. */
function rollFigure(thrown: Throw, die: AttackDie, roll: Roll, enough = Infinity): number {
  const { rolls, credits } = thrown;
  const single = roll.reroll || !roll.amount.includes('D') ? undefined : singleReroll(thrown, die);
  if (single) {
    const first = rollAmount(rolls, roll);
    if (first >= Math.min(enough, meanOf(roll))) return first;
    thrown.rerolled.add(keyOf(single));
    credits.add(die, [single.rule]);
    return rollAmount(rolls, roll);
  }
  if (!roll.reroll && !roll.lowestBy)
    return rolls.attempt(stakeOf(thrown, die, Math.min(enough, Math.ceil(meanOf(roll)))), () =>
      rollAmount(rolls, roll),
    );
  const { total, rerolledBy } = rollFully(rolls, roll);
  if (rerolledBy) credits.add(die, [rerolledBy]);
  return total;
}

/** A wounded model is a new object in the same place, and a garrison fires from its building's. */
function backfire({ attacker, attack, backfired }: Throw, { triggered }: Outcome): void {
  const { endangers } = attack;
  if (!attacker || !endangers) return;
  for (const { rule, effect } of doing(triggered, 'backfire')) {
    const model = attacker.models.find(({ at, kind }) =>
      attacker.status === 'table' ? at === endangers.at : kind === endangers.kind,
    );
    if (model && !(effect.once && backfired.has(rule)))
      harm(attacker, model, effect.amount === 'slain' ? Infinity : effect.amount);
    backfired.add(rule);
  }
}

function victimOf({ table, rolls, target, attack }: Throw): Model {
  const usual = nextCasualty(table, target, attack.from);
  if (!picksCasualty(table, target)) return usual;
  // The player sees the unit as it was before these attacks.
  const shown = offeredUnit(table, target.tag).models;
  const choices = exposed(table, target);
  const indexes = choices.map((model) => shown.findIndex(({ at }) => at === model.at));
  const picked = rolls.pick(target, indexes, attack.weapon.name);
  return choices.find((_, index) => indexes[index] === picked) ?? usual;
}

function isOver({ target }: Exchange): boolean {
  return target.models.length === 0;
}

function dealMortals(thrown: Throw, amounts: readonly Roll[]): void {
  const { table, rolls, target, attack, spared } = thrown;
  for (const roll of amounts) {
    if (isOver(thrown)) return;
    const blow = { count: rollAmount(rolls, roll), cause: causeOf(attack, true), spills: true };
    wear(rolls, table, target, () => victimOf(thrown), blow, spared);
  }
}

function aggravate(thrown: Throw, effects: readonly Active[], victim: Model, lost: number): void {
  for (const { rule, effect } of aggravations(effects, victim, lost)) {
    if (isOver(thrown) || (effect.needs && thrown.rolls.roll(6) < effect.needs)) continue;
    thrown.credits.add('damage', [rule]);
    dealMortals(thrown, [{ amount: effect.amount }]);
  }
}

function saveAndSuffer(thrown: Throw, effects: readonly Active[]): void {
  const { table, rolls, target, attack, tally, credits, spared } = thrown;
  const victim = victimOf(thrown);
  const wound = woundOn(table, target, victim, attack, effects);
  const { save, damage, spills, cause } = wound;
  const guard = interceptorOf(table, target, victim, cause, spared);
  if (guard && rolls.roll(6) >= guard.effect.needs) {
    noteSpared(spared, guard);
    return;
  }
  credits.noteSave(wound);
  if (save) {
    const face = rollDie(thrown, 'save', save);
    tally.saves.push(face);
    if (face >= needsOf(save)) return;
  }
  credits.note('damage', wound.effects);
  const count = rollFigure(thrown, 'damage', damage, spills ? Infinity : victim.wounds);
  const shield = count > 1 ? permitting(wound.effects, 'deflect') : undefined;
  if (shield && rolls.roll(6) < count) {
    spared.rules.add(shield.rule);
    return;
  }
  const next = (): Model => (target.models.includes(victim) ? victim : victimOf(thrown));
  const before = woundsLeft(target);
  wear(rolls, table, target, next, { count, cause, spills }, spared);
  aggravate(thrown, effects, victim, before - woundsLeft(target));
}

function resolveHit(thrown: Throw, effects: readonly Active[]): void {
  const { table, rolls, target, attack, tally, credits } = thrown;
  if (isOver(thrown)) return;
  const scene = defenceScene(table, target, attack);
  const toughness = toughnessOf(table, target)(scene);
  const check = woundCheck(attack, effects, toughness);
  const face = check ? rollDie(thrown, 'wound', check) : NO_DIE;
  if (check) tally.toWound.push(face);
  const outcome = outcomeOf(effects, 'wound', check, face);
  credits.note('wound', effects);
  credits.note('wound', inScene(gather(table, target, 'T'), scene));
  credits.add(
    'wound',
    outcome.triggered.map(({ rule }) => rule),
  );
  if (permitting(effects, 'overpower')) {
    const faces = [rolls.roll(6), rolls.roll(6)];
    tally.toWound.push(...faces);
    if (sum(faces) < toughness) return;
  }
  if (outcome.goesOn) saveAndSuffer(thrown, outcome.effects);
  dealMortals(thrown, mortalsOf(outcome));
}

function rollToHit(thrown: Throw, isExtra = false): void {
  const { rolls, attack, tally, credits } = thrown;
  const { toHit, effects } = attack;
  if (isOver(thrown)) return;
  const face = toHit ? rollDie(thrown, 'hit', toHit) : NO_DIE;
  const outcome = outcomeOf(effects, 'hit', toHit, face);
  if (toHit) tally.toHit.push(face);
  tally.shots += 1;
  tally.expected += chanceToHit(attack);
  tally.hits += Number(!toHit || face >= needsOf(toHit));
  credits.add(
    'hit',
    outcome.triggered.map(({ rule }) => rule),
  );
  backfire(thrown, outcome);
  if (outcome.goesOn) resolveHit(thrown, outcome.effects);
  if (outcome.triggered.length === 0) return;
  dealMortals(thrown, mortalsOf(outcome));
  const extraHits = sum(extraHitsOf(outcome).map((roll) => rollAmount(rolls, roll)));
  for (const _ of upTo(extraHits)) resolveHit(thrown, plainHit(attack));
  if (!isExtra) for (const _ of upTo(extraRollsOf(outcome))) rollToHit(thrown, true);
}

function rollShots(thrown: Throw): number {
  const { attack, sharedShots } = thrown;
  const shots = sharedShots.get(attack.weapon.name) ?? rollFigure(thrown, 'shots', attack.count);
  if (permitting(attack.effects, 'shared-shots')) sharedShots.set(attack.weapon.name, shots);
  return shots;
}

/** `attacks` are all made with the one weapon. */
export function rollWeapon(exchange: Exchange, attacks: readonly Attack[]): Tally {
  const { rolls, credits } = exchange;
  const weapon = attacks[0]?.weapon.name ?? '';
  const tally: Tally = {
    weapon,
    toHit: [],
    toWound: [],
    saves: [],
    shots: 0,
    hits: 0,
    expected: 0,
    damage: 0,
    slain: 0,
  };
  const before = { ...exchange.target };
  for (const described of attacks) {
    if (isOver(exchange)) break;
    const { strengthDice, hitRolls, effects, rate } = described;
    const attack = strengthDice ? atStrength(described, rollAmount(rolls, strengthDice)) : described;
    const thrown = { attack, tally, backfired: new Set<string>(), ...exchange };
    credits.note('shots', effects);
    credits.note('hit', effects);
    const made = rate * rollShots(thrown);
    const hitRollCount = hitRolls ? sum(upTo(made).map(() => rollAmount(rolls, hitRolls))) : made;
    for (let rolled = 0; rolled < hitRollCount; rolled++) rollToHit(thrown);
  }
  tally.damage = woundsLeft(before) - woundsLeft(exchange.target);
  tally.slain = before.models.length - exchange.target.models.length;
  return tally;
}
