// The logic of conditions, within the shapes that the vocabulary has: all of several, each a test or any of several.

import type { Condition, Keywords, Test } from '../vocabulary.ts';

function flipped(test: Test): Test {
  const { not, ...plain } = test;
  return not ? plain : { ...plain, not: true };
}

export function anyOf(conditions: readonly Condition[]): Condition[] {
  const of = conditions.flatMap((condition) => (condition.is === 'any' ? condition.of : [condition]));
  return of.length > 1 ? [{ is: 'any', of }] : of;
}

/** Undefined where the vocabulary cannot say it. */
export function negated(conditions: readonly Condition[]): Condition[] | undefined {
  const [first, ...others] = conditions;
  if (!first) return undefined;
  if (others.length === 0) return first.is === 'any' ? first.of.map(flipped) : [flipped(first)];
  const tests = conditions.filter((condition) => condition.is !== 'any');
  return tests.length === conditions.length ? anyOf(tests.map(flipped)) : undefined;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export function having(is: 'self' | 'foe', keywords: Keywords | undefined): Condition[] {
  return keywords ? [{ is, keywords }] : [];
}
