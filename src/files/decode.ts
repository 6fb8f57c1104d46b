// Bytes into text.
import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';

const require = createRequire(import.meta.url);

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const MARK = Buffer.from('\ufeff');
const CHUNK = 2 ** 16;

/** A file's only accent may be on its last line, so all of it is looked at. */
export function encodingOf(bytes: Uint8Array): string {
  // UTF-16 without a mark can pass for UTF-8, but for its zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  // Its tables weigh 60 MB, so they are loaded only for a file that needs them.
  const { chardet }: typeof import('jschardet') = require('jschardet');
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: 'cp1252', maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding ?? 'utf-8';
}

/** Line ends become `\n` and byte order marks go. In chunks, as one replacement would list millions of matches. */
function withNewlines(text: string): string {
  if (!/[\r\ufeff]/.test(text)) return text;
  const chunks: string[] = [];
  for (let at = 0; at < text.length; ) {
    const lineEnd = text.slice(at + CHUNK, at + 2 * CHUNK).search(/[^\r]/);
    const end = at + CHUNK + lineEnd + 1;
    const chunk = text.slice(at, end).replaceAll('\ufeff', '');
    chunks.push(chunk.split(/\r(?:\r{0,2}\n)?/).join('\n'));
    at = end;
  }
  return chunks.join('');
}

export function decodeText(bytes: Uint8Array): string {
  // An editor may have put UTF-8's mark on a file that it did not convert.
  const body = MARK.equals(bytes.subarray(0, MARK.length)) ? bytes.subarray(MARK.length) : bytes;
  return withNewlines(iconv.decode(body, encodingOf(body)));
}
