// Domination's .map: countries and borders by number.
import { sum } from '../../../engine/lists.ts';
import type { Remark } from '../../../files/remarks.ts';
import type { Line } from '../../../files/text.ts';
import {
  doubtOfEnd,
  isTwoWayBut,
  type Link,
  type MapDraft,
  type Place,
  requireBorders,
  requireCounts,
  shownName,
  unansweredBy,
} from './draft.ts';
import { continentOf } from './sections.ts';
import { maps } from './words.ts';

export interface NumberedDraft extends MapDraft {
  /** Each place's number, which is its blue in the index picture. */
  readonly numbers: readonly number[];
}

const CONTINENT_LINES = [/^(\S+) ([-+]?\d+)(?: \S+)*$/, /^(.+?)[ =]+([-+]?\d+)(?: \S+)?$/];

function countryOf({ text, number }: Line): { id: number; name: string; continent: number; point?: Place['point'] } {
  const [, id, name, continent, x, y] =
    /^(\d+) (\S.{0,200}?) (\d+)(?: (-?[\d.]+) (-?[\d.]+)(?: .*)?)?$/.exec(text) ?? [];
  if (!name) maps.refuse('bad-country', { text }, number);
  const point = Number.isFinite(Number(x) + Number(y)) ? ([Number(x), Number(y)] as const) : undefined;
  return { id: Number(id), name: shownName(name), continent: Number(continent), point };
}

interface BorderRow {
  readonly number: number;
  readonly fields: readonly string[];
}

/** Borders are listed in the countries' order, so a file that is cut has none for the last ones. */
function refuseIfCut({ places, links, numbers }: NumberedDraft, rows: readonly BorderRow[], openLine?: number): void {
  const last = rows.at(-1);
  if (!last) return;
  const listed = new Set(rows.map(({ fields }) => Number(fields[0])));
  const reached = numbers.findLastIndex((number) => listed.has(number));
  const next = places[reached + 1];
  const count = places.length - reached - 1;
  if (next && (count > 1 || links.some(([, to]) => to > reached)))
    maps.refuse('cut-borders', { count, name: next.name }, last.number);
  // A number alone is how a dead end is written.
  if (last.number !== openLine || last.fields.length < 2) return;
  const place = numbers.indexOf(Number(last.fields[0]));
  const unanswered = unansweredBy(place, links).map((at) => String(numbers[at]));
  const end = last.fields.at(-1) ?? '';
  const isAnswer = links.some(([from, to]) => to === place && numbers[from] === Number(end));
  const endsInNumber = !isAnswer && unanswered.some((number) => number.startsWith(end));
  if (endsInNumber || (unanswered.length > 1 && isTwoWayBut(place, links))) maps.refuse('cut-in-line', {}, last.number);
}

export function readDomination(sections: ReadonlyMap<string, readonly Line[]>, openLine?: number): NumberedDraft {
  const section = (name: string): readonly Line[] => sections.get(name) ?? maps.refuse('no-section', { section: name });
  const declared = sections.get('continents') ?? [];
  const listed = section('countries');
  const borders = section('borders');
  requireCounts(listed.length, declared.length);
  const continents = declared.map((line) => {
    const { name, bonus } = continentOf(line, CONTINENT_LINES);
    return { name: shownName(name), bonus };
  });
  const warnings: Remark[] = [];
  const indexes = new Map<number, number>();
  const places = listed.map((line, at): Place => {
    const { id, name, continent, point } = countryOf(line);
    if (indexes.has(id)) maps.refuse('same-number', { number: id }, line.number);
    indexes.set(id, at);
    if (continents[continent - 1]) return { name, point, continent: continent - 1 };
    warnings.push(maps.remark('unknown-continent', { name, text: continent, suggestion: 'none' }, line.number));
    return { name, point };
  });

  const rows = borders.map(({ text, number }) => ({ number, fields: text.replace(/;.*/, '').match(/[^ ,]+/g) ?? [] }));
  requireBorders(sum(rows.map(({ fields }) => Math.max(1, fields.length - 1))));
  const links = rows.flatMap(({ fields, number }): Link[] => {
    const [from, ...neighbours] = fields.map((text) => {
      const index = indexes.get(Number(text));
      if (index === undefined) warnings.push(maps.remark('bad-border', { text }, number));
      return index;
    });
    return neighbours.flatMap((to): Link[] => (from === undefined || to === undefined ? [] : [[from, to]]));
  });
  const name = sections.get('')?.find(({ text }) => /^name ./i.test(text));
  const draft = { name: name?.text.slice(5), places, continents, links, warnings, numbers: [...indexes.keys()] };
  refuseIfCut(draft, rows, openLine);
  const last = rows.at(-1);
  if (last && last.number === openLine && last.fields.length > 1)
    warnings.push(...doubtOfEnd(places, indexes.get(Number(last.fields[0])), links, openLine));
  return draft;
}

/** The file name on the `map` line. */
export function indexPictureOf(sections: ReadonlyMap<string, readonly Line[]>): string | undefined {
  return sections
    .get('files')
    ?.find(({ text }) => /^map ./i.test(text))
    ?.text.slice(4);
}
