// An army built from menus. Lists price a unit as a whole, so each of its models costs an equal share.
import { must, sum } from '../../../engine/lists.ts';
import type { Language } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { countsAround, type ForceBuilder, type Menu } from '../../builder.ts';
import { lacking } from '../../special-rules.ts';
import { ARMIES } from '../armies.ts';
import type { Army, Datasheet } from '../rules/army.ts';
import { armyPoints, checked, modelCount } from './assemble.ts';

const words = new Phrasebook({
  en: {
    total: '{points, number} points, {models, plural, one {# model} other {# models}}',
    cost: 'The unit then costs {points, number} points',
  },
  fr: {
    total: '{points, number} points, {models, plural, one {# figurine} other {# figurines}}',
    cost: 'L’unité vaut alors {points, number} points',
  },
});

const MOST_OFFERED = 24;

function resized(unit: Datasheet, kind: number, count: number): Datasheet {
  const { modelPoints = unit.points / modelCount(unit) } = unit;
  const kinds = unit.kinds.with(kind, { ...must(unit.kinds[kind], 'kind'), count }).filter((each) => each.count > 0);
  return { ...unit, kinds, modelPoints, points: Math.round(modelPoints * modelCount({ ...unit, kinds })) };
}

function sizeMenu(army: Army, at: number, kind: number, language: Language): Menu<Army> {
  const unit = must(army.units[at], 'unit');
  const { name, count: present } = must(unit.kinds[kind], 'kind');
  const most = unit.keywords.includes('character') && modelCount(unit) === 1 ? 1 : MOST_OFFERED;
  return {
    id: `size-${kind}-${unit.kinds.length}`,
    name,
    options: countsAround(present, unit.kinds.length > 1 ? 0 : 1, most).map((count) => ({
      value: String(count),
      label: String(count),
      hint: words.in(language)('cost', { points: resized(unit, kind, count).points }),
      chosen: count === present,
      result: () => checked({ ...army, units: army.units.with(at, resized(unit, kind, count)) }),
    })),
  };
}

export const builder: ForceBuilder<Army> = {
  ours: ARMIES,
  empty: { units: [] },
  /** The rules of its own army come with it. */
  enlist(army, source, at) {
    const unit = must(source.units[at], 'unit');
    const { rules: own = [] } = unit;
    const brought = lacking(source.rules ?? [], [...own, ...(army.rules ?? [])]);
    const newcomer = brought.length > 0 ? { ...unit, rules: [...own, ...brought] } : unit;
    return checked({ ...army, units: [...army.units, newcomer] });
  },
  without: (army, at) => ({ ...army, units: army.units.toSpliced(at, 1) }),
  menus: (army, at, language) =>
    must(army.units[at], 'unit').kinds.map((_, kind) => sizeMenu(army, at, kind, language)),
  total: (army, language) =>
    words.in(language)('total', { points: armyPoints(army), models: sum(army.units.map(modelCount)) }),
};
