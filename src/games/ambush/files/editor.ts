// A warband as it was understood, and its owner's corrections. Each hero or group is a unit of one part.

import { must, sum } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { shortName } from '../../../files/row.ts';
import { files } from '../../../files/words.ts';
import type { SpecialRule } from '../../../tabletop/effects/vocabulary.ts';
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
import { ruleItems, rulesFromItems } from '../../rule-rows.ts';
import { knownRules, lacking, sharedBy } from '../../special-rules.ts';
import { lineUpOf } from '../lobby.ts';
import { summaryOf } from '../prospects.ts';
import { handWeaponOf } from '../rules/arms.ts';
import { COMMAND_RANGE } from '../rules/leadership.ts';
import { MISSILE_WEAPONS } from '../rules/missiles.ts';
import { ruleOfTrait } from '../rules/traits.ts';
import { headcount, type OwnWeapon, ratingOf, STATS, type Warband, type Warrior } from '../rules/warband.ts';
import { warbandIn } from '../warbands.ts';
import { sortKit } from './kit.ts';
import { hintOf, nameOf } from './names.ts';
import { armText, distinctArms, itemWritten, outfitOf } from './outfit.ts';
import { rulePlaces } from './rules.ts';
import { HIGHEST_READ, lowestOf, statNamed } from './stats.ts';

const words = new Phrasebook({
  en: {
    summary:
      '{rank, select, leader {leader} hero {hero} other {{count, plural, one {# henchman} other {# henchmen}}}}, {xp} xp',
    leader: 'leader',
    command: 'friends within {range}″ use its Ld',
    stats: 'M WS BS S T W I A Ld',
    'hint.count': 'A hero is one. 0 takes the warrior away.',
    'hint.equipment': 'One to a line: one of ours, or Name (S +1), or Name (range 12, S 4).',
  },
  fr: {
    summary:
      '{rank, select, leader {chef} hero {héros} other {{count, plural, one {# homme de main} other {# hommes de main}}}}, {xp} px',
    leader: 'chef',
    command: 'les amis à {range}″ utilisent son Cd',
    stats: 'M CC CT F E PV I A Cd',
    'hint.count': 'Un héros est seul. 0 retire le guerrier.',
    'hint.equipment': 'Un par ligne : l’un des nôtres, ou Nom (F +1), ou Nom (portée 12, F 4).',
  },
});

function profileText({ profile }: Warrior, language: Language): string {
  const names = words.in(language)('stats').split(' ');
  return STATS.map((stat, at) => `${names[at]} ${profile[stat]}`).join(', ');
}

function kitLines({ gear, arms = [] }: Warrior, language: Language): string[] {
  return [...gear.map((id) => nameOf(id, language)), ...arms.map((arm) => armText(arm, language))];
}

function commonRules({ warriors }: Warband): SpecialRule[] {
  return warriors.length > 1 ? sharedBy(warriors.map(({ rules = [] }) => rules)) : [];
}

function builtInTo({ rank, traits }: Warrior, language: Language): BuiltInRule[] {
  const say = words.in(language);
  const own = traits.map((trait): BuiltInRule => {
    const reading = hintOf(trait, language) ?? readingOf(ruleOfTrait(trait).effects, { language, literal: String });
    return { name: nameOf(trait, language), source: 'ability', reading: reading || undefined };
  });
  const reading = say('command', { range: COMMAND_RANGE });
  return rank === 'leader' ? [{ name: say('leader'), source: 'ability', reading }, ...own] : own;
}

function reviewOf(warrior: Warrior, band: Warband, language: Language): UnitReview {
  const { name, rank, count, xp, traits, rules = [], spells = [] } = warrior;
  const skills = [...traits, ...spells.map((spell) => spell.name)].map((id) => nameOf(id, language));
  const lines = [profileText(warrior, language), tallied(kitLines(warrior, language)).join(', '), skills.join(', ')];
  return {
    name,
    summary: words.in(language)('summary', { rank, count, xp }),
    parts: [{ title: `${count} × ${name}`, lines: lines.filter(Boolean) }],
    rules: [
      ...lacking(rules, commonRules(band)).map((rule) => ({ rule, bearer: '' })),
      ...distinctArms(warrior).flatMap((arm) => arm.rules.map((rule) => ({ rule, bearer: arm.name }))),
    ],
    builtIn: builtInTo(warrior, language),
    unmodelled: warrior.unmodelled,
  };
}

/** Nothing is guessed here: a line that is not known is refused. A weapon whose figures are changed keeps its rules. */
function kitFrom(
  text: string | undefined,
  bearer: Warrior,
  armoury: readonly OwnWeapon[],
  language: Language,
): Pick<Warrior, 'gear' | 'arms'> {
  const gear: string[] = [];
  const arms: OwnWeapon[] = [];
  for (const item of linesIn(text).flatMap((line) => itemWritten(line, false))) {
    const read = outfitOf([item], {}, language, []);
    const former = armoury.find(({ name }) => fold(name) === fold(item.name));
    const [arm = former] = read.arms ?? [];
    if (read.gear.length > 0) gear.push(...read.gear);
    else if (arm) arms.push(arm.rules.length > 0 ? arm : { ...arm, rules: former?.rules ?? [] });
    else corrections.refuse('line', { text: item.name });
    requireWithin('equipment', gear.length + arms.length, bearer);
  }
  return { gear, arms };
}

function corrected(band: Warband, warrior: Warrior, fields: Fields, language: Language): Warrior {
  const figures = figuresIn(fields.profile, statNamed);
  const profile = { ...warrior.profile };
  for (const stat of STATS) {
    if (figures[stat]) profile[stat] = wholeIn(figures[stat], lowestOf(stat), HIGHEST_READ);
  }
  const lines = ruleItems(fields.rules);
  const { traits } = sortKit(lines, warrior);
  const others = lines.filter((line) => sortKit([line], {}).traits.length === 0);
  const known = knownRules(rulePlaces, band, warrior.rules);
  const armoury = [warrior, ...band.warriors].flatMap(({ arms = [] }) => arms);
  return {
    ...warrior,
    name: shortName(fields.name || warrior.name),
    count: wholeIn(
      fields.count,
      warrior.rank === 'leader' ? 1 : 0,
      warrior.rank === 'henchmen' ? LIMITS.warbandModels : 1,
    ),
    profile,
    ...kitFrom(fields.equipment, warrior, armoury, language),
    traits,
    rules: rulesFromItems(others, known, warrior),
  };
}

function weaponCount({ gear, arms = [] }: Warrior): number {
  return gear.filter((id) => handWeaponOf(id) || id in MISSILE_WEAPONS).length + arms.length;
}

export const editor: ForceEditor<Warband> = {
  ...rulePlaces,
  units: (band, language) => band.warriors.map((warrior) => reviewOf(warrior, band, language)),
  commonRules,
  fields({ warriors }, at, _part, language) {
    const warrior = must(warriors[at], 'warrior');
    const rules = [
      ...warrior.traits.map((id) => nameOf(id, language)),
      ...(warrior.rules ?? []).map(({ name }) => name),
    ];
    return {
      count: String(warrior.count),
      equipment: kitLines(warrior, language).join('\n'),
      rules: rules.join('\n'),
      profile: profileText(warrior, language),
      name: warrior.name,
    };
  },
  hint: hintsIn(words),
  correct(band, at, _part, fields, language) {
    const warrior = corrected(band, must(band.warriors[at], 'warrior'), fields, language);
    const warband = { ...band, warriors: band.warriors.with(at, warrior).filter(({ count }) => count > 0) };
    if (warband.warriors.length === 0) files.refuse('empty-roster');
    requireWithin('warbandModels', headcount(warband));
    return warband;
  },
  measure: (band) => ({
    summary: summaryOf(band),
    figures: {
      points: ratingOf(band),
      units: band.warriors.length,
      models: headcount(band),
      weapons: sum(band.warriors.map((warrior) => warrior.count * weaponCount(warrior))),
    },
  }),
  fielded: (options, seats) => lineUpOf(options, seats).items,
  find: warbandIn,
};
