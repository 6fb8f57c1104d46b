// A unit's attacks, shot or struck: rolled on copies, then settled and told (BR-30).

import type { Seat } from '../../../engine/decision.ts';
import { must, sum } from '../../../engine/lists.ts';
import { artilleryStrike } from './artillery.ts';
import type { Attack } from './attack.ts';
import { blowsOf } from './blows.ts';
import { Credits } from './credit.ts';
import { clearUp, lostSince, settleSpared } from './damage.ts';
import { rollWeapon, type Tally } from './exchange.ts';
import { readStrike } from './fight.ts';
import { readDeclared, shotsOf } from './fire.ts';
import { setOffKills } from './moments.ts';
import { byWeapon } from './odds.ts';
import { nothingSpared } from './resilience.ts';
import { rolling } from './rolls.ts';
import { firedTogether, isSingleUse, mountsOf } from './shots.ts';
import type { Play, Rules } from './spec.ts';
import { type Declared, kindOf, type Model, type Table, tagged, type Unit, woundsLeft } from './state.ts';
import { offeredUnit } from './tags.ts';
import { markStruck } from './uses.ts';

/** All that is aimed at one target. */
interface Volley {
  readonly target: Unit;
  readonly attacks: readonly Attack[];
}

function volleysOf(table: Table, declared: Declared): Volley[] {
  if (declared.how === 'artillery') {
    const target = offeredUnit(table, declared.to);
    return [{ target, attacks: [artilleryStrike(table, target)] }];
  }
  if (declared.how !== 'fights') {
    const salvos = readDeclared(table, declared);
    return salvos.map(({ target, uses }) => ({ target, attacks: firedTogether(uses, shotsOf(salvos)) }));
  }
  const unit = offeredUnit(table, declared.piece);
  const salvos = readStrike(table, unit, { from: unit.tag, to: declared.to, with: declared.with });
  return salvos.map((salvo) => ({ target: salvo.target, attacks: blowsOf(table, unit, salvo) }));
}

/** Its models, with the weapons that fire once marked as spent. */
function afterFiring(table: Table, unit: Unit, declared: Declared): readonly Model[] {
  const mayBeSpent =
    declared.how !== 'fights' && unit.models.some((model) => kindOf(table, unit, model).weapons.some(isSingleUse));
  if (!mayBeSpent) return unit.models;
  const shots = shotsOf(readDeclared(table, declared)).filter(({ weapon }) => isSingleUse(weapon));
  return unit.models.map((model, index) => {
    const arms = shots.filter((shot) => shot.model === index).map(({ arm }) => arm);
    return arms.length > 0 ? { ...model, spent: [...(model.spent ?? []), ...arms] } : model;
  });
}

function digits(rolls: readonly number[]): string {
  return rolls.join('') || '–';
}

function announceDice(play: Play, seat: Seat, { weapon, toHit, toWound, saves, hits, expected }: Tally): void {
  if (expected === 0) return;
  const dice = { rolls: digits(toHit), wounds: digits(toWound), saves: digits(saves) };
  play.announce('dice', { seat, word: weapon, hits, expected, ...dice });
}

/** What weapons leave on the units that they hit, and what follows from their kills. */
function followUp(
  play: Play,
  piece: number,
  target: Unit,
  attacks: readonly Attack[],
  tallies: readonly Tally[],
): void {
  const unit = tagged(play.table, piece);
  if (!unit) return;
  for (const tally of tallies.filter(({ hits }) => hits > 0)) {
    const { weapon } = must(
      attacks.find((each) => each.weapon.name === tally.weapon),
      'attack',
    );
    if (tally.slain > 0) setOffKills(play, unit, weapon, target, tally.slain);
    if (target.status !== 'table') continue;
    for (const word of markStruck(play.table, unit.seat, weapon, target, tally))
      play.announce('used', { piece, word, target: target.tag, aimed: 1, roll: 0, passed: 1 });
  }
}

/** Takes on what befell its copy. */
function settle(unit: Unit, copy: Unit): { damage: number; lost: Model[] } {
  const harmDone = { damage: woundsLeft(unit) - woundsLeft(copy), lost: lostSince(copy, unit.models) };
  unit.models = copy.models;
  unit.losses = copy.losses;
  return harmDone;
}

/** Every die of a unit's attacks is rolled before any wreck explodes. */
export const attack: Rules<'attack'> = {
  rule: 30,
  close(play, task) {
    const { table } = play;
    const { piece, how } = task.facts;
    const unit = tagged(table, piece);
    const seat = unit?.seat ?? table.attacker;
    const volleys = volleysOf(table, task.facts);
    const attacker = unit && { ...unit, models: afterFiring(table, unit, task.facts) };
    const results = rolling(play, task, (rolls) => {
      const rerolled = new Set<string>();
      const sharedShots = new Map<string, number>();
      return volleys.map(({ target, attacks }) => {
        const exchange = {
          table,
          rolls,
          seat,
          attacker,
          target: { ...target },
          rerolled,
          sharedShots,
          credits: new Credits(),
          spared: nothingSpared(),
        };
        return { target, attacks, exchange, tallies: byWeapon(attacks).map((alike) => rollWeapon(exchange, alike)) };
      });
    });
    if (!results) return;
    if (unit && how === 'shoots') unit.fired = mountsOf(volleys.flatMap(({ attacks }) => attacks));
    const overheating = unit && attacker && settle(unit, attacker);
    const settled = results.map((result) => ({ ...result, ...settle(result.target, result.exchange.target) }));
    for (const { target, attacks, exchange, tallies, damage, lost } of settled) {
      for (const tally of tallies) announceDice(play, seat, tally);
      for (const { die, word } of exchange.credits)
        play.announce('ruled', { piece: die === 'save' ? target.tag : piece, word, die });
      const shots = sum(tallies.map((tally) => tally.shots));
      const hits = sum(tallies.map((tally) => tally.hits));
      play.announce('attacked', { piece, target: target.tag, how, damage, slain: lost.length, shots, hits });
      clearUp(play, target, lost);
      followUp(play, piece, target, attacks, tallies);
    }
    for (const { target, exchange } of settled) settleSpared(play, target, exchange.spared);
    if (!unit || !overheating?.damage) return;
    play.announce('overheated', { piece, damage: overheating.damage });
    clearUp(play, unit, overheating.lost);
  },
};
