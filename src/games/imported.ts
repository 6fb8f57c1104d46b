import type { ZodType } from 'zod';
import type { Item } from '../engine/settings.ts';
import type { Remark } from '../files/remarks.ts';
import { shaped } from '../files/set-up.ts';
import { files } from '../files/words.ts';
import type { SpecialRule } from '../tabletop/effects/vocabulary.ts';
import { ruleReading } from '../tabletop/effects/words/reading.ts';
import { corrections, type ForceEditor } from './editor.ts';
import type { Imported, Importer } from './module.ts';
import { isUnplayed } from './special-rules.ts';

type Shortfall = 'unmodelled' | 'in-part' | 'weapon-rule';

function shortfallOf({ status, source }: SpecialRule): Shortfall {
  if (status === 'partial') return 'in-part';
  return source === 'weapon' ? 'weapon-rule' : 'unmodelled';
}

/** A force that has just been read, with each rule of each unit listed, and a warning for what is not played. */
export function importedForce<Force>(
  editor: ForceEditor<Force>,
  { name, content }: Pick<Item, 'name'> & { content: Force },
  doubts: readonly Remark[],
): Imported {
  editor.mapRules(content, (rule, { names, plays }) =>
    rule.effects.every(plays) ? rule : corrections.refuse('unplayable', { name: names[0] ?? name, what: rule.name }),
  );
  const common = editor.commonRules?.(content) ?? [];
  const unplayed = new Map<string, Remark>();
  const warn = (bearer: string, what: string, key: Shortfall = 'unmodelled'): void => {
    unplayed.set(`${bearer}\n${what}`, { ...files.remark(key, { name: bearer, what }), isAboutRule: true });
  };
  const rules = editor.units(content, 'en').flatMap((unit) => {
    const own = unit.rules.map(({ rule }) => rule);
    for (const rule of own.filter(isUnplayed)) warn(unit.name, rule.name, shortfallOf(rule));
    for (const what of unit.unmodelled) warn(unit.name, what);
    const distinct = new Map([...common, ...own].map((rule) => [`${rule.source} ${rule.name}`, rule]));
    const read = [...distinct.values()].map((rule) => ({
      unit: unit.name,
      name: rule.name,
      source: rule.source,
      status: rule.status,
      reading: ruleReading(rule, { language: 'en', literal: String }),
    }));
    const builtIn = unit.builtIn.map((rule) => ({
      unit: unit.name,
      status: 'applied',
      ...rule,
      reading: rule.reading ?? `played as the rulebook’s “${rule.name}”`,
    }));
    return [...read, ...builtIn];
  });
  for (const rule of common.filter(isUnplayed)) warn(name, rule.name, shortfallOf(rule));
  return {
    kind: 'force',
    name,
    content,
    ...editor.measure(content),
    rules,
    warnings: [...doubts, ...unplayed.values()],
  };
}

/** An importer's `adopt`. `checked` refuses what the shape alone cannot. */
export function forceAdopter<Force>(
  editor: ForceEditor<Force>,
  shape: ZodType<Force>,
  checked = (force: Force): Force => force,
): Importer['adopt'] {
  return ({ kind, name, content }) =>
    kind === 'force' ? importedForce(editor, { name, content: checked(shaped(shape, name, content)) }, []) : undefined;
}
