import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { decodeText } from './text.ts';
import { files } from './words.ts';

const MEGABYTE = 2 ** 20;
const LARGEST_FILE = 25 * MEGABYTE;

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
}

export function requireSize(bytes: number): void {
  if (bytes > LARGEST_FILE) files.refuse('too-large', { max: LARGEST_FILE / MEGABYTE });
}

/** Forgives comments and trailing commas. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = parse(text.replaceAll('\u00a0', ' '), errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first) return value;
    const line = text.slice(0, first.offset).split('\n').length;
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    return files.refuse('json', { cause: cause.toLowerCase() }, line);
  }
}

/** An upload as each reader looks at it, decoded once. */
export class Paper {
  readonly text: string;
  /** The file's name without its folder or ending. */
  readonly title: string;
  private parsed: unknown;

  constructor(readonly upload: Upload) {
    this.text = decodeText(upload.data);
    this.title = upload.name.replace(/^.*[\\/]|(\.(geo|topo))?\.\w+$/gi, '');
  }

  /** Undefined if it does not begin as JSON. */
  get json(): unknown {
    if (/^\s*(\{|\[\s*[{["]|\/\/.*\s*\{)/.test(this.text)) this.parsed ??= parseJson(this.text);
    return this.parsed;
  }
}
