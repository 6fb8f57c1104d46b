// Warbands as spreadsheets, in and out (docs/forces.md).
import { sum, upTo } from '../../../engine/lists.ts';
import { LIMITS } from '../../../files/limits.ts';
import type { Remark } from '../../../files/remarks.ts';
import type { Row, Template } from '../../../files/row.ts';
import type { Sheet } from '../../../files/sheet.ts';
import { writeCsv } from '../../../files/write-csv.ts';
import type { Language } from '../../../text/language.ts';
import { fold } from '../../../text/names.ts';
import {
  LONG_COLUMNS,
  RULE_COLUMNS,
  type RuledRow,
  requireBearers,
  ruleCells,
  rulesOf,
  weaponRulesOf,
  withRules,
} from '../../rule-rows.ts';
import { LISTS } from '../rules/skills.ts';
import { type Profile, STATS, type Stat, type Warband, type Warrior } from '../rules/warband.ts';
import { assemble, type ReadWarrior } from './assemble.ts';
import { sortKit } from './kit.ts';
import { finderOf } from './names.ts';
import { armText, distinctArms, itemWritten, languageOfKit, outfitOf } from './outfit.ts';
import { readSpell, writeSpell } from './spells.ts';
import { HIGHEST_READ, lowestOf, STAT_NAMES, statNamed } from './stats.ts';

const COLUMNS = {
  name: 'name|nom|warrior|guerrier',
  rank: 'type|rank|rang|role',
  count: 'count|nombre|number|qty|quantité|effectif',
  ...STAT_NAMES,
  xp: 'experience|xp|exp|px',
  gear: 'equipment|équipement|gear|weapons|armes',
  special: 'special|spécial|skills|compétences|rules|règles|règles spéciales',
  absent: 'games to miss|parties à manquer',
  gold: 'gold|or|po|gc',
  raised: 'raised|augmentations',
  lists: 'skill lists|listes de compétences',
  spells: 'spells|sorts|prayers|prières',
  shards: 'shards|fragments',
  stash: 'stash|réserve',
  ...RULE_COLUMNS,
} as const;
type Column = keyof typeof COLUMNS;

export const TEMPLATE: Template<Column> = {
  columns: COLUMNS,
  required: ['name', ...STATS],
  telltale: ['I', 'xp'],
  prose: LONG_COLUMNS,
};

function rankOf(row: Row<Column>, isRankAndFile: boolean): Warrior['rank'] {
  const word = fold(row.text('rank'));
  if (/^(leader|chef|captain|capitaine)/.test(word)) return 'leader';
  if (/^hero/.test(word)) return 'hero';
  if (word === '') return isRankAndFile ? 'henchmen' : 'hero';
  return /^(hench|hommes?demain|group|hdm)/.test(word) ? 'henchmen' : row.refuse('rank', 'other');
}

function statIn(row: Row<Column>, stat: Stat): number {
  return row.number(stat, lowestOf(stat), HIGHEST_READ, stat === 'BS' ? 0 : undefined);
}

const MOST_SPELLS = 40;
const MOST_SHARDS = 999;
const listNamed = finderOf(LISTS);

function learningIn(row: Row<Column>): Pick<Warrior, 'lists' | 'spells'> {
  const lists = [...new Set(row.list('lists').map((word) => listNamed(word) ?? row.refuse('lists', 'other')))];
  const spells = row.list('spells').map((text) => readSpell(text) ?? row.refuse('spells', 'other'));
  if (spells.length > MOST_SPELLS) row.refuse('spells', 'other');
  return { ...(lists.length > 0 ? { lists } : {}), ...(spells.length > 0 ? { spells } : {}) };
}

function stashIn(row: Row<Column>): readonly string[] {
  const { gear, traits, unmodelled } = sortKit(row.list('stash'), row.source('name'));
  return traits.length + unmodelled.length > 0 ? row.refuse('stash', 'other') : gear;
}

function warriorFrom({ row, rules: written }: RuledRow<Column>, language: Language): ReadWarrior {
  const doubts: Remark[] = [];
  const items = [
    ...row.list('gear').flatMap((text) => itemWritten(text, true)),
    ...row.list('special').flatMap((text) => itemWritten(text, false)),
  ];
  const outfit = outfitOf(items, row.source('name'), language, doubts);
  const rules = [...(outfit.rules ?? []), ...rulesOf(written, '')];
  const arms = outfit.arms?.map((arm) => ({ ...arm, rules: [...arm.rules, ...weaponRulesOf(written, arm.name)] }));
  requireBearers(written, arms?.map(({ name }) => name) ?? []);
  const count = row.number('count', 1, LIMITS.warbandModels, 1);
  const profile = Object.fromEntries(STATS.map((stat) => [stat, statIn(row, stat)])) as Profile;
  return {
    name: row.name('name'),
    rank: rankOf(row, count > 1 || String(outfit.gear) === 'claws'),
    count,
    profile,
    xp: row.number('xp', 0, LIMITS.experience, 0),
    line: row.line,
    doubts,
    ...outfit,
    ...(rules.length > 0 && { rules }),
    ...(arms && { arms }),
    absent: row.number('absent', 0, 20, 0),
    raised: row.list('raised').map((word) => statNamed(word) ?? row.refuse('raised', 'other')),
    ...learningIn(row),
  };
}

export function warbandFrom({ rows, headings, warnings }: Sheet<Column>): Warband {
  const isFrench = headings.some((heading) => fold(heading) === 'cc');
  const language = isFrench ? 'fr' : languageOfKit(rows.flatMap((row) => row.list('gear')));
  const warriors = withRules<Column>(rows).map((ruled) => warriorFrom(ruled, language));
  const gold = sum(rows.map((row) => row.number('gold', 0, LIMITS.gold, 0)));
  const shards = sum(rows.map((row) => row.number('shards', 0, MOST_SHARDS, 0)));
  const stash = rows.filter((row) => row.text('stash')).flatMap(stashIn);
  return {
    ...assemble(warriors, gold, warnings),
    ...(shards > 0 ? { shards } : {}),
    ...(stash.length > 0 ? { stash } : {}),
  };
}

function ruleRows(warrior: Warrior): string[][] {
  const { rules = [] } = warrior;
  return [
    ...rules.map((rule) => ruleCells(rule)),
    ...distinctArms(warrior).flatMap((arm) => arm.rules.map((rule) => ruleCells(rule, arm.name))),
  ];
}

export function sheetOf({ warriors, gold, shards, stash = [] }: Warband): string {
  const headings = Object.values(COLUMNS).map((names) => names.split('|')[0] ?? '');
  const rows = warriors.map((warrior, at) => [
    warrior.name,
    warrior.rank,
    warrior.count,
    ...STATS.map((stat) => warrior.profile[stat]),
    warrior.xp,
    [...warrior.gear, ...(warrior.arms ?? []).map((arm) => armText(arm, 'en'))].join('; '),
    [...warrior.traits, ...warrior.unmodelled].join('; '),
    warrior.absent,
    at === 0 ? gold : '',
    warrior.raised.join('; '),
    warrior.lists?.join('; ') ?? '',
    warrior.spells?.map(writeSpell).join('; ') ?? '',
    at === 0 ? (shards ?? '') : '',
    at === 0 ? stash.join('; ') : '',
  ]);
  const blanks = (count: number): string[] => upTo(count).map(() => '');
  const ruleWidth = Object.keys(RULE_COLUMNS).length;
  const lines = warriors.flatMap((warrior, at) => [
    [...(rows[at] ?? []), ...blanks(ruleWidth)],
    ...ruleRows(warrior).map((cells) => [...blanks(headings.length - ruleWidth), ...cells]),
  ]);
  return writeCsv([headings, ...lines]);
}
