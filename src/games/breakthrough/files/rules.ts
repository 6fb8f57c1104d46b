// Where an army's special rules hang.
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
import type { BorneRule } from '../../editor.ts';
import { type Bearer, changed, isSameRule, type RuleChange, type RulePlaces } from '../../special-rules.ts';
import type { Army, Datasheet, Kind } from '../rules/army.ts';
import { isPlayed } from '../rules/played.ts';

function bearerOf(
  holder: Bearer['holder'],
  unit: Datasheet | undefined,
  kinds: readonly Kind[],
  keywords: readonly string[],
): Bearer {
  const [kind] = kinds;
  const isOneMove = kind?.track.length === 0 && kinds.every(({ profile }) => profile.M === kind.profile.M);
  const carried = kinds.flatMap(({ weapons, rules = [] }) => [...weapons, ...rules, ...(unit?.rules ?? [])]);
  const names = new Set(kinds.map(({ name }) => name));
  return {
    holder,
    names: unit ? [unit.name, ...(names.size === 1 ? names : [])] : [],
    keywords,
    gear: [...new Set(carried.map(({ name }) => name))],
    move: isOneMove ? kind.profile.M : undefined,
    plays: (effect) => isPlayed(effect, holder),
  };
}

function keywordsOf({ labels = [], keywords }: Datasheet): string[] {
  return [...labels, ...keywords];
}

function mapUnit(unit: Datasheet, change: RuleChange): Datasheet {
  const mapKind = (kind: Kind): Kind => {
    const keywords = [...keywordsOf(unit), ...(kind.labels ?? [])];
    const wielder = bearerOf('weapon', unit, [kind], keywords);
    const weapons = kind.weapons.map((weapon) => changed(weapon, wielder, change));
    return changed({ ...kind, weapons }, bearerOf('model', unit, [kind], keywords), change);
  };
  const whole = bearerOf('unit', unit, unit.kinds, keywordsOf(unit));
  return changed({ ...unit, kinds: unit.kinds.map(mapKind) }, whole, change);
}

export const rulePlaces: RulePlaces<Army> = {
  keywordsOf: ({ units }) => units.map(keywordsOf),
  mapRules(army, change) {
    const { units } = army;
    const common = units[0]?.labels?.filter((label) => units.every(({ labels }) => labels?.includes(label))) ?? [];
    const bearer = bearerOf(
      'unit',
      undefined,
      units.flatMap(({ kinds }) => kinds),
      common,
    );
    return changed({ ...army, units: units.map((unit) => mapUnit(unit, change)) }, bearer, change);
  },
};

/** Each once, with all that bear it. */
export function borneRules({ rules = [], kinds }: Datasheet): BorneRule[] {
  const borne: { rule: SpecialRule; bearers: Set<string> }[] = [];
  const add = (held: readonly SpecialRule[] | undefined, bearer: string): void => {
    for (const rule of held ?? []) {
      const known = borne.find((each) => isSameRule(each.rule, rule));
      if (known) known.bearers.add(bearer);
      else borne.push({ rule, bearers: new Set([bearer]) });
    }
  };
  add(rules, '');
  for (const kind of kinds) add(kind.rules, `${kind.count} × ${kind.name}`);
  for (const weapon of kinds.flatMap(({ weapons }) => weapons)) add(weapon.rules, weapon.name);
  return borne.map(({ rule, bearers }) => ({ rule, bearer: [...bearers].filter(Boolean).join(', ') }));
}
