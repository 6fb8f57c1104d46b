// Which of a file's properties name its territories and their continents. Every source spells them differently.
import { best } from '../../../engine/lists.ts';
import { LIMITS } from '../../../files/limits.ts';
import { fold } from '../../../text/names.ts';
import { type MapDraft, shownName } from './draft.ts';
import type { Feature } from './features.ts';
import { maps } from './words.ts';

interface Column {
  readonly key: string;
  readonly values: readonly string[];
  readonly distinct: number;
}

const MOST_COLUMNS = 300;
const NAME_KEY = /^(name|nom|nome|nombre|naam)$/;
/** What else a territory may be part of. `folder` is KML's, and an SVG's group. */
const PARENT_KEYS = [
  /^(nom|name|libelle|lib)?(reg|dept?|departement|prov|province|state|county|canton|parent)(name|nom|nm)?$/,
  /^(admin|countryname|folder)$/,
];
/** A few territories may be in no group. */
const WORDY_GROUPS = 0.6;

function columnsOf(features: readonly Feature[]): Column[] {
  const keys = [...new Set(features.flatMap(({ properties }) => Object.keys(properties)))].slice(0, MOST_COLUMNS);
  return keys.map((key) => {
    const values = features.map(({ properties }) => {
      const given = properties[key];
      const value: unknown = Array.isArray(given) ? given[0] : given;
      return typeof value === 'string' || typeof value === 'number' ? shownName(String(value)) : '';
    });
    return { key: fold(shownName(key)), values, distinct: new Set(values.filter(Boolean)).size };
  });
}

function wordiness({ values }: Column): number {
  const isWord = (value: string): boolean => /\p{L}{3}|\p{Lo}{2}/u.test(value) && !/^[A-Z]{3}$|\d{2}|^http/.test(value);
  return values.filter(isWord).length / values.length;
}

function nameLikeness(column: Column): number {
  const { key, values, distinct } = column;
  const isCalledName = NAME_KEY.test(key);
  const hintsAtName = /nam|nom|libel|label|title|admin/.test(key);
  const byKey = isCalledName ? 2 : Number(hintsAtName);
  return (distinct / values.length) * 4 + wordiness(column) * 2 + byKey * 0.6;
}

/** The rank of an administrative division, in the spellings of GADM, the UN, Eurostat and others. */
function levelOf({ key }: Column): number | undefined {
  const pattern = /^(?:name|nom|nombre|nome|adm|admin|level|lvl|nuts)(\d)(?:name|nm|[a-z]{2})?$/;
  const level = pattern.exec(key.replace(/^(country|pays)$/, 'name0'))?.[1];
  return level === undefined ? undefined : Number(level);
}

function namesAmong(usable: readonly Column[]): Column | undefined {
  const [likeliest] = best(usable, nameLikeness);
  const levels = usable.filter((column) => levelOf(column) !== undefined && wordiness(column) > 0.5);
  const [finest] = best(levels, (column) => levelOf(column) ?? 0);
  // Two districts may share a name, which does not make their codes or their other spellings better names.
  return finest && likeliest && !NAME_KEY.test(likeliest.key) ? finest : likeliest;
}

/** The likeliest key that gathers the territories in fewer groups, of two or more on average if any does. */
function groupsAmong(columns: readonly Column[], names: Column | undefined, count: number): Column | undefined {
  const levels = columns.filter((column) => levelOf(column) !== undefined);
  const keyed = (pattern: RegExp): Column[] => columns.filter(({ key }) => pattern.test(key));
  const candidates = [
    ...[/continent/, /region/, /group/].flatMap(keyed),
    ...levels.sort((a, b) => (levelOf(a) ?? 0) - (levelOf(b) ?? 0)),
    ...PARENT_KEYS.flatMap(keyed),
  ].filter((column) => column !== names && column.distinct > 1 && wordiness(column) > WORDY_GROUPS);
  const within = (most: number): Column | undefined =>
    candidates.find(({ distinct }) => distinct <= Math.min(most, LIMITS.continents));
  return within(count / 2) ?? within(count * 0.75);
}

export function labelsOf(features: readonly Feature[]): Omit<MapDraft, 'links'> {
  const columns = columnsOf(features);
  const usable = columns.filter(({ distinct }) => distinct > features.length / 2);
  const names = namesAmong(usable) ?? columns.find(({ key, distinct }) => NAME_KEY.test(key) && distinct > 0);
  const french = usable.find(({ key }) => /^(name|nom)fr$/.test(key));
  const groups = groupsAmong(columns, names, features.length);
  const regions = [...new Set(groups?.values.filter(Boolean))];
  return {
    places: features.map((_, at) => ({
      name: names?.values[at] ?? '',
      french: french?.values[at],
      continent: groups?.values[at] ? regions.indexOf(groups.values[at]) : undefined,
    })),
    continents: regions.map((name) => ({
      name,
      bonus: Math.ceil((groups?.values.filter((value) => value === name).length ?? 0) / 2),
    })),
    warnings: names ? [] : [maps.remark('no-names')],
  };
}
