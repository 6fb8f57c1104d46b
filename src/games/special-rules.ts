// A force's special rules, from their text to their reading. The same for every table game.
import { sum } from '../engine/lists.ts';
import { requireBytesWithin } from '../files/limits.ts';
import { ruleReader } from '../tabletop/effects/reading/read.ts';
import type { Bearer as Holder } from '../tabletop/effects/reading/setting.ts';
import type { Effect, SpecialRule } from '../tabletop/effects/vocabulary.ts';
import { clip } from '../text/escape.ts';
import { fold } from '../text/names.ts';

const LONGEST_NAME = 80;
const LONGEST_TEXT = 6000;

/** What holds a rule. */
export interface Bearer extends Holder {
  /** Whether the game can play an effect that hangs here. */
  plays(effect: Effect): boolean;
}

export type RuleChange = (rule: SpecialRule, bearer: Bearer) => SpecialRule;

/** Where a game's forces keep their rules. */
export interface RulePlaces<Force> {
  /** The same force, with each of its rules passed through `change`. */
  mapRules(force: Force, change: RuleChange): Force;
  /** Of each of its units. */
  keywordsOf(force: Force): (readonly string[])[];
}

/** As a file gives it, for `readRules`. */
export function unreadRule(name: string, text: string, source: SpecialRule['source'] = 'ability'): SpecialRule {
  return {
    name: clip(name || text || '?', LONGEST_NAME),
    text: clip(text, LONGEST_TEXT),
    source,
    effects: [],
    status: 'unapplied',
    readBy: 'us',
  };
}

/** A rule that the file's structure shows to be out of our reach, whatever its words seem to say. */
export function settledRule(name: string, text: string): SpecialRule {
  const rule = unreadRule(name, text);
  return { ...rule, unread: rule.text };
}

/** With no effect, its owner has chosen to leave it out of play. */
export function ownersRule({ name, text, source }: SpecialRule, effects: readonly Effect[]): SpecialRule {
  const status = effects.length > 0 ? 'applied' : 'irrelevant';
  return { name, text, source, effects: [...effects], status, readBy: 'owner' };
}

/** Its owner has said what it does in `words`, which `readRules` takes in place of its text. */
export function explainedRule(rule: SpecialRule, words: string): SpecialRule {
  return { ...unreadRule(rule.name, rule.text, rule.source), unread: clip(words, LONGEST_TEXT), readBy: 'owner' };
}

/** Catalogues often print one rule twice, as a profile and as a rule. The fuller text is kept. */
export function distinctRules(rules: readonly SpecialRule[]): SpecialRule[] {
  const kept = new Map<string, SpecialRule>();
  for (const rule of rules) {
    const key = `${rule.source} ${fold(rule.name)}`;
    if (rule.text.length > (kept.get(key)?.text.length ?? -1)) kept.set(key, rule);
  }
  return [...kept.values()];
}

export function isSameRule(one: SpecialRule, other: SpecialRule): boolean {
  return one.name === other.name && one.text === other.text && one.source === other.source;
}

/** Those of `rules` that are not among `held`. */
export function lacking(rules: readonly SpecialRule[], held: readonly SpecialRule[]): SpecialRule[] {
  return rules.filter((rule) => !held.some((other) => isSameRule(rule, other)));
}

/** Those that all the holders have. */
export function sharedBy(holders: readonly (readonly SpecialRule[])[]): SpecialRule[] {
  const [first = [], ...others] = holders;
  return first.filter((rule) => others.every((held) => held.some((other) => isSameRule(rule, other))));
}

export function isUnplayed({ status }: SpecialRule): boolean {
  return status === 'unapplied' || status === 'partial';
}

export function changed<Holding extends { readonly rules?: readonly SpecialRule[] }>(
  holding: Holding,
  bearer: Bearer,
  change: RuleChange,
): Holding {
  return holding.rules ? { ...holding, rules: holding.rules.map((rule) => change(rule, bearer)) } : holding;
}

export interface HeldRule {
  readonly rule: SpecialRule;
  readonly bearer: Bearer;
}

export function rulesIn<Force>({ mapRules }: Pick<RulePlaces<Force>, 'mapRules'>, force: Force): HeldRule[] {
  const held: HeldRule[] = [];
  mapRules(force, (rule, bearer) => {
    held.push({ rule, bearer });
    return rule;
  });
  return held;
}

/** Those that a correction may name: its bearer's own first, then all the force's. */
export function knownRules<Force>(
  places: RulePlaces<Force>,
  force: Force,
  own: readonly SpecialRule[] = [],
): SpecialRule[] {
  return [...own, ...rulesIn(places, force).map(({ rule }) => rule)];
}

/** Reads each rule that `isDue` picks, unless it is settled. */
export function readRules<Force>(
  { mapRules, keywordsOf }: RulePlaces<Force>,
  force: Force,
  isDue: (rule: SpecialRule) => boolean = () => true,
): Force {
  const held = rulesIn({ mapRules }, force);
  if (held.length === 0) return force;
  // Before its texts are read, which is slow.
  requireBytesWithin('textMegabytes', sum(held.map(({ rule }) => rule.text.length)));
  const bearers = new Map(held.map(({ bearer }) => [bearer.holder, bearer]));
  const read = ruleReader({
    rules: distinctRules(held.map(({ rule }) => rule)),
    keywords: keywordsOf(force),
    plays: (effect, holder) => bearers.get(holder)?.plays(effect) ?? false,
  });
  return mapRules(force, (rule, bearer) => {
    const { name, text, source, readBy } = rule;
    const isSettled = rule.status !== 'unapplied' || (readBy === 'us' && rule.unread !== undefined);
    if (isSettled || !isDue(rule)) return rule;
    const words = rule.unread ?? (text || name);
    return { ...read({ name, text: words, source }, bearer), text, readBy };
  });
}
