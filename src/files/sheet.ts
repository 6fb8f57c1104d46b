// Spreadsheets as people save them: CSV with any separator, xlsx, or JSON with one object to a row.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { must } from '../engine/lists.ts';
import { packageFile } from '../engine/package.ts';
import { fold } from '../text/names.ts';
import { isZip, unpack } from './archive.ts';
import type { Remark } from './remarks.ts';
import { tidy } from './text.ts';
import type { Paper } from './upload.ts';
import { files } from './words.ts';

const HEADING_WITHIN = 20;
const MOST_ROWS = 500;
const LONGEST_CELL = 1000;

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

/** A template: each column's names, the template's own first, parted by `|`. */
export interface Layout<Column extends string> {
  readonly columns: Readonly<Record<Column, string>>;
  /** A sheet with most of these is of this kind, and must then have them all. */
  readonly required: readonly Column[];
  /** One of these sets it apart from other games' sheets. */
  readonly telltale: readonly Column[];
}

export class Row<Column extends string> {
  constructor(
    readonly line: number,
    private readonly cells: Partial<Record<Column, string>>,
    private readonly layout: Layout<Column>,
  ) {}

  /** A dash is an empty cell. */
  text(column: Column): string {
    return (this.cells[column] ?? '').replace(/^([-–—]|n\/a)$/i, '');
  }

  refuse(column: Column, expected: 'whole' | 'number' | 'other', min = 0, max = 0): never {
    const heading = this.layout.columns[column].split('|')[0] ?? column;
    const text = this.text(column);
    return files.refuse(text ? 'cell' : 'cell-empty', { heading, text, expected, min, max }, this.line);
  }

  name(column: Column): string {
    return [...(this.text(column) || this.refuse(column, 'other'))].slice(0, 40).join('');
  }

  /** Forgives a decimal comma, a sign and a unit. With no `usual`, the cell must be filled. */
  number(column: Column, min: number, max: number, usual?: number, whole = true): number {
    const text = this.text(column)
      .normalize('NFKC')
      .replace(/(?<=\d)[ ,'](?=\d{3}(?!\d))/g, '');
    if (text === '' && usual !== undefined) return usual;
    const value = Number(
      /^'?\+? ?(\d+(?:[.,]\d+)?) ?(?:\+*|"|′′|”|''|[a-z]{1,6}\.?)$/i.exec(text)?.[1]?.replace(',', '.'),
    );
    const sound = value >= min && value <= max && (!whole || Number.isInteger(value));
    return sound ? value : this.refuse(column, whole ? 'whole' : 'number', min, max);
  }

  /** Items parted by line breaks, semicolons or commas, outside brackets. */
  list(column: Column): string[] {
    return this.text(column)
      .split(/[;,](?![^(]*\))/)
      .map(tidy)
      .filter(Boolean);
  }
}

export interface Sheet<Column extends string> {
  readonly rows: readonly Row<Column>[];
  readonly warnings: Remark[];
}

/** A figure as a number format writes it: `3,00` or `1.10E+02`. Three zeros could be a thousand. */
const FORMATTED = /^\s*\d+(?:[.,]00?|(?:[.,]\d+)?E[+-]\d+)\s*$/i;

function cellOf(value: unknown): string {
  if (typeof value === 'string' && FORMATTED.test(value)) return String(Number(value.replace(',', '.')));
  if (Array.isArray(value)) return value.map(cellOf).join('; ');
  if (typeof value === 'object' && value !== null) return Object.values(value).map(cellOf).join(' ');
  return tidy(
    String(value ?? '')
      .trim()
      .replace(/[;,]?\s*\n\s*/g, '; '),
  ).slice(0, LONGEST_CELL);
}

function csvLines(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  parse(text, {
    ...{ delimiter, relax_column_count: true, relax_quotes: true, skip_empty_lines: true, ltrim: delimiter !== '\t' },
    on_record(cells: string[], { lines: number }) {
      lines.push({ number, cells: cells.map(cellOf) });
      return null;
    },
  });
  return lines;
}

function jsonLines(json: unknown): Line[] {
  const lists = Array.isArray(json) ? [json] : Object.values(json ?? {}).filter(Array.isArray);
  const rows = lists
    .flat()
    .filter((row) => typeof row === 'object' && row !== null)
    .slice(0, MOST_ROWS + 2);
  if (rows.every(Array.isArray)) return rows.map((row, at) => ({ number: at + 1, cells: row.map(cellOf) }));
  const headings = [...new Set(rows.flatMap(Object.keys))].slice(0, 100);
  return [headings, ...rows.map((row) => headings.map((key) => cellOf(row[key])))].map((cells, number) => ({
    number,
    cells,
  }));
}

async function workbookLines(data: Uint8Array): Promise<Line[][]> {
  if (!unpack(data, /^xl\/workbook\.xml$/)['xl/workbook.xml']) return [];
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(data.slice().buffer as ArrayBuffer).catch(() => files.refuse('archive-broken'));
  // A spreadsheet turns 7/6 into a date, and nobody can tell which figure came first.
  const text = (cell: unknown): string => (cell instanceof Date ? cell.toISOString().slice(0, 10) : cellOf(cell));
  return sheets.map(({ data: rows }) => rows.map((row, at) => ({ number: at + 1, cells: row.map(text) })));
}

function keyOf(heading: string): string {
  return fold(heading.replace(/\(.*\)/, ''));
}

function headingIn<Column extends string>(
  lines: readonly Line[],
  layout: Layout<Column>,
): [at: number, (Column | undefined)[]] | undefined {
  const known = new Map(
    (Object.entries(layout.columns) as [Column, string][]).flatMap(([column, names]) =>
      names.split('|').map((name) => [keyOf(name), column] as const),
    ),
  );
  for (const [at, { cells }] of lines.slice(0, HEADING_WITHIN).entries()) {
    const columns = cells.map((cell) => known.get(keyOf(cell)));
    const found = layout.required.filter((column) => columns.includes(column));
    if (found.length * 2 > layout.required.length && layout.telltale.some((column) => columns.includes(column)))
      return [at, columns];
  }
  return undefined;
}

/** Undefined if the lines have no heading of this layout. */
function sheetFrom<Column extends string>(lines: readonly Line[], layout: Layout<Column>): Sheet<Column> | undefined {
  const [at = 0, columns] = headingIn(lines, layout) ?? [];
  const heading = lines[at];
  if (!columns || !heading) return undefined;
  const named = (column: Column): string => layout.columns[column].split('|')[0] ?? column;
  const missing = layout.required.find((column) => !columns.includes(column));
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (missing) files.refuse('column-missing', { heading: named(missing) }, heading.number);
  if (twice) files.refuse('column-twice', { heading: named(twice) }, heading.number);
  const isRow = ({ cells }: Line): boolean =>
    cells.some((cell, index) => cell && columns[index]) &&
    !/^(#|```|totals?$)/i.test(cells.find(Boolean) ?? '') &&
    String(cells) !== String(heading.cells);
  const body = lines.slice(at + 1).filter(isRow);
  if (body.length === 0) files.refuse('no-rows');
  if (body.length > MOST_ROWS) files.refuse('too-many-rows', { max: MOST_ROWS });
  const spilt = body.find(({ cells }) => cells.slice(columns.length).some(Boolean));
  if (spilt) files.refuse('row-too-long', {}, spilt.number);
  const rows = body.map(({ number, cells }) => {
    const entries = columns.flatMap((column, index) => (column ? [[column, cells[index] ?? '']] : []));
    return new Row(number, Object.fromEntries(entries), layout);
  });
  const unread = heading.cells.filter((cell, index) => cell && !columns[index]);
  return { rows, warnings: unread.map((cell) => files.remark('column-unread', { heading: cell })) };
}

/** One of the forces that Arbitre ships, which are spreadsheets like any player's. */
export function shippedSheet<Column extends string>(name: string, layout: Layout<Column>): Sheet<Column> {
  return must(sheetFrom(csvLines(readFileSync(packageFile(`forces/${name}.csv`), 'utf8'), ','), layout), name);
}

export async function readSheet<Column extends string>(
  paper: Paper,
  layout: Layout<Column>,
): Promise<Sheet<Column> | undefined> {
  const { text, upload } = paper;
  if (isZip(upload.data))
    return (await workbookLines(upload.data)).flatMap((lines) => sheetFrom(lines, layout) ?? [])[0];
  if (paper.json !== undefined) return sheetFrom(jsonLines(paper.json), layout);
  const head = text
    .trimStart()
    .split('\n', 200)
    .filter((line) => line.trim())
    .slice(0, HEADING_WITHIN);
  const fits = (mark: string): boolean =>
    headingIn(
      head.map((line) => ({ number: 0, cells: line.split(mark, 100) })),
      layout,
    ) !== undefined;
  const delimiter = [',', ';', '\t', '|'].find(fits);
  if (!delimiter) return undefined;
  let lines: Line[];
  try {
    lines = csvLines(text, delimiter);
  } catch (error) {
    return files.refuse('quote', {}, (error as { lines?: number }).lines);
  }
  return sheetFrom(lines, layout);
}
