// Special rules in a spreadsheet or a form, as docs/forces.md describes. The same for every table game.
import { requireWithin, type Source } from '../files/limits.ts';
import type { Row } from '../files/row.ts';
import { SPECIAL_RULE, type SpecialRule } from '../tabletop/effects/vocabulary.ts';
import { fold } from '../text/names.ts';
import { explainedRule, ownersRule, unreadRule } from './special-rules.ts';

export const RULE_COLUMNS = {
  rule: 'rule|règle',
  ruleText: 'rule text|texte de la règle|texte',
  effect: 'effect|effet',
  ruleOf: 'rule of|règle de',
} as const;
type Column = keyof typeof RULE_COLUMNS;
type RuleRow = Pick<Row<Column>, 'text' | 'prose' | 'refuse'>;

export const LONG_COLUMNS = ['ruleText', 'effect'] as const;

export interface WrittenRule {
  readonly rule: SpecialRule;
  /** What bears it, folded; empty for the row's own piece. */
  readonly of: string;
  readonly row: RuleRow;
}

export interface RuledRow<Own extends string> {
  readonly row: Row<Own | Column>;
  readonly rules: WrittenRule[];
}

/** `Name (what it does)`, `Name: what it does`, or either part alone. */
export function ruleFromItem(item: string, source?: SpecialRule['source']): SpecialRule {
  const [, name = item, text = ''] = /^([^:()]+?) ?: (.+)$/.exec(item) ?? /^([^()]+?) ?\((.* .*)\)$/.exec(item) ?? [];
  return unreadRule(name, text, source);
}

/** Effects as an export writes them. */
function effectsIn(row: RuleRow): SpecialRule['effects'] {
  try {
    return SPECIAL_RULE.shape.effects.parse(JSON.parse(row.text('effect')));
  } catch {
    return row.refuse('effect', 'other');
  }
}

function ruleIn(row: RuleRow): WrittenRule[] {
  const words = row.prose('effect');
  if (!row.text('rule') && !row.text('ruleText') && !words) return [];
  const plain = unreadRule(row.text('rule') || row.text('ruleText') || words, row.prose('ruleText'));
  const of = row.text('ruleOf') && fold(row.text('ruleOf'));
  if (words.startsWith('[')) return [{ rule: ownersRule(plain, effectsIn(row)), of, row }];
  return [{ rule: words ? explainedRule(plain, words) : plain, of, row }];
}

/** A row that holds nothing but a rule gives it to the row above. */
export function withRules<Own extends string>(rows: readonly Row<Own | Column>[]): RuledRow<Own>[] {
  const ruled: RuledRow<Own>[] = [];
  for (const row of rows) {
    const above = ruled.at(-1);
    if (above && row.holdsOnly(Object.keys(RULE_COLUMNS))) above.rules.push(...ruleIn(row));
    else ruled.push({ row, rules: ruleIn(row) });
    requireWithin('specialRules', above?.rules.length ?? 0, { name: above?.row.first, line: row.line });
  }
  return ruled;
}

export function rulesOf(written: readonly WrittenRule[], ...bearers: string[]): SpecialRule[] {
  return written.filter(({ of }) => bearers.includes(of)).map(({ rule }) => rule);
}

export function weaponRulesOf(written: readonly WrittenRule[], ...names: string[]): SpecialRule[] {
  return rulesOf(written, ...names.map(fold)).map((rule) => ({ ...rule, source: 'weapon' }));
}

/** Refuses a rule of something that its row does not have. */
export function requireBearers(written: readonly WrittenRule[], names: readonly string[]): void {
  const known = names.map(fold);
  written.find(({ of }) => of !== '' && !known.includes(of))?.row.refuse('ruleOf', 'other');
}

/** Under `RULE_COLUMNS`. Our own readings are left out, as they are made again from the text. */
export function ruleCells({ name, text, effects, status, unread, readBy }: SpecialRule, of = ''): string[] {
  const owners = status === 'unapplied' ? (unread ?? '') : JSON.stringify(effects);
  return [name, text, readBy === 'owner' ? owners : '', of];
}

/** One line each, as a form shows them. */
export function ruleNames(rules: readonly SpecialRule[] = []): string {
  return rules.map(({ name }) => name).join('\n');
}

/** A form's field of rules, which has one to a line. */
export function ruleItems(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** From a form: an item that names one of `known` is that rule, and any other is a new one. */
export function rulesFromItems(items: readonly string[], known: readonly SpecialRule[], bearer: Source): SpecialRule[] {
  requireWithin('specialRules', items.length, bearer);
  const abilities = known.filter(({ source }) => source === 'ability');
  return items.map((item) => abilities.find(({ name }) => fold(name) === fold(item)) ?? ruleFromItem(item));
}
