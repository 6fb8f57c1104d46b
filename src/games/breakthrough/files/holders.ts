// Whose a rule is, where a roster prints it on the unit and its words say otherwise, or the reverse.
import { everything, type Selection } from '../../../files/roster.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { lacking, settledRule } from '../../special-rules.ts';
import { abilitiesOf } from './abilities.ts';
import type { Doubt } from './doubts.ts';
import { hasWord, headOf, wordsOf } from './entries.ts';
import type { Soldier } from './loadouts.ts';

const CARRIED =
  /\b(?:models?|bearers?|figurines?|porteurs?) (?:(?:that |who )?is )?(?:equipped with|armed with|with|carrying|that carries|of|(?:équipée|dotée|armée)s? d[e’']|avec) ?(?:an? |the |une? )?(.{1,60})/i;
const ARTICLE = /^(?:the|an?|each|une?|l[ae]|chaque) /i;
const THIS_UNIT = /\b(this unit|cette unité)/i;
const THIS_MODEL = /\b(this model|bearer|cette figurine|porteur)/i;

function beginsWith(text: string, name: string): boolean {
  const opening = wordsOf(text.slice(0, 2 * name.length));
  const words = wordsOf(headOf(name));
  return words.length > 0 && words.every((word, at) => opening[at] === word);
}

/** `Kite shield: a model equipped with a kite shield…` */
function isOfWargear({ name, text }: SpecialRule): boolean {
  return beginsWith(CARRIED.exec(text)?.[1] ?? '', name);
}

function isNamedIn(entries: readonly Selection[], { name }: SpecialRule): boolean {
  const words = wordsOf(headOf(name));
  const names = entries.map((entry) => wordsOf(entry.name));
  return names.some((each) => words.every((word) => hasWord(each, word)));
}

/** Undefined if it is the whole unit's. */
function holdersOf(rule: SpecialRule, soldiers: readonly Soldier[], unit: Selection): Soldier[] | undefined {
  const subject = rule.text.replace(ARTICLE, '');
  const carries = ({ pieces }: Soldier): boolean =>
    isNamedIn(
      pieces.map(({ entry }) => entry),
      rule,
    );
  const isSubject = ({ group }: Soldier): boolean =>
    subject !== rule.text && beginsWith(subject, group.line.name) && !beginsWith(unit.name, group.line.name);
  const holders = soldiers.filter(isOfWargear(rule) ? carries : isSubject);
  return holders.length > 0 ? holders : undefined;
}

export interface Holdings {
  readonly ofUnit: readonly SpecialRule[];
  readonly ofModels: ReadonlyMap<Soldier, readonly SpecialRule[]>;
}

/** `rules` are printed on the unit, apart from any model. */
export function handOut(
  rules: readonly SpecialRule[],
  soldiers: readonly Soldier[],
  unit: Selection,
  doubt: Doubt,
): Holdings {
  const ofUnit: SpecialRule[] = [];
  const ofModels = new Map<Soldier, SpecialRule[]>(soldiers.map((soldier) => [soldier, []]));
  for (const rule of rules) {
    const holders = holdersOf(rule, soldiers, unit);
    const isUnbought =
      isOfWargear(rule) && lacking([rule], abilitiesOf(unit)).length === 0 && !isNamedIn(everything(unit), rule);
    if (isUnbought) doubt('unbought', { entry: rule.name });
    for (const soldier of holders ?? []) ofModels.get(soldier)?.push(rule);
    if (!holders) ofUnit.push(isUnbought ? settledRule(rule.name, rule.text) : rule);
  }
  return { ofUnit, ofModels };
}

/** Of a unit whose entry is itself a model, the rules that its companions share. */
export function sharedWithCompanions(unit: Selection): SpecialRule[] {
  return abilitiesOf(unit).filter(({ text }) => THIS_UNIT.test(text) && !THIS_MODEL.test(text));
}
