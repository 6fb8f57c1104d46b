// Armies from a spreadsheet, as docs/forces.md describes.
import { upTo } from '../../../engine/lists.ts';
import { LIMITS, requireWithin } from '../../../files/limits.ts';
import { type Row, shortName, type Template } from '../../../files/row.ts';
import type { Sheet } from '../../../files/sheet.ts';
import { fold } from '../../../text/names.ts';
import {
  LONG_COLUMNS,
  RULE_COLUMNS,
  type RuledRow,
  requireBearers,
  ruleFromItem,
  rulesOf,
  weaponRulesOf,
  withRules,
} from '../../rule-rows.ts';
import { distinctRules, unreadRule } from '../../special-rules.ts';
import {
  type Army,
  type Datasheet,
  type Kind,
  type Power,
  type Profile,
  WEAPON_TRAITS,
  type Weapon,
} from '../rules/army.ts';
import { assemble } from './assemble.ts';
import {
  readBracket,
  readCapacity,
  readInvulnerable,
  readKeywords,
  readStat,
  readWeapon,
  STAT_NAMES,
  STATS,
} from './figures.ts';
import { psykerWith, readPower } from './powers.ts';

const COLUMNS = {
  unit: 'unit|unité|name|nom',
  model: 'model|figurine',
  count: 'count|nombre|number|qty|quantité|effectif',
  ...STAT_NAMES,
  weapons: 'weapons|armes',
  keywords: 'keywords|mots-clés',
  track: 'damage track|track|tableau de dégâts|profil dégressif',
  points: 'points|pts|cost|coût',
  copies: 'copies|exemplaires',
  powers: 'powers|pouvoirs',
  abilities: 'abilities|aptitudes|capacités',
  ...RULE_COLUMNS,
} as const;
type Column = keyof typeof COLUMNS;
type Ruled = RuledRow<Column>;

export const TEMPLATE: Template<Column> = {
  columns: COLUMNS,
  required: ['unit', ...STATS],
  telltale: ['Sv', 'keywords'],
  prose: LONG_COLUMNS,
};

/** Under `rule of`. */
const ARMY = ['army', 'armee'];
const MODELS = ['model', 'models', 'figurine', 'figurines'];

/** `Name (a, b, c)` as its name and its parts. */
function bracketed(text: string): [name: string, parts: string[]] {
  const [, name = text, inside = ''] = /^(.*?) ?\(([^()]*)\)$/.exec(text) ?? [];
  return [name, inside.split(/[,;]/).map((part) => part.trim())];
}

/** From `Name (range, type, S, AP, D, notes)`. A note is one of our traits, or else a rule in plain words. */
export function weaponWritten(text: string): Weapon | undefined {
  const [name, written] = bracketed(text);
  const lacksRange = fold(written[0] ?? '') === 'melee' && fold(written[1] ?? '') !== 'melee';
  const parts = lacksRange ? ['0', ...written] : written;
  const weapon = readWeapon(shortName(name), parts);
  const notes = parts.slice(5);
  const traits = WEAPON_TRAITS.filter((trait) => notes.map(fold).includes(trait));
  const words = notes.filter((note) => !traits.some((trait) => trait === fold(note))).join(', ');
  return (
    weapon && { ...weapon, traits, mount: weapon.name, ...(words && { rules: [unreadRule(name, words, 'weapon')] }) }
  );
}

/** `2x Cutter`. */
export function severalIn(text: string): { count: number; rest: string } {
  const [, count = '1', rest = text] = /^(\d\d?) ?[x×] ?(.+)$/i.exec(text) ?? [];
  return { count: Number(count), rest };
}

function weaponsIn({ row, rules: written }: Ruled): Weapon[] {
  return row.list('weapons').flatMap((text) => {
    const { count, rest } = severalIn(text);
    const weapon = weaponWritten(rest) ?? row.refuse('weapons', 'other');
    const rules = [...(weapon.rules ?? []), ...weaponRulesOf(written, weapon.name)];
    return upTo(count).map(() => (rules.length > 0 ? { ...weapon, rules } : weapon));
  });
}

function powersIn(row: Row<Column>): Power[] {
  return row.list('powers').map((text) => {
    const [name, parts] = bracketed(text);
    return readPower(shortName(name), parts) ?? row.refuse('powers', 'other');
  });
}

function trackIn(row: Row<Column>): Kind['track'] {
  const brackets = row.list('track').map((text) => {
    const [span, parts] = bracketed(text);
    const figures = parts.map((part) => {
      const [, stat = '', figure = ''] = /^(?:(\p{L}+)[ :]*)?(.*)$/u.exec(part) ?? [];
      return [stat, figure] as const;
    });
    return readBracket(span, figures) ?? row.refuse('track', 'other');
  });
  return brackets.sort((a, b) => b.most - a.most);
}

function kindFrom(ruled: Ruled, unit: string): Kind {
  const { row } = ruled;
  const name = row.text('model') ? row.name('model') : unit;
  const track = trackIn(row);
  const count = row.number('count', 1, LIMITS.unitModels, 1);
  const weapons = weaponsIn(ruled);
  const rules = rulesOf(ruled.rules, ...MODELS);
  requireBearers(ruled.rules, [...ARMY, ...MODELS, ...weapons.map((weapon) => weapon.name)]);
  requireWithin('modelWeapons', weapons.length, { name, line: row.line });
  const read = (stat: keyof Profile): unknown => {
    const value = row.text(stat) === '*' ? track[0]?.[stat] : readStat(stat, row.text(stat));
    return value ?? row.refuse(stat, 'other');
  };
  const profile = Object.fromEntries(STATS.map((stat) => [stat, read(stat)])) as unknown as Profile;
  return {
    name,
    count,
    weapons,
    track,
    profile,
    invulnerable: readInvulnerable(row.text('Sv')),
    shielded: false,
    ...(rules.length > 0 && { rules }),
  };
}

type UnitRows = [Ruled, ...Ruled[]];

/** A row with no unit, or with the same one and no points, adds models to the unit above. */
function continues(row: Row<Column>, [{ row: first }]: UnitRows): boolean {
  if (row.text('unit') === '') return true;
  const isSameUnit = fold(row.text('unit')) === fold(first.text('unit'));
  return isSameUnit && !row.text('points') && row.text('model') !== first.text('model');
}

function datasheetFrom(group: UnitRows): Datasheet {
  const [{ row: first }] = group;
  const rows = group.map(({ row }) => row);
  const name = first.name('unit');
  const words = rows.flatMap((row) => row.list('keywords'));
  const labels = words.filter(
    (word) => readKeywords([word]).length === 0 && !/^(transport|cast|deny)\d+$/.test(fold(word)),
  );
  const listed = rows.flatMap((row) => row.list('abilities')).map((item) => ruleFromItem(item));
  const rules = [...distinctRules(listed), ...group.flatMap((each) => rulesOf(each.rules, ''))];
  const kinds = group.map((each) => kindFrom(each, name));
  const psyker = psykerWith(words, rows.flatMap(powersIn));
  const [capacity = 0] = words.flatMap((word) => readCapacity(word) ?? []);
  return {
    name,
    points: first.number('points', 0, LIMITS.unitPoints, 0),
    keywords: readKeywords([...(words.length > 0 ? words : ['infantry']), ...(psyker ? ['psyker'] : [])]),
    ...(psyker && { psyker }),
    capacity,
    kinds,
    unmodelled: [],
    ...(labels.length > 0 && { labels }),
    ...(rules.length > 0 && { rules }),
  };
}

function copiesOf([{ row: first }]: UnitRows, size: number): number {
  const written = first.text('copies');
  return /^\d(\/\d)+$/.test(written) ? Number(written.split('/').at(size)) : first.number('copies', 0, 20, 1);
}

/** `size` picks among `copies` such as `1/2`. */
export function armyFrom({ rows }: Sheet<Column>, size = -1): Army {
  const groups: UnitRows[] = [];
  for (const ruled of withRules<Column>(rows)) {
    const last = groups.at(-1);
    if (last && continues(ruled.row, last)) last.push(ruled);
    else groups.push([ruled]);
  }
  const units: Datasheet[] = [];
  for (const group of groups) {
    const datasheet = datasheetFrom(group);
    units.push(...upTo(copiesOf(group, size)).map(() => datasheet));
    requireWithin('units', units.length);
  }
  const rules = groups.flat().flatMap((each) => rulesOf(each.rules, ...ARMY));
  return assemble({ units, ...(rules.length > 0 && { rules }) });
}
