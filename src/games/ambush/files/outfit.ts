// What a warrior has, from a file's names, profiles and texts: our gear and traits, and its own weapons and rules.
import { upTo } from '../../../engine/lists.ts';
import { requireWithin, type Source } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { shortName } from '../../../files/row.ts';
import { LANGUAGES, type Language, translated } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import { ruleFromItem } from '../../rule-rows.ts';
import { distinctRules, unreadRule } from '../../special-rules.ts';
import { OWED_SKILL } from '../rules/aftermath.ts';
import { HAND_WEAPONS, handWeaponOf } from '../rules/arms.ts';
import { mountIn } from '../rules/mounts.ts';
import type { OwnWeapon, Trait, Warrior } from '../rules/warband.ts';
import { bandWords } from './doubts.ts';
import { sortKit } from './kit.ts';
import { nameOf } from './names.ts';

/** Every list has several names for these. */
const SYNONYMOUS = ['club', 'dagger', 'double-handed', 'knives', 'claws', 'spear', 'sword'];
const TWO_HANDED = /\b(two|double|2)[- ]handed\b|à (deux|2) mains/i;
const USER = /^(-?|(as|comme)?(the|l|le)?(user|utilisateur|porteur)|s|f)$/;

const ARM_WORDS = {
  en: { reach: 'range', power: 'S', hands: 'two-handed' },
  fr: { reach: 'portée', power: 'F', hands: 'à deux mains' },
};

export interface KitItem {
  readonly name: string;
  readonly text: string;
  /** Set if the file gives it a weapon's profile. */
  readonly figures?: { readonly strength: string; readonly range?: string; readonly isTwoHanded?: boolean };
  /** It is listed as equipment, and nothing more is known of it. */
  readonly isCarried?: boolean;
}

export type Outfit = Pick<Warrior, 'gear' | 'traits' | 'unmodelled' | 'rules' | 'arms'>;

/** From a sheet or a form: a name, `Name: what it does`, or a weapon as `armText` writes it. */
export function itemWritten(written: string, isCarried: boolean): KitItem[] {
  const [, count = '1', name = '', inside = ''] = /^(?:(\d) ?[x×] )?(.+?) ?\(([^()]*)\)$/.exec(written) ?? [];
  const parts = inside.split(',').map((part) => part.trim());
  const strength = parts.find((part) => /^[SF] ?[+-]?\d/i.test(part));
  if (!strength) {
    const rule = ruleFromItem(written);
    return [{ name: rule.text ? rule.name : written, text: rule.text, isCarried: isCarried && !rule.text }];
  }
  const range = parts.find((part) => /^(range|port[ée]e) ?\d/i.test(part));
  const isTwoHanded = parts.some((part) => TWO_HANDED.test(part) && part.length < 16);
  const text = parts.filter((part) => part !== strength && part !== range && !TWO_HANDED.test(part)).join(', ');
  return upTo(Number(count)).map(() => ({ name, text, figures: { strength: strength.slice(1), range, isTwoHanded } }));
}

/** Its own weapons, a pair counting once. */
export function distinctArms({ arms = [] }: Warrior): OwnWeapon[] {
  return [...new Map(arms.map((arm) => [arm.name, arm])).values()];
}

export function armText({ name, range, strength, bonus = 0, twoHanded }: OwnWeapon, language: Language): string {
  const { reach, power, hands } = ARM_WORDS[language];
  const force = strength ?? `${bonus < 0 ? '' : '+'}${bonus}`;
  return `${name} (${[range && `${reach} ${range}`, `${power} ${force}`, twoHanded && hands].filter(Boolean).join(', ')})`;
}

/** English, unless more of the names are ours in French. */
export function languageOfKit(names: readonly string[]): Language {
  const known = names.slice(0, 400).flatMap((name) => sortKit([name], {}).gear.map((id) => ({ id, name: fold(name) })));
  const countIn = (language: Language): number =>
    known.filter(({ id, name }) => !/^lances?$/.test(name) && fold(nameOf(id, language)) === name).length;
  return countIn('fr') > countIn('en') ? 'fr' : 'en';
}

/** Undefined if it cannot be read. */
function strengthIn(text: string): Pick<OwnWeapon, 'strength' | 'bonus'> | undefined {
  const [, before = '', sign, figure] = /^(\D*?)([+-]?) ?(\d{1,2})\b/.exec(text.trim()) ?? [];
  if (figure === undefined) return USER.test(fold(text)) ? {} : undefined;
  if (!USER.test(fold(before)) || Number(figure) > 10) return undefined;
  if (!sign) return Number(figure) > 0 ? { strength: Number(figure) } : undefined;
  return Number(figure) === 0 ? {} : { bonus: Number(sign + figure) };
}

function armFrom({ name, text, figures }: KitItem, bearer: string, doubts: Remark[]): OwnWeapon {
  const strength = strengthIn(figures?.strength ?? '');
  const range = Number(/\d{1,2}/.exec(figures?.range ?? '')?.[0]);
  if (!strength)
    doubts.push(bandWords.remark('weapon-figure', { name: bearer, item: name, text: figures?.strength ?? '' }));
  return {
    name: shortName(
      name
        .replace(/[();,]/g, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
    ...(range > 0 && { range }),
    ...strength,
    ...((figures?.isTwoHanded ?? TWO_HANDED.test(text)) && { twoHanded: true }),
    rules: text ? [unreadRule(name, text, 'weapon')] : [],
  };
}

/** The French for a spear is the English for a horseman's weapon. A profile, where there is one, tells them apart. */
function isLance({ name, figures }: KitItem, language: Language): boolean {
  const strength = figures && strengthIn(figures.strength);
  return /^lances?$/.test(fold(name)) && (language === 'en' || (strength?.bonus ?? 0) >= 2);
}

/** Says so where one of our weapons stands in for the file's under another name, or with another strength. */
function swapOf(item: KitItem, id: string, name: string): Remark | undefined {
  const words = LANGUAGES.flatMap((language) =>
    nameOf(id, language)
      .split(/[\s'’-]/)
      .map(fold),
  );
  const isNamesake =
    SYNONYMOUS.includes(id) ||
    [...words, ...id.split('-')].some((word) => word.length > 2 && fold(item.name).includes(word));
  const ours = id in HAND_WEAPONS ? handWeaponOf(id) : undefined;
  const printed = item.figures && strengthIn(item.figures.strength);
  const bonuses = [ours?.strength ?? 0, ours?.opening];
  const differs =
    ours &&
    printed &&
    id !== 'cavalry-lance' &&
    (printed.strength !== undefined || !bonuses.includes(printed.bonus ?? 0));
  if (isNamesake && !differs) return undefined;
  const say = (language: Language): string => {
    const values = { name, item: item.name, ours: nameOf(id, language), text: item.figures?.strength ?? '' };
    return bandWords.remark(differs ? 'other-figures' : 'played-as', values).text[language];
  };
  return { text: translated(say) };
}

export function outfitOf(items: readonly KitItem[], source: Source, language: Language, doubts: Remark[]): Outfit {
  const { name = '' } = source;
  const gear: string[] = [];
  const traits = new Set<Trait>();
  const arms: OwnWeapon[] = [];
  const unknown: KitItem[] = [];
  const noted: Remark[] = [];
  for (const item of items) {
    const known = sortKit([isLance(item, language) ? 'cavalry-lance' : item.name], source);
    const [id] = known.gear;
    const swap = id && swapOf(item, id, name);
    if (swap) noted.push(swap);
    gear.push(...known.gear);
    for (const trait of known.traits) traits.add(trait);
    if (known.unmodelled.length > 0 && item.figures) arms.push(armFrom(item, name, noted));
    else if (known.unmodelled.length > 0) unknown.push(item);
    requireWithin('equipment', gear.length + arms.length, source);
    requireWithin('specialRules', unknown.length, source);
  }
  const lance = items.find(
    (item) => sortKit([item.name], source).gear[0] === 'cavalry-lance' || isLance(item, language),
  );
  if (lance && !mountIn(gear)) noted.push(bandWords.remark('lance-afoot', { name, item: lance.name }));

  // Rather than leave a warrior bare-handed, what he carries and we do not know is taken for his weapon.
  const isArmed = gear.some((id) => handWeaponOf(id)) || arms.some(({ range }) => !range);
  const makeshift = isArmed ? undefined : unknown.find(({ isCarried }) => isCarried);
  if (makeshift) {
    arms.push(armFrom(makeshift, name, noted));
    noted.push(bandWords.remark('plain-weapon', { name, item: makeshift.name }));
  }
  doubts.push(...new Map(noted.map((doubt) => [doubt.text.en, doubt])).values());
  const owed = unknown.filter((item) => item.name === OWED_SKILL);
  const others = unknown.filter((item) => item.name !== makeshift?.name && !owed.includes(item));
  const rules = distinctRules(others.map((item) => unreadRule(item.name, item.text)));
  return {
    gear,
    traits: [...traits],
    unmodelled: owed.map((item) => item.name),
    ...(rules.length > 0 && { rules }),
    ...(arms.length > 0 && { arms }),
  };
}
