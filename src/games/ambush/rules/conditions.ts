// Whether the condition of an effect holds for a model.

import type { Judge } from '../../../tabletop/effects/active.ts';
import { isBetween } from '../../../tabletop/effects/active.ts';
import { fits, folded } from '../../../tabletop/effects/keywords.ts';
import type { Test } from '../../../tabletop/effects/vocabulary.ts';
import { gapTo } from '../../../tabletop/outline.ts';
import { gap, within } from '../../../tabletop/point.ts';
import type { Model, Table } from './state.ts';
import {
  areFoes,
  fielded,
  hasMoved,
  is,
  isCharged,
  isEngaged,
  isInFirstRound,
  opponentsOf,
  warriorOf,
} from './state.ts';
import type { Warrior } from './warband.ts';
import { isBeast, isHero } from './warband.ts';
import type { Arm } from './weapons.ts';

/** What a model is doing or undergoing. */
export interface Situation {
  readonly kind?: 'melee' | 'missile' | 'spell' | 'fall' | 'fire';
  readonly foe?: Model;
  /** What it uses, or what is used on it. */
  readonly arm?: Arm;
  readonly against?: Arm;
  /** Whether the target of a shot has cover. */
  readonly covered?: boolean;
  readonly test?: 'fear' | 'alone' | 'rally' | 'stupidity' | 'rout';
}

const keywords = new WeakMap<Warrior, ReadonlySet<string>>();

export function keywordsOf(table: Table, model: Model): ReadonlySet<string> {
  const warrior = warriorOf(table, model);
  const known = keywords.get(warrior);
  if (known) return known;
  const { name, rank, traits, rules = [], spells } = warrior;
  const words = [name, rank, isHero(warrior) ? 'hero' : 'henchman', ...traits, ...rules.map((rule) => rule.name)];
  if (spells?.some(({ prayer }) => !prayer)) words.push('wizard');
  if (isBeast(warrior) && !isHero(warrior) && !traits.includes('unholy')) words.push('animal');
  const owned = new Set(words.map(folded));
  keywords.set(warrior, owned);
  return owned;
}

function isInRuins(table: Table, model: Model): boolean {
  return (
    model.level > 0 || table.terrain.some(({ kind, outline }) => kind === 'rubble' && gapTo(model.at, outline) < 0)
  );
}

function isNamed(item: string, name: string): boolean {
  return folded(item).includes(folded(name));
}

type Judging<Is> = (test: Test & { is: Is }, table: Table, model: Model, situation: Situation) => boolean | undefined;

const isTest: Judging<`${string}-test`> = ({ is }, _table, _model, { test }) => test && is === `${test}-test`;

const isNear: Judging<'near-friend' | 'near-enemy'> = (test, table, model) =>
  fielded(table).some(
    (other) =>
      other.tag !== model.tag &&
      areFoes(table, model, other) === (test.is === 'near-enemy') &&
      within(gap(model, other), test.within) &&
      fits(test.keywords, keywordsOf(table, other)),
  );

const JUDGES: { readonly [Is in Test['is']]?: Judging<Is> } = {
  melee: (_test, _table, _model, { kind }) => kind && kind === 'melee',
  ranged: (_test, _table, _model, { kind }) => kind && kind === 'missile',
  psychic: (_test, _table, _model, { kind }) => kind && kind === 'spell',
  'in-cover': (_test, _table, _model, { against, covered }) => against && covered,
  engaged: (_test, table, model) => isEngaged(table, model),
  charged: (_test, _table, model) => is(model, 'charging'),
  'was-charged': (_test, table, model) => isCharged(table, model),
  moved: (_test, _table, model) => hasMoved(model),
  wounded: (_test, _table, model) => model.wounds < model.profile.W,
  'first-round': (_test, _table, model) => isInFirstRound(model),
  outnumbered: (_test, table, model) => opponentsOf(table, model).length > 1,
  'in-ruins': (_test, table, model) => isInRuins(table, model),
  'fear-test': isTest,
  'alone-test': isTest,
  'rout-test': isTest,
  'stupidity-test': isTest,
  self: (test, table, model) => fits(test.keywords, keywordsOf(table, model)),
  foe: (test, table, _model, { foe }) => foe && fits(test.keywords, keywordsOf(table, foe)),
  weapon({ types, names }, _table, _model, { arm, against }) {
    const weapon = arm ?? against;
    if (!weapon) return undefined;
    const isOfType = types?.some((type) => weapon.types.includes(type)) ?? true;
    return isOfType && (names?.some((name) => isNamed(weapon.item, name)) ?? true);
  },
  carries({ name, count }, table, model) {
    const { gear, arms = [] } = warriorOf(table, model);
    return [...gear, ...arms.map((arm) => arm.name)].filter((item) => isNamed(item, name)).length >= count;
  },
  range: (test, _table, model, { foe }) => foe && isBetween(gap(model, foe), test),
  round: (test, table) => isBetween(table.round, test),
  'foe-W': (test, _table, _model, { foe }) => foe && isBetween(foe.profile.W, test),
  'foe-T': (test, _table, _model, { foe }) => foe && isBetween(foe.profile.T, test),
  'near-friend': isNear,
  'near-enemy': isNear,
};

export function canJudge(test: Test): boolean {
  return test.is in JUDGES;
}

export function judgeOf(table: Table, model: Model, situation: Situation): Judge {
  return (test) => (JUDGES[test.is] as Judging<string> | undefined)?.(test, table, model, situation);
}
