// Casting spells and saying prayers, in the shooting phase (AM-27).

import type { Refusal } from '../../../engine/game.ts';
import { must } from '../../../engine/lists.ts';
import { roll2D6 } from '../../../tabletop/d6.ts';
import type { Active } from '../../../tabletop/effects/active.ts';
import { bonusTo } from '../../../tabletop/effects/active.ts';
import { rerollsOf } from '../../../tabletop/effects/checks.ts';
import { pickPiece, tagsOf } from '../../../tabletop/pieces.ts';
import { gap, within } from '../../../tabletop/point.ts';
import { insist, refuse } from '../../../tabletop/refusals.ts';
import { sightOf } from '../../../tabletop/sight.ts';
import { ACCESSORIES, ARMOUR } from './armour.ts';
import type { Attack, Hit } from './attack.ts';
import { effectsOn, isPermitted } from './in-force.ts';
import { feelsFear, flee, testLeadership } from './leadership.ts';
import { cite, rulesAbout } from './rolls.ts';
import type { Series } from './series.ts';
import { resolveSeries } from './series.ts';
import { caughtAround } from './shots.ts';
import { fault, type Move, type Play } from './spec.ts';
import { isHostile, type Spell } from './spells.ts';
import {
  areFoes,
  fielded,
  is,
  isAny,
  isSteady,
  type Model,
  mark,
  opponentsOf,
  type Table,
  unmark,
  warriorOf,
} from './state.ts';
import type { Arm } from './weapons.ts';
import { afflict } from './wounds.ts';

const SPELL_BLAST = 2;

export interface Casting {
  readonly spell: Spell;
  readonly target: Model;
}

/** A sheet's names are any text, so a spell is called by its place among its caster's. */
export function spellId(table: Table, model: Model, spell: Spell): string {
  return `spell-${warriorOf(table, model).spells?.indexOf(spell)}`;
}

function checkCaster(table: Table, model: Model, spell: Spell): Refusal | undefined {
  const piece = model.tag;
  if (!isSteady(model) || isAny(model, ['shot', 'stupid', 'burning'])) return fault(27, 'cannot-cast', { piece });
  const hinders = (item: string): boolean =>
    ARMOUR[item] ? !ARMOUR[item].supple : ACCESSORIES[item]?.held !== undefined;
  const free =
    spell.prayer || isPermitted(table, model, 'cast-in-armour') || !warriorOf(table, model).gear.some(hinders);
  return free ? undefined : fault(27, 'armoured', { piece });
}

function wouldChange(table: Table, { spell, target }: Casting): boolean {
  switch (spell.effect) {
    case 'heal':
      return target.state !== 'standing' || target.wounds < target.profile.W;
    case 'dread':
      return isSteady(target) && feelsFear(table, target);
    case 'snare':
      return !is(target, 'entangled');
    default:
      return true;
  }
}

function checkTarget(table: Table, model: Model, casting: Casting): Refusal | undefined {
  const { spell, target } = casting;
  const tags = { piece: model.tag, target: target.tag };
  const hostile = isHostile(spell);
  if (areFoes(table, model, target) !== hostile) return fault(27, 'wrong-side', { hostile: Number(hostile) });
  const apart = gap(model, target);
  if (!within(apart, spell.range)) return fault(27, 'out-of-range', { by: apart - spell.range });
  if (!wouldChange(table, casting)) return fault(27, 'no-effect', tags);
  if (target.tag !== model.tag && sightOf(model, target, table.terrain) === 'none') return fault(27, 'no-sight', tags);
  if (!hostile) return undefined;
  if (is(target, 'hidden')) return fault(13, 'hidden', tags);
  const fighting = opponentsOf(table, target);
  return fighting.length === 0 || fighting.includes(model) ? undefined : fault(27, 'into-melee', tags);
}

/** All that a model may try now. */
export function castingsOf(table: Table, model: Model): Casting[] {
  const { spells = [] } = warriorOf(table, model);
  return spells
    .filter((spell) => !checkCaster(table, model, spell))
    .flatMap((spell) => fielded(table).map((target) => ({ spell, target })))
    .filter((casting) => !checkTarget(table, model, casting));
}

function armOfSpell({ name, prayer }: Spell): Arm {
  return { item: name, types: [prayer ? 'prayer' : 'spell'], effects: [] };
}

function effectsOnCasting(table: Table, model: Model, spell: Spell): readonly Active[] {
  return effectsOn(table, model, { kind: 'spell', arm: armOfSpell(spell) });
}

/** What the caster's 2D6 must show. */
export function scoreToCast(table: Table, model: Model, spell: Spell): number {
  return spell.difficulty - bonusTo(effectsOnCasting(table, model, spell), 'casting');
}

export function rollToCast(play: Play, model: Model, { spell, target }: Casting): boolean {
  const effects = effectsOnCasting(play.table, model, spell);
  const needs = scoreToCast(play.table, model, spell);
  const first = roll2D6(play.dice);
  const reroll = first < needs ? rerollsOf(effects, 'casting')[0] : undefined;
  const roll = reroll ? roll2D6(play.dice) : first;
  const passed = roll >= needs;
  play.announce('casts', {
    piece: model.tag,
    target: target.tag,
    word: spell.name,
    roll,
    needs,
    passed: Number(passed),
  });
  cite(play, ...rulesAbout(effects, 'casting'), reroll?.rule);
  return passed;
}

export function victimsOf(table: Table, { spell, target }: Casting): Model[] {
  return spell.effect === 'blast' ? caughtAround(table, target, SPELL_BLAST) : [target];
}

/** Undefined for a spell that strikes nobody. Only the effects that are about spells bear on its hit. */
export function seriesOfSpell(table: Table, model: Model, casting: Casting): Series | undefined {
  const { spell, target } = casting;
  if (spell.effect !== 'bolt' && spell.effect !== 'blast') return undefined;
  const effects = effectsOnCasting(table, model, spell).filter(({ effect }) =>
    effect.when?.some((test) => test.is === 'psychic'),
  );
  const hit: Hit = { kind: 'spell', strength: spell.strength ?? 0, from: model, arm: armOfSpell(spell), effects };
  const attacks: Attack[] = [{ chart: 1, modifiers: [], hitsOn: 'no-roll', hit }];
  return { attacker: model.tag, target: target.tag, attacks, victims: tagsOf(victimsOf(table, casting)) };
}

function takeEffect(play: Play, caster: Model, { spell, target }: Casting): void {
  const { effect } = spell;
  switch (effect) {
    case 'bolt':
    case 'blast':
      resolveSeries(play, must(seriesOfSpell(play.table, caster, { spell, target }), 'attack'));
      return;
    case 'dread':
      if (!testLeadership(play, target, 'fear')) flee(play, target);
      return;
    case 'heal':
      if (target.state !== 'standing') mark(target, 'stood');
      target.state = 'standing';
      target.wounds = Math.min(target.profile.W, target.wounds + 1);
      play.announce('healed', { piece: target.tag, count: target.wounds });
      return;
    default:
      afflict(play, target, ({ snare: 'entangled', ward: 'warded', might: 'mighty' } as const)[effect]);
  }
}

export function cast(play: Play, model: Model, args: Move<'cast'>['args']): void {
  const { table } = play;
  const { spells = [] } = warriorOf(table, model);
  const spell =
    spells.find((each) => spellId(table, model, each) === args.name) ??
    refuse(fault(27, 'no-spell', { piece: model.tag }));
  insist(checkCaster(table, model, spell));
  const target = pickPiece(fielded(table), args.to, fault(27, 'umpire-piece'));
  insist(checkTarget(table, model, { spell, target }));
  mark(model, 'shot');
  unmark(model, 'hidden');
  if (rollToCast(play, model, { spell, target })) takeEffect(play, model, { spell, target });
}
