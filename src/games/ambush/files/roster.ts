// Warbands from BattleScribe and New Recruit.
import { sum } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import { everything, type Profile as Printed, type Roster, type Selection } from '../../../files/roster.ts';
import { files } from '../../../files/words.ts';
import { fold } from '../../../text/names.ts';
import { type Profile, ratingOf, STATS, type Stat, type Warband, type Warrior } from '../rules/warband.ts';
import { sortKit } from './kit.ts';
import { assemble, STAT_NAMES } from './sheet.ts';

/** Translated data renames the stats, but keeps the start of these ids. */
const TYPE_IDS: Record<Stat, string> = {
  ...{ M: '2a0bcc4c', WS: 'd5aca8ba', BS: '5b4d181b', S: '7f1f0a4d', T: '54f4796b' },
  ...{ W: '3172c8dc', I: 'a6fd52b0', A: 'bf393c37', Ld: 'e234eaea' },
};
/** Entries that only hold others, or whose effect the profile already shows. */
const BOOKKEEPING =
  /^(experience|equipe?ment|skills|competences|characteristicincreases|seriousinjur(y|ies)|blessuresgraves|promoted|leader|chef|\d(m|ws|bs|s|t|w|i|a|ld|cc|ct|f|e|pv|cd))$/;

function statIn({ traits }: Printed, stat: Stat): string | undefined {
  const names = STAT_NAMES[stat].split('|').map(fold);
  return (
    traits.find(({ typeId }) => typeId.startsWith(TYPE_IDS[stat])) ??
    traits.find(({ name }) => names.includes(fold(name)))
  )?.text;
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

function warriorFrom(selection: Selection, printed: Printed, categories: readonly string[]): Warrior {
  const name = [...(selection.customName || selection.name)].slice(0, 40).join('');
  const count = Math.max(1, selection.number);
  const read = (stat: Stat): number => {
    const text = statIn(printed, stat) ?? '';
    // `3(4)` is a 3 that something raises.
    const value = /^[-–]?$/.test(text)
      ? 0
      : Number(/^\d+(?!\d*d)/i.exec(text)?.[0] ?? (/^2d6$/i.test(text) ? 7 : Number.NaN));
    return value <= 12
      ? Math.max(value, Number(stat === 'T' || stat === 'W'))
      : files.refuse('profile', { name, text, stat });
  };
  const parts = everything(selection);
  const leaves = parts.slice(1).filter(({ selections, profiles }) => selections.length === 0 || profiles.length > 0);
  // A built-in weapon or ability is a profile of the warrior's own.
  const innate = selection.profiles.filter(
    (each) => !isStatLine(each) && !leaves.some((leaf) => leaf.name === each.name),
  );
  const rules = [...selection.rules, ...innate].map((rule) => rule.name);
  const carried = leaves.flatMap((leaf) =>
    Array.from({ length: Math.min(2, Math.ceil(leaf.number / count)) }, () => leaf.name),
  );
  const experience = sum(parts.filter((part) => fold(part.name) === 'experience').map(({ number }) => number));
  const leads = [...rules, ...leaves.map((leaf) => leaf.name)].some((each) => /^(leader|chef)$/.test(fold(each)));
  const kit = sortKit([...carried, ...rules].filter((each) => !BOOKKEEPING.test(fold(each))));
  const isBeast = parts.slice(1).every(({ profiles }) => profiles.every(isStatLine)) && kit.gear.length === 0;
  return {
    ...{
      name,
      count,
      xp: Math.round(experience / count),
      absent: 0,
      raised: [],
      ...kit,
      unmodelled: [...new Set(kit.unmodelled)],
      gear: isBeast ? ['claws'] : kit.gear,
    },
    rank: leads
      ? 'leader'
      : categories.some((each) => /^(hero|hired|francs?tireur|dramatis)/.test(fold(each)))
        ? 'hero'
        : 'henchmen',
    profile: Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as Profile,
  };
}

function warriorsIn(selection: Selection, inherited: readonly string[]): Warrior[] {
  const [printed, categories] = [profileOf(selection), [...inherited, ...selection.categories]];
  return printed
    ? [warriorFrom(selection, printed, categories)]
    : selection.selections.flatMap((each) => warriorsIn(each, categories));
}

export function warbandIn(roster: Roster, warnings: Remark[]): Warband {
  const rest = roster.selections.filter((each) => !everything(each).some(profileOf)).flatMap(everything);
  const gold = sum(rest.filter(({ name }) => /^(or|gold(crowns)?)$/.test(fold(name))).map(({ number }) => number));
  const warband = assemble(warriorsIn(roster, []), gold, warnings);
  const shared = new Set(rest.flatMap(({ rules }) => rules.map(({ name }) => name)));
  warnings.push(...[...shared].map((what) => files.remark('unmodelled', { name: roster.name || '*', what })));
  const stated = roster.costs.find(({ typeId }) => typeId === 'wb-rating')?.value;
  if (stated && stated !== ratingOf(warband))
    warnings.unshift(files.remark('rating-differs', { stated, counted: ratingOf(warband) }));
  return warband;
}
