// Conquest's .map: one line for each territory, with its neighbours by name.
import { must, sum } from '../../../engine/lists.ts';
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
import { Register } from './register.ts';
import { continentOf } from './sections.ts';
import { maps } from './words.ts';

/** Looking for a likely name is slow, and a file with this many slips has another problem. */
const MOST_SUGGESTIONS = 50;
const CONTINENT_LINES = [/^([^=]+)= ?([-+]?\d+)[ ,]*$/];

interface Row extends Pick<Place, 'name' | 'point'> {
  readonly line: number;
  readonly continent: string;
  readonly neighbours: readonly string[];
}

function rowOf({ text, number }: Line, openLine: number | undefined): Row {
  const [name, ...fields] = text.split(',').map((field) => field.trim().replace(/^"(.*)"$/, '$1'));
  const [x = '?', y = '?'] = fields;
  const placed = [x, y].every((field) => /^-?[\d.]*$/.test(field));
  const [continent, ...neighbours] = placed ? fields.slice(2) : fields;
  // Some editors leave the coordinates out. One number alone is a slip.
  const hasLoneNumber = !placed && /^-?\d/.test(x);
  if (!name || continent === undefined || hasLoneNumber)
    maps.refuse(number === openLine ? 'cut-in-line' : 'bad-territory', { text }, number);
  const hasPoint = placed && x && y && Number.isFinite(Number(x) + Number(y));
  const point = hasPoint ? ([Number(x), Number(y)] as const) : undefined;
  return { line: number, name, point, continent, neighbours: neighbours.filter(Boolean) };
}

/** The unknown neighbours that are no slip for a territory of the file, each with how many name it. */
function missingNames(rows: readonly Row[], territories: Register, links: readonly Link[]): Map<string, number> {
  const listed = new Set(links.map(String));
  const missing = new Map<string, number>();
  const unknown = rows.flatMap(({ name, neighbours }) =>
    [...new Set(neighbours)].filter((text) => territories.find(text) === undefined).map((text) => ({ name, text })),
  );
  for (const { name, text } of unknown.slice(0, MOST_SUGGESTIONS)) {
    const from = territories.find(name);
    const meant = territories.find(territories.suggestion(text));
    // The territory that was meant lists this one, and is not listed in return.
    const isSlip = listed.has(String([meant, from])) && !listed.has(String([from, meant]));
    if (!isSlip) missing.set(text, (missing.get(text) ?? 0) + 1);
  }
  return missing;
}

/** A stray name or two may be left from a territory that was deleted. */
function refuseIfMissing(missing: ReadonlyMap<string, number>, hasEmptyEnd: boolean, last: Line): void {
  const [name] = missing.keys();
  const isCut = hasEmptyEnd || missing.size > 2 || [...missing.values()].some((count) => count > 1);
  if (name !== undefined && isCut) maps.refuse('cut-territories', { count: missing.size, name }, last.number);
}

interface Known {
  readonly territories: Register;
  readonly regions: Register;
  readonly links: readonly Link[];
  readonly missing: ReadonlyMap<string, number>;
}

/** For a last line with no line end. One border into it that has no way back may be meant. */
function refuseIfBrokenOff(line: Line, row: Row, { territories, regions, links, missing }: Known): void {
  const end = row.neighbours.at(-1);
  const endsInName = (text: string): boolean =>
    territories.isBegun(text) ||
    (missing.has(text) && [...missing.keys()].some((name) => name !== text && name.startsWith(text)));
  const place = territories.find(row.name);
  const unanswered = unansweredBy(place, links).length;
  const expectsMore = end === undefined || line.text.endsWith(',') || missing.size > 0;
  const isShort = unanswered > (expectsMore ? 0 : 1) && (end === undefined || isTwoWayBut(place, links));
  if (isShort || (end === undefined ? regions.isBegun(row.continent) : endsInName(end)))
    maps.refuse('cut-in-line', {}, line.number);
}

export function readConquest(sections: ReadonlyMap<string, readonly Line[]>, openLine?: number): MapDraft {
  const declared = sections.get('continents') ?? [];
  const listed = sections.get('territories') ?? maps.refuse('no-section', { section: 'Territories' });
  requireCounts(listed.length, declared.length);
  const continents = declared.map((line) => continentOf(line, CONTINENT_LINES));
  const rows = listed.map((line) => rowOf(line, openLine));
  requireBorders(sum(rows.map(({ neighbours }) => neighbours.length)));

  const warnings: Remark[] = [];
  const firsts = new Map<string, Row>();
  for (const row of rows) {
    if (firsts.has(row.name.toLowerCase())) warnings.push(maps.remark('same-name', { name: row.name }, row.line));
    else firsts.set(row.name.toLowerCase(), row);
  }
  requireCounts(firsts.size);
  const territories = new Register([...firsts.values()].map(({ name }) => name));
  const regions = new Register(continents.map(({ name }) => name));
  const find = (register: Register, text: string, { name, line }: Row): number | undefined => {
    const index = register.find(text);
    if (index !== undefined) return index;
    const suggestion = warnings.length < MOST_SUGGESTIONS ? register.suggestion(text) : 'none';
    const key = register === regions ? 'unknown-continent' : 'unknown-neighbour';
    warnings.push(maps.remark(key, { name, text, suggestion }, line));
    return undefined;
  };
  const places = [...firsts.values()].map(
    (row): Place => ({ name: shownName(row.name), point: row.point, continent: find(regions, row.continent, row) }),
  );
  const links = rows.flatMap((row) => {
    const from = territories.find(row.name);
    return row.neighbours.flatMap((text): Link[] => {
      const to = find(territories, text, row);
      return from === undefined || to === undefined ? [] : [[from, to]];
    });
  });
  const last = must(listed.at(-1), 'line');
  const hasEmptyEnd = continents.length > 0 && places.every(({ continent }) => continent !== continents.length - 1);
  const missing = missingNames(rows, territories, links);
  refuseIfMissing(missing, hasEmptyEnd, last);
  if (last.number === openLine) {
    const row = must(rows.at(-1), 'row');
    refuseIfBrokenOff(last, row, { territories, regions, links, missing });
    warnings.push(...doubtOfEnd(places, territories.find(row.name), links, openLine));
  }
  return {
    places,
    continents: continents.map(({ name, bonus }) => ({ name: shownName(name), bonus })),
    links,
    warnings,
  };
}
