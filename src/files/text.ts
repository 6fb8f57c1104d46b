// Text as people really save it.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

function encodingOf(bytes: Buffer): string {
  const mark = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  if (mark) return mark;
  // With no mark, UTF-16 shows by a zero in every other byte.
  const head = [...bytes.subarray(0, 400)];
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4 && zeros(0) < head.length / 20) return 'utf-16le';
  if (zeros(0) > head.length / 4 && zeros(1) < head.length / 20) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decodeText(data: Uint8Array): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const encoding = encodingOf(bytes);
  // An editor may have put UTF-8's mark on a file that it did not convert.
  const body = bytes.toString('hex', 0, 3) === 'efbbbf' ? bytes.subarray(3) : bytes;
  return iconv
    .decode(body, encoding)
    .replaceAll('\ufeff', '')
    .replace(/\r+\n|\r/g, '\n')
    .normalize('NFC');
}

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Trimmed, and without the blank ones. */
export function linesOf(text: string): Line[] {
  return text
    .split('\n')
    .map((line, at) => ({ number: at + 1, text: tidy(line) }))
    .filter((line) => line.text !== '');
}

/** One space between words, none around them, and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
