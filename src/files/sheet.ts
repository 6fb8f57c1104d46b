// Lines of cells become a sheet: its heading is found, and each row under it is kept by column.
import { fold } from '../text/names.ts';
import { type Limit, refuseOver, requireWithin } from './limits.ts';
import type { Remark } from './remarks.ts';
import { headingOf, longestIn, Row, type Template } from './row.ts';
import SHIPPED from './shipped-forces.json' with { type: 'json' };
import { files } from './words.ts';

export const HEADING_WITHIN = 20;
const LONGEST_HEADING = 200;

export interface SheetLine {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Cells {
  readonly lines: readonly SheetLine[];
  /** The limit at which reading stopped, if the file goes on. */
  readonly cutAt?: Limit;
}

export interface Sheet<Column extends string> {
  readonly rows: readonly Row<Column>[];
  /** As they are written. */
  readonly headings: readonly string[];
  readonly warnings: Remark[];
}

interface Heading<Column> extends SheetLine {
  /** Among the lines. */
  readonly index: number;
  /** What each cell names. */
  readonly columns: readonly (Column | undefined)[];
}

function keyOf(heading: string): string {
  return fold(heading.slice(0, LONGEST_HEADING).replace(/\(.*\)/, ''));
}

export function findHeading<Column extends string>(
  lines: readonly SheetLine[],
  template: Template<Column>,
): Heading<Column> | undefined {
  const known = new Map<string, Column>();
  for (const column of Object.keys(template.columns) as Column[]) {
    for (const name of template.columns[column].split('|')) known.set(keyOf(name), column);
  }
  for (const [index, line] of lines.slice(0, HEADING_WITHIN).entries()) {
    const columns = line.cells.map((cell) => known.get(keyOf(cell)));
    const found = template.required.filter((column) => columns.includes(column));
    const hasMost = found.length * 2 > template.required.length;
    if (hasMost && template.telltale.some((column) => columns.includes(column))) return { ...line, index, columns };
  }
  return undefined;
}

function checkHeading<Column extends string>({ columns, number }: Heading<Column>, template: Template<Column>): void {
  const missing = template.required.find((column) => !columns.includes(column));
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (missing) files.refuse('column-missing', { heading: headingOf(template, missing) }, number);
  if (twice) files.refuse('column-twice', { heading: headingOf(template, twice) }, number);
}

function isRow({ cells }: SheetLine, heading: Heading<string>): boolean {
  const isFilled = cells.some((cell, index) => cell && heading.columns[index]);
  const isAside = /^(#|```|totals?$)/i.test(cells.find(Boolean) ?? '');
  return isFilled && !isAside && String(cells) !== String(heading.cells);
}

function warningsOf<Column extends string>(
  heading: Heading<Column>,
  body: readonly SheetLine[],
  template: Template<Column>,
): Remark[] {
  const warnings: Remark[] = [];
  for (const [index, title] of heading.cells.entries()) {
    const column = heading.columns[index];
    if (column) {
      const max = longestIn(template, column);
      for (const { number } of body.filter(({ cells }) => (cells[index] ?? '').length > max))
        warnings.push(files.remark('cell-cut', { heading: title, max }, number));
    } else if (title) warnings.push(files.remark('column-unread', { heading: title }));
  }
  return warnings;
}

/** Undefined if the lines have no heading of this template. */
export function sheetFrom<Column extends string>(
  { lines, cutAt }: Cells,
  template: Template<Column>,
): Sheet<Column> | undefined {
  const heading = findHeading(lines, template);
  if (!heading) return undefined;
  checkHeading(heading, template);
  const body = lines.slice(heading.index + 1).filter((line) => isRow(line, heading));
  requireWithin('rows', body.length);
  if (cutAt) refuseOver(cutAt);
  if (body.length === 0) files.refuse('no-rows');
  const spilt = body.find(({ cells }) => cells.slice(heading.columns.length).some(Boolean));
  if (spilt) files.refuse('row-too-long', {}, spilt.number);
  const rows = body.map(({ number, cells }) => {
    const entries = heading.columns.flatMap((column, index) => (column ? [[column, cells[index] ?? '']] : []));
    return new Row(number, Object.fromEntries(entries), template);
  });
  return { rows, headings: heading.cells, warnings: warningsOf(heading, body, template) };
}

/** One of the forces that Arbitre ships: the cells of its template in forces/, which a test keeps the same. */
export function shippedSheet<Column extends string>(name: string, template: Template<Column>): Sheet<Column> {
  const written = (SHIPPED as Record<string, string[]>)[name] ?? [];
  const lines = written.map((line, at) => ({ number: at + 1, cells: line.split('|') }));
  const sheet = sheetFrom({ lines }, template);
  if (!sheet) throw new Error(`Missing force ${name}`);
  return sheet;
}
