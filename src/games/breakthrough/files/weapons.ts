// The weapons of one of a roster's entries.
import type { Profile as Printed, Selection } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { fold } from '../../../text/names.ts';
import { unreadRule } from '../../special-rules.ts';
import type { Weapon } from '../rules/army.ts';
import type { Doubt } from './doubts.ts';
import { isWeapon, textOf } from './entries.ts';
import { readAmount, readPiercing, readShots, readStrength, readType } from './figures.ts';

const BLANK = /^([-–—*]|n\/a|)$/i;
const NONE = /^([-–—]|n\/a|)$/i;
const ABOUT_PROFILES = /\bprofile?s\b/i;
const USUAL_RANGE = 12;

function rulesOf(printed: Printed): SpecialRule[] {
  const text = textOf(printed, 'abilities', 'aptitudes', 'capacites');
  return BLANK.test(text) ? [] : [unreadRule(printed.name, text, 'weapon')];
}

/** It has no figures, and only says how the profiles after it are used. */
function isHeading(printed: Printed): boolean {
  return ['type', 'ap', 'pa', 'd'].every((column) => BLANK.test(textOf(printed, column)));
}

/** A figure that cannot be read gives way to the plainest one, and its owner is told. */
function weaponFrom(printed: Printed, doubt: Doubt): Omit<Weapon, 'mount'> {
  const guess = <Value extends string | number>(stat: string, text: string, value: Value): Value => {
    doubt('figure', { entry: printed.name, stat, text, value });
    return value;
  };
  const reach = textOf(printed, 'range', 'portee');
  const kind = textOf(printed, 'type');
  const strength = textOf(printed, 's', 'f');
  const piercing = textOf(printed, 'ap', 'pa');
  const damage = textOf(printed, 'd');
  // Such as a flare, which only has a rule.
  const isHarmless = [strength, damage].every((text) => NONE.test(text));
  const type = readType(kind) ?? guess('type', kind, readType(reach) ?? 'assault');
  const longest = Number(/(\d{1,3})\D*$/.exec(reach)?.[1]);
  if (/\d\D*[-–]\D*\d/.test(reach)) doubt('least-range', { entry: printed.name, text: reach });
  return {
    name: shortName(printed.name),
    type,
    range: type === 'melee' ? 0 : longest || guess('range', reach, USUAL_RANGE),
    shots: type === 'melee' ? '1' : (readShots(kind) ?? guess('type', kind, '1')),
    strength: readStrength(isHarmless ? '-' : strength) ?? guess('S', strength, 'user'),
    ap: readPiercing(piercing) ?? guess('AP', piercing, 0),
    damage: readAmount(isHarmless ? '0' : damage) ?? guess('D', damage, '1'),
    traits: [],
  };
}

/** Of an ability or a rule beside a weapon's profiles: it says how they are used. */
export function isAboutProfiles(text: string, entry: Selection): boolean {
  const isWeaponEntry = entry.type === 'upgrade' && entry.profiles.filter(isWeapon).length > 1;
  return isWeaponEntry && ABOUT_PROFILES.test(text);
}

function mountOf(name: string): string {
  return shortName(name.replace(/ ?(\(.*\)|[,:] .*| [-–] .*)$/, '')) || shortName(name);
}

export function weaponsOf(entry: Selection, doubt: Doubt): Weapon[] {
  const printed = entry.profiles.filter(isWeapon);
  const headings = printed.filter(isHeading);
  const abilities = entry.profiles.map((each) => ({ name: each.name, text: textOf(each, 'description') }));
  const notes = [...abilities, ...entry.rules].filter(({ text }) => isAboutProfiles(text, entry));
  const common = [...headings.flatMap(rulesOf), ...notes.map(({ name, text }) => unreadRule(name, text, 'weapon'))];
  const isOneWeapon = common.length > 0 || fold(entry.name).startsWith('combi');
  return printed
    .filter((each) => !isHeading(each))
    .map((each) => {
      const rules = [...common, ...rulesOf(each)];
      const mount = isOneWeapon ? shortName(entry.name) : mountOf(each.name);
      return { ...weaponFrom(each, doubt), mount, ...(rules.length > 0 && { rules }) };
    });
}

/** The rules of a weapon that has no figures at all, such as a bomb. */
export function rulesWithoutWeapon({ profiles }: Selection): SpecialRule[] {
  const printed = profiles.filter(isWeapon);
  const rules = printed.every(isHeading) ? printed.flatMap(rulesOf) : [];
  return rules.map((rule) => ({ ...rule, source: 'ability' }));
}
