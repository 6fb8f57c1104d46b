import { decodeText } from './decode.ts';
import { looksLikeJson, parseJson } from './json.ts';
import { requireBytesWithin } from './limits.ts';
import { tidy } from './text.ts';

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
}

export function requireSize(bytes: number): void {
  requireBytesWithin('fileMegabytes', bytes);
}

/** An upload as each reader looks at it, decoded once. */
export class DecodedFile {
  readonly text: string;
  /** The file's name without its folder or ending. */
  readonly title: string;
  private parsed: unknown;

  constructor(readonly upload: Upload) {
    this.text = decodeText(upload.data);
    this.title = tidy(upload.name.replace(/^.*[\\/]|(\.(geo|topo))?\.\w+$/gi, ''));
  }

  /** Undefined if it does not begin as JSON. */
  get json(): unknown {
    if (this.parsed === undefined && looksLikeJson(this.text)) this.parsed = parseJson(this.text);
    return this.parsed;
  }
}
