// The words that a target's code looks for, in libFuzzer's format.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { packageFile } from '../../src/engine/package.ts';
import { REPEAT } from './trial.ts';

const AWKWARD = [
  ...['__proto__', 'constructor', 'toString', 'length', 'null', '[]', '{}', '""', '&#0;', '<![CDATA[', '\n@@'],
  ...['0', '-1', '0.5', '0,5', '1e999', '1e-320', '99999999999', '9007199254740993', 'D0', '0D6', '99D99', '0x'],
  ...['\u0301', '\u202e', '\u2028', '\u00a0', '\ufeff', '’', '″', '×', '½', 'İ', 'ß', 'ﬃ', '٣', '３', '🂡'],
];
/** libFuzzer draws entries evenly, so these are listed many times to be tried as often as they deserve. */
const RUNS = [...'123456789'].map((count) => REPEAT + count);
const OTHERS_FOR_A_RUN = 150;
const MOST_BYTES = 60;

function wordsIn(source: string): string[] {
  const code = source.replace(/^import .*|\/\*.*?\*\/|^\s*\/\/.*/gm, '');
  const literals = code.match(/'[^'\n]+'|`[^`]+`|[(= ]\/[^/\n]+\//g) ?? [];
  return literals.flatMap((literal) => [
    ...(literal.match(/[\p{L}-]{2,}/gu) ?? []),
    ...(literal.match(/(?<=['|(])[\p{L} ]{2,30}(?=['|)])/gu) ?? []).map((phrase) => ` ${phrase} `),
  ]);
}

export function dictionaryOf(code: readonly string[]): string {
  const root = packageFile('dist/src');
  const words = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js') && code.some((part) => path.replaceAll(sep, '/').startsWith(part)))
    .flatMap((path) => wordsIn(readFileSync(join(root, path), 'utf8')));
  const entries = [...new Set([...AWKWARD, ...words])];
  return entries
    .flatMap((entry, at) => (at % OTHERS_FOR_A_RUN === 0 ? [entry, ...RUNS] : entry))
    .map((word) => Buffer.from(word))
    .filter((bytes) => bytes.length <= MOST_BYTES)
    .map((bytes) => `"${bytes.toString('hex').replace(/../g, '\\x$&')}"\n`)
    .join('');
}
