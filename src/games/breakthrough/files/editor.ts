// An army as it was understood, and its owner's corrections. A unit's first part is itself, and the others its kinds.
import { best, must, sum, upTo } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { shortName } from '../../../files/row.ts';
import { readingOf } from '../../../tabletop/effects/words/reading.ts';
import type { Language } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import {
  type BuiltInRule,
  corrections,
  type Fields,
  type ForceEditor,
  figuresIn,
  hintsIn,
  linesIn,
  tallied,
  type UnitReview,
  wholeIn,
} from '../../editor.ts';
import { ruleItems, ruleNames, rulesFromItems } from '../../rule-rows.ts';
import { knownRules } from '../../special-rules.ts';
import { armyIn } from '../armies.ts';
import { type Army, type Datasheet, type Kind, NEVER, type Profile, type Weapon } from '../rules/army.ts';
import { TRAITS } from '../rules/built-in.ts';
import { armyPoints, checked, modelCount } from './assemble.ts';
import { readCapacity, readInvulnerable, readKeywords, readStat, STATS, statNamed } from './figures.ts';
import { borneRules, rulePlaces } from './rules.ts';
import { severalIn, weaponWritten } from './sheet.ts';

const words = new Phrasebook({
  en: {
    summary: '{models, plural, one {# model} other {# models}}, {points} points',
    unit: 'The whole unit',
    addition: 'Add other models',
    capacity: 'Carries {count} models',
    powers: 'Powers: {names}',
    track: 'With {most} wounds left or fewer: {figures}',
    stats: 'M WS BS S T W A Ld Sv',
    types:
      '{type, select, assault {Assault} heavy {Heavy} rapid {Rapid Fire} grenade {Grenade} pistol {Pistol} other {Melee}}',
    user: 'User',
    'hint.count': '0 takes these models away.',
    'hint.profile': 'Such as M 6, WS 3+, Sv 3+/5++',
    'hint.weapons': 'Each model’s, one to a line: 2x Name (range, type, S, AP, D), or a name that the army has.',
    'hint.keywords': 'Parted by commas. “transport 10” gives its capacity.',
  },
  fr: {
    summary: '{models, plural, one {# figurine} other {# figurines}}, {points} points',
    unit: 'Toute l’unité',
    addition: 'Ajouter d’autres figurines',
    capacity: 'Transporte {count} figurines',
    powers: 'Pouvoirs : {names}',
    track: 'À {most} PV ou moins : {figures}',
    stats: 'M CC CT F E PV A Cd Svg',
    types:
      '{type, select, assault {Assaut} heavy {Lourde} rapid {Tir rapide} grenade {Grenade} pistol {Pistolet} other {Mêlée}}',
    user: 'Porteur',
    'hint.count': '0 retire ces figurines.',
    'hint.profile': 'Par exemple M 6, CC 3+, Svg 3+/5++',
    'hint.weapons': 'Par figurine, une par ligne : 2x Nom (portée, type, F, PA, D), ou un nom connu de l’armée.',
    'hint.keywords': 'Séparés par des virgules. « transport 10 » donne sa capacité.',
  },
});

function profileText(profile: Partial<Profile>, language: Language, invulnerable = NEVER): string {
  const names = words.in(language)('stats').split(' ');
  const figures = STATS.flatMap((stat, at) => {
    const value = profile[stat];
    if (value === undefined) return [];
    const score = value === NEVER ? '-' : `${value}+`;
    const ward = stat === 'Sv' && invulnerable < NEVER ? `/${invulnerable}++` : '';
    return `${names[at]} ${stat === 'WS' || stat === 'BS' || stat === 'Sv' ? score : value}${ward}`;
  });
  return figures.join(', ');
}

function weaponText({ name, type, range, shots, strength, ap, damage, traits }: Weapon, language: Language): string {
  const say = words.in(language);
  const use = type === 'melee' ? [say('types', { type })] : [range, `${say('types', { type })} ${shots}`];
  return `${name} (${[...use, strength === 'user' ? say('user') : strength, -ap || 0, damage, ...traits].join(', ')})`;
}

function weaponLines({ weapons }: Kind, language: Language): string[] {
  return tallied(weapons.map((weapon) => weaponText(weapon, language)));
}

function keywordsOf({ keywords, labels = [] }: Datasheet): string[] {
  const written = readKeywords(labels);
  return [...keywords.filter((keyword) => !written.includes(keyword)), ...labels];
}

function traitsOf({ kinds }: Datasheet, language: Language): BuiltInRule[] {
  const weapons = kinds.flatMap((kind) => kind.weapons).filter(({ traits }) => traits.length > 0);
  return [...new Map(weapons.map(({ name, traits }) => [name, traits]))].map(([name, traits]) => {
    const effects = traits.flatMap((trait) => TRAITS[trait]);
    return { name, source: 'weapon', reading: readingOf(effects, { language, literal: String }) };
  });
}

function reviewOf(unit: Datasheet, language: Language): UnitReview {
  const say = words.in(language);
  const powers = unit.psyker?.powers.map(({ name }) => name).join(', ');
  const own = [
    [...new Set(keywordsOf(unit).map((keyword) => keyword.replace(/^faction ?: ?/i, '')))].join(', '),
    unit.capacity > 0 ? say('capacity', { count: unit.capacity }) : '',
    powers ? say('powers', { names: powers }) : '',
  ];
  const kinds = unit.kinds.map((kind) => ({
    title: `${kind.count} × ${kind.name}`,
    lines: [
      profileText(kind.profile, language, kind.invulnerable),
      ...kind.track.slice(1).map((row) => say('track', { most: row.most, figures: profileText(row, language) })),
      ...weaponLines(kind, language),
      [...(kind.labels ?? []), ...(kind.rules ?? []).map(({ name }) => name)].join(', '),
    ].filter(Boolean),
  }));
  return {
    name: unit.name,
    summary: say('summary', { models: modelCount(unit), points: unit.points }),
    parts: [{ title: say('unit'), lines: own.filter(Boolean) }, ...kinds],
    addition: say('addition'),
    rules: borneRules(unit),
    builtIn: traitsOf(unit, language),
    unmodelled: unit.unmodelled,
  };
}

/** Models that are added start as one of the rank and file. */
function kindAt({ kinds }: Datasheet, part: number): Kind {
  return kinds[part - 1] ?? { ...must(best(kinds, ({ count }) => count)[0], 'kind'), count: 1 };
}

/** A weapon whose figures are changed keeps its rules. */
function weaponsFrom(text: string | undefined, known: readonly Weapon[], kind: Kind): Weapon[] {
  const lines = linesIn(text).map(severalIn);
  requireWithin('modelWeapons', sum(lines.map(({ count }) => count)), kind);
  return lines.flatMap(({ count, rest }) => {
    const named = (name: string): Weapon | undefined => known.find((weapon) => fold(weapon.name) === fold(name));
    const written = weaponWritten(rest);
    const former = written && named(written.name);
    const weapon = written ? { ...former, ...written, mount: former?.mount ?? written.mount } : named(rest);
    return upTo(count).map(() => weapon ?? corrections.refuse('line', { text: rest }));
  });
}

function correctedKind(army: Army, kind: Kind, fields: Fields): Kind {
  const figures = figuresIn(fields.profile, statNamed);
  const profile = { ...kind.profile };
  for (const stat of STATS) {
    const text = figures[stat];
    const value = text && (readStat(stat, text.replace(/^-\/.*/, '-')) ?? corrections.refuse('line', { text }));
    if (text) Object.assign(profile, { [stat]: value });
  }
  // The track's first row stands for the model unharmed, and would hide the new figures.
  const [whole, ...worn] = kind.track;
  const changes = STATS.filter((stat) => whole && stat in whole).map((stat) => [stat, profile[stat]]);
  const isUnharmed = whole && whole.most >= kind.profile.W;
  const track = isUnharmed
    ? [{ ...Object.fromEntries(changes), most: Math.max(whole.most, profile.W) }, ...worn]
    : kind.track;
  const armoury = [kind, ...army.units.flatMap(({ kinds }) => kinds)].flatMap(({ weapons }) => weapons);
  return {
    ...kind,
    name: shortName(fields.name || kind.name),
    count: wholeIn(fields.count, 0, LIMITS.unitModels),
    profile,
    track,
    invulnerable: figures.Sv ? readInvulnerable(figures.Sv) : kind.invulnerable,
    weapons: weaponsFrom(fields.weapons, armoury, kind),
    rules: rulesFromItems(ruleItems(fields.rules), knownRules(rulePlaces, army, kind.rules), kind),
  };
}

function correctedUnit(army: Army, unit: Datasheet, fields: Fields): Datasheet {
  const written = linesIn(fields.keywords?.replaceAll(',', ';'));
  const [capacity = 0] = written.flatMap((word) => readCapacity(word) ?? []);
  const labels = written.filter((word) => readCapacity(word) === undefined);
  return {
    ...unit,
    name: shortName(fields.name || unit.name),
    points: wholeIn(fields.points, 0, LIMITS.unitPoints),
    keywords: readKeywords([...labels, ...(unit.psyker ? ['psyker'] : [])]),
    labels,
    capacity,
    rules: rulesFromItems(ruleItems(fields.rules), knownRules(rulePlaces, army, unit.rules), unit),
  };
}

export const editor: ForceEditor<Army> = {
  units: ({ units }, language) => units.map((unit) => reviewOf(unit, language)),
  commonRules: ({ rules = [] }) => rules,
  fields({ units }, at, part, language) {
    const unit = must(units[at], 'unit');
    if (part === 0) {
      const keywords = [...keywordsOf(unit), ...(unit.capacity > 0 ? [`transport ${unit.capacity}`] : [])];
      const points = String(Math.round(unit.points));
      return { name: unit.name, points, keywords: keywords.join(', '), rules: ruleNames(unit.rules) };
    }
    const kind = kindAt(unit, part);
    return {
      count: String(kind.count),
      weapons: weaponLines(kind, language).join('\n'),
      rules: ruleNames(kind.rules),
      profile: profileText(kind.profile, language, kind.invulnerable),
      name: kind.name,
    };
  },
  hint: hintsIn(words),
  correct(army, at, part, fields) {
    const { modelPoints: _, ...unit } = must(army.units[at], 'unit');
    if (part === 0) return checked({ ...army, units: army.units.with(at, correctedUnit(army, unit, fields)) });
    const kind = correctedKind(army, kindAt(unit, part), fields);
    const kinds = unit.kinds.toSpliced(part - 1, 1, kind).filter(({ count }) => count > 0);
    const units = kinds.length > 0 ? army.units.with(at, { ...unit, kinds }) : army.units.toSpliced(at, 1);
    return checked({ ...army, units });
  },
  ...rulePlaces,
  measure(army) {
    const kinds = army.units.flatMap((unit) => unit.kinds);
    const figures = {
      points: armyPoints(army),
      units: army.units.length,
      models: sum(kinds.map(({ count }) => count)),
      weapons: sum(kinds.map(({ count, weapons }) => count * weapons.length)),
    };
    return { summary: null, figures };
  },
  fielded(options) {
    const armies = [String(options['attacking-army']), String(options['defending-army'])];
    return options.attacker === 'seat-2' ? armies.toReversed() : armies;
  },
  find: armyIn,
};
