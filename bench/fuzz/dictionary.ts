// The words that a target's code looks for, in libFuzzer's format.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { packageFile } from '../../src/engine/package.ts';
import { MARKS } from './marks.ts';

const SIGNS = ['""', '&#0;', '<![CDATA[', '\n@@', ...'\u0301\u202e\u2028\u00a0\ufeff’″×½ﬃ３🂡'];
/** libFuzzer draws entries evenly, so the marks are listed again after so many words. */
const WORDS_BETWEEN_MARKS = 80;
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
  const entries = [...new Set([...SIGNS, ...words])];
  return entries
    .flatMap((entry, at) => (at % WORDS_BETWEEN_MARKS === 0 ? [entry, ...MARKS] : entry))
    .map((word) => Buffer.from(word))
    .filter((bytes) => bytes.length <= MOST_BYTES)
    .map((bytes) => `"${bytes.toString('hex').replace(/../g, '\\x$&')}"\n`)
    .join('');
}
