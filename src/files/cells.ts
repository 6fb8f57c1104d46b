// A spreadsheet's cells as text, whatever the format made of them.
import { scalarText } from './json.ts';
import { LONGEST_CELL, LONGEST_PROSE } from './row.ts';
import { tidy } from './text.ts';

/** Enough to be left with a whole cell, once its spacing is tidied. */
const READ_LENGTH = 2 * LONGEST_PROSE;
/** A figure as a number format writes it: `3,00` or `1.10E+02`. Three zeros could be a thousand. */
const FORMATTED = /^\d+(?:[.,]00?|(?:[.,]\d+)?E[+-]\d+)$/i;

/** The lines of a cell are the items of a list. */
function fromText(written: string): string {
  const text = written.slice(0, READ_LENGTH).trim();
  if (FORMATTED.test(text)) return String(Number(text.replace(',', '.')));
  const spaced = text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  return tidy(spaced.replace(/[;,]?\n/g, '; '));
}

function fromParts(parts: readonly unknown[], separator: string): string {
  let text = '';
  for (const [at, part] of parts.entries()) {
    if (text.length > LONGEST_CELL) break;
    text += (at > 0 ? separator : '') + cellOf(part);
  }
  return text;
}

export function cellOf(value: unknown): string {
  if (value === null || value === '') return '';
  // A spreadsheet turns 7/6 into a date, and nobody can tell which figure came first.
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '?';
  if (Array.isArray(value)) return fromParts(value, '; ');
  if (typeof value === 'object') return fromParts(Object.values(value), ' ');
  return fromText(scalarText(value));
}
