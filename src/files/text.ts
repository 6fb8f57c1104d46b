// A file's text, as lines and names.
import { plainText } from '../text/escape.ts';
import { LIMITS, requireWithin } from './limits.ts';

/** Sorting a longer pile of accents takes a time that grows with its square. */
const PILED_MARKS = /(?<=\p{M}{8})\p{M}/gu;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** The number of the line that holds a character. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text.charCodeAt(at) === 10) line++;
  return line;
}

/** Trimmed, and without the blank ones. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let countedUpTo = 0;
  for (const { 0: written, index } of text.matchAll(/\S[^\n]*/g)) {
    number += lineAt(text.slice(countedUpTo, index), index - countedUpTo) - 1;
    countedUpTo = index + written.length;
    requireWithin('lineLength', written.length, { line: number });
    requireWithin('characters', countedUpTo);
    requireWithin('mapLines', lines.push({ number, text: tidy(written) }));
  }
  return lines.filter((line) => line.text !== '');
}

/** One space between words, none around them, and nothing invisible. What is past `longest` is not looked at. */
export function tidy(text: string, longest: number = LIMITS.lineLength): string {
  const spaced = text.slice(0, longest).replace(/\p{Cc}/gu, ' ');
  return plainText(spaced).replace(PILED_MARKS, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}
