// Hits become wounds, and wounds injuries (AM-16); falls too (AM-13).

import { must, upTo } from '../../../engine/lists.ts';
import { rollD3 } from '../../../tabletop/d6.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { bonusTo, doing, figureOf, forbidding, permitting, settingsOf } from '../../../tabletop/effects/active.ts';
import type { Check } from '../../../tabletop/effects/checks.ts';
import { chanceToPass, rerollsOf } from '../../../tabletop/effects/checks.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import type { Point } from '../../../tabletop/point.ts';
import { worn } from './armour.ts';
import type { Hit } from './attack.ts';
import { NO_DIE } from './attack.ts';
import { IMPOSSIBLE, injuryFor, toSave, toWound } from './charts.ts';
import { groundNear, roofAt } from './ground.ts';
import { bestScore, effectsAgainst, effectsOn, statOf } from './in-force.ts';
import type { Loadout } from './loadout.ts';
import { checkAgainst, cite, rollPassing, rollSorted, rollsAtLeast, rulesAbout } from './rolls.ts';
import type { Play } from './spec.ts';
import { areFoes, is, isOnTable, knacksOf, type Model, mark, mountOf, type Table, unmark, warriorOf } from './state.ts';

/** One attacker's attacks in one phase. */
export interface Assault {
  readonly attacker?: Model;
  /** What the target holds, in close combat. */
  readonly defence?: Loadout;
  /** Each warrior has one critical hit a phase. */
  criticalSpent: boolean;
  /** The target was already knocked down, so a wound that gets through finishes it. */
  readonly finishing?: boolean;
}

/** Each holds up to its D6. */
const CRITICAL_HITS = [
  { upTo: 2, wounds: 2, allowsSave: true, injuryBonus: 0 },
  { upTo: 4, wounds: 2, allowsSave: false, injuryBonus: 0 },
  { upTo: 6, wounds: 2, allowsSave: false, injuryBonus: 2 },
];
const PLAIN_HIT = { wounds: 1, allowsSave: true, injuryBonus: 0 };

const SEVERITY: readonly Model['state'][] = ['standing', 'down', 'stunned', 'out'];

const SPELL_WARD = 4;

/** A hit as it meets its victim. */
interface Impact {
  readonly hit: Hit;
  /** The effects on the attack, whoever they come from, and those on the victim. */
  readonly force: readonly Active[];
  readonly guard: readonly Active[];
  readonly strength: number;
}

function impactOn(table: Table, target: Model, hit: Hit): Impact {
  const situation = { kind: hit.kind, foe: hit.from, against: hit.arm };
  const force = [...(hit.effects ?? []), ...effectsAgainst(table, target, situation)];
  return {
    hit,
    force,
    guard: effectsOn(table, target, situation),
    strength: figureOf(force, 'strength', hit.strength),
  };
}

function checkToWound(table: Table, target: Model, { hit, force, guard, strength }: Impact): Check {
  const usual = hit.woundsOn ?? toWound(strength, figureOf(guard, 'T', target.profile.T));
  const chart = Math.min(usual, bestScore(force, 'wound'));
  const isBane = hit.holy === true && knacksOf(table, target).unholy;
  const bonus = (hit.woundBonus ?? 0) + Number(isBane) + bonusTo(force, 'wound');
  return checkAgainst(chart === IMPOSSIBLE ? chart : Math.max(2, chart - bonus), rerollsOf(force, 'wound'));
}

/** The attacker's own effects about saves are for when it is struck in its turn. */
function deniesSave({ force }: Impact): Active | undefined {
  return forbidding(
    force.filter(({ effect }) => effect.incoming),
    'save',
  );
}

function checkToSave(table: Table, target: Model, impact: Impact, defence?: Loadout): Check {
  const { hit, force, guard, strength } = impact;
  if (hit.kind === 'fall' || hit.noSave || deniesSave(impact)) return checkAgainst(IMPOSSIBLE, []);
  const { gear } = warriorOf(table, target);
  const fromAfar = hit.kind === 'missile' || hit.kind === 'spell';
  const shield = (fromAfar ? worn(gear, 'shields') : defence?.guard?.shields) ?? 0;
  const piercing = figureOf(force, 'AP', hit.piercing ?? 0) - bonusTo(guard, 'save') - bonusTo(guard, 'Sv');
  const score = toSave(gear, shield, strength, piercing, hit.kind === 'missile', bestScore(guard, 'Sv'));
  return checkAgainst(score, rerollsOf(guard, 'save'));
}

/** The best of the saves that nothing worsens, which comes after armour. */
function checkToWard(target: Model, { hit, force, guard }: Impact): Check {
  if (hit.kind === 'fall' || permitting(force, 'ignore-invulnerable')) return checkAgainst(IMPOSSIBLE, []);
  const score = Math.min(bestScore(guard, 'invulnerable'), is(target, 'warded') ? SPELL_WARD : IMPOSSIBLE);
  return checkAgainst(score, rerollsOf(guard, 'invulnerable'));
}

function checkToDodge({ hit, guard }: Impact): Check {
  return checkAgainst(hit.kind === 'fall' ? IMPOSSIBLE : bestScore(guard, 'dodge'), []);
}

function checkToShrug({ guard }: Impact): Check {
  return checkAgainst(Math.min(IMPOSSIBLE, ...doing(guard, 'ignore-wounds').map(({ effect }) => effect.needs)), []);
}

/** That one hit takes a wound, leaving critical hits aside: quick enough to rank every choice by. */
export function chanceToHurt(table: Table, target: Model, hit: Hit, defence?: Loadout): number {
  const impact = impactOn(table, target, hit);
  const saves = [
    checkToDodge(impact),
    checkToSave(table, target, impact, defence),
    checkToWard(target, impact),
    checkToShrug(impact),
  ];
  return saves.reduce(
    (chance, save) => chance * (1 - chanceToPass(save)),
    chanceToPass(checkToWound(table, target, impact)),
  );
}

/** The highest D6 that passes, but that a 6 always fails. */
function agilityOf(model: Model, effects: readonly Active[]): number {
  return figureOf(effects, 'I', model.profile.I) + bonusTo(effects, 'agility');
}

export function testInitiative(play: Play, model: Model, bonus = 0): boolean {
  const effects = effectsOn(play.table, model);
  const needs = agilityOf(model, effects) + bonus;
  const passes = (face: number): boolean => face <= Math.min(5, needs);
  const first = rollSorted(play.dice, passes);
  const reroll = passes(first) ? undefined : rerollsOf(effects, 'agility')[0];
  const roll = reroll ? rollSorted(play.dice, passes) : first;
  play.announce('agility', { piece: model.tag, roll, needs, passed: Number(passes(roll)) });
  cite(play, ...rulesAbout(effects, 'I', 'agility'), reroll?.rule);
  return passes(roll);
}

export function chanceOfInitiativeTest(table: Table, model: Model): number {
  const effects = effectsOn(table, model);
  const fails = 1 - Math.max(0, Math.min(5, agilityOf(model, effects))) / 6;
  return 1 - (rerollsOf(effects, 'agility').length > 0 ? fails * fails : fails);
}

/** It stops at the first that fails. An acrobat takes one for any height, and may roll it again. */
export function landsSafely(play: Play, model: Model, tests: number): boolean {
  if (tests > 0 && knacksOf(play.table, model).acrobat)
    return testInitiative(play, model) || testInitiative(play, model);
  return Array.from({ length: tests }).every(() => testInitiative(play, model));
}

function isNearBrink(table: Table, model: Model): boolean {
  const roof = model.level > 0 ? roofAt(table, model.at) : undefined;
  return roof !== undefined && -gapTo(model.at, roof.outline) - model.radius <= 1;
}

export function dismount(play: Play, model: Model): void {
  const word = mountOf(play.table, model);
  if (!word) return;
  mark(model, 'afoot');
  model.holds = null;
  play.announce('afoot', { piece: model.tag, word });
}

export function injure(play: Play, target: Model, state: 'down' | 'stunned' | 'out', attacker?: Model): void {
  const { table } = play;
  if (SEVERITY.indexOf(state) <= SEVERITY.indexOf(target.state)) return;
  target.state = state;
  mark(target, 'calmed');
  unmark(target, 'fleeing');
  // A blunderbuss can fell a friend, which earns nothing.
  if (state === 'out' && attacker && areFoes(table, attacker, target)) attacker.kills += 1;
  play.announce('injured', {
    piece: target.tag,
    other: attacker?.tag ?? 0,
    struck: Number(attacker !== undefined),
    state,
  });
  if (state === 'out') return;
  if (state === 'stunned') dismount(play, target);
  const losesFooting = target.climbed > 0 || (isNearBrink(table, target) && !testInitiative(play, target));
  if (losesFooting) fall(play, target, target.at);
}

function rollCritical(play: Play, target: Model, { hit, force }: Impact, save: Check): typeof PLAIN_HIT {
  const bonus = (hit.criticalBonus ?? 0) + bonusTo(force, 'critical');
  const rowOf = (face: number): number => CRITICAL_HITS.findIndex(({ upTo }) => Math.min(6, face + bonus) <= upTo);
  // The first two rows differ only by the save.
  const face = rollSorted(play.dice, (each) => Math.max(rowOf(each), Number(save.score >= IMPOSSIBLE)));
  play.announce('critical', { piece: target.tag, roll: Math.min(6, face + bonus) });
  cite(play, ...rulesAbout(force, 'critical'));
  return must(CRITICAL_HITS[rowOf(face)], 'critical hit');
}

/** No die is rolled for a score that none shows. */
function isSaved(play: Play, type: 'save' | 'avoids', target: Model, check: Check, rules: readonly string[]): boolean {
  if (check.score >= IMPOSSIBLE) return false;
  const { face, passed, rerolledBy } = rollPassing(play.dice, check);
  play.announce(type, { piece: target.tag, roll: face, needs: check.score, passed: Number(passed) });
  cite(play, ...rules, rerolledBy);
  return passed;
}

/** By a dodge, or by the charm that works once a battle. */
function avoids(play: Play, target: Model, impact: Impact): boolean {
  if (isSaved(play, 'avoids', target, checkToDodge(impact), rulesAbout(impact.guard, 'dodge'))) return true;
  const luck = worn(warriorOf(play.table, target).gear, 'luck');
  if (luck === undefined || is(target, 'unlucky')) return false;
  mark(target, 'unlucky');
  return isSaved(play, 'avoids', target, checkAgainst(luck, []), ['lucky-charm']);
}

function resistsStun({ dice }: Play, guard: readonly Active[]): boolean {
  if (permitting(guard, 'ignore-stun')) return true;
  const needs = bestScore(guard, 'stun-save');
  return needs < IMPOSSIBLE && rollsAtLeast(dice, needs);
}

/** The worst of `count` dice. `bonus` is a critical hit's. */
export function rollInjury(
  play: Play,
  target: Model,
  count: number,
  impact?: Impact,
  bonus = 0,
  attacker?: Model,
): void {
  const force = impact?.force ?? [];
  const guard = impact?.guard ?? effectsOn(play.table, target);
  const concusses = impact?.hit.stuns || permitting(force, 'concussion') !== undefined;
  const stuns = concusses && !permitting(guard, 'ignore-concussion');
  const by = bonus + bonusTo(force, 'injury');
  let worst = -Infinity;
  // A die matters only if it does worse than has been done.
  const severityOf = (face: number): number =>
    Math.max(SEVERITY.indexOf(injuryFor(Math.max(worst, face + by), stuns)), SEVERITY.indexOf(target.state));
  for (let die = 0; die < count; die++) worst = Math.max(worst, rollSorted(play.dice, severityOf) + by);
  const injury = injuryFor(worst, stuns);
  const spared = injury === 'stunned' && resistsStun(play, guard);
  play.announce('injury', { piece: target.tag, roll: worst, spared: Number(spared) });
  cite(
    play,
    ...rulesAbout(force, 'injury', 'concussion'),
    ...rulesAbout(concusses ? guard : [], 'ignore-concussion'),
    ...rulesAbout(spared ? guard : [], 'ignore-stun', 'stun-save'),
  );
  const springs = injury === 'down' ? permitting(guard, 'ignore-knock-down') : undefined;
  if (springs) play.announce('sprang-up', { piece: target.tag });
  else injure(play, target, spared ? 'down' : injury, attacker);
  cite(play, springs?.rule);
}

function loseWounds(play: Play, target: Model, dealt: number, impact: Impact, bonus: number, assault: Assault): void {
  const rules = rulesAbout(impact.guard, 'ignore-wounds');
  const wounds = upTo(dealt).filter(() => !isSaved(play, 'avoids', target, checkToShrug(impact), rules)).length;
  if (wounds === 0) return;
  const injuries = Math.min(wounds, wounds - target.wounds + 1);
  target.wounds = Math.max(0, target.wounds - wounds);
  if (assault.finishing) injure(play, target, 'out', assault.attacker);
  else if (injuries <= 0) play.announce('wounded', { piece: target.tag, count: target.wounds });
  else rollInjury(play, target, injuries, impact, bonus, assault.attacker);
}

function rollDamage(play: Play, { hit, force }: Impact): number {
  const amount = settingsOf(force, 'damage').at(-1) ?? hit.damage ?? '1';
  const thirds = (face: number): number => Math.ceil(face / 2);
  const damage = amount === 'D3' ? thirds(rollSorted(play.dice, thirds)) : Number(amount);
  cite(play, ...rulesAbout(force, 'damage'));
  return Math.max(1, damage + bonusTo(force, 'damage'));
}

/** False if the die fails to wound. A hit that is sure to wound still rolls, for a critical hit. */
function wound(play: Play, target: Model, impact: Impact, assault: Assault, hitRoll: number): boolean {
  const { table } = play;
  const { hit, force, guard } = impact;
  const usual = checkToWound(table, target, impact);
  const isPoison = hit.poisoned && hitRoll === 6;
  const isSure =
    (isPoison && !permitting(guard, 'ignore-poison')) ||
    doing(force, 'pass').some(({ effect }) => effect.roll === 'wound');
  const check = isSure ? checkAgainst(1, []) : usual;
  const isWeapon = hit.kind === 'melee' || hit.kind === 'missile';
  const mayBeCritical = isWeapon && !hit.noCritical && !assault.criticalSpent && usual.score < 6;
  const { face, passed, rerolledBy } = rollPassing(play.dice, check, mayBeCritical);
  play.announce('to-wound', { piece: target.tag, roll: face, needs: check.score, passed: Number(passed) });
  cite(
    play,
    ...rulesAbout(force, 'wound', 'S', 'strength'),
    ...rulesAbout(guard, 'T'),
    ...rulesAbout(isPoison ? guard : [], 'ignore-poison'),
    rerolledBy,
  );
  if (!passed) return false;
  const critical = mayBeCritical && face === 6;
  assault.criticalSpent ||= critical;
  const save = checkToSave(table, target, impact, assault.defence);
  const { wounds, allowsSave, injuryBonus } = critical ? rollCritical(play, target, impact, save) : PLAIN_HIT;
  cite(play, deniesSave(impact)?.rule, ...rulesAbout(force, 'AP', 'ignore-invulnerable'));
  if (allowsSave && isSaved(play, 'save', target, save, rulesAbout(guard, 'save', 'Sv'))) return true;
  if (isSaved(play, 'avoids', target, checkToWard(target, impact), rulesAbout(guard, 'invulnerable'))) return true;
  loseWounds(play, target, Math.max(wounds, rollDamage(play, impact)), impact, injuryBonus, assault);
  return true;
}

export function afflict(play: Play, target: Model, word: 'burning' | 'entangled' | 'warded' | 'mighty'): void {
  mark(target, word);
  play.announce('afflicted', { piece: target.tag, word });
}

function infect(play: Play, target: Model, { hit, guard }: Impact, assault: Assault): void {
  if (!isOnTable(target) || knacksOf(play.table, target).unholy || permitting(guard, 'ignore-poison')) return;
  if (!rollsAtLeast(play.dice, Math.min(5, statOf(play.table, target, 'T')) + 1)) return;
  play.announce('infected', { piece: target.tag });
  loseWounds(play, target, 1, { hit: { kind: hit.kind, strength: 0 }, force: [], guard, strength: 0 }, 0, assault);
}

/** `hitRoll` is the die that hit, where that matters. `glanced` is a hit whose die failed to wound. */
export function resolveHit(
  play: Play,
  target: Model,
  hit: Hit,
  assault: Assault,
  hitRoll = NO_DIE,
): 'glanced' | 'over' {
  if (!isOnTable(target)) return 'over';
  const impact = impactOn(play.table, target, hit);
  if (avoids(play, target, impact)) return 'over';
  if (hit.entangles) {
    afflict(play, target, 'entangled');
    return 'over';
  }
  const wounded = wound(play, target, impact, assault, hitRoll);
  if (hit.infects && Math.max(1, hitRoll) >= hit.infects) infect(play, target, impact, assault);
  if (hit.ignites && isOnTable(target) && rollsAtLeast(play.dice, hit.ignites)) afflict(play, target, 'burning');
  return wounded ? 'over' : 'glanced';
}

/** From where it stands or clings to the street, as near to a point as there is room. */
export function fall(play: Play, model: Model, near: Point): void {
  const height = Math.ceil(Math.abs(model.level - model.climbed));
  model.at = groundNear(play.table, model, near) ?? model.at;
  model.level = 0;
  model.climbed = 0;
  model.move ??= 'failed';
  play.announce('fell', { piece: model.tag, length: height });
  const hit: Hit = { kind: 'fall', strength: height };
  for (let hits = rollD3(play.dice); hits > 0; hits--) resolveHit(play, model, hit, { criticalSpent: false });
}
