// Warbands as spreadsheets, in and out (docs/forces.md).
import { best, sum } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import type { Layout, Row, Sheet } from '../../../files/sheet.ts';
import { files } from '../../../files/words.ts';
import { fold } from '../../../text/names.ts';
import { type Profile, STATS, type Stat, type Warband, type Warrior } from '../rules/warband.ts';
import { sortKit } from './kit.ts';

const MOST_MODELS = 40;

export const STAT_NAMES = {
  ...{ M: 'M|move|movement|mouvement', WS: 'WS|CC', BS: 'BS|CT', S: 'S|F', T: 'T|E', W: 'W|PV' },
  ...{ I: 'I|initiative', A: 'A', Ld: 'Ld|Cd' },
} as const;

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
} as const;
type Column = keyof typeof COLUMNS;

export const LAYOUT: Layout<Column> = { columns: COLUMNS, required: ['name', ...STATS], telltale: ['I', 'xp'] };

function rankOf(row: Row<Column>, count: number): Warrior['rank'] {
  const word = fold(row.text('rank'));
  if (/^(leader|chef|captain|capitaine)/.test(word)) return 'leader';
  if (/^hero/.test(word)) return 'hero';
  if (word === '') return count > 1 ? 'henchmen' : 'hero';
  return /^(hench|hommes?demain|group|hdm)/.test(word) ? 'henchmen' : row.refuse('rank', 'other');
}

function raisedIn(row: Row<Column>): Stat[] {
  const named = (word: string): Stat | undefined =>
    STATS.find((stat) => STAT_NAMES[stat].split('|').map(fold).includes(fold(word)));
  return row.list('raised').map((word) => named(word) ?? row.refuse('raised', 'other'));
}

/** Sees that the band is within bounds and has one leader, and lists what is not modelled. */
export function assemble(
  warriors: readonly (Warrior & { line?: number })[],
  gold: number,
  warnings: Remark[],
): Warband {
  if (warriors.length === 0) files.refuse('empty-roster');
  if (sum(warriors.map(({ count }) => count)) > MOST_MODELS)
    files.refuse('too-many', { max: MOST_MODELS, what: 'models' });
  const single = warriors.flatMap((each) =>
    each.rank === 'henchmen' ? each : Array.from({ length: each.count }, () => ({ ...each, count: 1 })),
  );
  const marked = single.find(({ rank }) => rank === 'leader');
  const leader =
    marked ??
    best(
      single.filter(({ rank }) => rank === 'hero'),
      ({ profile, xp }) => profile.Ld * 1000 + xp,
    )[0];
  if (leader && !marked) warnings.push(files.remark('no-leader', { name: leader.name }));
  for (const { name, unmodelled, line } of warriors)
    warnings.push(...[...new Set(unmodelled)].map((what) => files.remark('unmodelled', { name, what }, line)));
  const ranked = single.map((each): Warrior => {
    const { line: _, ...warrior } = each;
    return { ...warrior, rank: each === leader ? 'leader' : each.rank === 'henchmen' ? 'henchmen' : 'hero' };
  });
  return { warriors: ranked, gold };
}

export function warbandFrom({ rows, warnings }: Sheet<Column>): Warband {
  const warriors = rows.map((row) => {
    const count = row.number('count', 1, MOST_MODELS, 1);
    const profile = Object.fromEntries(
      STATS.map((stat) => [
        stat,
        row.number(stat, Number(['M', 'T', 'W'].includes(stat)), 12, stat === 'BS' ? 0 : undefined),
      ]),
    ) as Profile;
    return {
      ...{
        name: row.name('name'),
        rank: rankOf(row, count),
        count,
        profile,
        xp: row.number('xp', 0, 999, 0),
        line: row.line,
      },
      ...{
        ...sortKit([...row.list('gear'), ...row.list('special')]),
        absent: row.number('absent', 0, 20, 0),
        raised: raisedIn(row),
      },
    };
  });
  return assemble(warriors, sum(rows.map((row) => row.number('gold', 0, 99_999, 0))), warnings);
}

/** A cell that begins as a formula would be run by a spreadsheet, so a space goes before it. */
function cell(value: string | number): string {
  const text = String(value).replace(/^[=+\-@]/, ' $&');
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function sheetOf({ warriors, gold }: Warband): string {
  const rows = warriors.map(({ name, rank, count, profile, xp, gear, traits, unmodelled, absent, raised }, at) => [
    ...[name, rank, count, ...STATS.map((stat) => profile[stat]), xp],
    ...[gear.join('; '), [...traits, ...unmodelled].join('; '), absent, at === 0 ? gold : '', raised.join('; ')],
  ]);
  return `\ufeff${[Object.values(COLUMNS).map((names) => names.split('|')[0] ?? ''), ...rows].map((row) => row.map(cell).join(',')).join('\r\n')}\r\n`;
}
