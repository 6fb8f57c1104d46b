// A row of a spreadsheet, read by its columns' names.
import type { Source } from './limits.ts';
import { files } from './words.ts';

export const LONGEST_CELL = 1000;
/** For the columns that hold prose. */
export const LONGEST_PROSE = 6000;
const LONGEST_NAME = 40;
const THOUSANDS_SEPARATOR = /(?<=\d)[ ,'](?=\d{3}(?!\d))/g;
const FIGURE_WITH_UNIT = /^'?\+? ?(\d+(?:[.,]\d+)?) ?(?:\+*|"|′′|”|''|[a-z]{1,6}\.?)$/i;
/** What brackets hold is passed over, so that its commas do not part the list. */
const LIST_ITEM = /(?:\([^()]*\)|[^;,])+/g;

/** What a game's spreadsheet has: each column's names, the one that we write first, parted by `|`. */
export interface Template<Column extends string> {
  readonly columns: Readonly<Record<Column, string>>;
  /** A sheet with most of these is of this kind, and must then have them all. */
  readonly required: readonly Column[];
  /** One of these sets it apart from other games' sheets. */
  readonly telltale: readonly Column[];
  readonly prose?: readonly Column[];
}

export function longestIn<Column extends string>({ prose }: Template<Column>, column: Column): number {
  return prose?.includes(column) ? LONGEST_PROSE : LONGEST_CELL;
}

export function headingOf<Column extends string>(template: Template<Column>, column: Column): string {
  return template.columns[column].split('|')[0] ?? column;
}

/** The name of a ship, a warrior, a unit or a weapon. */
export function shortName(text: string): string {
  return [...text].slice(0, LONGEST_NAME).join('');
}

export class Row<Column extends string> {
  constructor(
    readonly line: number,
    private readonly cells: Partial<Record<Column, string>>,
    private readonly template: Template<Column>,
  ) {}

  /** A dash is an empty cell. */
  text(column: Column): string {
    return (this.cells[column] ?? '').slice(0, longestIn(this.template, column)).replace(/^([-–—]|n\/a)$/i, '');
  }

  /** Its first cell that is filled, which is most often its name. */
  get first(): string | undefined {
    return Object.values<string | undefined>(this.cells).find(Boolean);
  }

  /** The lines of a cell are parted as a list's items, which sentences are not. */
  prose(column: Column): string {
    return this.text(column).replace(/(?<=[.:!?]); /g, ' ');
  }

  holdsOnly(columns: readonly string[]): boolean {
    return (Object.keys(this.cells) as Column[]).every((column) => columns.includes(column) || !this.text(column));
  }

  refuse(column: Column, expected: 'whole' | 'number' | 'other', min = 0, max = 0): never {
    const heading = headingOf(this.template, column);
    const text = this.text(column);
    return files.refuse(text ? 'cell' : 'cell-empty', { heading, text, expected, min, max }, this.line);
  }

  name(column: Column): string {
    return shortName(this.text(column) || this.refuse(column, 'other'));
  }

  /** For a refusal that names this row by one of its columns. */
  source(column: Column): Source {
    return { name: this.name(column), line: this.line };
  }

  /** Forgives a decimal comma, a sign and a unit. With no `usual`, the cell must be filled. */
  number(column: Column, min: number, max: number, usual?: number, whole = true): number {
    const text = this.text(column).normalize('NFKC').replace(THOUSANDS_SEPARATOR, '');
    if (text === '' && usual !== undefined) return usual;
    const value = Number(FIGURE_WITH_UNIT.exec(text)?.[1]?.replace(',', '.'));
    const sound = value >= min && value <= max && (!whole || Number.isInteger(value));
    return sound ? value : this.refuse(column, whole ? 'whole' : 'number', min, max);
  }

  /** Items parted by line breaks, semicolons or commas, outside brackets. */
  list(column: Column): string[] {
    const items = this.text(column).match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter(Boolean);
  }
}
