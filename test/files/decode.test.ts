import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/files/decode.ts';

const TEXTS = [
  'name,count\nAxe,2\n',
  'nom\nGué',
  'nom;coût\nCœur d’or – 5 €\n',
  '<?xml version="1.0" encoding="UTF-8"?><roster name="Épée"/>',
  `${'1,2,3\n'.repeat(50_000)}Écluse\n`,
];

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
  ['UTF-16, big end first', (text) => iconv.encode(text, 'utf-16be', { addBOM: true })],
  ['UTF-16 with no mark', (text) => iconv.encode(text, 'utf-16le')],
  ['UTF-16, big end first, with no mark', (text) => iconv.encode(text, 'utf-16be')],
  ['Windows-1252', (text) => iconv.encode(text, 'windows-1252')],
  ['Windows-1252 under UTF-8’s mark', (text) => Buffer.concat([Buffer.from('\ufeff'), iconv.encode(text, 'cp1252')])],
])('short and long texts are read in %s', (_, save) => {
  for (const text of TEXTS) expect(decodeText(save(text)) === text, text.slice(0, 30)).toBe(true);
});
