// Warbands from BattleScribe and New Recruit.
import { sum, upTo } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import { everything, type Profile as Printed, type Roster, type Selection } from '../../../files/roster.ts';
import { shortName } from '../../../files/row.ts';
import { files } from '../../../files/words.ts';
import type { Language } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import { COMMAND_RANGE } from '../rules/leadership.ts';
import { type Profile, ratingOf, STATS, type Stat, type Warband, type Warrior } from '../rules/warband.ts';
import { assemble, type ReadWarrior } from './assemble.ts';
import { bandWords } from './doubts.ts';
import { type KitItem, outfitOf } from './outfit.ts';
import { HIGHEST_READ, lowestOf, statNamed } from './stats.ts';

/** Translated data renames the stats, but keeps the start of these ids. */
const TYPE_IDS: Record<Stat, string> = {
  M: '2a0bcc4c',
  WS: 'd5aca8ba',
  BS: '5b4d181b',
  S: '7f1f0a4d',
  T: '54f4796b',
  W: '3172c8dc',
  I: 'a6fd52b0',
  A: 'bf393c37',
  Ld: 'e234eaea',
};
const STRENGTH = /^(s|f|str|strength|force)$/;
const LEADER = /^(leader|chef)$/;
const RANGE = /^(range|portee)$/;
/** In place of a starred figure. */
const PLAINEST = 3;
const MOST_OF_A_KIND = 2;
/** Entries that only hold others, or whose effect the profile already shows. */
const BOOKKEEPING =
  /^(experience|equipe?ment|skills|competences|characteristicincreases|seriousinjur(y|ies)|blessuresgraves|promoted|progressions|grade|leader|chef|\d(m|ws|bs|s|t|w|i|a|ld|cc|ct|f|e|pv|cd))$/;
const STAT_CHANGE = /^[+-]\d \p{L}{1,2}$/u;

function statIn({ traits }: Printed, stat: Stat): string | undefined {
  const byId = traits.find(({ typeId }) => typeId.startsWith(TYPE_IDS[stat]));
  return (byId ?? traits.find(({ name }) => statNamed(name) === stat))?.text;
}

function isStatLine(profile: Printed): boolean {
  return STATS.every((stat) => statIn(profile, stat) !== undefined);
}

function profileOf({ profiles }: Selection): Printed | undefined {
  return profiles.find((profile) => !/\bmax/i.test(profile.name) && isStatLine(profile));
}

export function isWarband(roster: Roster): boolean {
  const system = fold(roster.system);
  return (system === '' || system.includes('mordheim')) && everything(roster).some(profileOf);
}

/** `3(4)` is a 3 that something raises. NaN if it is no figure. */
function figureOf(text: string): number {
  if (/^[-–]?$/.test(text)) return 0;
  const [, dice, sides] = /^(\d?)d([36])/i.exec(text) ?? [];
  if (sides) return Math.floor((Number(dice || 1) * (Number(sides) + 1)) / 2);
  return Number(/^\d{1,9}/.exec(text)?.[0] ?? (text === '*' ? PLAINEST : Number.NaN));
}

function readProfile(printed: Printed, name: string, doubts: Remark[]): Profile {
  const read = (stat: Stat): number => {
    const text = statIn(printed, stat) ?? '';
    const value = Math.max(figureOf(text), lowestOf(stat));
    if (!(value <= HIGHEST_READ)) files.refuse('profile', { name, text, stat });
    if (value !== (Number(text.replace(/["”]/, '')) || 0))
      doubts.push(bandWords.remark('figure', { name, text, stat, value }));
    return value;
  };
  return Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as Profile;
}

function rankOf(entries: readonly string[], categories: readonly string[]): Warrior['rank'] {
  if (entries.some((each) => LEADER.test(fold(each)))) return 'leader';
  return categories.some((each) => /^(hero|hired|francs?tireur|dramatis)/.test(each)) ? 'hero' : 'henchmen';
}

function figureNamed({ traits }: Printed, name: RegExp): string | undefined {
  return traits.find((trait) => name.test(fold(trait.name)))?.text;
}

function proseOf({ traits }: Printed): string {
  const prose = traits.filter(
    ({ name, text }) => !STRENGTH.test(fold(name)) && !RANGE.test(fold(name)) && text.length > 1,
  );
  return prose.map(({ text }) => text).join(' ');
}

function itemFrom(name: string, printed: readonly Printed[], rules: Selection['rules']): KitItem {
  const weapon = printed.find((each) => !isStatLine(each) && figureNamed(each, STRENGTH) !== undefined);
  const texts = [...printed.filter((each) => !isStatLine(each)).map(proseOf), ...rules.map(({ text }) => text)];
  const figures = weapon && { strength: figureNamed(weapon, STRENGTH) ?? '', range: figureNamed(weapon, RANGE) };
  return {
    name,
    text: [...new Set(texts)].filter(Boolean).join(' '),
    figures,
    isCarried: printed.length + rules.length === 0,
  };
}

/** Its rules, and the profiles that are not its figures: a built-in weapon or ability. */
function innateTo({ profiles, rules }: Selection): KitItem[] {
  return [
    ...rules.map(({ name, text }) => ({ name, text })),
    ...profiles.filter((each) => !isStatLine(each)).map((each) => itemFrom(each.name, [each], [])),
  ];
}

/** What the entries above a warrior give it. */
interface Heritage {
  readonly language: Language;
  /** Folded. */
  readonly categories: readonly string[];
  readonly rules: readonly KitItem[];
  readonly entries: readonly Selection[];
}

/** Such as an injury that holds `-1 WS`: to play its text as well would count it twice. */
function isInProfile({ selections, profiles }: Selection): boolean {
  return profiles.length === 0 && selections.length > 0 && selections.every(({ name }) => STAT_CHANGE.test(name));
}

/** A leader's rule is played as ours, so another reach is pointed out. */
function commandDoubts(name: string, rules: readonly KitItem[]): Remark[] {
  const text = rules.find((rule) => LEADER.test(fold(rule.name)))?.text ?? '';
  const printed = Number(/(\d{1,2}) ?(?:["”″]|ps\b|inch|pouce)/.exec(text)?.[1] ?? COMMAND_RANGE);
  return printed === COMMAND_RANGE ? [] : [bandWords.remark('command', { name, printed, range: COMMAND_RANGE })];
}

function warriorFrom(selection: Selection, printed: Printed, heritage: Heritage): ReadWarrior {
  const name = shortName(selection.customName || selection.name);
  const count = Math.max(1, selection.number);
  const doubts: Remark[] = [];
  const parts = [...selection.selections, ...heritage.entries].flatMap(everything).filter(({ number }) => number > 0);
  const leaves = parts.filter(
    ({ selections, profiles, rules }) => selections.length === 0 || profiles.length + rules.length > 0,
  );
  const innate = [...innateTo(selection), ...heritage.rules].filter((item) =>
    leaves.every((leaf) => leaf.name !== item.name),
  );
  const isKit = (item: { name: string }): boolean => !BOOKKEEPING.test(fold(item.name));
  const kit = leaves.filter((leaf) => isKit(leaf) && !isInProfile(leaf));
  const carried = kit.flatMap((leaf) => {
    const each = Math.min(MOST_OF_A_KIND, Math.ceil(leaf.number / count));
    if (each * count !== leaf.number)
      doubts.push(bandWords.remark('uneven', { name, item: leaf.name, total: leaf.number, each }));
    return upTo(each).map(() => itemFrom(leaf.name, leaf.profiles, leaf.rules));
  });
  const experience = sum(parts.filter((part) => fold(part.name) === 'experience').map(({ number }) => number));
  const outfit = outfitOf([...carried, ...innate.filter(isKit)], { name }, heritage.language, doubts);
  doubts.push(...commandDoubts(name, [...innate, ...leaves.flatMap(({ rules }) => rules)]));
  const isBeast = outfit.gear.length === 0 && !outfit.arms;
  if (isBeast) doubts.push(bandWords.remark('beast', { name }));
  return {
    name,
    count,
    xp: Math.round(experience / count),
    absent: 0,
    raised: [],
    ...outfit,
    ...(isBeast && { gear: ['claws'] }),
    rank: rankOf(
      [...innate, ...leaves].map((item) => item.name),
      heritage.categories,
    ),
    profile: readProfile(printed, name, doubts),
    doubts,
  };
}

function holdsWarrior(selection: Selection): boolean {
  return everything(selection).some(profileOf);
}

/** What a group's entry lists beside its warriors is each one's. */
function warriorsIn(selection: Selection, above: Heritage): ReadWarrior[] {
  const printed = profileOf(selection);
  const heritage = { ...above, categories: [...above.categories, ...selection.categories.map(fold)] };
  if (printed) return [warriorFrom(selection, printed, heritage)];
  const members = selection.selections.filter(holdsWarrior);
  const loose = selection.selections.filter((each) => !members.includes(each));
  const total = sum(members.map(({ number }) => number));
  const rules = [...heritage.rules, ...innateTo(selection)];
  return members.flatMap((member) => {
    const shareOf = (entry: Selection): Selection => ({
      ...entry,
      number: (entry.number % total === 0 ? entry.number / total : entry.number) * member.number,
      selections: entry.selections.map(shareOf),
    });
    return warriorsIn(member, { ...heritage, rules, entries: [...heritage.entries, ...loose.map(shareOf)] });
  });
}

/** By the names of its figures. */
function languageOf(roster: Roster): Language {
  const traits = everything(roster).flatMap((each) => profileOf(each)?.traits ?? []);
  return traits.some(({ name }) => name === 'CC') ? 'fr' : 'en';
}

export function warbandOfRoster(roster: Roster, warnings: Remark[]): Warband {
  const choices = roster.selections.filter((each) => !holdsWarrior(each) && !BOOKKEEPING.test(fold(each.name)));
  const rest = choices.flatMap(everything);
  const purses = rest.filter(({ name }) => /^(or|gold(crowns)?)$/.test(fold(name)));
  const gold = sum(purses.map(({ number }) => number));
  const shared = [roster, ...roster.detachments, ...rest].flatMap((each) => each.rules);
  requireWithin('specialRules', new Set(shared.map(({ name }) => name)).size, roster);
  const heritage = {
    language: languageOf(roster),
    categories: [],
    entries: [],
    rules: [...new Map(shared.map((rule) => [rule.name, rule])).values()],
  };
  const members = roster.selections.filter(holdsWarrior);
  requireWithin('warbandModels', members.length);
  for (const member of members) requireWithin('unitEntries', everything(member).length, member);
  const warband = assemble(
    members.flatMap((each) => warriorsIn(each, heritage)),
    gold,
    warnings,
  );
  const stated = roster.costs.find(({ typeId }) => typeId === 'wb-rating')?.value;
  if (stated && stated !== ratingOf(warband))
    warnings.unshift(files.remark('rating-differs', { stated, counted: ratingOf(warband) }));
  return warband;
}
