// Spreadsheets as people save them: CSV with any separator, xlsx, or JSON with one object to a row.
import { isZip } from './archive.ts';
import { cellOf } from './cells.ts';
import { csvCells } from './csv.ts';
import { LIMITS } from './limits.ts';
import type { Template } from './row.ts';
import { findHeading, HEADING_WITHIN, type Sheet, type SheetLine, sheetFrom } from './sheet.ts';
import type { DecodedFile } from './upload.ts';
import { readWorkbook, type Workbook } from './workbook.ts';

const DELIMITERS = [',', ';', '\t', '|'];

function jsonLines(rows: readonly Record<string, unknown>[], most: number): SheetLine[] {
  if (rows.every(Array.isArray)) {
    const lists = rows.slice(0, most) as unknown as unknown[][];
    return lists.map((row, at) => ({ number: at + 1, cells: row.slice(0, LIMITS.columns).map(cellOf) }));
  }
  const keys = new Set(rows.flatMap((row) => Object.keys(row).slice(0, LIMITS.columns)));
  const headings = [...keys].slice(0, LIMITS.columns);
  const cellsOf = (row: Record<string, unknown>): string[] =>
    headings.map((key) => (Object.hasOwn(row, key) ? cellOf(row[key]) : ''));
  return [headings.map(cellOf), ...rows.slice(0, most).map(cellsOf)].map((cells, number) => ({ number, cells }));
}

function jsonSheet<Column extends string>(json: unknown, template: Template<Column>): Sheet<Column> | undefined {
  const lists = Array.isArray(json) ? [json] : Object.values(json ?? {}).filter(Array.isArray);
  const rows: Record<string, unknown>[] = [];
  for (const list of lists) {
    for (const row of list)
      if (typeof row === 'object' && row !== null && rows.length <= LIMITS.sheetLines) rows.push(row);
  }
  if (!findHeading(jsonLines(rows, HEADING_WITHIN), template)) return undefined;
  const cutAt = rows.length > LIMITS.sheetLines ? 'sheetLines' : undefined;
  return sheetFrom({ lines: jsonLines(rows, LIMITS.sheetLines), cutAt }, template);
}

function csvSheet<Column extends string>(text: string, template: Template<Column>): Sheet<Column> | undefined {
  const head = text
    .trimStart()
    .split('\n', 200)
    .filter((line) => line.trim())
    .slice(0, HEADING_WITHIN);
  const delimiter = DELIMITERS.find((mark) => {
    const lines = head.map((line) => ({ number: 0, cells: line.split(mark, LIMITS.columns) }));
    return findHeading(lines, template);
  });
  return delimiter ? sheetFrom(csvCells(text, delimiter), template) : undefined;
}

/** Each game looks through the same workbook. */
const workbooks = new WeakMap<DecodedFile, Workbook | undefined>();

async function workbookSheet<Column extends string>(
  decoded: DecodedFile,
  template: Template<Column>,
): Promise<Sheet<Column> | undefined> {
  if (!workbooks.has(decoded)) workbooks.set(decoded, await readWorkbook(decoded.upload.data));
  const { sheets = [], warnings = [] } = workbooks.get(decoded) ?? {};
  const cells = sheets.find(({ lines }) => findHeading(lines, template));
  const sheet = cells && sheetFrom(cells, template);
  sheet?.warnings.unshift(...warnings);
  return sheet;
}

/** Undefined if the file has no sheet of this template. */
export async function readSheet<Column extends string>(
  decoded: DecodedFile,
  template: Template<Column>,
): Promise<Sheet<Column> | undefined> {
  if (isZip(decoded.upload.data)) return workbookSheet(decoded, template);
  if (decoded.json !== undefined) return jsonSheet(decoded.json, template);
  return csvSheet(decoded.text, template);
}
