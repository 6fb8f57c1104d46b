// Hits become wounds, and wounds injuries (AM-16); falls too (AM-13).
import { chanceOfAtLeast, rollD3, rollD6 } from '../../../tabletop/d6.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import type { Point } from '../../../tabletop/point.ts';
import { injuryFor, toSave, toWound } from './arms.ts';
import { gripOf } from './grip.ts';
import { groundNear, roofAt } from './ground.ts';
import { isAttacker, isOnTable, type Model, mark, type Play, type Table, unmark, warriorOf } from './state.ts';

export interface Blow {
  readonly strength: number;
  readonly piercing: number;
  readonly stuns?: boolean;
  readonly kind: 'melee' | 'missile' | 'fall';
}

/** One attacker's attacks in one phase. */
export interface Onslaught {
  readonly attacker?: Model;
  /** Each warrior has one critical hit a phase. */
  critical: boolean;
  /** The target was already knocked down, so a wound that gets through finishes it. */
  finishing?: boolean;
}

const SEVERITY = ['standing', 'down', 'stunned', 'out'];

function saveAgainst(table: Table, target: Model, { kind, strength, piercing }: Blow): number {
  const shielded = kind === 'missile' || gripOf(table, target).guard === 'shield';
  return kind === 'fall' ? 7 : toSave(warriorOf(table, target).gear, shielded, strength, piercing);
}

/** Leaving critical hits aside. */
export function chanceToHurt(table: Table, target: Model, blow: Blow): number {
  return (
    chanceOfAtLeast(toWound(blow.strength, target.profile.T)) * (1 - chanceOfAtLeast(saveAgainst(table, target, blow)))
  );
}

/** D6 at or under the stat; a 6 always fails. */
export function testInitiative(play: Play, model: Model): boolean {
  const roll = play.dice.roll(6);
  const passed = roll < 6 && roll <= model.profile.I;
  play.announce('agility', { piece: model.tag, roll, needs: model.profile.I, passed: Number(passed) });
  return passed;
}

export function lay(play: Play, target: Model, state: 'down' | 'stunned' | 'out', attacker?: Model): void {
  if (SEVERITY.indexOf(state) <= SEVERITY.indexOf(target.state)) return;
  target.state = state;
  mark(target, 'calmed');
  unmark(target, 'fleeing');
  // A blunderbuss can fell a friend, which earns nothing.
  if (state === 'out' && attacker && isAttacker(play.table, attacker.seat) !== isAttacker(play.table, target.seat))
    attacker.kills += 1;
  play.announce('injured', {
    piece: target.tag,
    other: attacker?.tag ?? 0,
    struck: Number(attacker !== undefined),
    state,
  });
  const roof = target.level > 0 && state !== 'out' ? roofAt(play.table, target.at) : undefined;
  if (roof && -gapTo(target.at, roof.outline) - target.radius <= 1 && !testInitiative(play, target))
    fall(play, target, target.at, target.level);
}

export function strike(play: Play, target: Model, blow: Blow, onslaught: Onslaught): void {
  const { table, dice } = play;
  if (!isOnTable(target)) return;
  const [roll, needs] = [dice.roll(6), toWound(blow.strength, target.profile.T)];
  play.announce('to-wound', { piece: target.tag, roll, needs, passed: Number(roll >= needs) });
  if (roll < needs) return;
  const critical = roll === 6 && needs < 6 && blow.kind !== 'fall' && !onslaught.critical ? dice.roll(6) : 0;
  onslaught.critical ||= critical > 0;
  if (critical > 0) play.announce('critical', { piece: target.tag, roll: critical });
  const save = critical > 2 ? 7 : saveAgainst(table, target, blow);
  if (save < 7) {
    const thrown = dice.roll(6);
    play.announce('save', { piece: target.tag, roll: thrown, needs: save, passed: Number(thrown >= save) });
    if (thrown >= save) return;
  }
  const wounds = critical > 0 ? 2 : 1;
  const injuries = Math.min(wounds, wounds - target.wounds + 1);
  target.wounds = Math.max(0, target.wounds - wounds);
  if (onslaught.finishing) lay(play, target, 'out', onslaught.attacker);
  else if (injuries <= 0) play.announce('wounded', { piece: target.tag, count: target.wounds });
  else {
    const worst = Math.max(...rollD6(dice, injuries)) + (critical > 4 ? 2 : 0);
    const injury = injuryFor(worst, blow.stuns);
    const spared = injury === 'stunned' && warriorOf(table, target).gear.includes('helmet') && dice.roll(6) >= 4;
    play.announce('injury', { piece: target.tag, roll: worst, spared: Number(spared) });
    lay(play, target, spared ? 'down' : injury, onslaught.attacker);
  }
}

export function fall(play: Play, model: Model, near: Point, height: number): void {
  Object.assign(model, { at: groundNear(play.table, model, near) ?? model.at, level: 0, move: model.move ?? 'failed' });
  play.announce('fell', { piece: model.tag, length: height });
  for (let hits = rollD3(play.dice); hits > 0; hits--)
    strike(play, model, { kind: 'fall', strength: height, piercing: 0 }, { critical: true });
}
