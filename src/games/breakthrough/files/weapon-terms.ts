// A roster defines a term such as `Venomous` once, among its abilities, and its weapons only name it.
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import { fold } from '../../../text/names.ts';
import { distinctRules, lacking, rulesIn } from '../../special-rules.ts';
import type { Army, Datasheet, Weapon } from '../rules/army.ts';
import { rulePlaces } from './rules.ts';

const OF_A_WEAPON =
  /^(this weapon|cette arme)\b|\b(weapons? with this ability|armes? (avec|dotées? de) cette aptitude|place a counter next to it|placez un pion à côté)/i;

function names({ source, text }: SpecialRule, term: SpecialRule): boolean {
  return source === 'weapon' && fold(term.name) !== '' && fold(text).includes(fold(term.name));
}

/** Each such definition goes to the weapons that name it, since it is no unit's ability. */
export function withWeaponTerms(army: Army): Army {
  const all = rulesIn(rulePlaces, army).map(({ rule }) => rule);
  const defined = distinctRules(all.filter(({ source, text }) => source === 'ability' && OF_A_WEAPON.test(text)));
  const ofWeapons = defined.length > 0 ? distinctRules(all) : [];
  const terms = defined.filter((term) => ofWeapons.some((rule) => names(rule, term)));
  if (terms.length === 0) return army;

  const explained = (weapon: Weapon): Weapon => {
    const { rules = [] } = weapon;
    const named = terms.filter((term) => rules.some((rule) => names(rule, term)));
    const definitions = named.map((term): SpecialRule => ({ ...term, source: 'weapon' }));
    return named.length > 0 ? { ...weapon, rules: distinctRules([...rules, ...definitions]) } : weapon;
  };
  const sorted = (unit: Datasheet): Datasheet => ({
    ...unit,
    rules: lacking(unit.rules ?? [], terms),
    kinds: unit.kinds.map((kind) => ({
      ...kind,
      rules: lacking(kind.rules ?? [], terms),
      weapons: kind.weapons.map(explained),
    })),
  });
  return { units: army.units.map(sorted), rules: lacking(army.rules ?? [], terms) };
}
