// The close combat phase, resolved in one go (AM-15, AM-17).
import { best } from '../../../engine/lists.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { MISSILE_WEAPONS, toHitInMelee } from './arms.ts';
import { gripOf, type Held } from './grip.ts';
import { flee, isFrenzied, testNerve } from './nerve.ts';
import {
  fielded,
  has,
  is,
  isAttacker,
  isOnTable,
  isSteady,
  type Model,
  mark,
  OPENING,
  opponentsOf,
  type Play,
  type Rules,
  type Table,
  unmark,
  warriorOf,
} from './state.ts';
import { type Blow, lay, type Onslaught, strike } from './wounds.ts';

export interface Attack extends Blow {
  readonly accuracy: number;
}

export function attacksOf(table: Table, model: Model): Attack[] {
  const { main, second, guard } = gripOf(table, model);
  const [opening, diving] = [!is(model, 'locked'), Number(is(model, 'diving'))];
  const swing = ({ strength = 0, opening: first = 0, piercing = 0, stuns }: Held): Attack => ({
    ...{ kind: 'melee', piercing, stuns, accuracy: diving },
    strength: model.profile.S + strength + (opening ? first : 0) + diving,
  });
  const count = main.key === 'fist' ? 1 : model.profile.A * (isFrenzied(table, model) ? 2 : 1);
  const handFree = !guard && (main.key === 'fist' || !(main.offHand || has(table, model, 'one-armed')));
  const pistol =
    opening && handFree
      ? MISSILE_WEAPONS[warriorOf(table, model).gear.find((item) => item.endsWith('pistol')) ?? '']
      : undefined;
  const extra: Attack | undefined = pistol
    ? { kind: 'melee', strength: 4, piercing: 1, accuracy: pistol.accuracy ?? 0 }
    : second && swing(second);
  return [...Array.from({ length: count }, () => swing(main)), ...(extra ? [extra] : [])];
}

/** Higher strikes sooner. */
function precedence(table: Table, model: Model): number {
  const { main } = gripOf(table, model);
  const first = is(model, 'charging') || (main.order === 'first' && !is(model, 'locked'));
  const tier = main.order === 'last' || is(model, 'stood') ? 0 : first ? 2 : 1;
  return tier * 100 + model.profile.I + Number(main.swift);
}

function parries(play: Play, model: Model, roll: number, { strength }: Attack): boolean {
  const { main, second, guard } = gripOf(play.table, model);
  const [sword, buckler] = [main.key === 'sword' || second?.key === 'sword', guard === 'buckler'];
  if (!(sword || buckler) || roll === 6 || strength >= 2 * model.profile.S) return false;
  let thrown = play.dice.roll(6);
  if (thrown <= roll && sword && buckler) thrown = play.dice.roll(6);
  play.announce('parry', { piece: model.tag, roll: thrown, needs: roll + 1, passed: Number(thrown > roll) });
  return thrown > roll;
}

/** Those who have had their one parry, or their one critical hit, in this phase. */
interface Spent {
  readonly parry: Set<Model>;
  readonly critical: Set<Model>;
}

function fight(play: Play, model: Model, target: Model, spent: Spent): void {
  const { table, dice } = play;
  const [attacks, before] = [attacksOf(table, model), `${target.state} ${target.wounds}`];
  if (target.state === 'stunned') {
    lay(play, target, 'out', model);
    return;
  }
  const helpless = target.state === 'down';
  const hits = attacks.flatMap((attack) => {
    if (helpless || target.profile.WS === 0) return [{ attack, roll: 6 }];
    const needs = is(model, 'afraid')
      ? 6
      : Math.max(2, toHitInMelee(model.profile.WS, target.profile.WS) - attack.accuracy);
    const hateful = has(table, model, 'hatred') && !is(model, 'locked');
    let roll = dice.roll(6);
    if (roll < needs && hateful) roll = dice.roll(6);
    const chance = hateful ? 1 - ((needs - 1) / 6) ** 2 : (7 - needs) / 6;
    play.announce('to-hit', {
      piece: model.tag,
      target: target.tag,
      seat: model.seat,
      roll,
      needs,
      chance,
      passed: Number(roll >= needs),
    });
    return roll >= needs ? [{ attack, roll }] : [];
  });
  const [highest] = best(hits, ({ roll }) => roll);
  if (highest && !helpless && !spent.parry.has(target)) {
    spent.parry.add(target);
    if (parries(play, target, highest.roll, highest.attack)) hits.splice(hits.indexOf(highest), 1);
  }
  const onslaught: Onslaught = { attacker: model, critical: false, finishing: helpless };
  for (const { attack } of hits) strike(play, target, attack, onslaught);
  if (onslaught.critical) spent.critical.add(model);
  if (before === `${target.state} ${target.wounds}`)
    play.announce('fruitless', { piece: model.tag, target: target.tag });
}

/** Those on their feet must be fought first. */
function targetFor(table: Table, model: Model): Model | undefined {
  const appeal = ({ state, wounds, profile }: Model): number =>
    (state === 'standing' ? 100 : state === 'stunned' ? 50 : 0) - wounds - profile.T;
  return best(opponentsOf(table, model), appeal)[0];
}

function isAlone(table: Table, model: Model): boolean {
  const comforts = (other: Model): boolean =>
    other !== model &&
    isSteady(other) &&
    isAttacker(table, other.seat) === isAttacker(table, model.seat) &&
    within(gap(model, other), 6);
  const standing = opponentsOf(table, model).filter(({ state }) => state === 'standing');
  return model.state === 'standing' && !isFrenzied(table, model) && standing.length > 1 && !table.models.some(comforts);
}

export const melee: Rules = {
  rule: 15,
  close(play, { facts }) {
    const { table, dice } = play;
    const own = fielded(table, Number(facts?.seat));
    const fighters = new Set(own.filter((model) => opponentsOf(table, model).length > 0));
    for (const model of fighters) for (const other of opponentsOf(table, model)) fighters.add(other);
    const ranked = [...fighters].map((model) => ({ model, rank: precedence(table, model) }));
    // Ties go by a die so large that it all but never needs rolling again.
    const tied = (rank: number): boolean => ranked.filter((other) => other.rank === rank).length > 1;
    const order = ranked
      .map(({ model, rank }) => ({ model, rank: rank + (tied(rank) ? dice.roll(1000) / 1001 : 0) }))
      .sort((a, b) => b.rank - a.rank);
    const spent: Spent = { parry: new Set(), critical: new Set() };
    for (const { model } of order) {
      const target = isSteady(model) && !is(model, 'stupid') ? targetFor(table, model) : undefined;
      if (target) fight(play, model, target, spent);
    }
    for (const model of own.filter((each) => isOnTable(each) && isAlone(table, each))) {
      if (testNerve(play, model, 'alone')) continue;
      for (const other of opponentsOf(table, model).filter(isSteady)) {
        for (const attack of attacksOf(table, other).slice(0, 1))
          strike(play, model, attack, { attacker: other, critical: spent.critical.has(other) });
      }
      if (model.state === 'standing') flee(play, model);
    }
    for (const model of fielded(table)) {
      unmark(model, ...OPENING, 'locked', ...(own.includes(model) ? (['stood'] as const) : []));
      if (opponentsOf(table, model).length > 0) mark(model, 'locked');
    }
  },
};
