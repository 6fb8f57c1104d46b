// Some models come with a unit and then leave it, by a rule that the game does not play: they stay in its ranks.
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { settledRule } from '../../special-rules.ts';
import type { Datasheet, Kind } from '../rules/army.ts';
import { hasWord, wordsOf } from './entries.ts';

/** It captures what they are called. */
const ACCOMPANYING =
  /\b(?:accompanying (?:\p{L}+ ){0,2}?(\p{L}+)(?: models)? (?:are|is)|les (\p{L}+) qui l[’']accompagnent)\b/iu;
const APART = /\b(?:separate unit|embarked|unité (?:séparée|distincte)|embarqué)/i;
const OF_A_UNIT = /\bunit/i;

function companionsIn({ text }: SpecialRule): string[] {
  const [, english, french] = (APART.test(text) && ACCOMPANYING.exec(text)) || [];
  return wordsOf(english ?? french ?? '');
}

/** What is written for them as a unit of their own would reach the wrong models, so it is left to the umpire's hand. */
export function withCompanionsSettled(sheet: Datasheet): Datasheet {
  const { rules = [], kinds } = sheet;
  const nouns = [...rules, ...kinds.flatMap((kind) => kind.rules ?? [])].flatMap(companionsIn);
  const namesThem = (text: string): boolean => nouns.some((noun) => hasWord(wordsOf(text), noun));
  const isCompanion = ({ name }: Kind): boolean => namesThem(name);
  if (!kinds.some(isCompanion) || kinds.every(isCompanion)) return sheet;

  const settled = (held: readonly SpecialRule[], isAstray: (text: string) => boolean): SpecialRule[] =>
    held.map((rule) => (isAstray(rule.text) ? settledRule(rule.name, rule.text) : rule));
  return {
    ...sheet,
    rules: settled(rules, namesThem),
    kinds: kinds.map((kind) => ({
      ...kind,
      rules: settled(kind.rules ?? [], isCompanion(kind) ? (text) => OF_A_UNIT.test(text) : namesThem),
    })),
  };
}
