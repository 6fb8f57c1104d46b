// Rules that a player switches on (BR-40).

import { type Args, oneOf, type Seat } from '../../../engine/decision.ts';
import { doing, holds } from '../../../tabletop/effects/active.ts';
import { fits } from '../../../tabletop/effects/keywords.ts';
import type { Effect, OptionTable, Use } from '../../../tabletop/effects/vocabulary.ts';
import { field } from '../../../tabletop/offers.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { done, finish } from '../../../tabletop/tasks.ts';
import type { Weapon } from './army.ts';
import { bookOf, marksOf, type Usable } from './book.ts';
import type { Tally } from './exchange.ts';
import { bearersOf, effectsOn, isReached } from './gathering.ts';
import { judgeOf, keywordsOf } from './scene.ts';
import { action, fault, offer, type Play, type Rules } from './spec.ts';
import { did, fielded, note, type Spell, sheetOf, type Table, type Unit } from './state.ts';
import { offeredUnit, ownUnit } from './tags.ts';

/** Undefined for a rule that picks nobody. A unit is under one such rule of a name at a time. */
export function recipientsOf(table: Table, unit: Unit, { name, effects, carrier, use }: Usable): Unit[] | undefined {
  const to = effects.find((effect) => effect.to?.one)?.to;
  const isFree = (other: Unit): boolean =>
    other.status === 'table' &&
    !other.spells.some((spell) => spell.name === name) &&
    !(use.table === 'order' && did(other, 'ordered'));
  return to && table.units.filter((other) => isFree(other) && isReached(table, unit, carrier, to, other));
}

export function isStance({ effects }: Usable): boolean {
  return effects.some(({ does }) => does === 'stance');
}

function hasOptionLeft(table: Table, unit: Unit, name: string, kind: OptionTable): boolean {
  const allowances = doing(effectsOn(table, unit, 'options'), 'options').filter(({ effect }) => effect.table === kind);
  const options = bookOf(sheetOf(table, unit)).usables.filter(({ use }) => use.table === kind);
  const taken = unit.tried.filter((tried) => options.some((option) => option.name === tried));
  const isSaid = kind === 'prayer' && fielded(table, unit.seat).some(({ tried }) => tried.includes(name));
  return !isSaid && allowances.some(({ effect }) => effect.count > taken.length);
}

/** By their places among the unit's, which are the values of `name`. */
export function usableBy(table: Table, unit: Unit, phase: Use['phase']): Map<number, Usable> {
  const isReady = (usable: Usable): boolean => {
    const { name, use, carrier } = usable;
    if (use.phase !== phase || unit.spent.includes(name)) return false;
    if (use.table ? !hasOptionLeft(table, unit, name, use.table) : unit.tried.includes(name)) return false;
    if (isStance(usable) && !usable.effects.every(({ when }) => holds(when, judgeOf({ table, unit })))) return false;
    if (use.insteadOfShooting && unit.fired.length > 0) return false;
    return bearersOf(unit, carrier).length > 0 && recipientsOf(table, unit, usable)?.length !== 0;
  };
  return new Map([...bookOf(sheetOf(table, unit)).usables.entries()].filter(([, usable]) => isReady(usable)));
}

function users(table: Table, seat: Seat, phase: Use['phase']): Unit[] {
  return fielded(table, seat).filter((unit) => usableBy(table, unit, phase).size > 0);
}

function lay(unit: Unit, spell: Spell): void {
  if (spell.effects.length > 0) unit.spells = [...unit.spells, spell];
}

function handedOver({ to: _, ...effect }: Effect): Effect {
  return effect;
}

/** Lays on a unit what a weapon that has hit it leaves there, and names the rules that did. */
export function markStruck(table: Table, seat: Seat, weapon: Weapon, target: Unit, tally: Tally): string[] {
  const toll = { hit: tally.hits, damage: tally.damage, kill: tally.slain };
  const marks = marksOf(weapon).filter(
    ({ effect: { to } }) => toll[to?.after ?? 'hit'] > 0 && fits(to?.keywords, keywordsOf(table, target)),
  );
  return [...new Set(marks.map(({ rule }) => rule))].filter((name) => {
    const own = marks.filter(({ rule }) => rule === name).map(({ effect }) => effect);
    const { hits: addsUp, lasts = 'turn' } = own[0]?.to ?? {};
    const earlier = target.spells.find((spell) => spell.name === name);
    if (earlier && !addsUp) return false;
    const hits = (earlier?.hits ?? 0) + tally.hits;
    const effects = own.filter(({ to }) => hits >= (to?.hits ?? 1)).map(handedOver);
    const timing: Pick<Spell, 'seat' | 'until'> =
      lasts === 'move' ? { seat: target.seat, until: 'psychic' } : { seat, until: lasts };
    const others = target.spells.filter((spell) => spell !== earlier);
    target.spells = [...others, { ...timing, name, effects, ...(addsUp && { hits }) }];
    return true;
  });
}

function switchOn(play: Play, seat: Seat, phase: Use['phase'], { from, name: index, to }: Partial<Args>): void {
  const { table, dice } = play;
  const unit = ownUnit(table, seat, from, 40);
  const usable =
    usableBy(table, unit, phase).get(Number(index)) ?? refuse(fault(40, 'cannot-use', { piece: unit.tag }));
  const { name, use, effects, carrier } = usable;
  const recipients = recipientsOf(table, unit, usable);
  const target = recipients ? pickPiece(recipients, to, fault(40, 'wrong-target')) : unit;
  unit.tried = [...unit.tried, name];
  if (use.table === 'order') note(target, 'ordered');
  if (use.once === 'game') unit.spent = [...unit.spent, name];
  if (use.insteadOfShooting) unit.fired = [name];
  const roll = use.needs ? dice.roll(6) : 0;
  const passed = roll >= (use.needs ?? 0);
  play.announce('used', {
    piece: unit.tag,
    word: name,
    target: target.tag,
    aimed: Number(target !== unit),
    roll,
    passed: Number(passed),
  });
  if (!passed) return;
  const spell = { seat, name, until: use.lasts === 'round' ? phase : use.lasts };
  if (isStance(usable)) {
    for (const other of table.units.filter((each) => each.seat === seat)) {
      other.tried = [...other.tried, name];
      lay(other, { ...spell, effects });
    }
    return;
  }
  lay(unit, { ...spell, carrier, effects: effects.filter((effect) => !effect.to?.one) });
  lay(target, { ...spell, effects: effects.filter((effect) => effect.to?.one).map(handedOver) });
}

/** Ends what lasted until now. */
export function lapse(table: Table, until: Spell['until']): void {
  const isOver = (spell: Spell): boolean =>
    spell.until === until && (until === 'phase' || until === 'turn' || spell.seat === table.active);
  for (const unit of table.units)
    if (unit.spells.some(isOver)) unit.spells = unit.spells.filter((spell) => !isOver(spell));
}

/** Asked once, as a phase begins. */
export const uses: Rules<'uses'> = {
  rule: 40,
  reaction: true,
  idle: (table, seat, { facts }) => users(table, seat, facts.phase).length === 0,
  ask({ table }, seat, { facts: { phase } }) {
    const ready = ({ from }: Args): Map<number, Usable> => usableBy(table, offeredUnit(table, from), phase);
    const targets = (given: Args): number[] | undefined => {
      const usable = ready(given).get(Number(given.name));
      const recipients = usable && recipientsOf(table, offeredUnit(table, given.from), usable);
      return recipients && tagsOf(recipients);
    };
    const names = field('name', (given) => [...ready(given).keys()]);
    const use = offer('use', oneOf('from', tagsOf(users(table, seat, phase))), names, field('to', targets));
    return { offers: [use, offer('group'), offer('done')], fallback: action('group') };
  },
  verbs: {
    use: (play, seat, args, { facts }) => switchOn(play, seat, facts.phase, args),
    group(play, seat, _args, task) {
      const { table } = play;
      const { phase } = task.facts;
      for (let able = users(table, seat, phase); able.length > 0; able = users(table, seat, phase)) {
        const move = play.chooseIfAny(['use'], (heuristics) => heuristics.use(table, able, phase));
        if (!move) break;
        switchOn(play, seat, phase, move.args);
      }
      finish(task, seat);
    },
    done,
  },
};
